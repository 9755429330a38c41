"""A stretch of his day, as one tells it aloud: place by place, and with few clock times."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import cycle, pairwise

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.english.verbs import class_of
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.speech import calendar, times
from suspect_core.speech.aloud import Tense, as_his, is_rest
from suspect_core.speech.beats import LONG, Beat, beats_of, needs_details
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import is_home, located, sentence, towards, wordlist

FULL = 3  # events told with their reasons and details
MOST_BEATS = 6  # of one account; he goes on when he is asked to
SIMPLE = 16  # words in a sentence that can take another step
MOST_ENDS = 2  # stays of which he says when they ended
SPENT = timedelta(hours=3)  # so long a stay is how he "spent the afternoon"
LUNCH, TEATIME = (time(12), time(13, 30)), 15


def account(draft: Draft, events: Sequence[Event], full: bool = False) -> str:
    """`full` adds reasons and details, if there is little enough to tell."""
    before = _just_before(draft, events[0])
    every = list(beats_of(events, draft.world, before))
    beats = _with_ends(_in_one_go(every, draft.gist.onward))
    kept = [event for beat in every for event in beat.events]
    detailed = _worth_detail(kept, draft.gist.span) if full else []
    said: list[str] = []
    last, joinable, links = "", False, cycle(wordlist("links"))
    for at, (beat, opening) in enumerate(zip(beats, _openings(draft, beats), strict=True)):
        draft.tell(beat.events, (Role.ACTION, Role.TIME, Role.PLACE))
        why = not every[1:] and any(event.reasons for event in beat.deeds if event in detailed)
        opening = "" if before and not at else opening
        opening, text = _told(draft, beat, at + 2 * bool(before), opening, why)
        more = [e.details for e in beat.events if e.details and (e in detailed or needs_details(e))]
        if opening is None and joinable and (both := _joined(last, text)):
            said[-1], last, joinable = both, both, False
        else:
            if opening is None:
                opening = next(links) if "then " in last.lower() else "then"
            said.append(last := sentence(f"{opening} {text}"))
            joinable = len(text.split()) <= SIMPLE and not more
        said += more
    return " ".join(filter(None, (*said, draft.line("goes on") * (len(beats) < len(every)))))


def _joined(first: str, second: str) -> str:
    """Two steps as one sentence, if they make an easy one. The debrief parts them at the "then"."""
    both = f"{first} {second}"
    step = second if "I was " in both else second.removeprefix("I ")
    easy = not first.startswith("Then ") and both.count(" and ") < 2
    return f"{first[:-1]}, then {step}." * easy


def _with_ends(beats: list[Beat]) -> list[Beat]:
    """He says when his first business ended, and when he left a place, but not every time."""
    left = [beat for beat, after in pairwise(beats) if beat.long and after.moved]
    timed = [*beats[: bool(beats[0].deeds or not beats[1:])], *left]
    timed = [beat for beat in beats if beat.long and beat in timed][:MOST_ENDS]
    return [replace(beat, ends=beat in timed) for beat in beats]


def _just_before(draft: Draft, first: Event) -> str | None:
    """Asked what came next, he goes straight on from where he was."""
    begin, world = first.span.begin, draft.world
    lately = Condition(Operator.BETWEEN, span=Span(begin - times.BRIEF, begin))
    earlier = select([lately], world) if draft.gist.onward else ()
    return next((e.destination or e.place for e in reversed(earlier) if world.attends(e)), None)


def _in_one_go(beats: list[Beat], onward: bool) -> list[Beat]:
    """Of a long account, as much as ends with a day. What came next ends with the night."""
    days = [(beat.span.begin - timedelta(hours=calendar.DAWN)).date() for beat in beats]
    if onward and beats[FULL:] and days[1] != days[-1]:
        return beats[: days.index(days[1]) + days.count(days[1])][:MOST_BEATS]
    if len(beats) <= MOST_BEATS:
        return beats
    whole = [at for at in range(FULL, MOST_BEATS + 1) if days[at] != days[at - 1]]
    return beats[: whole[-1] if whole else MOST_BEATS]


def _worth_detail(events: Sequence[Event], asked: Span | None) -> list[Event]:
    """The details of last night's rest are no part of this morning."""
    if len(events) > FULL:
        return []
    if asked is None or asked.instant or len(events) == 1:
        return list(events)
    within = [event for event in events if event.span.begin + event.span.length / 3 >= asked.begin]
    deeds = (event for event in within if event.details and not is_rest(event))
    return within if len(events) < FULL else sorted(deeds, key=lambda e: e.span.length)[-1:]


