"""Adds to the `talk` list in a case's text, and leaves comments and layout as they were.

ruamel.yaml finds the place and writes the addition. It is not given the whole file to write,
since it would join wrapped lines and make every indent the same.
"""

from __future__ import annotations

import io
import sys
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import CollectionNode, MappingNode, Node, SequenceNode

from suspect_core.case.document import slug


def with_exchange(text: str, fields: Mapping[str, str | Sequence[str]]) -> str:
    """With one more exchange at the end of the list."""
    root = _composed(text)
    talk, column = _value(root, "talk"), root.start_mark.column
    if isinstance(talk, SequenceNode):
        return _appended(text, talk, fields)
    if talk is None:
        return _below(text, len(text.rstrip()), "\n" + _written({"talk": [fields]}), column)
    key = next(key for key, value in root.value if value is talk)
    start = text.index(":", key.end_mark.index) + 1
    emptied = text[:start] + text[_end(text, talk) :] if talk.value else text  # of its `null`
    return _below(emptied, start, _written([fields]), column + 2)


def with_more(text: str, path: Sequence[int], key: str, sentences: Sequence[str]) -> str:
    """With more examples or replies for the exchange at these places in `talk` and `children`."""
    for sentence in sentences:
        exchange = _composed(text)
        for depth, place in enumerate(path):
            siblings = _value(exchange, "children" if depth else "talk")
            exchange = siblings.value[place] if isinstance(siblings, SequenceNode) else siblings
        old = _value(exchange, key)
        if isinstance(old, SequenceNode):
            text = _appended(text, old, sentence)
        elif old is not None:
            both = _written([" ".join(old.value.split()), sentence], flow=True)
            text = text[: old.start_mark.index] + both + text[_end(text, old) :]
    return text


def _composed(text: str) -> Any:
    """A tab between words is as good as a space to the case reader, but not to this one."""
    return YAML(typ="base", pure=True).compose(text.replace("\t", " "))


def _written(value: object, *, flow: bool = False) -> str:
    yaml: Any = YAML()
    output = io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.default_flow_style, yaml.width = flow, sys.maxsize
    yaml.dump(value, output)
    return textwrap.dedent(output.getvalue()).rstrip("\n")


def _value(mapping: Node, key: str) -> Any:
    return next((value for name, value in mapping.value if slug(name.value) == key), None)


def _appended(text: str, items: SequenceNode, item: object) -> str:
    if not items.flow_style:
        dash = text.rindex("-", 0, items.value[0].start_mark.index)
        column = dash - text.rfind("\n", 0, dash) - 1
        return _below(text, _end(text, items), _written([item]), column)
    place = _end(text, items.value[-1]) if items.value else _end(text, items) - 1
    comma = ", " if items.value else ""
    return text[:place] + comma + _written([item], flow=True)[1:-1] + text[place:]


def _end(text: str, node: Node) -> int:
    """Just after its last character. The mark of a block lies beyond any comments that follow."""
    if isinstance(node, CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end(text, last[1] if isinstance(node, MappingNode) else last)
    return len(text[: node.end_mark.index].rstrip())


def _below(text: str, offset: int, lines: str, column: int) -> str:
    """With the lines under the one that holds the offset."""
    end = f"{text}\n".index("\n", offset)
    return f"{text[:end]}\n{textwrap.indent(lines, ' ' * column)}{text[end:]}"
