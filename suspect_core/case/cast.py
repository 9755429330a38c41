"""Builds a case's people, places and things."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import MAX_DEPTH
from suspect_core.case.model import Entity, Fact, Kind
from suspect_core.case.names import Names
from suspect_core.case.persona import Persona, PetSubject, stock_personas
from suspect_core.case.shapes import Entry

KINDS = {"suspects": Kind.PERSON, "people": Kind.PERSON, "places": Kind.PLACE, "things": Kind.THING}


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
            facts=read_facts(entry.get("facts", {})),
            **entry.only("type", "synonyms", "gender", "preposition"),
        )
        for key, entry in defined.items()
    }
    parents = {key: entity.parent for key, entity in entities.items() if entity.parent}
    refuse_cycles(parents, {key: defined[key].lines["in"] for key in parents}, findings)
    return entities, names, defined.lines


def read_facts(table: Mapping[str, Entry]) -> dict[str, Fact]:
    return {t: Fact(fact["truth"], **fact.only("cover", "secret")) for t, fact in table.items()}


def read_persona(entry: Entry | None) -> Persona:
    changes = dict(entry or {})
    persona: Persona = changes.pop("like", stock_personas()["plain"])
    if "traits" in changes:
        changes["traits"] = replace(persona.traits, **changes["traits"])
    if "pet_subject" in changes:
        changes["pet_subject"] = PetSubject(**changes["pet_subject"])
    return replace(persona, **changes)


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
