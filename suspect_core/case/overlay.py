"""Lays a variant over the part of a file that all variants share, to give one whole document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from suspect_core.case.diagnostics import Code, Findings, suggestion
from suspect_core.case.document import slug
from suspect_core.case.format import CASE, FACT
from suspect_core.case.shapes import Again, Entry, Many, Mention, Record, Shape, Table

_WHOLE = (
    "establishes",
    "again",
    "follows_from",
)  # lists of entries that are replaced, and not added to


def overlaid(shared: Entry, variant: Entry, findings: Findings) -> Entry:
    without = _left_out(shared, variant.get("without", ()), findings)
    shared = copy(shared)
    if items := shared.get("evidence"):
        shared["evidence"] = copy(items)
        for key in without & items.keys():
            del shared["evidence"][key]
    document: Entry = _Overlay(without, findings).merged(CASE, shared, variant)
    return document


def _left_out(shared: Entry, names: Sequence[Mention], findings: Findings) -> frozenset[str]:
    events, items = set(_ids(shared)) - {""}, shared.get("evidence", {}).keys()
    for name in names:
        key = slug(name.text)
        if key in events and key in items:
            message = f"'{key}' is both an event and an item of evidence. Rename one."
            findings.add(Code.DUPLICATE, name.line, message)
        elif key not in events and key not in items:
            fix = suggestion(key, {*events, *items}, "Give it this 'id'.")
            message = f"'{name.text}' is no shared event or item of evidence. {fix}"
            findings.add(Code.UNKNOWN_NAME, name.line, message)
    return frozenset(slug(name.text) for name in names)


def _ids(shared: Entry) -> Iterator[str]:
    yield from map(_id, shared["events"])
    for suspect in shared["suspects"].values():
        yield from map(_id, suspect.get("cover", ()))


def _id(entry: Entry) -> str:
    return slug(entry.get("id", ""))


def _event_of(entry: Entry) -> str:
    """The event that a confession or an excuse is about."""
    return slug(entry["event"].text) if "event" in entry else ""


def _plain(shape: Shape) -> Shape:
    return shape.definitions[shape.name] if isinstance(shape, Again) else shape


@dataclass(frozen=True)
class _Overlay:
    without: frozenset[str]
    findings: Findings

    def merged(self, shape: Shape, old: Any, new: Any) -> Any:
        """Either may be None, and neither is changed."""
        shape = _plain(shape)
        if shape is FACT:  # or a new truth would keep the old one's cover
            return new or old
        if isinstance(shape, Record | Table):
            return self._mapping(shape, old, new)
        if isinstance(shape, Many) and isinstance(_plain(shape.item), Record):
            return self._entries(shape.item, old or (), new or ())
        return old if new is None else new

    def _mapping(self, shape: Record | Table, old: Entry | None, new: Entry | None) -> Entry:
        old, new = (Entry(0) if each is None else each for each in (old, new))
        entry = Entry(new.line or old.line)
        for key in {**old, **new}:
            if isinstance(shape, Table):
                entry[key] = self.merged(shape.item, old.get(key), new.get(key))
            elif key in _WHOLE or key == "variants" or key not in shape.keys:
                entry[key] = new.get(key, old.get(key))
            else:
                entry[key] = self.merged(shape.keys[key].shape, old.get(key), new.get(key))
        entry.lines = {**old.lines, **new.lines}
        for key, known in shape.keys.items() if isinstance(shape, Record) else ():
            if known.required and key not in entry:
                self.findings.add(Code.MISSING_KEY, entry.line, f"Add '{key}' here. {known.help}")
        return entry

    def _entries(
        self, item: Shape, old: Sequence[Entry], new: Sequence[Entry]
    ) -> tuple[Entry, ...]:
        """One with a shared id changes that one where it stands. The rest follow the shared."""
        shared = set(map(_id, old)) - {"", *self.without}
        changes = Entry(0)
        for each in (each for each in new if _id(each) in shared):
            changes.put(_id(each), each, each.line, self.findings)
        overruled = (self.without | set(map(_event_of, new))) - {""}
        kept = [
            self.merged(item, each, changes.get(_id(each)))
            for each in old
            if _event_of(each) not in overruled
        ]
        for each in kept:
            each.left_out = _id(each) in self.without
        added = [self.merged(item, None, each) for each in new if _id(each) not in shared]
        for each in added[:1]:
            each.opens_list = True
        return (*kept, *added)
