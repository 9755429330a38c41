"""A stretch of his day, as one tells it aloud: place by place, with few times and no trivia."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import cycle, pairwise

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.english.verbs import class_of
from suspect_core.query.index import hull
from suspect_core.resources.wordlists import words
from suspect_core.speech import calendar, times
from suspect_core.speech.aloud import Tense, as_his, fills_time, is_rest
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import is_home, located, sentence, towards

FULL = 3  # events told with their reasons and details
MOST_BEATS = 6  # places in one account; he goes on when he is asked to
MOST_DEEDS = 3  # in one sentence
SIMPLE = 14  # words in a sentence that can take an "and then"
LONG = timedelta(hours=2)  # a stay of which he says when it ended
LONG_WAIT = timedelta(hours=3)
MOMENT = timedelta(minutes=5)


@dataclass(frozen=True)
class Beat:
    """One journey, or what he did in one place without a break."""

    events: tuple[Event, ...]
    span: Span
    place: str | None  # where it leaves him; None for what others did without him
    moved: bool  # he was elsewhere before it
    back: bool  # he had been there earlier

    @property
    def deeds(self) -> tuple[Event, ...]:
        return tuple(event for event in self.events if not is_rest(event))

    @property
    def long(self) -> bool:
        """Whether it is one long stretch of the same thing."""
        return self.span.length >= LONG and len({event.action for event in self.events}) == 1


def account(draft: Draft, events: Sequence[Event], full: bool = False) -> str:
    """`full` adds reasons and details, if there is little enough to tell."""
    kept = [event for event in events if not _trivial(event, events, draft)] or list(events)
    beats = list(_beats(kept, draft.world))
    cut = len(beats) > MOST_BEATS
    if cut:
        days = [beat.span.begin.date() for beat in beats]
        whole = [at for at in range(FULL, MOST_BEATS + 1) if days[at] != days[at - 1]]
        beats = beats[: whole[-1] if whole else MOST_BEATS]
    detailed = _worth_detail(kept, draft.gist.span) if full else []
    said: list[str] = []
    more: list[str] = []
    links = cycle(("then", "after that"))
    for at, (beat, opening) in enumerate(zip(beats, _openings(draft, beats), strict=True)):
        draft.tell(beat.events, (Role.ACTION, Role.TIME, Role.PLACE))
        explained = any(event.reasons for event in beat.deeds if event in detailed)
        lasting = _lasting(draft, beat, at == 0)
        if opening and beat.long and not beat.events[0].destination and not beat.moved:
            opening, lasting = _from_until(opening, beat)
        text = _told(draft, beat, at == 0, lasting, explained)
        if opening is None and not more and _is_simple(said[-1]) and " and " not in text:
            said[-1] = f"{said[-1][:-1]}, and then {text}."
        else:
            said.append(sentence(f"{next(links) if opening is None else opening} {text}"))
        # "She told me" needs its what.
        more = [
            e.details for e in beat.events if e.details and (e in detailed or _needs_details(e))
        ]
        said += more
    return " ".join(filter(None, (*said, draft.line("goes on") * cut)))


def _from_until(opening: str, beat: Beat) -> tuple[str, str]:
    """The hour at which a long stay began goes with its end, and only the day goes before it."""
    day, _, hour = opening.rstrip(",").rpartition(", ")
    if not hour.startswith("at ") or not all(map(fills_time, beat.events)):
        return opening, ""
    return day, f"from {hour.removeprefix('at ')} until {times.clock(beat.span.end)}"


def _is_simple(text: str) -> bool:
    return " and " not in text and len(text.split()) <= SIMPLE and not text.startswith("Then")


def _needs_details(event: Event) -> bool:
    return not event.themes and (class_of(event.action).topical or bool(event.agents))


def _worth_detail(events: Sequence[Event], asked: Span | None) -> list[Event]:
    """The details of last night's rest are no part of this morning."""

    def mostly_within(span: Span) -> bool:
        return not asked or asked.instant or span.begin + span.length / 3 >= asked.begin

    fitting = [event for event in events if mostly_within(event.span) or len(events) == 1]
    if len(events) < FULL or asked is None:
        return fitting[:FULL] if len(events) <= FULL else []
    deeds = (event for event in fitting if event.details and not is_rest(event))
    return sorted(deeds, key=lambda event: event.span.length)[-1:] if len(events) == FULL else []


