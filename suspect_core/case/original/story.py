"""Reads an original story's entities and events, and follows their references."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from suspect_core.case.diagnostics import Code, Findings, suggestion
from suspect_core.case.document import Node, slug
from suspect_core.case.shapes import Flag
from suspect_core.case.xml_tree import Element

_RELATIONS = ("time", "location", "subject", "agent", "theme", "reason", "manner")
_SINGLE = ("time", "location", "subject")
_CHILDREN = {
    "story": ("properties", "entity", "event", "goal"),
    "entity": ("id", "type", "value", "speech", "begin", "end", "association"),
    "event": ("id", "action", "real", "incriminatory", "accusatory", "association"),
}
_DAY_FIRST = re.compile(r"\A(\d\d?)[/.-](\d\d?)[/.-](\d{4})[Tt ]+")
_ISO = re.compile(r"\d{4}-\d\d-\d\d \d\d:")


@dataclass(eq=False)
class Item:
    """An entity of any type, times and motives included."""

    element: Element
    parent: Item | None = None
    sentences: dict[str, str] = field(default_factory=dict)  # by relation

    @property
    def value(self) -> str:
        return self.element.get("value") or self.element.get("speech")

    @property
    def speech(self) -> str:
        return self.element.get("speech") or self.value

    @property
    def type(self) -> str:
        return self.element.get("type").lower()

    @property
    def is_time(self) -> bool:
        return slug(self.type).replace("-", "") in ("timespan", "timeinstant")

    @property
    def time(self) -> str:
        """As the case format writes it. The original always puts the day first."""
        ends = [self.element.get("begin"), self.element.get("end")]
        if not any(ends):
            return _moment(self.value)
        begin, end = map(_moment, ends)
        same_day = begin[: len("2000-01-01 ")] if begin <= end and _ISO.match(begin) else ""
        return f"{begin} to {end.removeprefix(same_day)}"


def _moment(text: str) -> str:
    text = _DAY_FIRST.sub(lambda day: f"{day[3]}-{day[2]:0>2}-{day[1]:0>2} ", text)
    return text.removesuffix(":00") if text.count(":") == 2 else text


@dataclass(frozen=True)
class Deed:
    """An event, real or fake."""

    element: Element
    real: bool
    roles: dict[str, list[Item]]

    @property
    def action(self) -> str:
        return self.element.get("action").lower()


@dataclass(frozen=True)
class Story:
    items: list[Item]
    deeds: list[Deed]
    suspect: Item
    gender: str


def read_story(root: Element, findings: Findings) -> Story:
    if root.tag != "story":
        message = f"The outer element is <{root.tag}>. An original story's is <story>."
        raise findings.fatal(Code.VERSION, root.line, message)
    for element in (root, *root.all("entity"), *root.all("event")):
        _refuse_strange_children(element, findings)
    items = _items(root, findings)
    findings.stop_on_errors()
    deeds = [_deed(element, items, findings) for element in root.all("event")]
    findings.stop_on_errors()
    properties = next(iter(root.all("properties")), root)
    suspect = _suspect(properties, list(items.values()), deeds, findings)
    return Story(list(items.values()), deeds, suspect, properties.get("gender").lower())


def _refuse_strange_children(element: Element, findings: Findings) -> None:
    known, seen = _CHILDREN[element.tag], set()
    for child in element.children:
        if child.tag not in known:
            message = f"<{child.tag}> does not belong here. {suggestion(child.tag, known)}"
            findings.add(Code.UNKNOWN_KEY, child.line, message)
        elif child.tag in seen and element.tag != "story" and child.tag != "association":
            findings.add(Code.DUPLICATE, child.line, f"<{child.tag}> comes twice. Remove one.")
        seen.add(child.tag)


def _items(root: Element, findings: Findings) -> dict[str, Item]:
    items: dict[str, Item] = {}
    for element in root.all("entity"):
        key, item = _number(element.get("id")), Item(element)
        if not key or not (item.time if item.is_time else item.value):
            message = "Give this entity an <id>, and a <value> or a <begin> and an <end>."
            findings.add(Code.MISSING_KEY, element.line, message)
        elif key in items:
            message = f"Entity {key} is already on line {items[key].element.line}. Renumber one."
            findings.add(Code.DUPLICATE, element.line, message)
        items[key] = item
    for item in items.values():
        for link in item.element.all("association"):
            if _relation(link) == "parent":
                item.parent = next(iter(_targets(link, items, findings)), None)
            elif sentence := link.get("speech"):
                item.sentences[_relation(link) or "details"] = sentence
    return items


def _number(key: str) -> str:
    return key.lstrip("0") or key


def _relation(link: Element) -> str:
    return link.attributes.get("relation", "").lower()


def _targets(link: Element, items: dict[str, Item], findings: Findings) -> list[Item]:
    targets = []
    for reference in link.all("entity") or [link]:
        key = _number(reference.attributes.get("id", reference.get("id")))
        if key in items:
            targets.append(items[key])
        else:
            message = f"No entity has the id '{key}'. Refer to one with <entity id=\"...\"/>."
            findings.add(Code.UNKNOWN_NAME, reference.line, message)
    return targets


def _deed(element: Element, items: dict[str, Item], findings: Findings) -> Deed:
    roles: dict[str, list[Item]] = {relation: [] for relation in _RELATIONS}
    for link in element.all("association"):
        relation = _relation(link)
        if relation not in roles:
            message = f"'{relation}' is no relation of an event. {suggestion(relation, roles)}"
            findings.add(Code.UNKNOWN_KEY, link.line, message)
            continue
        for target in _targets(link, items, findings):
            roles[relation].append(target)
            if target.is_time != (relation == "time"):
                message = "A Time, and no other relation, names a TimeSpan or a TimeInstant."
                findings.add(Code.WRONG_KIND, link.line, message)
        if relation in _SINGLE and len(roles[relation]) > 1:
            findings.add(Code.DUPLICATE, link.line, f"An event has one {relation}. Remove one.")
    stated = next(iter(element.all("real")), None)
    real = stated is None or Flag().read(Node(stated.text, stated.line), "real", findings)
    return Deed(element, bool(real), roles)


def _suspect(properties: Element, items: list[Item], deeds: list[Deed], findings: Findings) -> Item:
    name = slug(properties.get("name"))
    named = [item for item in items if name and slug(item.value) == name]
    actors = [item for deed in deeds for item in (*deed.roles["subject"], *deed.roles["agent"])]
    if not deeds or not (named or actors):
        message = "The story has no suspect who acts. Add an event with a Subject or an Agent."
        raise findings.fatal(Code.MISSING_KEY, properties.line, message)
    return (named or actors)[0]
