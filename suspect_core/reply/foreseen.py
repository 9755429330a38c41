"""Questions that a writer foresaw: on a shared event's particulars, and on facts that close exits.

Which answer he gives depends on his cover and on what he was told, and never on the truth.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import msgspec

from suspect_core.affect.temper import refuses
from suspect_core.case.model import Event
from suspect_core.case.particulars import Particular, with_people
from suspect_core.deception.claims import tellings
from suspect_core.deception.ledger import Claim, Version
from suspect_core.deception.parts import occasion
from suspect_core.deception.story import Story
from suspect_core.dialogue.remember import after
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.lines import Line
from suspect_core.english.sentences import content, sentences
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import QUESTIONS, Intent, Tone
from suspect_core.moves.record import Thought
from suspect_core.query.model import Focus, Query
from suspect_core.reader.meaning import bearing, likeness
from suspect_core.reply.response import Asked, Response
from suspect_core.reply.steps import described, pinned, step_of
from suspect_core.resources.shipped import shipped
from suspect_core.speech.phrases import familiar, name, sentence
from suspect_core.state.state import State
from suspect_core.talk.thread import Thread

# How well a question must fit: one on the matter in hand, and one out of the blue.
IN_HAND, ANYWHERE = 0.7, 0.9
SAME_POINT = 0.7  # the likeness of two particulars, of which the writer's is kept
REHEARSED = 0.9  # how surely an event's details answer a question
_OF_THE_EVENT = (Intent.ASK_DOING, Intent.ASK_WHEN, Intent.ASK_UNTIL, Intent.ASK_DURATION)


@dataclass(frozen=True)
class _Stock:
    asked: tuple[str, ...]
    answers: tuple[str, ...]
    about: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


def foreseen(state: State, asked: Asked) -> Response | None:
    speaker, part = state.speaker, asked.part
    if part.intent not in QUESTIONS or part.tone is Tone.ACCUSING:
        return None
    if refuses(speaker.temper, speaker.persona, speaker.seed):
        return None
    return _closing_an_exit(state, asked) or _on_a_particular(state, asked)


def particulars_of(event: Event) -> tuple[Particular, ...]:
    """The writer's, and then those that any two could be asked."""
    return (*event.particulars, *_stock_for(event)) if event.shared else ()


def version_given(state: State, suspect: str, version: Version) -> Claim | None:
    """His standing claim on the same particular."""
    claims = state.ledger.standing(suspect)
    same = (version.occasion, version.asked)
    return next(
        (c for c in claims if c.version and (c.version.occasion, c.version.asked) == same), None
    )


def version_claim(story: Story, event: Event, version: Version) -> Claim:
    world = story.world
    text = with_people(
        version.answer, lambda key: "I" if key == world.suspect else name(key, world)
    )
    text = sentence(familiar(text, world.company(event), world))
    return Claim(world.suspect, text, event.span, lie=bool(story.lies_in(event)), version=version)


def _closing_an_exit(state: State, asked: Asked) -> Response | None:
    """Whoever has the fact gives it, so that the answer does not show whose exit it is."""
    world = state.story.world
    for way in (item.exit for item in state.case.evidence if item.exit):
        entity = world.entities.get(way.about)
        if entity and way.topic in entity.facts and way.about in asked.question.entities:
            if _fit(asked, way.asked) < IN_HAND:
                continue
            line = Line(f"{entity.speech}, {way.topic}", entity.facts[way.topic].text)
            line = replace(line, fact=(way.about, way.topic))
            said = prose.answer_with(line, asked.question, asked.mind)
            claims = list(tellings(said, None, state.story, state.ledger))
            return _response(state, asked, said, claims)
    return None