def _trivial(event: Event, events: Sequence[Event], draft: Draft) -> bool:
    """Buying the ticket and waiting for the train are part of the journey."""
    if is_rest(event):
        at = events.index(event)
        stays = at > 0 and events[at - 1].place == event.place and not events[at - 1].destination
        closes = event is events[-1] and event.span.length >= LONG and len(events) <= FULL
        return stays and (is_rest(events[at - 1]) or not closes)
    ticket = any("ticket" in draft.world.entities[key].speech for key in event.themes)
    waiting = class_of(event.action).name in words("verbs", "trivial")
    if ticket or (waiting and event.span.length < LONG_WAIT and event is not events[0]):
        return any(each.destination for each in events)
    empty = not (event.themes or event.agents or event.details or event.destination)
    return empty and event.span.length <= MOMENT and not event.incriminatory


def _beats(events: Sequence[Event], world: World) -> Iterator[Beat]:
    runs: list[list[Event]] = []
    for event in events:
        if runs and _goes_with(event, runs[-1], world):
            runs[-1].append(event)
        else:
            runs.append([event])
    been: list[str] = []
    for run in runs:
        place = (run[0].destination or run[0].place) if world.attends(run[0]) else None
        towns = {key for each in been for key in world.around(each)} if run[0].destination else ()
        back = place != world.home and (place in been or place in towns)
        yield Beat(tuple(run), hull(run), place, been[-1:] not in ([], [place]), back)
        been += filter(None, [run[0].place, place] * bool(place))


def _goes_with(event: Event, run: Sequence[Event], world: World) -> bool:
    last = run[-1]
    his = all(as_his(each, world).subject == world.suspect for each in (event, last))
    settled = not (event.destination or last.destination) and event.place == last.place
    follows = event.span.begin - last.span.end < times.BRIEF
    brief = max(event.span.length, last.span.length) < LONG or event.action == last.action
    apart = is_rest(event) != is_rest(last) or _needs_details(last)
    return his and settled and follows and brief and not apart and len(run) < MOST_DEEDS


def _told(draft: Draft, beat: Beat, first: bool, lasting: str, explained: bool) -> str:
    """Without a capital or a full stop."""
    world, event = draft.world, beat.events[0]
    if not beat.deeds and beat.place:
        return _rested(draft, beat, first, lasting)
    roles = {
        *DEED,
        *[Role.MANNER] * (not class_of(event.action).remote),
        *[Role.REASON] * explained,
    }
    if event.destination:
        goal = towards(event.destination, world)
        text = draft.clause(event, {*roles, Role.PLACE}).replace(
            goal, "back " * beat.back + goal, 1
        )
        arrives = beat.span.length >= LONG and not (beat.back or explained)
        return f"{text}, and got in at {times.clock(beat.span.end)}" if arrives else text
    known = draft.is_here(event) if first else bool(beat.place) and not beat.moved
    if beat.place is None or as_his(event, world).subject != world.suspect:
        return draft.deeds(beat.events, {*roles, *[Role.PLACE] * (not known)})
    if beat.long or lasting:
        return _long_stay(draft, beat, roles, known or event.place in event.themes, lasting)
    if known or event.place in event.themes:
        return draft.deeds(beat.events, roles)
    if first or class_of(event.action).name in ("enter", "wait", "sit"):
        placed = draft.deeds(beat.events[:1], {*roles, Role.PLACE})
        return f"{placed}, and {draft.deeds(beat.events[1:], roles)}" if beat.events[1:] else placed
    done = draft.deeds(beat.events, roles).removeprefix("I ")
    link = "," if len(beat.events) > 1 and " and " in done else " and"
    return f"I went {'back ' * beat.back}{towards(beat.place, world)}{link} {done}"


