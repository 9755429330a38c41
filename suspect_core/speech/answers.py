"""Replies from the events that a query matched, one function for each focus."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.english.inflection import stems
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Act, Said
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator
from suspect_core.resources.wordlists import label
from suspect_core.speech import calendar, times
from suspect_core.speech.accounts import FULL, account
from suspect_core.speech.aloud import Tense, called_in, doer, fills_time, is_rest, ride, why
from suspect_core.speech.beats import LONG
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import (
    continued,
    is_home,
    is_kind,
    joined,
    located,
    names,
    number,
    sentence,
    towards,
    wordlist,
)
from suspect_core.speech.sentences import addressees, reasons
from suspect_core.speech.sentences import manner as means
from suspect_core.speech.whereabouts import movements, stays, whereabouts

Events = Sequence[Event]
_STAYING = ("be", "go", "return", "arrive", "leave")


def yes(draft: Draft, events: Events) -> Said:
    text = _affirmed(draft, events)
    return draft.said(
        text if draft.gist.choice else draft.line("yes", continued(text, draft.world))
    )


def _affirmed(draft: Draft, events: Events) -> str:
    gist = draft.gist
    operators = {condition.operator for condition in draft.query.conditions}
    if Operator.ALONE in operators:
        draft.tell(events, (Role.AGENT,))
        return draft.line("alone")
    if Operator.LASTS in operators:
        return duration(draft, events).text
    if Operator.EXCEPT in operators and gist.sense in ("go", "leave"):
        return sentence(f"I went {movements(draft, events)}")
    shown = [event for run in occasions(events)[:FULL] for event in run]
    spans = [event.span for event in shown]
    throughout = (
        gist.span is not None
        and len(occasions(shown)) == 1
        and (min(spans).begin <= gist.span.begin and gist.span.end <= max(s.end for s in spans))
    )
    in_scene = Operator.EVENT in operators and not gist.span
    unsure = gist.guessed and gist.span is not None and gist.span.begin.date() != draft.ground.day
    timed = (
        not (throughout or in_scene)
        or (gist.choice and not (gist.span and gist.span.instant))
        or unsure
    )
    when = _about_when(draft, shown) if timed and (Role.TIME in gist.details or gist.sense) else ""
    met = gist.sense in ("be", "meet") and all(map(draft.world.attends, shown))
    if Role.AGENT in gist.details and met and _company(draft, shown):
        new = len({e.place for e in shown}) == 1 and not draft.is_here(shown[0])
        place = f" {whereabouts(draft, shown)}" if new else ""
        return sentence(f"I was with {_company(draft, shown, again=True)}{place} {when}")
    if _staying(draft, shown) and not {Role.THEME, Role.REASON} & {*gist.details}:
        where = _place_asked(draft, shown)
        if (
            gist.span
            and not (when or gist.choice)
            and gist.verb == "be"
            and where in ("there", "at home")
        ):
            long = gist.span.length >= LONG
            return sentence(calendar.throughout(gist.span) if long else "I was")
        return sentence(f"I was {where} {when}")
    when = when if Role.TIME in gist.details else ""
    if all(map(is_rest, shown)) and gist.verb == "sleep":
        draft.tell(shown, DEED)
        return draft.line("asleep")
    roles = set(gist.details)
    if all(draft.is_asked(event.place) for event in shown) and not gist.choice:
        roles.discard(Role.PLACE)
    return sentence(f"{_deeds(draft, shown[: FULL + 1], *roles)} {when}")


def place(draft: Draft, events: Events) -> Said:
    gist, world = draft.gist, draft.world
    mine = all(world.attends(event) for event in events)
    if gist.verb == "be" and gist.span is None and all(event.destination for event in events):
        return draft.said(sentence(_deeds(draft, events, Role.PLACE)))
    if gist.sense in ("go", "return", "arrive") and mine and gist.subject == "I":
        return draft.said(sentence(_went(draft, events)))
    if gist.sense in ("be", "do", "happen", "meet") and mine:
        company = _company(draft, events) if Role.AGENT in gist.details else ""
        opening = "That was" if Role.ACTION in gist.details else "I was"
        opening += f" with {company}" if company else ""
        return draft.said(
            sentence(
                f"{_guess(draft)} {opening} {whereabouts(draft, events)}{_within(draft, events)}"
            )
        )
    if len(occasions(events)) == 1 and mine and not (gist.indirect or events[0].destination):
        draft.tell(events, DEED)
        return draft.said(sentence(whereabouts(draft, events) + _within(draft, events)))
    if len(events) > FULL and len(occasions(events)) == 1:
        return draft.said(sentence(f"That was {whereabouts(draft, events)}"))
    return draft.said(sentence(_deeds(draft, events, Role.PLACE) + _within(draft, events)))


def _went(draft: Draft, events: Events) -> str:
    text, first = f"I went {movements(draft, events)}", events[0]
    if len(stays(events)) > 1 or first.destination or is_rest(first):
        return text
    done = draft.clause(first, DEED)
    return f"{text} and {done.removeprefix('I ')}" if done.startswith("I ") else text


def time(draft: Draft, events: Events) -> Said:
    world, runs, day = draft.world, occasions(events), _day_given(draft)
    when = _when(draft, events)
    if draft.gist.sense in ("arrive", "return") and not events[0].destination:
        when = joined([calendar.instant(run[0].span.begin, world, day) for run in runs])
        where = "home" if is_home(events[0].place, world) else "there"
        return draft.said(sentence(f"{_who(draft, events)} got {where} {when}"))
    if all(map(is_rest, events)) and draft.gist.verb in wordlist("bedtime"):
        bedtimes = [Span(run[0].span.begin, run[0].span.begin) for run in runs]
        return draft.said(sentence(calendar.several(bedtimes, world, draft.day)))
    if len(events) == 1 and events[0].destination and events[0].span.length > times.BRIEF:
        span = events[0].span
        left = f"{_who(draft, events)} left {calendar.instant(span.begin, world, day)}"
        return draft.said(sentence(f"{left} and got in at {times.clock(span.end)}"))
    if draft.gist.sense == "meet" and len(runs) == 1 and events[-1].place:
        return draft.said(sentence(f"{when}, {whereabouts(draft, events[-1:])}"))
    if draft.gist.verb == "be" and _staying(draft, events):
        return draft.said(sentence(f"I was {_place_asked(draft, events)} {when}"))
    if len({(event.action, event.themes, event.destination) for event in events}) == 1:
        return draft.said(
            sentence(f"{_deeds(draft, events)} {when}" if draft.gist.indirect else when)
        )
    if len(runs) == 1 or draft.gist.sense == "meet":
        return draft.said(sentence(f"That was {when}"))
    told = (sentence(f"{_deeds(draft, run)} {_when(draft, run)}") for run in runs)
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
    if draft.gist.sense == "leave" or _staying(draft, events):
        return draft.said(sentence(f"{_who(draft, events)} left {when}"))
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


def count(draft: Draft, events: Events) -> Said:
    runs, world = occasions(events), draft.world
    if label("role nouns", draft.gist.asked) == "agent":
        people = {person for event in events for person in world.company(event)}
        if not people:
            return agent(draft, events)
        return draft.said(sentence(f"{number(len(people))}: {_company(draft, events)}"))
    counts = wordlist("counts")
    how_often = counts[len(runs)] if len(runs) < len(counts) else f"{number(len(runs))} times"
    if any(draft.gist.asked in stems(names([key], world)) for e in events for key in e.themes):
        how_often = number(len(events))
    when = f", {_about_when(draft, events)}" if len(runs) <= FULL + 1 else ""
    return draft.said(sentence(how_often + when))


def agent(draft: Draft, events: Events) -> Said:
    world, gist = draft.world, draft.gist
    shared = [event for event in events if addressees(event, world)]
    draft.tell(events, (Role.AGENT,))
    if not shared:
        return draft.said(draft.line("nobody"))
    social = gist.sense in ("be", "meet", "go", "do") or class_of(gist.verb).name in (
        "eat",
        "drink",
    )
    together = social and all(map(world.attends, shared))
    together = together and not draft.move.text.lower().startswith(("to ", "from ", "for "))
    company = _company(draft, shared) if together else ""
    return draft.said(f"I was with {company}." if company else sentence(_deeds(draft, shared)))


def theme(draft: Draft, events: Events) -> Said:
    if len(events) == 1 and events[0].place in events[0].themes:  # to rob a shop is to take things
        during = select([Condition(Operator.BETWEEN, span=events[0].span)], draft.world)
        events = [event for event in during if event.span == events[0].span]
    things = any(is_kind(key, Kind.THING, draft.world) for e in events for key in e.themes)
    if things and len(events) == 1 and _goes_without_saying(draft, events[0]):
        draft.tell(events, (Role.SUBJECT, Role.ACTION, Role.THEME))
        about = class_of(events[0].action).theme.get(events[0].action) == "about"
        text = sentence("about " * about + names(events[0].themes, draft.world))
    else:
        text = sentence(_deeds(draft, events[: FULL + 1], *[Role.MANNER] * (not things)))
    details = events[0].details if len(events) == 1 else ""
    topical = class_of(events[0].action).topical or not events[0].themes
    return draft.said(f"{text} {details}" if details and topical else text)


def _goes_without_saying(draft: Draft, event: Event) -> bool:
    """Whether all but its object is known, from the question or from his own earlier words."""
    asked = class_of(draft.gist.verb) == class_of(event.action) and not draft.gist.indirect
    return asked and (event.id in draft.ground.deeds or set(event.agents) <= set(draft.gist.given))


def reason(draft: Draft, events: Events) -> Said:
    explained = [event for event in events if event.reasons]
    if draft.gist.said:
        draft.tell(explained, (Role.REASON,))
        return draft.said(sentence(reasons(motives(draft.gist.said, draft.world))))
    visit = draft.gist.sense in (*_STAYING, "meet") and not any(e.destination for e in events)
    if visit and not (explained and len(events) == 1):
        longest = sorted(events, key=lambda event: (not event.reasons, -event.span.length))[:2]
        shown = [event for event in events if event in longest]
        return draft.said(sentence(draft.deeds(shown, (*DEED, Role.REASON), Tense.ONGOING)))
    draft.tell(explained, (Role.REASON,))
    if len({event.reasons for event in explained}) == 1 and not draft.gist.indirect:
        called = called_in(explained[0], draft.world, draft.gist.given)
        return draft.said(sentence(why(explained[0].reasons, draft.world, called)))
    return draft.said(sentence(_deeds(draft, explained[:FULL], Role.REASON)))


def motives(said: Sequence[str], world: World) -> list[str]:
    """The reasons behind those that he has given."""
    behind = (world.motives.get(text) for text in said)
    return [text for text in behind if text and text not in said]


def manner(draft: Draft, events: Events) -> Said:
    equipped = [event for event in events if event.manners]
    direct = equipped and (equipped[0].destination or not (draft.gist.indirect or draft.gist.sense))
    if direct and len({e.manners for e in equipped}) == 1:
        draft.tell(equipped, (Role.MANNER,))
        transport = equipped[0].destination and ride(equipped[0], draft.world)
        way = means(equipped[0], draft.world)
        return draft.said(sentence(f"I took {transport}" if transport else way))
    if equipped:
        return draft.said(sentence(_deeds(draft, equipped, Role.MANNER)))
    return draft.said(sentence(_deeds(draft, events[:FULL], Role.PLACE)))


def subject(draft: Draft, events: Events) -> Said:
    if all(event.subject is None for event in events):
        return draft.said(draft.line("no subject"), Act.UNKNOWN)
    named = {*events[0].themes, *events[0].agents} <= {*draft.move.mentions}
    if len(events) == 1 and named and not draft.gist.indirect:
        draft.tell(events, (Role.SUBJECT, Role.ACTION))
        draft.name(events[0].subject or "")
        return draft.said(sentence(f"{doer(events[0], draft.world, {})} did"))
    return draft.said(sentence(_deeds(draft, events)))


def action(draft: Draft, events: Events) -> Said:
    span = draft.gist.span
    if len({event.span for event in events}) > 1 or not (span is None or span.instant):
        return draft.said(account(draft, events))
    placed = (Role.TIME in draft.gist.details or not span) and not draft.is_here(events[0])
    roles = (*DEED, Role.MANNER, *[Role.PLACE] * (placed or bool(events[0].destination)))
    long = events[0].span.length > 2 * times.BRIEF and not fills_time(events[0])
    text = draft.deeds(events, roles, Tense.PAST if long else Tense.ONGOING)
    if not span and all(
        event.id in draft.ground.deeds and draft.is_here(event) for event in events
    ):
        return draft.said(sentence(draft.line("told", text)))
    return draft.said(sentence(f"{_guess(draft)} {text}"))


def story(draft: Draft, events: Events) -> Said:
    return draft.said(account(draft, events, full=True))


def _deeds(draft: Draft, events: Events, *more: Role) -> str:
    events = [event for event in events if not is_rest(event)] or events
    asked = {value for condition in draft.query.conditions for value in condition.values}
    by_means = any(not asked.isdisjoint(event.manners) for event in events)
    roles = {*DEED, *more, *[Role.MANNER] * (draft.gist.indirect or by_means)} - {Role.TIME}
    if draft.gist.indirect and len(events) == 1 and not draft.is_here(events[0]):
        roles.add(Role.PLACE)
    if any(event.destination for event in events):
        roles |= {Role.PLACE, Role.MANNER}
    return draft.deeds(events, roles)


def _who(draft: Draft, events: Events) -> str:
    world, event = draft.world, events[-1]
    mine = world.attends(event) and (draft.gist.subject == "I" or event.subject == world.suspect)
    return "I" if mine else doer(event, world, called_in(event, world, draft.gist.given))


def _when(draft: Draft, events: Events) -> str:
    draft.tell(events, (Role.TIME,))
    spans = [hull(run) for run in occasions(events)]
    return calendar.several(spans, draft.world, _day_given(draft))


def _day_given(draft: Draft) -> date | None:
    """A bare "when?" asks for the day as well."""
    gist = draft.gist
    if gist.asked not in ("", "time", "hour"):
        return None
    in_scene = any(each.operator is Operator.EVENT for each in draft.query.conditions)
    known = (
        Role.TIME in gist.details
        or (gist.asked and in_scene)
        or gist.sense in ("return", "arrive", "leave")
    )
    return draft.day if known else None


def _about_when(draft: Draft, events: Events) -> str:
    """When the question is not about the time."""
    draft.tell(events, (Role.TIME,))
    spans, world, asked = [hull(run) for run in occasions(events)], draft.world, draft.gist.span
    day = draft.day if asked else None
    if (asked and asked.length.days < 1) or draft.gist.choice:
        return calendar.several(spans, world, None if draft.gist.choice else day)
    about = not draft.ground.exact and len(spans) == 1
    return joined([calendar.in_passing(span, world, day, about) for span in spans])


def _guess(draft: Draft) -> str:
    span = draft.gist.span
    guessed = span and draft.gist.guessed
    return calendar.stretch(span, draft.world, draft.ground.day) if span and guessed else ""


def _company(draft: Draft, events: Events, again: bool = False) -> str:
    """`again` where the question has named them."""
    draft.tell(events, (Role.AGENT,))
    people = [person for event in events for person in draft.world.company(event)]
    called = called_in(events[0], draft.world, draft.gist.given) if again else {}
    alone = called.get(people[0]) if len(set(people)) == 1 and not draft.gist.choice else None
    return alone or names(people, draft.world)


def _staying(draft: Draft, events: Events) -> bool:
    world = draft.world
    at = any(condition.operator is Operator.AT for condition in draft.query.conditions)
    settled = all(
        event.place and world.attends(event) and not event.destination for event in events
    )
    return at and settled and draft.gist.sense in _STAYING


def _place_asked(draft: Draft, events: Events) -> str:
    world = draft.world
    places = list(dict.fromkeys(event.place or "" for event in events))
    draft.tell(events, (Role.PLACE,))
    asked = next(c.values for c in draft.query.conditions if c.operator is Operator.AT)
    around = next(place for place in world.around(places[0]) if place in asked)
    if (places == [around] or len(places) > 2) and len(asked) == 1 and not draft.gist.choice:
        return "at home" if is_home(around, world) else "there"
    if len(places) > 2:
        return located(around, world)
    return joined([located(place, world) for place in places])


BY_FOCUS: dict[Focus, Callable[[Draft, Events], Said]] = {
    Focus.VERIFY: yes,
    Focus.PLACE: place,
    Focus.TIME: time,
    Focus.END: end,
    Focus.DURATION: duration,
    Focus.COUNT: count,
    Focus.AGENT: agent,
    Focus.SUBJECT: subject,
    Focus.THEME: theme,
    Focus.REASON: reason,
    Focus.MANNER: manner,
    Focus.ACTION: action,
    Focus.ACCOUNT: story,
}


def _within(draft: Draft, events: Events) -> str:
    """The larger place that the question named or asked for: the town as well as the inn."""
    world = draft.world
    around = world.around(events[0].place)
    asked = [v for c in draft.query.conditions if c.operator is Operator.AT for v in c.values]
    if draft.gist.asked in ("city", "town"):
        asked.append(around[-1])
    wider = [
        key
        for key in around[1:]
        if key in asked and world.entities[key].speech not in world.entities[around[0]].speech
    ]
    return f" in {names(wider[:1], world)}" if wider and not events[0].destination else ""
