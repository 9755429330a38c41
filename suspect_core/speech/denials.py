"""Replies where no event fits. A secret and a thing that never was get the same ones."""

from __future__ import annotations

from suspect_core.case.model import Kind, Role
from suspect_core.case.span import Span
from suspect_core.english.verbs import class_of
from suspect_core.query.engine import role_of
from suspect_core.query.index import hull, occasions
from suspect_core.query.model import Operator
from suspect_core.speech import calendar
from suspect_core.speech.accounts import FULL
from suspect_core.speech.aloud import Tense
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.parts import is_stay, place_asked
from suspect_core.speech.phrases import is_kind, names, sentence
from suspect_core.speech.times import BRIEF
from suspect_core.speech.whereabouts import stays, whereabouts

_PLACED = ("be", "go", "leave", "arrive", "return")


def blank(draft: Draft, polar: bool) -> str:
    """For a time of which he can tell nothing at all."""
    span, world = draft.gist.span, draft.world
    key = "blank" + "?" * (polar and draft.gist.sense != "be")
    if span is None or not world.events:
        return ""
    known = Span(world.events[0].span.begin, max(event.span.end for event in world.events[-8:]))
    if span.begin.date() < known.begin.date() and not span.overlaps(known):
        return draft.line("too early", calendar.on(known.begin, world).removeprefix("on "))
    if not span.overlaps(known):
        return draft.line(key)
    if draft.answer.instead:
        return ""
    roles = {role_of(condition, world) for condition in draft.query.conditions}
    return draft.line(key) if roles <= {None, Role.TIME} and draft.gist.subject == "I" else ""


def correction(draft: Draft) -> str:
    """What happened instead, if that is worth saying."""
    events, world, gist = draft.answer.instead, draft.world, draft.gist
    missed = draft.answer.missed
    if events and missed is None:  # he was elsewhere for some of the time
        when = calendar.roughly(hull(occasions(events)[0]), world, draft.day)
        return sentence(f"I was {whereabouts(draft, occasions(events)[0][:FULL])} {when}")
    if not events or missed is None or (missed.operator is Operator.WORDS and not gist.sense):
        return ""
    role, mine = role_of(missed, world), all(map(world.attends, events))
    if role is Role.AGENT and mine and gist.sense:
        draft.tell(events, (Role.AGENT,))
        company = [person for event in events for person in world.company(event)]
        another = gist.subject != "I" and any(is_kind(k, Kind.PERSON, world) for k in gist.given)
        if another and draft.query.has(Operator.AT) and not company:
            return f"Not while I was there. {draft.line('alone')}"
        opening = "Just" if missed.operator is Operator.EXCEPT else "I was with"
        return f"{opening} {names(company, world)}." if company else draft.line("alone")
    if role is Role.TIME:
        draft.tell(events, (Role.TIME,))
        when = calendar.several(
            [hull(run) for run in occasions(events)], world, draft.day if gist.span else None
        )
        stay = gist.subject == "I" and is_stay(draft, events)
        return f"I was only {place_asked(draft, events)} {when}." if stay else f"That was {when}."
    lost = missed.operator is Operator.WORDS and gist.sense in _PLACED and gist.span is not None
    if mine and gist.sense in _PLACED and (role is Role.PLACE or lost) and events[0].place:
        settled = [e for e in events if not e.destination or (gist.span and gist.span.instant)]
        few = 0 < len(stays(settled)) < FULL
        return sentence(f"I was {whereabouts(draft, settled)}") if few else ""
    if len({event.action for event in events}) > 1 or gist.sense or not mine:
        return ""
    if role is Role.ACTION and (class_of(events[0].action).name == "rest" or not events[0].themes):
        return sentence(f"I was {whereabouts(draft, events[:1])}") if gist.span else ""
    related = gist.given or (gist.span and gist.span.length <= BRIEF)
    if role is Role.ACTION and (events[0].incriminatory or not related):
        return ""
    roles = {*DEED, role or Role.TIME, *[Role.PLACE] * any(e.destination for e in events)}
    text = sentence(
        draft.deeds(events, roles, Tense.ONGOING if role is Role.ACTION else Tense.PAST)
    )
    text = text.replace("I was ", "I was only ", 1) if role is Role.ACTION else text
    alone = role is Role.AGENT and not any(map(world.company, events))
    return draft.line("alone") if alone else text
