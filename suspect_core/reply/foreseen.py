"""Questions that a writer foresaw: on the particulars of a shared event, and on closing an exit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from suspect_core.affect.temper import refuses
from suspect_core.case.model import Event
from suspect_core.case.particulars import Particular
from suspect_core.deception.claims import tellings
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import cast
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.remember import after
from suspect_core.dialogue.sources.lines import Line
from suspect_core.dialogue.sources.polarity import is_negated
from suspect_core.dialogue.sources.prose import answer_with
from suspect_core.english.sentences import content
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import QUESTIONS, Intent, Slot, Tone
from suspect_core.moves.record import Thought
from suspect_core.query.model import Focus, Query
from suspect_core.reader.asking import FITS, fit, point
from suspect_core.reply.particulars import own_version, particulars_of
from suspect_core.reply.response import Asked, Response
from suspect_core.reply.steps import described, pinned, step_of
from suspect_core.state.state import State
from suspect_core.talk.thread import Thread

UNPROMPTED = 0.9  # how well a question must fit an event that is not under discussion


def foreseen(state: State, asked: Asked) -> Response | None:
    speaker, part = state.speaker, asked.part
    if part.intent not in QUESTIONS - {Intent.REMARK} or part.tone is Tone.ACCUSING:
        return None
    if refuses(speaker.temper, speaker.persona, speaker.seed):
        return None
    return _closing_an_exit(state, asked) or _on_a_particular(state, asked)


def _closing_an_exit(state: State, asked: Asked) -> Response | None:
    """Whoever has the fact gives it, so that the answer does not show whose exit it is."""
    entities, named = state.story.world.entities, asked.question.entities
    if not lexicon_of(state.story.world).within(asked.part.text):  # "Who else has a key?"
        named += state.seat.context.last_named[:1]
    for way in (item.exit for item in state.case.evidence if item.exit):
        entity = entities.get(way.about)
        if entity is None or way.about not in named or way.topic not in entity.facts:
            continue
        if fit(asked.part, way.asked, entity.speech) >= FITS:
            about, text = f"{entity.speech}, {way.topic}", entity.facts[way.topic].text
            line = Line(about, text, fact=(way.about, way.topic))
            said = answer_with(line, asked.question, asked.mind)
            return _response(state, asked, said, tellings(said, None, state.story, state.ledger))
    return None


def _on_a_particular(state: State, asked: Asked) -> Response | None:
    shared = (event for event in state.story.whereabouts.events if event.shared)
    fitting = [(score, each, event) for event in shared for score, each in _fitting(asked, event)]
    if not fitting:
        return None
    _, particular, event = max(fitting, key=lambda row: row[0])
    claim = own_version(state, event, particular)
    said = Said(claim.text, Act.ANSWER, source=Source.PROSE, recited=(claim.text,))
    # Words alone cannot tell "I won" from "she won", so those get no yes or no.
    if not (any("{" in each for each in particular.answers) or is_negated(claim.text)):
        said = answer_with(Line("me", claim.text), asked.question, asked.mind)
    response = _response(state, asked, said, [claim])
    context = replace(response.state.seat.context, last_time=event.span, last_events=(event.id,))
    return replace(response, state=response.state.with_seat(context=context))


def _fitting(asked: Asked, event: Event) -> Iterator[tuple[float, Particular]]:
    """The particulars that the question may ask for, each with how well it fits."""
    question, world = asked.question, asked.mind.world
    if question.present or _is_elsewhere(asked, event):
        return
    given = " ".join(world.entities[key].speech for key in cast(event) if key != event.place)
    if question.polar and point(asked.part.text) <= content(f"{given} {event.action}"):
        return
    when = asked.move.gist.span or asked.mind.context.last_time
    in_hand = when is None or when.overlaps(event.span) or {*cast(event)} & {*question.entities}
    plain = fit(asked.part, [f"What did you {event.action}?"], given)  # which his story answers
    for particular in particulars_of(event) if in_hand else event.particulars:
        score = fit(asked.part, particular.asked, given)
        if score >= max(plain, FITS if in_hand else UNPROMPTED):
            yield score, particular


def _is_elsewhere(asked: Asked, event: Event) -> bool:
    """Whether the question names another occasion, by its time, its name or its object."""
    question, when, world = asked.question, asked.move.gist.span, asked.mind.world
    themes = {key for each in world.events for key in each.themes} - {*cast(event)}
    if not themes.isdisjoint(lexicon_of(world).within(asked.part.text)):
        return True
    goals = (each for each in question.having(Slot.GOAL) if not each.pointer)
    if any(event.place not in each.ids for each in goals):
        return True
    # "Who washed up afterwards?" is still about the meal.
    if question.timed and when and not (when.overlaps(event.span) or when.begin == event.span.end):
        return True
    named = {key for each in question.nouns for key in each.events}
    return bool(named) and event.id not in named


def _response(state: State, asked: Asked, said: Said, claims: Iterable[Claim]) -> Response:
    state, step = pinned(state, claims, step_of(said, Thought(state.seat.beliefs)))
    context = replace(
        after(state.seat.context, said, state.story.world, asked.move.mentions),
        last_part=asked.part,
        last_query=Query(Focus.FACT),
        last_denied=False,
    )
    state = state.with_seat(context=context, thread=Thread())
    return Response(state, described(step, asked.part, asked.move), said)
