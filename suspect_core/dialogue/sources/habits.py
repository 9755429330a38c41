"""What happened more than once: he gives the pattern, and not every occasion."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from suspect_core.case.model import Event, Role
from suspect_core.case.series import is_remnant, occasions_of, once_each
from suspect_core.case.world import World
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.scopes import last_events
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import continued
from suspect_core.moves.move import Move, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.model import Answer, Focus
from suspect_core.resources.wording import Wording
from suspect_core.resources.wordlists import words
from suspect_core.speech import calendar, times
from suspect_core.speech.accounts import FULL
from suspect_core.speech.aloud import Tense
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import joined, number, sentence

MOST_LISTED = 6  # days
MOST_TOLD = 2  # habits

says = Wording("dialogue/sources/series.yml")
_OF_TIMES = (Focus.TIME, Focus.END, Focus.COUNT)
_STAYING = ("be", "go", "meet", "do")
_OF_DOINGS = (Focus.ACTION, Focus.ACCOUNT)
_OF_PARTS = (Focus.REASON, Focus.AGENT, Focus.SUBJECT, Focus.MANNER, Focus.THEME, Focus.PLACE)
_TOPICS = (Topic.NONE, Topic.HABIT, Topic.TOTAL, Topic.PAY)


def widened(question: Question, found: Answer, mind: Mind) -> Answer:
    """“When did you last?” and “how many times?” are about the series just told of."""
    query, world = found.query, mind.world
    asks = query.focus is Focus.COUNT or (query.focus is Focus.TIME and question.pick is not None)
    bare = question.sense in ("be", "do") and not (question.entities or question.strangers)
    told = {event.series for event in last_events(mind.context, world)}
    if not (asks and bare and len(told) == 1 and all(told)) or question.timed:
        return found
    days = tuple(_days(occasions_of(told.pop(), world.events)))
    return Answer(query, days if question.pick is None else days[question.pick :][:1])


def thinned(found: Answer) -> Answer:
    """Occasions that would all give the same answer are told by the last of them."""
    focus = found.query.focus
    many = {
        key
        for key, events in _by_series(found.events).items()
        if _is_long(events) or (focus in _OF_PARTS and len({e.themes for e in events}) == 1)
    }
    if not many or focus is Focus.DURATION:
        return found
    last = {*once_each(found.events)}
    kept = (event for event in found.events if event in last or event.series not in many)
    return replace(found, events=tuple(kept))


def habit(question: Question, move: Move, found: Answer, mind: Mind) -> Said | None:
    """When, how often or whether he does a thing, if it is a series that fits."""
    several = _meant(question, found, mind.world)
    if not several or not _asks(question, move, found, mind.world):
        return None
    # To be somewhere, or with someone, is the longest thing that one does there.
    several.sort(key=lambda events: -len(events) * events[0].span.length)
    alone = move.gist.sense and found.query.focus not in _OF_DOINGS
    draft = Draft(move, found, mind.world, mind.wording_seed, mind.ground)
    told = [_told(events, question, draft) for events in several[: 1 if alone else MOST_TOLD]]
    if found.query.focus in _OF_DOINGS:
        rest = [event for event in found.events if not any(event in each for each in several)]
        told += (_once(event, draft) for event in rest[-FULL:])
    text = " ".join(map(sentence, told))
    whether = found.query.focus is Focus.VERIFY
    said = draft.said(continued("Yes,", text) if whether else text)
    return replace(said, agrees=whether or None)


def _meant(question: Question, found: Answer, world: World) -> list[list[Event]]:
    """“When do you...?” is about the whole habit, whichever day was under discussion."""
    series = _by_series(found.events)
    named = question.entities and question.pick is None and found.query.focus in _OF_TIMES
    if (named or question.present or question.topic is Topic.HABIT) and not question.timed:
        whole = _by_series(world.events)
        series = {key: whole[key] for key in series}
    return [events for events in series.values() if _days(events)[1:]]


def _asks(question: Question, move: Move, found: Answer, world: World) -> bool:
    focus, said = found.query.focus, stems(question.part.text)
    if move.gist.indirect or question.part.said(Slot.QUALITY, Slot.ALONE):
        return False
    if focus is Focus.DURATION:  # "What hours do you work?"
        return question.present and "hour" in said
    if focus is Focus.COUNT and move.gist.asked:
        things = (world.entities[key].speech for e in found.events for key in e.themes)
        one_each = " ".join({each for each in things if each.startswith(("a ", "an "))})
        return move.gist.asked in words("nouns", "occasions") | stems(one_each)
    if focus in _OF_DOINGS:
        series = _by_series(found.events).values()
        whole = len({event.series for event in found.events}) == 1
        named = any(each.deeds or each.events for each in question.nouns)
        return (whole and named) or (question.timed and any(map(_is_long, series)))
    whether = question.intent is Intent.VERIFY and question.topic in _TOPICS
    return whether or focus in _OF_TIMES


def _once(event: Event, draft: Draft) -> str:
    return f"{draft.clause(event, DEED)} {calendar.on(event.span.begin, draft.world)}"


def _told(events: Sequence[Event], question: Question, draft: Draft) -> str:
    days = _days(events)
    counts = draft.query.focus is Focus.COUNT and "often" not in stems(question.part.text)
    roles = (*DEED, *[Role.PLACE] * (draft.gist.sense in _STAYING and bool(question.nouns)))
    if counts or events[0].repeats is None:
        count = "twice" if len(days) == 2 else says("times", count=number(len(days)))
        listed = joined([times.day(each.span.begin) for each in days])
        when = f"on {listed}" if len(days) <= MOST_LISTED else _between(events)
        return f"{draft.clause(events[-1], roles)} {count}, {when}"
    own = events[0].subject == draft.world.suspect and not events[0].incriminatory
    if own and _goes_on(days, draft.world):
        return f"{draft.clause(events[-1], roles, Tense.HABIT)} {_pattern(events)}"
    return f"{draft.clause(events[-1], roles)} {_pattern(events)}, {_between(events)}"


def _pattern(events: Sequence[Event]) -> str:
    whole = max(events, key=lambda event: event.span.length)
    begin, repeats = whole.span.begin, whole.repeats.value if whole.repeats else ""
    often = says(repeats, weekday=calendar.weekday(begin), date=times.ordinal(begin.day))
    return f"{often} {times.hours(whole.span)}"


def _goes_on(days: Sequence[Event], world: World) -> bool:
    """Whether it has yet to be missed."""
    longest = max(b.span.begin - a.span.begin for a, b in pairwise(days))
    return world.now.date() <= (days[-1].span.begin + longest).date()


def _between(events: Sequence[Event]) -> str:
    first, last = (times.day(event.span.begin) for event in (events[0], events[-1]))
    return says("between", first=first, last=last)


def _is_long(events: Sequence[Event]) -> bool:
    return events[0].repeats is not None and len(_days(events)) > MOST_TOLD


def _days(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if not is_remnant(event)] or list(events[:1])


def _by_series(events: Sequence[Event]) -> dict[str, list[Event]]:
    found: dict[str, list[Event]] = {}
    for event in (event for event in events if event.series):
        found.setdefault(event.series, []).append(event)
    return found