def _long_stay(draft: Draft, beat: Beat, roles: set[Role], known: bool, lasting: str) -> str:
    world, place = draft.world, beat.place or ""
    there = f"I was {'back ' * beat.back}{located(place, world)} {lasting}".strip()
    if not all(map(fills_time, beat.events)):
        done = draft.deeds(beat.events, roles)
        return done if known else f"{there}, and {done}"
    if known:
        done = draft.deeds(beat.events, roles, Tense.ONGOING)
        return done if Role.REASON in roles else f"{done} {lasting}".strip()
    if not beat.events[0].themes and not (beat.moved or Role.REASON in roles):
        return f"{draft.deeds(beat.events, {*roles, Role.PLACE}, Tense.ONGOING)} {lasting}".strip()
    if beat.moved and lasting and Role.REASON not in roles:
        done = draft.deeds(beat.events, roles).removeprefix("I ").removesuffix(" for a while")
        return f"I went {'back ' * beat.back}{towards(place, world)} and {done} {lasting}"
    return f"{there}, {draft.deeds(beat.events, roles, Tense.GERUND).removeprefix('I ')}"


def _rested(draft: Draft, beat: Beat, first: bool, lasting: str) -> str:
    world, place = draft.world, beat.place or ""
    if beat.events[0].action == "sleep" and calendar.part(beat.span.begin) == "night":
        if first:
            return f"I was asleep {located(place, world)} {lasting}".strip()
        far = beat.moved and is_home(place, world)
        return "I went home to bed" if far else "I went to bed"
    if first:
        return f"I was {located(place, world)} {lasting}".strip()
    if not beat.moved:
        return f"I stayed {'in' if place == world.home else 'there'} {lasting}".strip()
    went = f"I went {'back ' * beat.back}{towards(place, world)}"
    return f"{went} and stayed there" if _runs_on(draft, beat) else went


def _runs_on(draft: Draft, beat: Beat) -> bool:
    asked = draft.gist.span
    return asked is not None and beat.span.end >= asked.end and beat.span.length > times.BRIEF


def _lasting(draft: Draft, beat: Beat, first: bool) -> str:
    """As in "until 7 pm" or "all evening", of a long stay."""
    asked, span = draft.gist.span, beat.span
    if (
        asked
        and _runs_on(draft, beat)
        and first
        and span.begin <= asked.begin
        and not beat.events[1:]
    ):
        return calendar.throughout(asked)
    if not beat.long:
        return ""
    overnight = calendar.day_of(span.end) > span.begin.date()
    if overnight and asked and _runs_on(draft, beat) and not beat.deeds:
        return f"for the rest of the {'day' if span.begin.hour < 16 else 'night'}"
    if overnight and not (first and asked and span.begin <= asked.begin):
        return f"until {times.clock(span.end)}{' the next morning' * (4 < span.end.hour < 12)}"
    return f"until {times.clock(span.end)}"


def _openings(draft: Draft, beats: Sequence[Beat]) -> Iterator[str | None]:
    """A time to begin with and after a gap, and None where one thing simply follows another."""
    asked, first = draft.gist.span, beats[0]
    under_way = asked is not None and first.span.begin <= asked.begin
    start = asked.begin if asked and under_way else first.span.begin
    day = start.date()
    if not under_way:
        yield _at(draft, first, draft.day)
    else:
        several_days = bool(asked and asked.length.days > 1 and beats[1:])
        yield calendar.on(start, draft.world) if several_days else ""
    for last, beat in pairwise(beats):
        begin = beat.span.begin
        gap = begin - last.span.end >= times.BRIEF
        unsaid = last.span.length >= LONG and last.moved and not last.deeds
        if calendar.day_of(begin) > day and (gap or begin.hour >= calendar.DAWN):
            yield _at(draft, beat, day)
            day = begin.date()
        elif (gap or unsaid) and (beat.deeds or not beat.place):
            yield _at(draft, beat, begin.date())
        else:
            yield None


def _at(draft: Draft, beat: Beat, day: date | None) -> str:
    begin = beat.span.begin
    hour = draft.hour(begin, begin.date())
    return hour if day == begin.date() else f"{calendar.on(begin, draft.world)}, {hour},"
