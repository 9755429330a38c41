"""His story: where he was, with whom, and each deed that could matter to a case."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.nouns import MOVING
from suspect_core.dialogue.sources.relevance import MOST_OCCASIONS, TIMED, is_about_events
from suspect_core.dialogue.sources.sufficiency import asks_where_kept, holds_answer
from suspect_core.english.inflection import stems
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Move, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Answer, Condition, Focus, Operator, Query
from suspect_core.reader.meaning import bearing, likeness
from suspect_core.resources.wordlists import words
from suspect_core.speech import calendar
from suspect_core.speech.aloud import pronoun
from suspect_core.speech.answers import BY_FOCUS
from suspect_core.speech.draft import DEED
from suspect_core.speech.phrases import name, sentence, towards
from suspect_core.speech.sentences import narrate

SHORTLIST, PARAPHRASE = 3, 0.8  # events put to the judge, and how sure it must be
BORNE_OUT = 0.125  # how sure it must be of an event that fits only loosely
ANSWERS = 0.4  # and of one that has nothing of the question's verb
EVENT = "what happened"  # the heading under which it has learnt events
_OF_NO_DEED = (Topic.OPINION, Topic.ORIGIN, Topic.FATE, Topic.FEELING, Topic.RELATIONSHIP)
_UNTIMED = tuple(role for role in Role if role is not Role.TIME)


def told(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """From the events that fit, if they hold what is asked for."""
    events, focus = answer.events, answer.query.focus
    if not events or not is_about_events(question, move, answer):
        return None
    if not holds_answer(question, move, answer, mind):
        return None
    least = BORNE_OUT if move.gist.sense else ANSWERS
    loose = _is_loose(question, move, answer, mind.world)
    if loose and _likeliest(move, events, mind)[0] < least:
        return None
    events = _coming_or_going(events, move, focus) or events
    move = replace(move, gist=replace(move.gist, aside=_aside(question, events, mind)))
    said = BY_FOCUS[focus](mind.draft(move, answer), events)
    details = [event.details for event in events if event.details and event.details in said.text]
    agrees = not question.negated if focus is Focus.VERIFY else None
    return replace(said, recited=tuple(details), agrees=agrees)


def paraphrased(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """An event that the question puts in words of its own, found by meaning."""
    world = mind.world
    other_word = has_another_word(answer, mind)
    if not (question.entities or other_word) or not question.verb or question.topic in _OF_NO_DEED:
        return None
    if question.timed or question.sense in MOVING or (question.polar and not other_word):
        return None
    named = [Condition(Operator.EQUAL, values=(key,)) for key in question.entities]
    events = answer.instead if other_word else select(named, world)
    score, event = _likeliest(move, [event for event in events if event.subject], mind)
    if event is None or score < PARAPHRASE:
        return None
    if answer.query.focus is Focus.MANNER and (question.sense or not event.manners):
        return None
    draft = mind.draft(move, Answer(answer.query))
    asked = {Intent.ASK_WHERE: Role.PLACE, Intent.ASK_WHY: Role.REASON}.get(question.intent)
    roles = {*DEED, Role.MANNER, *filter(None, [asked])}
    timed = answer.query.focus in TIMED
    return draft.said(
        sentence(f"{draft.clause(event, roles)} {calendar.roughly(event.span, world) * timed}")
    )


def kept(question: Question, move: Move, mind: Mind) -> Said | None:
    """Where he took what he stole: to where he hid it, or home, or to where he parted with it."""
    world, thing = mind.world, question.entities[:1]
    if not (thing and asks_where_kept(question)):
        return None
    his = Condition(Operator.EQUAL, Role.SUBJECT, (world.suspect,))
    dealings = select([his, Condition(Operator.EQUAL, Role.THEME, thing)], world)
    taken = next((e for e in dealings if class_of(e.action).name in words("verbs", "taking")), None)
    if taken is None or (move.gist.span and move.gist.span.end <= taken.span.begin):
        return None
    later = [event for event in select([his], world) if event.span.begin >= taken.span.end]
    hidden = [e for e in later if e in dealings and class_of(e.action).name == "hide"]
    stops = (e for e in (*hidden, *later) if e in dealings or e.place == world.home)
    if (stop := next(stops, None)) is None or stop.place is None:
        return None
    draft = mind.draft(move, Answer(Query(Focus.PLACE)))
    draft.tell([stop], (Role.PLACE,))
    it = pronoun(world.entities[thing[0]]) or name(thing[0], world)
    return draft.said(draft.line("kept", it, towards(stop.place, world)))


def _aside(question: Question, events: Sequence[Event], mind: Mind) -> str:
    """While the talk is of the hour of the crime, "did you see her?" is about that hour."""
    when, crime, span = mind.context.last_time, mind.crime, hull(events)
    at_issue = when and crime and when.overlaps(crime.span) and not when.overlaps(span)
    casual = question.sense in ("meet", "have", "go") and question.part.auxiliary == "did"
    if not (when and at_issue and casual) or question.timed or "ever" in stems(question.part.text):
        return ""
    return "earlier" if span.begin < when.begin else "later"


def has_another_word(answer: Answer, mind: Mind) -> bool:
    """Whether the deed is there, and only a noun that names nothing in the case is not.

    Until he has confessed, that noun may be the very thing that he denies.
    """
    missed = answer.missed
    worded = missed is not None and missed.operator is Operator.WORDS and missed.role is None
    return worded and mind.confessed


def _likeliest(move: Move, events: Sequence[Event], mind: Mind) -> tuple[float, Event | None]:
    """The event that best answers the question, with how sure the judge is."""
    events = events[-4 * MOST_OCCASIONS :]
    texts = [narrate(event, mind.world, _UNTIMED) for event in events]
    ranked = sorted(zip(likeness(move.text, texts), texts, range(len(texts)), strict=True))
    judged = [(bearing(move.text, EVENT, text), events[at]) for _, text, at in ranked[-SHORTLIST:]]
    return max(judged, key=lambda pair: pair[0], default=(0.0, None))


def _is_loose(question: Question, move: Move, answer: Answer, world: World) -> bool:
    """Whether the events were found by a noun alone, whatever the question's verb says."""
    gist, focus, conditions = move.gist, answer.query.focus, answer.query.conditions
    actions = {event.action for event in answer.events}
    if not question.verb or question.verb in actions or focus in (Focus.ACCOUNT, Focus.ACTION):
        return False
    if not gist.sense and any(each.role is Role.ACTION for each in conditions):
        idle = {class_of(action).name for action in actions} <= words("verbs", "everyday")
        return idle and question.verb in words("verbs", "vague") and not question.entities
    operators = {each.operator for each in conditions}
    worded = Operator.WORDS in operators and Operator.JOURNEY not in operators
    handled = any(r.kind(world) is Kind.THING for r in question.having(Slot.OBJECT))
    light = gist.sense in ("have", "use") or (gist.sense == "leave" and handled)
    return gist.indirect or light or worded or focus is Focus.MANNER


def _coming_or_going(events: Sequence[Event], move: Move, focus: Focus) -> tuple[Event, ...]:
    """Of the stays that reach into the time asked about, those that begin or end in it."""
    span, sense = move.gist.span, move.gist.sense
    if not span or sense not in MOVING or focus not in (Focus.TIME, Focus.END):
        return ()
    edges = (
        (run, hull(run).end if focus is Focus.END else hull(run).begin) for run in occasions(events)
    )
    return tuple(event for run, moment in edges if span.holds(moment) for event in run)
