"""The kinds of value in a case file. Each reads a node and describes itself in JSON Schema."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, Protocol

from suspect_core.case.diagnostics import Code, Findings, suggestion
from suspect_core.case.document import MAX_TEXT, Node, slug

Schema = dict[str, Any]

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_COMMAS = "Between { and }, put quotes around text that holds a comma."


class Shape(Protocol):
    def read(self, node: Node, key: str, findings: Findings) -> Any:
        """The node's value. After a diagnostic it is not to be used."""

    def schema(self) -> Schema: ...


@dataclass(frozen=True)
class Mention:
    """Text that is understood only once the whole file is read: a name, or a time."""

    text: str
    line: int


class Entry(dict[str, Any]):
    """A mapping that was read, with its line and its keys' lines."""

    def __init__(self, line: int) -> None:
        super().__init__()
        self.line = line
        self.lines: dict[str, int] = {}
        # An event's time may follow from the one above it, which a variant must not disturb.
        self.left_out = False  # it only keeps its place in its list
        self.opens_list = False  # those above it were written elsewhere

    def put(self, key: str, value: Any, line: int, findings: Findings) -> None:
        if key in self:
            message = f"'{key}' is already on line {self.lines[key]}. Remove or rename one."
            findings.add(Code.DUPLICATE, line, message)
        self[key], self.lines[key] = value, line

    def only(self, *keys: str) -> dict[str, Any]:
        return {key: self[key] for key in keys if key in self}


def _text(node: Node, key: str, findings: Findings) -> str | None:
    if not isinstance(node.value, str):
        message = (
            f"'{key}' takes a single value. Put quotes around text that holds ': ' "
            "or starts with { or [, and check the indentation of the lines below."
        )
        findings.add(Code.BAD_VALUE, node.line, message)
        return None
    if len(node.value) > MAX_TEXT:
        message = f"'{key}' is longer than {MAX_TEXT:,} characters. Shorten it."
        findings.add(Code.OVER_LIMIT, node.line, message)
        return None
    return " ".join(node.value.split())


def _pairs(node: Node, key: str, findings: Findings) -> dict[str, Node] | None:
    if isinstance(node.value, dict):
        return node.value
    if node.value is None:
        return {}
    message = f"'{key}' takes indented 'key: value' lines, with a space after each colon."
    findings.add(Code.BAD_VALUE, node.line, message)
    return None


def _blank(node: Node) -> bool:
    return node.value is None or (isinstance(node.value, str) and not node.value.strip())


def _cut_off(key: str, node: Node) -> bool:
    """Whether a key is more likely the rest of a sentence, which YAML ended at a comma."""
    return node.value is None and (" " in key or key.endswith("."))


@dataclass(frozen=True)
class Text:
    lower: bool = False

    def read(self, node: Node, key: str, findings: Findings) -> str:
        text = _text(node, key, findings) or ""
        return text.lower() if self.lower else text

    def schema(self) -> Schema:
        # An editor's YAML takes unquoted 42 or true for other types, and the loader does not.
        return {"type": ["string", "number", "boolean"]}


class Later(Text):
    def read(self, node: Node, key: str, findings: Findings) -> Any:
        return Mention(super().read(node, key, findings), node.line)


class Flag:
    def read(self, node: Node, key: str, findings: Findings) -> bool | None:
        text = _text(node, key, findings)
        if text is not None and slug(text) not in _FLAGS:
            findings.add(Code.BAD_VALUE, node.line, f"'{key}' is true or false, not '{text}'.")
        return _FLAGS.get(slug(text or ""))

    def schema(self) -> Schema:
        return {"enum": [True, False, "yes", "no"]}


@dataclass(frozen=True)
class Number:
    least: int
    most: int
    whole: bool = True

    def read(self, node: Node, key: str, findings: Findings) -> float | None:
        text = _text(node, key, findings)
        if text is None:
            return None
        try:
            number = float(text.replace("\u2212", "-"))
        except ValueError:
            number = float("nan")
        if self.least <= number <= self.most and (number.is_integer() or not self.whole):
            return int(number) if self.whole else number
        kind = "a whole number" if self.whole else "a number such as 0.5,"
        message = f"'{key}' takes {kind} from {self.least} to {self.most}, not '{text}'."
        findings.add(Code.BAD_VALUE, node.line, message)
        return None

    def schema(self) -> Schema:
        kind = "integer" if self.whole else "number"
        return {"type": kind, "minimum": self.least, "maximum": self.most}