def _told(
    draft: Draft, beat: Beat, at: int, opening: str | None, why: bool
) -> tuple[str | None, str]:
    """The words that open the beat's sentence, and the rest of it."""
    world, event = draft.world, beat.events[0]
    if not beat.deeds and beat.place:
        return _rested(draft, beat, at == 0, opening)
    roles = {*DEED, *[Role.MANNER] * (not class_of(event.action).remote), *[Role.REASON] * why}
    if event.destination:
        return opening, _travelled(draft, beat, roles)
    afresh = Role.TIME in draft.gist.details  # an account of a new time begins with its place
    is_set = draft.is_asked(event.place) if afresh else draft.is_here(event)
    known = is_set if at == 0 else bool(beat.place) and not beat.moved
    placed = roles if known or event.place in event.themes else {*roles, Role.PLACE}
    if beat.place is None or as_his(event, world).subject != world.suspect:
        return opening, draft.deeds(beat.events, placed)
    settled = beat.span.begin.hour < TEATIME or not beat.moved  # else it is an outing
    if at and settled and beat.long and beat.span.length >= SPENT and not opening:
        doing = draft.deeds(beat.events, placed, Tense.GERUND).removeprefix("I ")
        return opening, f"I spent {calendar.spent(beat.span)} {doing}"
    if beat.ends or (at == 0 and (beat.long or _fills_all(draft, beat))):
        return _long_stay(draft, beat, at == 0, opening, placed)
    # "I had a pie at the inn" takes turns with "I went to the inn and had a pie".
    goes = at % 2 == 0 or beat.back or beat.events[1:] or beat.place == world.home
    if at == 0 or placed == roles or not goes or class_of(event.action).name in ("enter", "sit"):
        return opening, draft.deeds(beat.events, placed)
    done = draft.deeds(beat.events, roles).removeprefix("I ")
    link = "," if beat.events[1:] and " and " in done else " and"
    return opening, f"{_went(draft, beat)}{link} {done}"


def _went(draft: Draft, beat: Beat) -> str:
    return f"I went {'back ' * beat.back}{towards(beat.place or '', draft.world)}"


def _travelled(draft: Draft, beat: Beat, roles: set[Role]) -> str:
    event = beat.events[0]
    goal = towards(event.destination or "", draft.world)
    text = draft.clause(event, {*roles, Role.PLACE}).replace(goal, "back " * beat.back + goal, 1)
    arrives = beat.span.length >= LONG and not (beat.back or Role.REASON in roles)
    return f"{text}, and got in at {times.clock(beat.span.end)}" if arrives else text


def _long_stay(
    draft: Draft, beat: Beat, first: bool, opening: str | None, roles: set[Role]
) -> tuple[str | None, str]:
    where, plain = located(beat.place or "", draft.world), roles - {Role.PLACE}
    if not beat.long:  # a bowl of soup is not a whole evening
        lasting = _lasting(draft, beat, first)
        return opening, f"I was {where} {lasting}. {draft.deeds(beat.events, plain)}"
    opening, lasting = _timed(draft, beat, first, opening)
    if Role.PLACE in roles and lasting and (beat.events[0].themes or Role.REASON in roles):
        doing = draft.deeds(beat.events, plain, Tense.GERUND).removeprefix("I ")
        return opening, f"I was {'back ' * beat.back}{where} {lasting}, {doing}"
    doing = draft.deeds(beat.events, roles, Tense.ONGOING)
    return opening, doing if Role.REASON in roles else f"{doing} {lasting}".strip()


