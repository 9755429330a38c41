"""Rewrites an original story as a document of the case format."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import count

import msgspec

from suspect_core.case.diagnostics import Findings
from suspect_core.case.document import Node, slug
from suspect_core.case.format import UNKNOWN, VERSION
from suspect_core.case.original.story import Deed, Item, Story, read_story
from suspect_core.case.times import TimeError, read_span
from suspect_core.case.xml_tree import Element
from suspect_core.resources.shipped import shipped

# The original has no verdict. A deed past the middle of its scale is taken for a crime.
_CRIME = 50


@dataclass(frozen=True)
class _Words:
    place_types: frozenset[str]
    reason_types: frozenset[str]
    dwellings: frozenset[str]
    journeys: frozenset[str]
    place_prepositions: frozenset[str]
    genders: dict[str, str]


@cache
def _words() -> _Words:
    return msgspec.convert(shipped("case/original/words.yml"), _Words)


def translate(root: Element, findings: Findings) -> Node:
    return Node.of(_Translation(read_story(root, findings)).document(), root.line)


class _Translation:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.sections = _sections(story)
        self.ids = _ids(list(self.sections))
        self.origins = self.origins_of_journeys()

    def document(self) -> dict[str, object]:
        tables: dict[str, dict[str, Node]] = {
            section: {} for section in ("suspects", "people", "places", "things")
        }
        for item, section in self.sections.items():
            fields = self.entity(item) | (self.suspect() if item is self.story.suspect else {})
            tables[section][self.ids[item]] = Node.of(fields, item.element.line)
        return {"version": VERSION, **tables, "events": self.events(real=True)}

    def entity(self, item: Item) -> dict[str, object]:
        speech = item.value if item is self.story.suspect else item.speech
        preposition, _, rest = speech.partition(" ")
        if (
            self.sections[item] == "places"
            and rest
            and preposition.lower() in _words().place_prepositions
        ):
            speech = rest
        else:
            preposition = ""
        person = self.sections[item] in ("suspects", "people")
        return {
            "name": speech,
            "label": item.value if item.value != speech else None,
            "type": item.type != "person" and item.type,
            "gender": person and self.gender(item),
            "in": item.parent and self.sections[item] == "places" and self.ids[item.parent],
            "preposition": preposition.lower(),
            "facts": item.sentences,
        }

    def gender(self, item: Item) -> str | None:
        if item is self.story.suspect:
            return _words().genders.get(self.story.gender, self.story.gender)
        openings = (slug(text.replace("'", " ")).split("-")[0] for text in item.sentences.values())
        return next(filter(None, map(_words().genders.get, openings)), None)

    def suspect(self) -> dict[str, object]:
        scores = [_score(deed).value for deed in self.story.deeds if deed.real]
        guilty = any(isinstance(s, str) and s.isdecimal() and float(s) > _CRIME for s in scores)
        return {"home": self.home(), "guilty": guilty and "true", "cover": self.events(real=False)}

    def home(self) -> str | None:
        """The dwelling that he calls his, or that bears his name."""
        owners = {"my", "our", *(f"{name}s" for name in slug(self.story.suspect.value).split("-"))}
        visits = Counter(place for deed in self.story.deeds for place in deed.roles["location"])
        homes = []
        for item in (item for item, section in self.sections.items() if section == "places"):
            words = slug(f"{item.value} {item.speech}").split("-")
            his = owners.intersection(words) or words[-1] == "home"
            if his and (words[-1] in _words().dwellings or item.type in _words().dwellings):
                homes.append(item)
        return self.ids[max(homes, key=visits.__getitem__)] if homes else None

    def events(self, *, real: bool) -> list[Node]:
        return [
            Node.of(self.event(deed, number), deed.element.line)
            for number, deed in enumerate(self.story.deeds, start=1)
            if deed.real is real
        ]

    def event(self, deed: Deed, number: int) -> dict[str, object]:
        roles = deed.roles
        place, destination = _journey(deed, self.sections)
        place = place or self.origins.get(id(deed))
        subject = next(iter(roles["subject"]), self.story.suspect)
        score = _score(deed)
        return {
            "id": f"event-{number}",
            "time": next((Node(time.time, time.element.line) for time in roles["time"]), None),
            "subject": subject is not self.story.suspect and self.ids[subject],
            "action": deed.action,
            "place": self.ids[place] if place else UNKNOWN,
            "destination": destination and self.ids[destination],
            "agent": [self.ids[item] for item in roles["agent"] if item is not subject],
            "theme": [self.ids[item] for item in roles["theme"] if item is not destination],
            "manner": [self.ids[item] for item in roles["manner"]],
            "reason": [f"to {item.speech.removeprefix('to ')}" for item in roles["reason"]],
            "incriminatory": score.value != "0" and score,
        }

    def origins_of_journeys(self) -> dict[int, Item | None]:
        """Where he was before each event, since some stories give only a journey's end."""
        origins: dict[int, Item | None] = {}
        last: Item | None = None
        his = [d for d in self.story.deeds if d.roles["subject"] in ([], [self.story.suspect])]
        for deed in sorted(his, key=lambda deed: (_begin(deed), deed.real)):
            origins[id(deed)] = last
            place, destination = _journey(deed, self.sections)
            if deed.real:
                last = destination or place or last
        return origins


def _score(deed: Deed) -> Node:
    stated = (*deed.element.all("incriminatory"), *deed.element.all("accusatory"))
    return next((Node(score.text, score.line) for score in stated), Node("0", deed.element.line))


def _begin(deed: Deed) -> datetime:
    try:
        return read_span(deed.roles["time"][0].time, None).begin
    except (TimeError, IndexError):
        return datetime.min  # the loader reports it, with its line


def _journey(deed: Deed, sections: dict[Item, str]) -> tuple[Item | None, Item | None]:
    """An event's place and its destination, under either of the original's two conventions."""
    location = next(iter(deed.roles["location"]), None)
    goal = next((item for item in deed.roles["theme"] if sections[item] == "places"), None)
    if goal and goal is not location and deed.action in _words().journeys:
        return location, goal
    return (None, location) if deed.action == "travel" else (location, None)


def _sections(story: Story) -> dict[Item, str]:
    """Sorts the entities by their use. Times and reasons are not entities in a case."""
    uses: dict[Item, set[str]] = {item: set() for item in story.items if not item.is_time}
    for deed in story.deeds:
        for relation, items in deed.roles.items():
            for item in items if relation != "time" else ():
                uses[item].add(relation)
    for item in story.items:
        if item.parent and not item.is_time:
            uses.setdefault(item.parent, set()).add("location")
    sections = {item: _section(item, used) for item, used in uses.items()}
    sections[story.suspect] = "suspects"
    return {item: section for item, section in sections.items() if section}


def _section(item: Item, uses: set[str]) -> str:
    if "location" in uses:
        return "places"
    if item.type == "person" or "agent" in uses:
        return "people"
    if uses == {"reason"} or (not uses and item.type in _words().reason_types):
        return ""
    return "places" if item.parent or item.type in _words().place_types else "things"


def _ids(items: list[Item]) -> dict[Item, str]:
    ids: dict[Item, str] = {}
    taken = {UNKNOWN}
    for item in items:
        key = slug(item.value) or "entity"
        if key in taken:
            key = next(free for n in count(len(taken)) if (free := f"{key}-{n}") not in taken)
        ids[item] = key
        taken.add(key)
    return ids