@dataclass(frozen=True)
class Choice:
    options: Mapping[str, object]

    @classmethod
    def of(cls, enum: type[Enum]) -> Choice:
        return cls({member.value: member for member in enum})

    def read(self, node: Node, key: str, findings: Findings) -> object:
        text = _text(node, key, findings)
        if text is not None and slug(text) not in self.options:
            message = f"'{key}' cannot be '{text}'. {suggestion(text, self.options)}"
            findings.add(Code.BAD_VALUE, node.line, message)
        return self.options.get(slug(text or ""))

    def schema(self) -> Schema:
        return {"enum": list(self.options)}


@dataclass(frozen=True)
class Many:
    """A list, whose brackets may be left off."""

    item: Shape
    most: int = 100
    commas: bool = False  # "a, b" is two items

    def read(self, node: Node, key: str, findings: Findings) -> tuple[Any, ...]:
        items = node.value if isinstance(node.value, list) else [node]
        if self.commas and isinstance(node.value, str):
            items = [Node(part, node.line) for part in node.value.split(",")]
        if _too_many(len(items), self.most, node, key, findings):
            return ()
        return tuple(self.item.read(item, key, findings) for item in items if not _blank(item))

    def schema(self) -> Schema:
        item = self.item.schema()
        single = Text().schema() if self.commas else item
        return {"anyOf": [{"type": "array", "items": item, "maxItems": self.most}, single]}


@dataclass(frozen=True)
class Table:
    """A mapping whose keys the writer chooses."""

    item: Shape
    most: int = 100
    spelling: Callable[[str], str] = slug

    def read(self, node: Node, key: str, findings: Findings) -> Entry:
        entry = Entry(node.line)
        pairs = _pairs(node, key, findings) or {}
        if _too_many(len(pairs), self.most, node, key, findings):
            return entry
        for name, item in pairs.items():
            if _blank(item) or not self.spelling(name):
                message = f"'{name}' under '{key}' needs a colon and then its value. {_COMMAS}"
                findings.add(Code.BAD_VALUE, item.line, message)
            else:
                value = self.item.read(item, name, findings)
                entry.put(self.spelling(name), value, item.line, findings)
        return entry

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.item.schema()}


def _too_many(count: int, most: int, node: Node, key: str, findings: Findings) -> bool:
    if count > most:
        message = f"'{key}' has {count:,} entries, and the limit is {most:,}. Remove some."
        findings.add(Code.OVER_LIMIT, node.line, message)
    return count > most


@dataclass(frozen=True)
class Key:
    shape: Shape
    help: str
    required: bool = False


@dataclass(frozen=True)
class Record:
    """A mapping with set keys."""

    keys: Mapping[str, Key] = field(default_factory=dict)
    short: str | None = None  # the key that a single value in place of the mapping stands for
    fixed: tuple[str, ...] = ()  # keys that a variant cannot change

    def read(self, node: Node, key: str, findings: Findings) -> Entry:
        entry = Entry(node.line)
        if self.short and isinstance(node.value, str):
            node = Node({self.short: node}, node.line)
        pairs = _pairs(node, key, findings)
        if pairs is None:
            return entry
        fixes = ""
        for written, item in pairs.items():
            name = slug(written).replace("-", "_")
            if name in self.fixed:
                message = f"'{written}' is the same in all variants. Move it to the shared part."
                findings.add(Code.VARIANT_SHOWS, item.line, message)
            elif name not in self.keys:
                fix = _COMMAS if _cut_off(written, item) else suggestion(name, self.keys)
                findings.add(Code.UNKNOWN_KEY, item.line, f"'{written}' is no key here. {fix}")
                fixes += fix
            elif not _blank(item):
                entry.put(
                    name, self.keys[name].shape.read(item, name, findings), item.line, findings
                )
        for name, known in self.keys.items():
            # A misspelt key is one fault, not two.
            if known.required and name not in entry and f"'{name}'" not in fixes:
                findings.add(Code.MISSING_KEY, node.line, f"Add '{name}' here. {known.help}")
        return entry

    def changes(self, *fixed: str) -> Record:
        """The shape of changes to such a record: no key is required, and none of `fixed` taken."""
        keys = {n: replace(key, required=False) for n, key in self.keys.items() if n not in fixed}
        return Record(keys, None if self.short in fixed else self.short, fixed)

    def schema(self) -> Schema:
        mapping = {
            "type": "object",
            "properties": {
                name: {"description": key.help, **key.shape.schema()}
                for name, key in self.keys.items()
            },
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": False,
        }
        return {"anyOf": [mapping, self.keys[self.short].shape.schema()]} if self.short else mapping


@dataclass(frozen=True)
class Again:
    """A shape used in several places or inside itself, defined once in the schema."""

    name: str
    definitions: Mapping[str, Shape]

    def read(self, node: Node, key: str, findings: Findings) -> Any:
        return self.definitions[self.name].read(node, key, findings)

    def schema(self) -> Schema:
        return {"$ref": f"#/definitions/{self.name}"}
