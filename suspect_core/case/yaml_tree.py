"""Parses YAML into a document, within the limits on nesting and expansion."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import yaml

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import MAX_BYTES, MAX_DEPTH, MAX_VALUES, Node

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_MERGE = "<<"
RESERVED = _NULLS | {_MERGE}  # as text, these need quotes
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
_TOO_DEEP = f"Values are nested more than {MAX_DEPTH} deep. Flatten them."
_SWALLOWED = re.compile(r"[ ]#\w")


def parse_yaml(text: str, findings: Findings) -> Node:
    composer = _Composer(text, findings)
    try:
        documents = composer.documents()
    except yaml.MarkedYAMLError as error:
        line, message = _explained(error, composer.lines)
        if "nesting depth" in message:  # LibYAML reads ahead, and may meet its own limit first
            raise findings.fatal(Code.OVER_LIMIT, line, _TOO_DEEP) from error
        raise findings.fatal(Code.SYNTAX, line, message) from error
    except yaml.YAMLError as error:
        message = f"This is not YAML: {' '.join(str(error).split())}. Remove that character."
        raise findings.fatal(Code.SYNTAX, 1, message) from error
    if len(documents) > 1:
        message = "A second document starts here, but one file is one case. Remove the '---'."
        raise findings.fatal(Code.SYNTAX, documents[1].line, message)
    return documents[0] if documents else Node(None, 1)


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    # An unclosed quote or bracket is noticed far below the line that needs the fix.
    unclosed = re.search("quoted|flow|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    line = min(mark.line if mark else 0, len(lines) - 1)
    if re.match(r" *\t", lines[line]):
        fix = "Indent with spaces, not tabs."
    elif lines[line].startswith("```"):
        fix = "Remove the ``` lines, which came with a copy from a web page or a chat."
    elif unclosed:
        fix = "Close each quote and bracket, and follow each key with a colon and a space."
    else:
        fix = (
            "Line it up with its neighbours, and put quotes around a whole text that holds ': ' "
            "or starts with a quote or a symbol."
        )
    return line + 1, f"This is not YAML: {error.problem}. {fix}"


@dataclass(frozen=True)
class _Anchor:
    """A node that aliases can repeat, and what each repeat costs."""

    node: Node
    values: int
    characters: int
    height: int


class _Composer:
    def __init__(self, text: str, findings: Findings) -> None:
        self.events: Iterator[yaml.Event] = iter(yaml.parse(text, _LOADER))
        self.lines = text.split("\n")
        self.findings = findings
        self.anchors: dict[str | None, _Anchor] = {}
        self.values = self.characters = 0

    def documents(self) -> list[Node]:
        roots = [self.node(e, 0) for e in self.events if isinstance(e, yaml.NodeEvent)]
        return [root for root in roots if root.value is not None]

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor, depth, line)
        values, characters = self.values, self.characters
        self.spend(1, len(getattr(event, "value", "")), depth, line)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(self.scalar(event), line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self.children(depth)), line)
        else:
            node = Node(self.mapping(self.children(depth)), line)
        if event.anchor:
            cost = self.values - values, self.characters - characters
            self.anchors[event.anchor] = _Anchor(node, *cost, _height(node))
        return node

    def spend(self, values: int, characters: int, depth: int, line: int) -> None:
        self.values += values
        self.characters += characters
        if depth > MAX_DEPTH:
            raise self.findings.fatal(Code.OVER_LIMIT, line, _TOO_DEEP)
        if self.values > MAX_VALUES or self.characters > MAX_BYTES:
            message = (
                f"With its aliases written out, the file holds over {MAX_VALUES:,} values or "
                f"{MAX_BYTES:,} characters. Shorten it."
            )
            raise self.findings.fatal(Code.OVER_LIMIT, line, message)

    def alias(self, name: str | None, depth: int, line: int) -> Node:
        if name not in self.anchors:
            message = f"No &{name} comes before *{name}. Put quotes around text that starts so."
            raise self.findings.fatal(Code.SYNTAX, line, message)
        anchor = self.anchors[name]
        self.spend(anchor.values, anchor.characters, depth + anchor.height, line)
        return anchor.node

    def scalar(self, event: yaml.ScalarEvent) -> str | None:
        if event.style:
            return str(event.value)
        end = event.end_mark
        if (
            end
            and end.line < len(self.lines)
            and _SWALLOWED.match(self.lines[end.line], end.column)
        ):
            message = "YAML reads the rest of this line, from '#', as a comment. Quote the text."
            self.findings.add(Code.CUT_SHORT, end.line + 1, message)
        return None if event.value in _NULLS else str(event.value)

    def children(self, depth: int) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, _ENDS):
                return
            if isinstance(event, yaml.NodeEvent):
                yield self.node(event, depth + 1)

    def mapping(self, nodes: Iterator[Node]) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        for key, value in zip(nodes, nodes, strict=True):
            if not isinstance(key.value, str):
                message = "A key must be a word. Put quotes around text that starts with { or [."
                raise self.findings.fatal(Code.SYNTAX, key.line, message)
            if key.value in pairs:
                self.findings.add(
                    Code.DUPLICATE,
                    key.line,
                    f"'{key.value}' is already on line {pairs[key.value].line}. "
                    "Remove one, or start a new item of a list with '- '.",
                )
            pairs[key.value] = replace(value, line=key.line)
        return {**self.merged(pairs.pop(_MERGE)), **pairs} if _MERGE in pairs else pairs

    def merged(self, node: Node) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if not isinstance(source.value, dict):
                message = f"'{_MERGE}' merges keys. Follow it with an alias of a mapping."
                raise self.findings.fatal(Code.SYNTAX, node.line, message)
            pairs = {**source.value, **pairs}
        return pairs


def _height(node: Node) -> int:
    if node.value is None or isinstance(node.value, str):
        return 0
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 + max(map(_height, children), default=0)
