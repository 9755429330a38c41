"""Replies from the events that a query matched, one function for each focus."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.dialogue.move import Act, Said
from suspect_core.language.inflection import stems
from suspect_core.language.numbers import number_words
from suspect_core.language.verbs import class_of
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator
from suspect_core.speech import times
from suspect_core.speech.accounts import FULL, account, deeds, movements, stays, whereabouts
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import (
    continued,
    is_kind,
    joined,
    located,
    names,
    number,
    sentence,
    towards,
    wordlist,
)
from suspect_core.speech.sentences import DIRECT, addressees, reasons

Events = Sequence[Event]
_STAYING = ("be", "go", "return", "arrive", "leave")


def yes(draft: Draft, events: Events) -> Said:
    text = _affirmed(draft, events)
    if draft.gist.order:
        return draft.said(f"{draft.gist.order.title()}. {text}")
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
    timed = gist.span is None or not gist.span.instant or gist.choice or gist.guessed
    when = _when(draft, shown) if timed and (Role.TIME in gist.details or gist.sense) else ""
    met = gist.sense in ("be", "meet") and all(map(draft.world.attends, shown))
    if Role.AGENT in gist.details and met and _company(draft, shown):
        place = f" {whereabouts(draft, shown)}" if len({e.place for e in shown}) == 1 else ""
        return sentence(f"I was with {_company(draft, shown)}{place} {when}")
    if _staying(draft, shown) and not {Role.THEME, Role.REASON} & {*gist.details}:
        return sentence(f"I was {_place_asked(draft, shown)} {when}")
    when = when if Role.TIME in gist.details else ""
    within = _within(draft, shown) if Role.PLACE in gist.details else ""
    return sentence(f"{_deeds(draft, shown[: FULL + 1], *gist.details)}{within} {when}")


def place(draft: Draft, events: Events) -> Said:
    gist, world = draft.gist, draft.world
    if not any(event.place for event in events):
        return draft.said(draft.line("no place"), Act.UNKNOWN)
    mine = all(world.attends(event) for event in events)
    if gist.sense in ("go", "return", "arrive") and mine and gist.subject == "I":
        text = sentence(f"I went {movements(draft, events)}")
        if len(stays(events)) == 1 and not events[0].destination:
            text += " " + sentence(f"{deeds(draft, events[:2], DEED)} there")
        return draft.said(text)
    if gist.sense in ("be", "do", "happen", "meet") and mine and not gist.present:
        company = _company(draft, events) if Role.AGENT in gist.details else ""
        opening = "That was" if Role.ACTION in gist.details else "I was"
        opening += f" with {company}" if company else ""
        return draft.said(
            sentence(
                f"{_guess(draft)} {opening} {whereabouts(draft, events)}{_within(draft, events)}"
            )
        )
    if len(events) > FULL and len(occasions(events)) == 1:
        return draft.said(sentence(f"That was {whereabouts(draft, events)}"))
    return draft.said(sentence(_deeds(draft, events, Role.PLACE) + _within(draft, events)))


def time(draft: Draft, events: Events) -> Said:
    when = _when(draft, events)
    if len(occasions(events)) == 1:
        when = times.spoken(hull(events))
    if draft.gist.sense in ("arrive", "return") and not events[0].destination:
        when = joined([times.instant(run[0].span.begin) for run in occasions(events)])
        return draft.said(sentence(f"I got there {when}"))
    if _staying(draft, events):
        return draft.said(sentence(f"I was {_place_asked(draft, events)} {when}"))
    if len({(event.action, event.themes, event.destination) for event in events}) == 1:
        return draft.said(sentence(f"{_deeds(draft, events)} {when}"))
    runs = occasions(events)
    if len(runs) == 1 or draft.gist.sense == "meet":
        return draft.said(sentence(f"That was {when}"))
    told = (sentence(f"{_deeds(draft, run)} {_when(draft, run)}") for run in runs)
    return draft.said(" ".join(told))


def end(draft: Draft, events: Events) -> Said:
    draft.tell(events, (Role.TIME,))
    runs = occasions(events)
    if events[-1].destination:
        arrivals = [
            f"{towards(run[-1].destination or '', draft.world)} {times.instant(hull(run).end)}"
            for run in runs
        ]
        draft.tell(events, (Role.PLACE,))
        return draft.said(sentence(f"I got {joined(arrivals)}"))
    when = joined([times.instant(hull(run).end) for run in runs])
    opening = "I left" if draft.gist.sense == "leave" or _staying(draft, events) else "That ended"
    return draft.said(sentence(f"{opening} {when}"))


def duration(draft: Draft, events: Events) -> Said:
    draft.tell(events, (Role.TIME,))
    spans = [hull(run) for run in occasions(events)]
    if len(spans) == 1:
        limits = f", {times.spoken(spans[0])}" if not spans[0].instant else ""
        return draft.said(sentence(times.length(spans[0].length) + limits))
    total = times.length(sum((span.length for span in spans), timedelta()))
    each = [
        f"{times.length(span.length)} {times.instant(span.begin).replace(' at ', ' from ')}"
        for span in spans
    ]
    detail = f": {joined(each)}" if len(spans) <= FULL + 1 else ""
    return draft.said(sentence(f"{total} in all{detail}"))


def count(draft: Draft, events: Events) -> Said:
    runs, gist = occasions(events), draft.gist
    if Role.AGENT in gist.details and gist.things:
        people = {person for event in events for person in draft.world.company(event)}
        if not people:
            return agent(draft, events)
        return draft.said(sentence(f"{number(len(people))}: {_company(draft, events)}"))
    if gist.things:
        things = [theme for event in events for theme in event.themes]
        if not things:
            return draft.said(draft.line("no count"), Act.UNKNOWN)
        listing = sentence(deeds(draft, events, (Role.THEME,)))
        plural = any(names([thing], draft.world).endswith("s") for thing in things)
        if any(stems(names([thing], draft.world)) & number_words() for thing in things):
            return draft.said(listing)
        if plural:
            return draft.said(f"{draft.line('no count')} {listing}", Act.UNKNOWN)
        return draft.said(f"{sentence(number(len(things)))} {listing}")
    counts = wordlist("counts")
    how_often = counts[len(runs)] if len(runs) < len(counts) else f"{number(len(runs))} times"
    when = f", {_when(draft, events)}" if len(runs) <= FULL + 1 else ""
    return draft.said(sentence(how_often + when))


def agent(draft: Draft, events: Events) -> Said:
    world, gist = draft.world, draft.gist
    shared = [event for event in events if addressees(event, world)]
    draft.tell(events, (Role.AGENT,))
    if shared:
        together = gist.sense in ("be", "meet", "go", "do") and all(map(world.attends, shared))
        company = _company(draft, shared) if together else ""
        return draft.said(f"I was with {company}." if company else sentence(_deeds(draft, shared)))
    if _asks_for_object(draft, events):
        return draft.said(sentence(_deeds(draft, events)))
    if gist.subject != "I" or (gist.indirect and not gist.sense):
        return draft.said(draft.line("no subject"), Act.UNKNOWN)
    return draft.said(draft.line("nobody"))


def _asks_for_object(draft: Draft, events: Events) -> bool:
    """A shop can be the answer to "who did you call?"."""
    gist, asked = draft.gist, draft.move.clause and draft.move.clause.asked
    if not asked or asked.link == "with" or gist.sense or Role.AGENT in gist.details:
        return False
    direct = bool(gist.verb) and class_of(events[0].action).agent == DIRECT
    return direct and any(event.themes for event in events)


def subject(draft: Draft, events: Events) -> Said:
    if all(event.subject is None for event in events):
        return draft.said(draft.line("no subject"), Act.UNKNOWN)
    return draft.said(sentence(_deeds(draft, events)))


def theme(draft: Draft, events: Events) -> Said:
    if len(events) == 1 and events[0].place in events[0].themes:  # to rob a shop is to take things
        during = select([Condition(Operator.BETWEEN, span=events[0].span)], draft.world)
        events = [event for event in during if event.span == events[0].span]
    asked = draft.move.clause.asked if draft.move.clause else None
    text = sentence(_deeds(draft, events, *draft.gist.details, *_means(draft, events)))
    details = events[0].details if len(events) == 1 else ""
    if asked and asked.link == "for" and any(event.reasons for event in events):
        return draft.said(sentence(_deeds(draft, events, Role.REASON)))
    if details and (class_of(events[0].action).topical or not events[0].themes):
        return draft.said(f"{text} {details}")
    if any(event.themes or event.destination or event.agents for event in events):
        return draft.said(text)
    return draft.said(draft.line("no theme", text), Act.UNKNOWN)


def _means(draft: Draft, events: Events) -> tuple[Role, ...]:
    """The other roles that a "what?" may be after."""
    asked = draft.move.clause.asked if draft.move.clause else None
    if asked and (asked.link in ("in", "on", "from", "into") or asked.words):
        return (Role.MANNER, Role.PLACE) if len(events) == 1 else (Role.MANNER,)
    themes = (theme for event in events for theme in event.themes)
    return () if any(is_kind(t, Kind.THING, draft.world) for t in themes) else (Role.MANNER,)


def reason(draft: Draft, events: Events) -> Said:
    deeper = next((c.values for c in draft.query.conditions if c.role is Role.REASON), None)
    if deeper and draft.gist.deeper:
        return _motive(draft, events, deeper)
    explained = [event for event in events if event.reasons]
    if draft.gist.sense in (*_STAYING, "meet") and not any(e.destination for e in events):
        longest = sorted(events, key=lambda event: (not event.reasons, -event.span.length))[:FULL]
        shown = [event for event in events if event in longest]
        return draft.said(sentence(deeds(draft, shown, (*DEED, Role.REASON), ongoing=True)))
    if not explained:
        mine = any(event.subject == draft.world.suspect for event in events)
        return draft.said(draft.line("no reason" if mine else "not mine"), Act.UNKNOWN)
    draft.tell(explained, (Role.REASON,))
    if len({event.reasons for event in explained}) == 1 and not draft.gist.indirect:
        return draft.said(sentence(reasons(explained[0].reasons)))
    return draft.said(sentence(_deeds(draft, explained[:FULL], Role.REASON)))


def _motive(draft: Draft, events: Events, given: tuple[str, ...]) -> Said:
    """The reason behind a reason that he has already given."""
    behind = (draft.world.motives.get(text) for text in given)
    motives = [text for text in behind if text and text not in given]
    draft.tell(events, (Role.REASON,))
    if motives:
        return draft.said(sentence(reasons(motives)))
    return draft.said(draft.line("no deeper reason", reasons(given[-1:]) + "."), Act.UNKNOWN)


def manner(draft: Draft, events: Events) -> Said:
    if equipped := [event for event in events if event.manners]:
        return draft.said(sentence(_deeds(draft, equipped, Role.MANNER)))
    if draft.gist.sense in _STAYING and not any(e.destination or e.details for e in events):
        return draft.said(draft.line("no route"), Act.UNKNOWN)
    text = sentence(_deeds(draft, events[:FULL], Role.PLACE))
    if details := " ".join(filter(None, (event.details for event in events[:FULL]))):
        return draft.said(f"{text} {details}")
    frames = [class_of(event.action) for event in events]
    reworded = draft.gist.verb not in (event.action for event in events)
    if (
        reworded
        or any(event.agents for event in events)
        or any(f.topical or f.remote for f in frames)
    ):
        return draft.said(text)
    return draft.said(draft.line("no manner", text), Act.UNKNOWN)


def action(draft: Draft, events: Events) -> Said:
    span = draft.gist.span
    if len({event.span for event in events}) > 1 or not (span is None or span.instant):
        return draft.said(account(draft, events))
    roles = (*DEED, Role.MANNER, Role.PLACE)
    text = deeds(draft, events, roles, ongoing=span is not None)
    return draft.said(sentence(f"{_guess(draft)} {text}"))


def story(draft: Draft, events: Events) -> Said:
    return draft.said(account(draft, events, full=True))


def _deeds(draft: Draft, events: Events, *more: Role) -> str:
    asked = {value for condition in draft.query.conditions for value in condition.values}
    by_means = any(not asked.isdisjoint(event.manners) for event in events)
    roles = {*DEED, *more, *[Role.MANNER] * (draft.gist.indirect or by_means)} - {Role.TIME}
    roles |= {Role.PLACE, Role.REASON} if draft.gist.indirect and len(events) == 1 else set()
    if any(event.destination for event in events):
        roles |= {Role.PLACE, Role.MANNER}
    return deeds(draft, events, roles)


def _when(draft: Draft, events: Events) -> str:
    draft.tell(events, (Role.TIME,))
    return times.several([hull(run) for run in occasions(events)])


def _guess(draft: Draft) -> str:
    span = draft.gist.span
    return times.spoken(span) if span and draft.gist.guessed else ""


def _company(draft: Draft, events: Events) -> str:
    draft.tell(events, (Role.AGENT,))
    return names([person for e in events for person in draft.world.company(e)], draft.world)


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
    if len(places) > 2:
        return located(around, world)
    return joined([located(place, world) for place in places]) + _within(draft, events)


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
    world, clause = draft.world, draft.move.clause
    around = world.around(events[0].place)
    asked = [v for c in draft.query.conditions if c.operator is Operator.AT for v in c.values]
    if clause and clause.asked and clause.asked.words in ("city", "town"):
        asked.append(around[-1])
    wider = [
        key
        for key in around[1:]
        if key in asked and world.entities[key].speech not in world.entities[around[0]].speech
    ]
    return f" in {names(wider[:1], world)}" if wider and not events[0].destination else ""