def _rested(draft: Draft, beat: Beat, first: bool, opening: str | None) -> tuple[str | None, str]:
    world, place = draft.world, beat.place or ""
    asleep = beat.events[0].action == "sleep" and calendar.part(beat.span.begin) == "night"
    asked, end = draft.gist.span, beat.span.end
    rises = asked and asked.begin.date() == end.date() and draft.answer.events[1:] and not opening
    if first and asleep and rises and is_home(place, world) and calendar.part(end) == "morning":
        return opening, f"I got up {draft.hour(end, end.date())}"
    if first:
        opening, lasting = _timed(draft, beat, first, opening)
        return opening, f"I was {'asleep ' * asleep}{located(place, world)} {lasting}".strip()
    if asleep:
        return opening, f"I went {'home ' * (beat.moved and is_home(place, world))}to bed"
    if not beat.moved:
        where = "in" if place == world.home else "there"
        return opening, f"I stayed {where} {_lasting(draft, beat, first)}".strip()
    if not _runs_on(draft, beat):
        return opening, _went(draft, beat)
    late = calendar.part(beat.span.begin) in ("evening", "night") and place == world.home
    return opening, f"{_went(draft, beat)} {'for the night' if late else 'and stayed there'}"


def _runs_on(draft: Draft, beat: Beat) -> bool:
    asked = draft.gist.span
    return asked is not None and beat.span.end >= asked.end and beat.span.length > times.BRIEF


def _fills_all(draft: Draft, beat: Beat) -> bool:
    asked = draft.gist.span
    return bool(
        asked and _runs_on(draft, beat) and beat.span.begin <= asked.begin and not beat.events[1:]
    )


def _lasting(draft: Draft, beat: Beat, first: bool) -> str:
    """As in "until 7 pm" or "all evening"."""
    asked, span = draft.gist.span, beat.span
    if asked and first and _fills_all(draft, beat):
        return calendar.throughout(asked)
    if calendar.day_of(span.end) > span.begin.date() and _runs_on(draft, beat) and not beat.deeds:
        return f"for the rest of the {'day' if span.begin.hour < calendar.EVENING else 'night'}"
    return f"until {times.clock(span.end)}" if beat.ends else ""


def _timed(draft: Draft, beat: Beat, first: bool, opening: str | None) -> tuple[str | None, str]:
    """The hour at which a long stay began goes with its end, and only the day goes before it."""
    day, _, hour = (opening or "").rstrip(",").rpartition(", ")
    if not (beat.ends and hour.startswith("at ")):
        return opening, _lasting(draft, beat, first)
    if _runs_on(draft, beat) and not beat.deeds:
        return day, f"from {hour.removeprefix('at ')} on"
    return day, f"from {hour.removeprefix('at ')} until {times.clock(beat.span.end)}"


def _openings(draft: Draft, beats: Sequence[Beat]) -> Iterator[str | None]:
    """A time to begin with and after a gap, and None where one thing simply follows another."""
    asked, start = draft.gist.span, beats[0].span.begin
    if asked is None and not beats[1:] and start.date() == draft.day:
        yield ""
    elif asked is None or start > asked.begin:
        yield _at(draft, start, draft.day)
    else:
        start = asked.begin
        yield calendar.on(start, draft.world) if asked.length.days > 1 and beats[1:] else ""
    day, end = start.date(), start
    for last, beat in pairwise(beats):
        begin, end = beat.span.begin, max(end, last.span.end)
        during = last.span.begin < begin and beat.span.end < end
        gap = during or begin - end >= times.BRIEF
        unsaid = last.span.length >= LONG and not last.deeds and not last.ends
        unsaid = unsaid and (last.moved or last.events[0].action != "sleep")
        lunch = last.span.begin.time() < LUNCH[0] <= begin.time() < LUNCH[1]
        if calendar.day_of(begin) > day and (gap or begin.hour >= calendar.DAWN):
            yield _at(draft, begin, day)
            day = begin.date()
        elif beat.deeds and (gap or unsaid):
            yield _at(draft, begin, begin.date())
        elif beat.deeds and not last.long and lunch:
            yield "around lunchtime"
        elif beat.deeds and begin - last.span.end >= times.BRIEF:
            yield "later"  # the last came in the middle of a long stay
        else:
            yield None


def _at(draft: Draft, moment: datetime, day: date | None) -> str:
    hour = draft.hour(moment, moment.date())
    return hour if day == moment.date() else f"{calendar.on(moment, draft.world)}, {hour},"
