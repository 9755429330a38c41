"""The voice of the game, as opposed to the suspect's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from suspect_core.case.model import Evidence
from suspect_core.case.world import World
from suspect_core.resources.wording import Wording

tells = Wording("speech/narration.yml")


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def listed(heading: str, lines: Iterable[str]) -> str:
    return "\n".join((heading, *lines))


def item_name(item: Evidence) -> str:
    return item.name or f"the {item.id.replace('-', ' ')}"


def described(item: Evidence) -> str:
    name = item_name(item)
    return f"{name[0].upper()}{name[1:]}: {item.text}"


def as_outsider(world: World, name: str) -> World:
    """A suspect's World as others would speak of it: "my flat" becomes his."""
    entities = {
        key: replace(entity, speech=f" {entity.speech}".replace(" my ", f" {name}'s ").strip())
        for key, entity in world.entities.items()
    }
    entities[world.suspect] = replace(entities[world.suspect], speech=name)
    return replace(world, suspect="", home=None, entities=entities)
