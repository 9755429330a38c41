"""Replies from the events that a query matched, one function for each focus."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.english.inflection import stems
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Act, Said
from suspect_core.query.index import occasions, select
from suspect_core.query.model import Condition, Focus, Operator
from suspect_core.resources.wordlists import label
from suspect_core.speech import calendar, times
from suspect_core.speech.accounts import FULL, account
from suspect_core.speech.aloud import Tense, called_in, doer, fills_time, is_rest, ride, why
from suspect_core.speech.beats import LONG
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.parts import (
    STAYING,
    Events,
    about_when,
    company_in,
    done,
    guessed_hour,
    is_stay,
    place_asked,
)
from suspect_core.speech.phrases import continued, is_kind, names, number, sentence, wordlist
from suspect_core.speech.sentences import addressees, reasons
from suspect_core.speech.sentences import manner as means
from suspect_core.speech.when import duration, end, time
from suspect_core.speech.where import place
from suspect_core.speech.whereabouts import movements, whereabouts


def yes(draft: Draft, events: Events) -> Said:
    text, aside = _affirmed(draft, events), draft.gist.aside
    line = draft.line(aside, text) if aside else draft.line("yes", continued(text, draft.world))
    return draft.said(text if draft.gist.choice else line)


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
    when = about_when(draft, shown) if timed and (Role.TIME in gist.details or gist.sense) else ""
    met = gist.sense in ("be", "meet") and all(map(draft.world.attends, shown))
    if Role.AGENT in gist.details and met and company_in(draft, shown):
        new = len({e.place for e in shown}) == 1 and not draft.is_here(shown[0])
        place = f" {whereabouts(draft, shown)}" if new else ""
        return sentence(f"I was with {company_in(draft, shown, again=True)}{place} {when}")
    if is_stay(draft, shown) and not {Role.THEME, Role.REASON} & {*gist.details}:
        where = place_asked(draft, shown)
        as_asked = gist.verb == "be" and where in ("there", "at home")
        if gist.span and as_asked and not (when or gist.choice):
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
    return sentence(f"{done(draft, shown[: FULL + 1], *roles)} {when}")


def count(draft: Draft, events: Events) -> Said:
    runs, world = occasions(events), draft.world
    if label("role nouns", draft.gist.asked) == "agent":
        people = {person for event in events for person in world.company(event)}
        if not people:
            return agent(draft, events)
        return draft.said(sentence(f"{number(len(people))}: {company_in(draft, events)}"))
    counts = wordlist("counts")
    how_often = counts[len(runs)] if len(runs) < len(counts) else f"{number(len(runs))} times"
    if any(draft.gist.asked in stems(names([key], world)) for e in events for key in e.themes):
        how_often = number(len(events))
    when = f", {about_when(draft, events)}" if len(runs) <= FULL + 1 else ""
    return draft.said(sentence(how_often + when))


def agent(draft: Draft, events: Events) -> Said:
    world, gist = draft.world, draft.gist
    shared = [event for event in events if addressees(event, world)]
    draft.tell(events, (Role.AGENT,))
    if not shared:
        return draft.said(draft.line("nobody"))
    meal = class_of(gist.verb).name in ("eat", "drink")
    social = meal or gist.sense in ("be", "meet", "go", "do")
    together = social and all(map(world.attends, shared))
    together = together and not draft.move.text.lower().startswith(("to ", "from ", "for "))
    company = company_in(draft, shared) if together else ""
    return draft.said(f"I was with {company}." if company else sentence(done(draft, shared)))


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
        text = sentence(done(draft, events[: FULL + 1], *[Role.MANNER] * (not things)))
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
    visit = draft.gist.sense in (*STAYING, "meet") and not any(e.destination for e in events)
    if visit and not (explained and len(events) == 1):
        busy = explained or [event for event in events if not is_rest(event)] or events
        longest = sorted(busy, key=lambda event: -event.span.length)[:2]
        shown = [event for event in events if event in longest]
        return draft.said(sentence(draft.deeds(shown, (*DEED, Role.REASON), Tense.ONGOING)))
    draft.tell(explained, (Role.REASON,))
    if len({event.reasons for event in explained}) == 1 and not draft.gist.indirect:
        called = called_in(explained[0], draft.world, draft.gist.given)
        return draft.said(sentence(why(explained[0].reasons, draft.world, called)))
    return draft.said(sentence(done(draft, explained[:FULL], Role.REASON)))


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
        return draft.said(sentence(done(draft, equipped, Role.MANNER)))
    return draft.said(sentence(done(draft, events[:FULL], Role.PLACE)))


def subject(draft: Draft, events: Events) -> Said:
    if all(event.subject is None for event in events):
        return draft.said(draft.line("no subject"), Act.UNKNOWN)
    named = {*events[0].themes, *events[0].agents} <= {*draft.move.mentions}
    if len(events) == 1 and named and not draft.gist.indirect:
        draft.tell(events, (Role.SUBJECT, Role.ACTION))
        draft.name(events[0].subject or "")
        return draft.said(sentence(f"{doer(events[0], draft.world, {})} did"))
    return draft.said(sentence(done(draft, events)))


def action(draft: Draft, events: Events) -> Said:
    span = draft.gist.span
    if draft.gist.onward or len({e.span for e in events}) > 1 or not (span is None or span.instant):
        return draft.said(account(draft, events))
    placed = (Role.TIME in draft.gist.details or not span) and not draft.is_here(events[0])
    roles = (*DEED, Role.MANNER, *[Role.PLACE] * (placed or bool(events[0].destination)))
    long = events[0].span.length > 2 * times.BRIEF and not fills_time(events[0])
    text = draft.deeds(events, roles, Tense.PAST if long else Tense.ONGOING)
    if not span and all(
        event.id in draft.ground.deeds and draft.is_here(event) for event in events
    ):
        return draft.said(sentence(draft.line("told", text)))
    return draft.said(sentence(f"{guessed_hour(draft)} {text}"))


def story(draft: Draft, events: Events) -> Said:
    return draft.said(account(draft, events, full=True))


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