def _on_a_particular(state: State, asked: Asked) -> Response | None:
    fitting = [
        (_fit(asked, particular.asked), least, event, particular)
        for event in state.story.whereabouts.events
        if event.shared
        for particular, least in _open_to(asked, event)
    ]
    found = max((row for row in fitting if row[0] >= row[1]), key=lambda r: r[0], default=None)
    if found is None:
        return None
    _, _, event, particular = found
    version = _version(state, event, particular)
    claim = version_given(state, state.suspect, version) or version_claim(
        state.story, event, version
    )
    said = Said(claim.text, Act.ANSWER, source=Source.PROSE, recited=(claim.text,))
    if "{" not in version.answer:  # words alone cannot tell "I won" from "she won"
        said = prose.answer_with(Line("me", claim.text), asked.question, asked.mind)
    response = _response(state, asked, said, [claim])
    context = replace(response.state.seat.context, last_time=event.span, last_events=(event.id,))
    return replace(response, state=response.state.with_seat(context=context))


def _open_to(asked: Asked, event: Event) -> Iterator[tuple[Particular, float]]:
    """The particulars that the question may be about, each with how well it must fit."""
    question, when = asked.question, asked.move.gist.span
    if question.period.timings and when and not when.overlaps(event.span):
        return
    party = {event.subject, *event.agents, *event.themes, event.place}
    when = when or asked.mind.context.last_time
    in_hand = when is None or when.overlaps(event.span) or not party.isdisjoint(question.entities)
    crime = asked.mind.crime
    elsewhere = crime is not None and not {*crime.themes}.isdisjoint(question.entities)
    plain = question.intent in _OF_THE_EVENT or question.present or elsewhere
    for particular in particulars_of(event):
        if in_hand or particular in event.particulars:
            yield particular, IN_HAND if in_hand and not plain else ANYWHERE


def _fit(asked: Asked, ways: Sequence[str]) -> float:
    """Names and times make a question less like a short one, and change nothing of its point."""
    text, said = asked.part.text, content(asked.part.text)
    return max(
        like + 0.3 * (bool(own := content(way)) and own <= said) - 0.2 * own.isdisjoint(said)
        for way, like in zip(ways, likeness(text, ways), strict=True)
    )


def _version(state: State, event: Event, particular: Particular) -> Version:
    """Those who were there remember one answer. Liars each guess another."""
    key, asked = occasion(event), particular.asked[0]
    dice = Random(f"{state.settings.seed} {key} {asked}")
    answers = dice.sample(particular.answers, len(particular.answers))
    guess = _party(event).index(state.suspect) if state.story.lies_in(event) else 0
    return Version(key, asked, answers[guess % len(answers)])


def _response(state: State, asked: Asked, said: Said, claims: Sequence[Claim]) -> Response:
    state, step = pinned(state, claims, step_of(said, Thought(state.seat.beliefs)))
    context = replace(
        after(state.seat.context, said, state.story.world, asked.move.mentions),
        last_part=asked.part,
        last_query=Query(Focus.FACT),
        last_denied=False,
    )
    state = state.with_seat(context=context, thread=Thread())
    return Response(state, described(step, asked.part, asked.move), said)


def _party(event: Event) -> list[str]:
    return sorted({*filter(None, [event.subject]), *event.agents})


def _stock_for(event: Event) -> Iterator[Particular]:
    written = [way for particular in event.particulars for way in particular.asked]
    people = dict(zip(("one", "other"), _party(event), strict=False))
    verb = event.action.split()[0]
    for stock in _stocks() if len(people) > 1 else ():
        suits = verb in (stock.about or (verb,)) and not (verb in stock.unless and event.themes)
        taken = any(max(likeness(way, written), default=0) >= SAME_POINT for way in stock.asked)
        agreed = (bearing(stock.asked[0], "me", each) for each in sentences(event.details))
        if suits and not taken and max(agreed, default=0) < REHEARSED:
            answers = (with_people(a, lambda key: f"{{{people[key]}}}") for a in stock.answers)
            yield Particular(stock.asked, tuple(answers))


@cache
def _stocks() -> tuple[_Stock, ...]:
    return msgspec.convert(shipped("reply/particulars.yml"), tuple[_Stock, ...])
