"""Replies to "when?", "until when?" and "how long?"."""

from __future__ import annotations

from datetime import date, timedelta

from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.moves.move import Said
from suspect_core.query.index import hull, occasions
from suspect_core.query.model import Operator
from suspect_core.speech import calendar, times
from suspect_core.speech.accounts import FULL
from suspect_core.speech.aloud import is_rest
from suspect_core.speech.draft import Draft
from suspect_core.speech.parts import Events, done, is_stay, place_asked, who
from suspect_core.speech.phrases import is_home, joined, sentence, towards, wordlist
from suspect_core.speech.whereabouts import whereabouts


def time(draft: Draft, events: Events) -> Said:
    world, runs, day = draft.world, occasions(events), _day_given(draft)
    when = _when(draft, events)
    gist = draft.gist
    arrives = gist.sense == "go" and (gist.verb.startswith("get") or gist.asked == "time")
    if (arrives or gist.sense in ("arrive", "return")) and not events[0].destination:
        when = joined([calendar.instant(run[0].span.begin, world, day) for run in runs])
        where = "home" if is_home(events[0].place, world) else "there"
        text = _together(draft, events, "from", when) or f"{who(draft, events)} got {where} {when}"
        return draft.said(sentence(text))
    if all(map(is_rest, events)) and draft.gist.verb in wordlist("bedtime"):
        bedtimes = [Span(run[0].span.begin, run[0].span.begin) for run in runs]
        return draft.said(sentence(calendar.several(bedtimes, world, draft.day)))
    if len(events) == 1 and events[0].destination and events[0].span.length > times.BRIEF:
        span = events[0].span
        left = f"{who(draft, events)} left {calendar.instant(span.begin, world, day)}"
        return draft.said(sentence(f"{left} and got in at {times.clock(span.end)}"))
    if draft.gist.sense == "meet" and len(runs) == 1 and events[-1].place:
        if draft.query.pick == -1 and hull(events).length > times.BRIEF:  # when they parted
            when = calendar.instant(hull(events).end, world, day)
        return draft.said(sentence(f"{when}, {whereabouts(draft, events[-1:])}"))
    if draft.gist.verb == "be" and is_stay(draft, events):
        return draft.said(sentence(f"I was {place_asked(draft, events)} {when}"))
    if len({(event.action, event.themes, event.destination) for event in events}) == 1:
        return draft.said(
            sentence(f"{done(draft, events)} {when}" if draft.gist.indirect else when)
        )
    if len(runs) == 1 or draft.gist.sense == "meet":
        return draft.said(sentence(f"That was {when}"))
    told = (sentence(f"{done(draft, run)} {_when(draft, run)}") for run in runs)
    return draft.said(" ".join(told))


def end(draft: Draft, events: Events) -> Said:
    draft.tell(events, (Role.TIME,))
    runs = occasions(events)
    day = draft.day if len(runs) == 1 else None
    if events[-1].destination and draft.gist.sense == "leave":
        return draft.said(
            sentence(f"I left {calendar.instant(events[-1].span.begin, draft.world, day)}")
        )
    if events[-1].destination:
        arrivals = [
            f"{towards(run[-1].destination or '', draft.world)} "
            + calendar.instant(hull(run).end, draft.world, day)
            for run in runs
        ]
        draft.tell(events, (Role.PLACE,))
        return draft.said(sentence(f"I got {joined(arrivals)}"))
    when = joined([calendar.instant(hull(run).end, draft.world, day) for run in runs])
    if draft.gist.sense == "leave" or is_stay(draft, events):
        text = _together(draft, events, "until", when) or f"{who(draft, events)} left {when}"
        return draft.said(sentence(text))
    return draft.said(
        sentence(f"That went on until {when.removeprefix('at ').replace(' and at ', ' and ')}")
    )


def duration(draft: Draft, events: Events) -> Said:
    draft.tell(events, (Role.TIME,))
    spans = [hull(run) for run in occasions(events)]
    if len(spans) == 1:
        span = spans[0]
        limits = f", {calendar.stretch(span, draft.world, span.begin.date())}"
        long = span.length > times.BRIEF
        return draft.said(sentence(times.length(span.length) + limits * long))
    total = times.length(sum((span.length for span in spans), timedelta()))
    each = [f"{times.length(span.length)} {calendar.on(span.begin, draft.world)}" for span in spans]
    detail = f": {joined(each)}" if len(spans) <= FULL + 1 else ""
    return draft.said(sentence(f"{total} in all{detail}"))


def _together(draft: Draft, events: Events, link: str, when: str) -> str:
    """Of another's coming and going he knows only when they met and parted."""
    world, hours = draft.world, when.removeprefix("at ").replace(" and at ", f" and again {link} ")
    met = any(map(world.company, events)) and all(map(world.attends, events))
    return f"we were together {link} {hours}" if met and draft.gist.subject != "I" else ""


def _when(draft: Draft, events: Events) -> str:
    draft.tell(events, (Role.TIME,))
    spans = [hull(run) for run in occasions(events)]
    return calendar.several(spans, draft.world, _day_given(draft))


def _day_given(draft: Draft) -> date | None:
    """A bare "when?" asks for the day as well."""
    gist = draft.gist
    if gist.asked not in ("", "time", "hour"):
        return None
    known = (
        Role.TIME in gist.details
        or (gist.asked and draft.query.has(Operator.EVENT))
        or gist.sense in ("return", "arrive", "leave", *["go"] * bool(gist.asked))
    )
    return draft.day if known else None
