"""From all the events that match to those that are meant."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.events import anchors
from suspect_core.dialogue.events.question import CROSSING, STAYING, Question, is_pinned, pin
from suspect_core.dialogue.events.search import Found
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import Unclear
from suspect_core.language.inflection import stem
from suspect_core.language.nouns import synonyms
from suspect_core.language.verbs import class_of, meanings
from suspect_core.query.conditions import says, wording
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator

Events = tuple[Event, ...]
# Beyond these, over several days, he asks which day is meant.
MOST_OCCASIONS, MOST_EVENTS, MOST_PLACES, MOST_DEEDS = 4, 11, 7, 6
BRIEF_VISIT = timedelta(hours=3)
_TIMES = (Focus.TIME, Focus.END, Focus.DURATION)


def follows_context(question: Question) -> bool:
    """Whether, among its matches, the question means those under discussion."""
    clause = question.clause
    if clause.times or clause.link or clause.pick is not None or question.focus is Focus.COUNT:
        return False
    if clause.marked("ever", "else", "again", "still", "other day"):
        return False
    pointing = clause.points("he", "she", "it", "there", "that", "they")
    if pointing or any(mention.determiner == "that" for mention in clause.phrases):
        return True
    if question.verifies:
        return any(m.deeds and m.determiner in ("this", "the") for m in clause.phrases)
    one_end = question.sense in CROSSING or clause.marked("start", "end")
    return one_end or question.focus not in (Focus.TIME, Focus.ACCOUNT)


def favourites(question: Question) -> frozenset[str]:
    """The events that decide between readings."""
    clause, world = question.clause, question.world
    if clause.content:
        learning = any(class_of(verb).aim or class_of(verb).topical for verb in clause.verbs)
        pool = [event for event in world.events if not learning or class_of(event.action).topical]
        best = _best_worded(clause.content, pool, world)
        if best and _overlap(clause.content, best[0], world):
            return frozenset({best[0].id})
    return frozenset(question.context.last_events if follows_context(question) else ())


def narrowed(found: Found, question: Question) -> Found:
    clause, chosen = question.clause, _chosen(found, question) if found.events else ()
    whole_stay = found.deed.sense in STAYING and question.focus in _TIMES and question.specific
    if whole_stay and chosen and not is_pinned(found.conditions):
        span = found.span if chosen == found.events else hull(chosen)
        during = (Condition(Operator.DURING, span=span),) if span else ()
        conditions = (*found.conditions, *during)
        return Found(found.deed, conditions, None, select(conditions, question.world))
    if chosen == found.events:
        return found
    if not chosen and question.sense == "go" and not question.specific:
        here = tuple(dict.fromkeys(event.place or "" for event in found.events))
        elsewhere = Condition(Operator.EXCEPT, Role.PLACE, here)
        return replace(found, conditions=(*found.conditions, elsewhere), events=())
    span = None if clause.link and not clause.times else found.span
    return Found(found.deed, (*found.conditions, pin(chosen)), span, chosen)


def picks_an_event(question: Question) -> bool:
    """“The first thing you did” is one event, where “the first time” is a whole occasion."""
    simple = question.focus in (Focus.ACTION, Focus.PLACE, Focus.AGENT) and not question.names_deed
    return simple and question.clause.pick is not None


def check_size(events: Events, focus: Focus) -> None:
    """Asks which day in place of a flood."""
    if focus in (Focus.VERIFY, Focus.COUNT) or len({e.span.begin.date() for e in events}) < 2:
        return
    if focus in (Focus.ACTION, Focus.ACCOUNT):
        flood = len(events) > MOST_EVENTS
    elif focus is Focus.PLACE:
        flood = len({event.destination or event.place for event in events}) > MOST_PLACES
    elif focus in (*_TIMES, Focus.REASON):
        flood = len(occasions(events)) > MOST_OCCASIONS
    else:
        flood = len({(event.action, event.themes, event.agents) for event in events}) > MOST_DEEDS
    if flood:
        raise Unclear(Lack.DAY)


def _chosen(found: Found, question: Question) -> Events:
    clause, span = question.clause, found.span
    events = found.events
    if clause.link in ("before", "after"):
        events = tuple(event for event in events if event not in question.anchor)
    stepping = clause.link in ("before", "after") and not clause.times
    going = question.sense == "go" and span is not None and not span.instant
    if going and span and (question.focus is Focus.PLACE or not question.specific):
        near = anchors.same_day(span, "before") if stepping and clause.link == "before" else span
        moves = anchors.moves(anchors.within_sight(near) if stepping else near, question.world)
        events = tuple(event for event in events if event in moves)
    if not events:
        return events
    if stepping and span and question.focus is not Focus.COUNT:
        return _next_to_anchor(events, span, question)
    if picks_an_event(question):
        return _picked(events, span, question)
    events = _best_worded(clause.content, events, question.world)
    way_back = "again" in clause.marks and all(event.destination for event in events)
    if way_back and question.focus not in (Focus.VERIFY, Focus.COUNT):
        return events[-1:]
    if follows_context(question) and not is_pinned(found.conditions):
        return _in_context(events, question)
    return events


def _next_to_anchor(events: Events, window: Span, question: Question) -> Events:
    clause = question.clause
    another = "again" in clause.marks and question.specific and not question.verifies
    if question.names_deed or another or question.sense == "meet":
        return occasions(events)[0 if clause.link == "after" else -1]
    return anchors.nearest(events, clause.link, window)


def _picked(events: Events, span: Span | None, question: Question) -> Events:
    """What was under way before the time began is not the first thing in it."""
    pick = question.clause.pick or 0
    begun = tuple(e for e in events if span is None or e.span.begin >= span.begin)
    asleep = class_of(events[0].action).name == "rest" and question.clause.times
    pool = (begun[1:] if asleep and begun[:1] == events[:1] else begun) if pick == 0 else events
    pool = pool or events
    if not -len(pool) <= pick < len(pool):
        return ()
    return tuple(event for event in events if event.span == pool[pick].span)


def _in_context(events: Events, question: Question) -> Events:
    world, last = question.world, question.context.last_time
    told = tuple(event for event in events if event in question.told)
    if told:
        return _around_told(told, events, question)
    if last is None:
        return events
    visit = anchors.stay_around(question.told, world) if question.told else last
    then = tuple(event for event in events if event.span.overlaps(visit))
    that_day = tuple(event for event in events if event.span.begin.date() == last.begin.date())
    return then or (that_day if len(occasions(events)) >= MOST_OCCASIONS else ()) or events


def _around_told(told: Events, events: Events, question: Question) -> Events:
    """“Why were you there?” and “what did you do there?” are about the whole visit."""
    if question.names_deed or question.clause.ongoing or any(e.destination for e in told):
        return told
    if question.focus is Focus.REASON and question.sense in STAYING:
        return next(run for run in occasions(events) if told[0] in run)
    visit = anchors.stay_around(told, question.world)
    wide = question.focus in (Focus.ACTION, Focus.AGENT) and question.of_kind(Kind.PLACE)
    if wide and visit.length < BRIEF_VISIT:
        return tuple(event for event in events if event.span.overlaps(visit))
    return told


def _best_worded(said: Sequence[str], events: Sequence[Event], world: World) -> Events:
    scores = [_overlap(said, event, world) for event in events]
    best = max(scores, default=0)
    return tuple(event for event, score in zip(events, scores, strict=True) if score == best)


def _overlap(said: Sequence[str], event: Event, world: World) -> int:
    """How many of the words, or their like, are in the telling of the event."""

    def alike(word: str) -> str:
        verbs = (one for frame in meanings(stem(word))[:2] for one in (*frame.same, *frame.nouns))
        return "|".join((word, *synonyms(word), *verbs))

    return sum(says(wording(event, None, world), [alike(word)]) for word in said)
