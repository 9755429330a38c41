"""How much, and how much in all: worked out from the amounts of the events in his story."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from suspect_core.case.amounts import totals
from suspect_core.case.model import Event, Role
from suspect_core.case.series import is_remnant, once_each
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.scopes import last_events
from suspect_core.dialogue.sources.habits import MOST_LISTED, says
from suspect_core.english.inflection import stems
from suspect_core.english.tokens import split
from suspect_core.english.verbs import exact_classes
from suspect_core.moves.move import Move, Said, Source
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.conditions import holders
from suspect_core.query.model import Answer
from suspect_core.resources.wordlists import table, words
from suspect_core.speech import times
from suspect_core.speech.draft import Draft
from suspect_core.speech.phrases import joined, sentence


def amount(question: Question, move: Move, found: Answer, mind: Mind) -> Said | None:
    events = _meant(question, move, found, mind) if _asks(question, mind) else []
    amounts = [event.amount for event in events if event.amount]
    if not amounts:
        return None
    total, draft = (
        joined([str(each) for each in totals(amounts)]),
        Draft(move, found, mind.world, 0),
    )
    draft.tell(once_each(events), (Role.ACTION, Role.THEME, Role.AGENT))
    if len(amounts) == 1:
        text = sentence(total)
    elif len({*amounts}) == 1:
        text = says("each time", amount=amounts[0], total=total)
    elif len(amounts) > MOST_LISTED or _wants_total(question):
        text = says("in all", total=total)
    else:
        each = [f"{event.amount} on {times.day(event.span.begin)}" for event in events]
        text = says("one by one", total=total, amounts=joined(each))
    return replace(draft.said(text), source=Source.INFERENCE)


def _asks(question: Question, mind: Mind) -> bool:
    """“How many kilos?” asks for an amount, and “how many times?” does not."""
    if question.intent is Intent.ASK_COUNT:
        return not _units(mind).isdisjoint(stems(" ".join(question.part.said(Slot.ASKED))))
    named = any(each.head in words("nouns", "sums") for each in question.referents)
    what = question.intent is Intent.ASK_WHAT and (named or question.topic is Topic.TOTAL)
    return what or question.intent is Intent.ASK_AMOUNT


def _units(mind: Mind) -> frozenset[str]:
    return stems(" ".join({event.amount.unit for event in mind.world.events if event.amount}))


def _wants_total(question: Question) -> bool:
    said = stems(question.part.text)
    return question.topic is Topic.TOTAL or not said.isdisjoint(words("nouns", "in all"))


def _meant(question: Question, move: Move, found: Answer, mind: Mind) -> list[Event]:
    """The occasions that the question is about."""
    fitting = _named(question, mind)
    meant = [event for event in fitting if event in found.events]
    if not meant and _fits_any_deed(question, fitting):
        told = last_events(mind.context, mind.world)
        meant = [event for event in fitting if event in told]
        named = question.entities or any(each.deeds for each in question.nouns)
        whole = _wants_total(question) or _pick(question)
        if named or whole or not (told or question.present):
            meant = meant or _one_matter(fitting, mind)
    pick = _pick(question)
    if pick or question.timed or _wants_total(question) or not _is_dated(meant, mind):
        series = {event.series for event in meant} - {""}
        meant = [event for event in fitting if event in meant or event.series in series]
    if question.timed and (span := move.gist.span):
        meant = [event for event in meant if event.span.overlaps(span)]
    return pick(meant) if pick else meant


def _named(question: Question, mind: Mind) -> list[Event]:
    """The events with an amount that have all that the question names."""
    world = mind.world
    measures = words("nouns", "sums") | words("nouns", "occasions") | _units(mind)
    if any(measures.isdisjoint(stems(each.said)) for each in question.strangers):
        return []
    named = [{*each.ids} for each in question.referents if each.ids and not each.pointer]
    deeds = {verb for each in question.nouns if not each.ids for verb in each.deeds}
    return [
        event
        for event in world.events
        if event.amount
        and (not deeds or event.action in deeds)
        and not is_remnant(event)
        and all(ids.intersection(holders(event, None, world)) for ids in named)
    ]


def _fits_any_deed(question: Question, events: Sequence[Event]) -> bool:
    """Or has the very verb of one, which a noun such as "kilos" kept from being found."""
    verbs = {event.action for event in events}
    alike = {verb for each in exact_classes(question.verb) for verb in each.same}
    counted = question.intent is Intent.ASK_COUNT and not verbs.isdisjoint(alike)
    return counted or not question.verb or question.verb in words("verbs", "costing")


def _pick(question: Question) -> Callable[[list[Event]], list[Event]] | None:
    """“The first invoice”, “the largest payment”."""
    said = split(" ".join(p.text for p in question.part.phrases if p.slot is not Slot.TIME))
    for key, way in (("largest", -1), ("smallest", 1)):
        if words("nouns", key).intersection(split(question.part.text)):
            return lambda events: sorted(events, key=_size)[::way][:1]
    ordinals = table("grammar")["ordinals"]
    at = next((int(ordinals[word]) for word in said if word in ordinals), None)
    return None if at is None else lambda events: events[at:][:1]


def _size(event: Event) -> int:
    return event.amount.hundredths if event.amount else 0


def _is_dated(events: Sequence[Event], mind: Mind) -> bool:
    """Whether he has just spoken of one occasion, and not of the whole series."""
    query = mind.context.last_query
    dated = query is not None and (query.pick is not None or any(c.span for c in query.conditions))
    return len(events) == 1 and dated


def _one_matter(events: Sequence[Event], mind: Mind) -> list[Event]:
    """Unlike deeds are never added up. Of several, he takes the one that he was briefed on."""
    briefed = [e for e in events if stems(e.action) <= stems(mind.heard)]
    alike = (each for each in (events, briefed) if len({e.action for e in each}) == 1)
    return list(next(alike, ()))
