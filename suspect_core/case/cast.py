"""Builds a case's people, places and things."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import MAX_DEPTH
from suspect_core.case.model import Entity, Fact, Kind
from suspect_core.case.names import Names
from suspect_core.case.persona import Persona, PetSubject, stock_personas
from suspect_core.case.shapes import Entry

KINDS = {"suspects": Kind.PERSON, "people": Kind.PERSON, "places": Kind.PLACE, "things": Kind.THING}
_POSSESSIVE = re.compile(r"(.+?)['’]s? ([a-z].*)")  # with a capital, it is a name: "Gary's Pub"


def read_cast(case: Entry, findings: Findings) -> tuple[dict[str, Entity], Names, dict[str, int]]:
    """The entities, a way to find them by name, and the line of each."""
    defined = Entry(case.line)
    sections = {}
    for section in KINDS:
        for key, entry in case.get(section, {}).items():
            defined.put(key, entry, entry.line, findings)
            sections[key] = section
    names = Names(sections, findings)
    names.allow({key: entry["name"] for key, entry in defined.items()})
    entities = {
        key: Entity(
            id=key,
            kind=KINDS[sections[key]],
            name=entry.get("label", entry["name"]),
            speech=entry["name"],
            parent=names.maybe(entry.get("in"), "places"),
            facts=read_facts(entry.get("facts", {}), names, findings),
            **entry.only("type", "synonyms", "gender", "preposition"),
        )
        for key, entry in defined.items()
    }
    parents = {key: entity.parent for key, entity in entities.items() if entity.parent}
    refuse_cycles(parents, {key: defined[key].lines["in"] for key in parents}, findings)
    return entities, names, defined.lines


def read_facts(table: Mapping[str, Entry], names: Names, findings: Findings) -> dict[str, Fact]:
    return {topic: _fact(entry, names, findings) for topic, entry in table.items()}


def _fact(entry: Entry, names: Names, findings: Findings) -> Fact:
    if "believes" in entry and ("cover" in entry or entry.get("secret")):
        message = "Nobody lies about what they have wrong. Keep 'believes', or 'cover' or 'secret'."
        findings.add(Code.BAD_VALUE, entry.lines["believes"], message)
    return Fact(
        entry["truth"],
        entry.get("believes") or entry.get("cover"),
        mistaken="believes" in entry,
        heard_from=names.maybe(entry.get("heard_from"), "suspects", "people"),
        **entry.only("secret", "asked"),
    )


def read_persona(entry: Entry | None) -> Persona:
    changes = dict(entry or {})
    persona: Persona = changes.pop("like", stock_personas()["plain"])
    if "traits" in changes:
        changes["traits"] = replace(persona.traits, **changes["traits"])
    if "pet_subject" in changes:
        changes["pet_subject"] = PetSubject(**changes["pet_subject"])
    return replace(persona, **changes)


def belongings(owner: str, entities: Mapping[str, Entity]) -> dict[str, str]:
    """What bears a suspect's name, as the suspect says it: "Ann's car" is "my car"."""
    people = (e for e in entities.values() if e.kind is Kind.PERSON and e.id != owner)
    shared = {word for person in people for word in person.speech.split()}
    full = entities[owner].speech
    names = {full, *(word for word in full.split() if word not in shared)}
    found = {key: _POSSESSIVE.fullmatch(entity.speech) for key, entity in entities.items()}
    return {key: f"my {match[2]}" for key, match in found.items() if match and match[1] in names}


def refuse_cycles(links: Mapping[str, str], lines: Mapping[str, int], findings: Findings) -> None:
    """Every chain of places or of motives must end, since replies follow it."""
    for start in links:
        chain = [start]
        while chain[-1] in links and len(chain) <= MAX_DEPTH and start not in chain[1:]:
            chain.append(links[chain[-1]])
        if start in chain[1:]:
            message = f"This goes round in a circle: {' > '.join(chain)}. Remove one link."
            findings.add(Code.CYCLE, lines[start], message)
            return
        if len(set(chain)) > MAX_DEPTH:
            message = f"The chain from '{start}' has more than {MAX_DEPTH} links. Shorten it."
            findings.add(Code.OVER_LIMIT, lines[start], message)
            return
