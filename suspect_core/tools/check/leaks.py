"""Finds the prose that would give a secret away, and which a suspect therefore withholds."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Case, Event
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.planner import first_cover
from suspect_core.deception.slips import Setting
from suspect_core.deception.story import Story, story_of
from suspect_core.tools.check.fault import Fault

_Prose = tuple[tuple[str, str], str, Setting, str]  # where, the text, its setting and the fix
_FOR_FACT = "Give the fact a 'cover', mark it 'secret', or reword it."
_FOR_EVENT = "Give this event an 'incriminatory' score, or reword it."
_REWORD = "Reword it."


def check_leaks(case: Case) -> Iterator[Fault]:
    """Tries what each suspect would be free to say before he has been shown anything."""
    found: dict[tuple[str, str], Fault] = {}
    for suspect in case.suspects:
        dossier = Dossier(case, suspect)
        story = story_of(dossier, first_cover(dossier, seed=0))
        for where, text, setting, fix in (*_facts(story), *_events(story), *_excuses(story)):
            for sentence, secret in story.tact.withheld(text, setting):
                message = f"'{sentence}' gives away '{secret.id}', so '{suspect.id}' withholds it."
                found.setdefault(where, Fault(Code.LEAK, where, f"{message} {fix}"))
    yield from found.values()


def _facts(story: Story) -> Iterator[_Prose]:
    suspect, entities = story.dossier.suspect, story.dossier.truth.entities
    for key in (key for key in entities if key in story.world.entities):
        for topic, fact in entities[key].facts.items():
            owner = suspect.id if topic in suspect.knows.get(key, ()) else ""
            where, setting = ("fact", f"{owner}/{key}/{topic}"), story.tact.of_fact(key, topic)
            if fact.cover:
                yield where, fact.cover, setting, _REWORD
            elif not fact.secret and (key, topic) not in story.proven.facts:
                yield where, fact.text, setting, _FOR_FACT


def _events(story: Story) -> Iterator[_Prose]:
    dossier = story.dossier
    for event in dossier.truth.events:
        if event.id not in dossier.secret_ids and not event.incriminatory:
            yield from _prose_of(story, event, _FOR_EVENT)
    for event in (*dossier.suspect.cover, *dossier.suspect.fallback):
        yield from _prose_of(story, event, _REWORD)


def _excuses(story: Story) -> Iterator[_Prose]:
    """Only those that deny the deed. The others are given once it is proved."""
    suspect = story.dossier.suspect
    yield ("persona", suspect.id), suspect.persona.entrance, Setting(), _REWORD
    yield from ((("asides", suspect.id), text, Setting(), _REWORD) for text in suspect.asides)
    for number, excuse in enumerate(suspect.excuses):
        for text in (*excuse.reasons, excuse.details) if excuse.action else ():
            yield ("excuse", f"{suspect.id}/{number}"), text, Setting(), _REWORD


def _prose_of(story: Story, event: Event, fix: str) -> Iterator[_Prose]:
    purpose, motives = story.tact.of_reason(event), story.dossier.case.motives
    yield ("details", event.id), event.details, story.tact.of_event(event), fix
    for name in event.names:
        yield ("names", event.id), name, Setting(), _REWORD
    for reason in event.reasons:
        yield ("reason", event.id), reason, purpose, fix
        while reason in motives:
            yield ("motive", reason), motives[reason], purpose, _REWORD
            reason = motives[reason]
