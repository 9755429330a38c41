"""Adds to the `talk` list in a case's text, and leaves comments and layout as they were."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from suspect_core.case.document import slug

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN = re.compile(r"[A-Za-z][\w .,'?!-]*[\w.?!]")
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off")

Fields = Mapping[str, str | Sequence[str]]


def with_exchange(text: str, fields: Fields) -> str:
    """With one more exchange at the end of the list."""
    root = _composed(text)
    talk = _value(root, "talk")
    lines = [line for key, value in fields.items() for line in _block(key, value)]
    if isinstance(talk, yaml.SequenceNode):
        return _appended(text, talk, lines, json.dumps(fields, ensure_ascii=False))
    item = _item(lines, root.start_mark.column + 2)
    if talk is None:
        return f"{text.rstrip()}\n\n{' ' * root.start_mark.column}talk:{item}\n"
    return _inserted(text, _line_end(text, _end(text, talk)), item)


def with_more(text: str, path: Sequence[int], key: str, sentences: Sequence[str]) -> str:
    """With more examples or replies for the exchange at these places in `talk` and `children`."""
    for sentence in sentences:
        exchange = _composed(text)
        for depth, place in enumerate(path):
            siblings = _value(exchange, "children" if depth else "talk")
            exchange = (
                siblings.value[place] if isinstance(siblings, yaml.SequenceNode) else siblings
            )
        old = _value(exchange, key)
        if isinstance(old, yaml.SequenceNode):
            text = _appended(text, old, [_scalar(sentence)], _quoted(sentence))
        elif old is not None:
            both = f"[{_quoted(' '.join(old.value.split()))}, {_quoted(sentence)}]"
            text = text[: _offset(text, old.start_mark)] + both + text[_end(text, old) :]
    return text


def _composed(text: str) -> Any:
    return yaml.compose(text, _LOADER)


def _value(mapping: yaml.Node, key: str) -> yaml.Node | None:
    return next((value for name, value in mapping.value if slug(name.value) == key), None)


def _appended(text: str, items: yaml.SequenceNode, block: Sequence[str], flow: str) -> str:
    if not items.flow_style:
        last = _line_end(text, _end(text, items))
        return _inserted(text, last, _item(block, _dash_column(text, items)))
    if not items.value:
        return _inserted(text, _end(text, items) - 1, flow)
    return _inserted(text, _end(text, items.value[-1]), f", {flow}")


def _dash_column(text: str, items: yaml.SequenceNode) -> int:
    dash = text.rindex("-", 0, _offset(text, items.value[0].start_mark))
    return dash - text.rfind("\n", 0, dash) - 1


def _end(text: str, node: yaml.Node) -> int:
    """Just after its last character. The mark of a block lies beyond any comments that follow."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end(text, last[1] if isinstance(node, yaml.MappingNode) else last)
    return len(text[: _offset(text, node.end_mark)].rstrip())


def _offset(text: str, mark: yaml.Mark) -> int:
    return sum(len(line) + 1 for line in text.split("\n")[: mark.line]) + mark.column


def _line_end(text: str, offset: int) -> int:
    return f"{text}\n".index("\n", offset)


def _inserted(text: str, offset: int, addition: str) -> str:
    return text[:offset] + addition + text[offset:]


def _item(lines: Sequence[str], column: int) -> str:
    return f"\n{' ' * column}- " + f"\n{' ' * column}  ".join(lines)


def _block(key: str, value: str | Sequence[str]) -> list[str]:
    if isinstance(value, str):
        return [f"{key}: {_scalar(value)}"]
    return [f"{key}:", *(f"  - {_scalar(each)}" for each in value)]


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT else _quoted(text)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
