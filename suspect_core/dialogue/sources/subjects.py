"""“Tell me more”: whatever he has on a subject that he has not just said."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Event, Role
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.aptness import may_answer
from suspect_core.dialogue.sources.background import acquaintance, portrait
from suspect_core.dialogue.sources.inference import crime_told
from suspect_core.dialogue.sources.lines import (
    is_new,
    is_stale,
    recite,
    to_hand,
    untold,
    written,
)
from suspect_core.english.sentences import content
from suspect_core.english.verbs import class_of, meanings
from suspect_core.moves.move import Move, Said, SpeechAct
from suspect_core.moves.reading import Intent, Topic
from suspect_core.query.model import Answer, Focus, Query
from suspect_core.speech.accounts import FULL
from suspect_core.speech.answers import story
from suspect_core.speech.draft import DEED
from suspect_core.speech.phrases import sentence

_OF_WHAT_WAS_SAID = (Intent.ASK_WHAT, Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_HOW)


def more(scene: Sequence[Event], mind: Mind) -> Said | None:
    context, held = mind.context, to_hand(mind)
    lines = (
        list(untold(mind, events=[event.id for event in scene]))[:2]
        or [line for line in held if is_new(line, mind)][:2]
        or list(untold(mind, context.last_named[:1] if held else ()))[:1]
    )
    return recite(lines, mind) if lines else None


def how_it_was_done(mind: Mind) -> Said | None:
    """The crime that he has confessed, from its beginning."""
    crime = mind.crime
    if not (crime and mind.confessed):
        return None
    own = [e for e in written(mind) if e.event == crime.id and e.text in crime.details]
    lines = [line for line in own if is_new(line, mind)] or own
    return recite(lines[:3], mind) if lines else None


def particulars(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """An event's details are the best that he has on how he did it, or on what was said."""
    how = question.intent is Intent.ASK_HOW and question.topic is Topic.NONE
    how = how and question.sense in ("", "do") and not question.strangers
    talk = question.topic is Topic.CONVERSATION and question.intent in _OF_WHAT_WAS_SAID
    fitting = [e for e in events if talk and class_of(e.action).topical]
    fitting = fitting or [e for e in events if how and (question.sense or _is_deed(e, question))]
    lines = list(untold(mind, events=[event.id for event in fitting[-1:]]))[:2]
    if lines or not (talk and fitting and (fitting[-1].themes or fitting[-1].reasons)):
        return recite(lines, mind) if lines else None
    draft = mind.draft(Move(SpeechAct.QUESTION, ""), Answer(Query(Focus.THEME)))
    fresh = not {*fitting[-1].themes} <= {*mind.context.last_spoken} or not fitting[-1].themes
    return draft.said(sentence(draft.clause(fitting[-1], (*DEED, Role.REASON)))) if fresh else None


def _is_deed(event: Event, question: Question) -> bool:
    return event.action == question.verb or class_of(event.action) in meanings(question.verb)


def the_way(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """“How did you carry it?” is met by the detail with that verb, before the event's means."""
    own = {e.id for e in events if e.action != question.verb and question.intent is Intent.ASK_HOW}
    told = (e for e in written(mind) if e.event in own and question.verb in content(e.text))
    lines = [e for e in told if is_new(e, mind) and may_answer(e, question, events, mind)]
    return recite(lines[:1], mind) if lines else None


def about(question: Question, move: Move, found: Answer, mind: Mind) -> Said | None:
    world, crime = mind.world, mind.crime
    if crime and not crime.subject and (crime in found.events or question.topic is Topic.CRIME):
        return crime_told(mind)
    events = [event for event in found.events if event.subject]
    keys = [event.id for event in events]
    if events and question.entities and not set(keys) <= set(mind.context.last_events):
        return story(mind.draft(move, found), events[:FULL])
    if lines := [line for line in prose.mentioning(question, mind) if not is_stale(line, mind)]:
        return prose.answer_with(lines[0], question, mind)
    if lines := list(untold(mind, events=keys))[:2]:
        return recite(lines, mind)
    entity = next((world.entities[key] for key in question.entities), None)
    return (entity and portrait(entity, question, mind)) or acquaintance(question, mind)
