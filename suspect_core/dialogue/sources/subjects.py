"""“Tell me more”: whatever he has on a subject that he has not just said."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Event
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.background import acquaintance, portrait
from suspect_core.dialogue.sources.inference import crime_told
from suspect_core.english.sentences import fingerprint
from suspect_core.moves.move import Move, Said
from suspect_core.moves.reading import Topic
from suspect_core.query.model import Answer
from suspect_core.speech.accounts import FULL
from suspect_core.speech.answers import story
from suspect_core.speech.draft import Draft


def more(scene: Sequence[Event], mind: Mind) -> Said | None:
    context = mind.context
    held = [prose.Line("", text, made_up=True) for text in context.last_lines]
    lines = (
        list(prose.untold(mind, events=[event.id for event in scene]))[:2]
        or [line for line in held if fingerprint(line.text) not in context.recited][:2]
        or list(prose.untold(mind, context.last_named[:1] if held else ()))[:1]
    )
    return prose.recite(lines, mind) if lines else None


def about(question: Question, move: Move, found: Answer, mind: Mind) -> Said | None:
    world, crime = mind.world, mind.crime
    if crime and not crime.subject and (crime in found.events or question.topic is Topic.CRIME):
        return crime_told(mind)
    events = [event for event in found.events if event.subject]
    keys = [event.id for event in events]
    if events and question.entities and not set(keys) <= set(mind.context.last_events):
        return story(Draft(move, found, world, mind.wording_seed), events[:FULL])
    lines = [line for line in prose.mentioning(question, mind) if not prose.is_stale(line, mind)][
        :1
    ]
    if lines := lines or list(prose.untold(mind, events=keys))[:2]:
        return prose.recite(lines, mind)
    entity = next((world.entities[key] for key in question.entities), None)
    return (entity and portrait(entity, question, mind)) or acquaintance(question, mind)
