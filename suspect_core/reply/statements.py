"""Statements put to him: his own words quoted, the premise of a question, a summing-up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.deception.claims import without_yes_or_no
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import asked_span, cast
from suspect_core.dialogue.sources.polarity import is_negated
from suspect_core.english.sentences import content, sentences
from suspect_core.moves.move import Act, Move, Source
from suspect_core.moves.reading import FoundTime, Intent, Part, Slot
from suspect_core.moves.record import Play, Step
from suspect_core.query.engine import matches
from suspect_core.query.model import Operator
from suspect_core.reader.meaning import likeness
from suspect_core.reply.minds import mind_of
from suspect_core.reply.response import Asked, Response, passed, respond, understood
from suspect_core.state.state import State

QUOTED = 0.5  # how like a claim a quote must be, in meaning
_STATEMENTS = (Intent.ASSERT, Intent.QUOTE)


def premise(state: State, asked: Asked) -> Response:
    """He speaks up only against a definite statement that is wrong."""
    question = asked.question
    marked = question.period.timings or asked.part.said(Slot.ALONE, Slot.NEGATION)
    misread = is_negated(asked.part.text) and not question.negated
    if question.intent not in _STATEMENTS or misread or not (question.nouns or marked):
        return passed(state, asked)
    response = respond(state, asked, in_full=True)
    quibble = _would_quibble(asked, response)
    if response.step.act is Act.CONCEDE or (response.said.agrees is False and not quibble):
        return response
    silent = passed(state, asked)
    lines = response.said.recited or silent.state.seat.context.last_lines
    context = replace(silent.state.seat.context, last_lines=lines)
    said = replace(silent.said, agrees=response.said.agrees or None)
    return Response(silent.state.with_seat(context=context), silent.step, said)


def _would_quibble(asked: Asked, response: Response) -> bool:
    """Whether he would be disputing only words that he cannot place."""
    question, corrects = asked.question, bool(response.said.told)
    vague = (each for each in question.strangers if each.slot is Slot.PLACE and not each.name)
    untimely = question.period.timings and response.said.source is Source.PROSE
    if untimely or (any(vague) and not question.period.timings):
        return True
    if (question.subject and not corrects) or _is_the_same_deed(asked, response):
        return True
    if asked.mind.confessed:
        marked = question.nouns or asked.part.said(Slot.ALONE, Slot.NEGATION)
        said = asked.part.said(Slot.TIME)
        untimed = said[1:] or (said and not question.period.timings)
        return bool(question.strangers or untimed) or not (corrects and marked)
    return not corrects and question.sense in ("leave", "return", "arrive")


def _is_the_same_deed(asked: Asked, response: Response) -> bool:
    """Whether he would only put in his own words a deed that he has owned up to."""
    question, world = asked.question, asked.mind.world
    people = {key for each in question.of_kind(Kind.PERSON, world) for key in each.ids}
    places = {key for each in question.having(Slot.PLACE) for key in each.ids}
    span, owned = asked.move.gist.span, response.state.story.proven.confessed
    stated = asked.mind.confessed and not asked.part.said(Slot.ALONE, Slot.NEGATION)
    return stated and any(
        event.id in owned
        and (not span or span.overlaps(event.span))
        and (not (people and event.agents) or not people.isdisjoint(cast(event)))
        and (not places or not places.isdisjoint(world.around(event.place or "")))
        for event in world.events
        if any(event.id == told.event for told in response.said.told)
    )


def quoted(state: State, asked: Asked, alone: bool) -> Response:
    """His reply to "You said that...". A fair quote that leads up to a question needs none."""
    response = respond(state, asked, in_full=True) if alone else premise(state, asked)
    his = [claim for claim in state.ledger.claims[::-1] if claim.suspect == state.suspect]
    withdrawn = not response.said.agrees and any(
        claim.retracted and _says_so(claim, asked.move, state) for claim in his
    )
    line, text = asked.mind.line, response.step.reply
    if response.step.act in (Act.CONCEDE, Act.REFUSE):
        return replace(response, step=replace(response.step, play=Play.QUOTE))
    if withdrawn:
        response, text = passed(state, asked), line("quoted taken back") * alone
    elif not response.said.agrees and _in_his_words(asked.part, his):
        response, text = passed(state, asked), line("quoted") * alone
    elif response.said.agrees is False:
        text = f"{line('misquoted')} {without_yes_or_no(text)}"
    elif alone:
        told = response.said.agrees and response.said.source is Source.STORY
        unsaid = told and not any(_says_so(c, asked.move, state) for c in his)
        if asked.move.negated and asked.mind.confessed:  # it may be true only in those very words
            text = line("quoted vaguely")
        elif unsaid and not asked.move.negated:
            text = f"{line('unsaid')} {without_yes_or_no(text)}"
        else:
            text = line("quoted" if response.said.agrees else "quoted vaguely")
    return replace(
        response, step=replace(response.step, play=Play.QUOTE, reply=text, act=Act.ANSWER)
    )


def sums_up(parts: Sequence[Part]) -> bool:
    """Points that he is asked to agree with, as opposed to those that are held against him."""
    stated = sum(part.intent in _STATEMENTS for part in parts)
    intents = {part.intent for part in parts}
    if Intent.ASSERT not in intents and any(part.start == parts[0].start for part in parts[1:]):
        return False  # one quote of several deeds
    several = stated > 1 and parts[-1].intent is not Intent.DOUBT
    return several or {Intent.ASSERT, Intent.SUMMARY} <= intents


def summed_up(
    state: State, parts: Sequence[Part], times: Sequence[FoundTime]
) -> tuple[State, list[Step]]:
    """He checks each point, and corrects only what is wrong."""
    line, steps, right = mind_of(state).line, [], False
    for part in parts:
        response = premise(state, understood(state, part, times))
        state, right = response.state, right or bool(response.said.agrees)
        steps.append(response.step)
    if any(step.act is Act.CONCEDE for step in steps):
        return state, steps
    text = line("summary right" if right else "summary unsure")
    if fixes := dict.fromkeys(without_yes_or_no(step.reply) for step in steps if step.reply):
        opening = line("summary wrong" if right else "summary false")
        text = " ".join((opening, *fixes, line("summary rest") * right)).strip()
    *earlier, last = (replace(step, reply="") for step in steps)
    return state, [*earlier, replace(last, reply=text, act=Act.ANSWER)]


def _in_his_words(part: Part, his: Sequence[Claim]) -> bool:
    """He is not misquoted by a sentence of his own, though no event of his story bears it out."""
    said = content(" ".join(each.text for each in part.phrases if each.slot is not Slot.TIME))
    lines = (line for c in his if c.fact and not c.retracted for line in sentences(c.text))
    return len(said) > 1 and any(
        said <= content(line) and is_negated(line) == is_negated(part.text) for line in lines
    )


def _says_so(claim: Claim, move: Move, state: State) -> bool:
    if claim.telling and move.query and not move.negated and not move.strange:
        told = replace(claim.telling.event, span=claim.span or claim.telling.event.span)
        timely = claim.span is not None or asked_span(move.query) is None
        conditions = (c for c in move.query.conditions if c.operator is not Operator.EVENT)
        if timely and all(matches(told, each, state.story.world) for each in conditions):
            return True
    if claim.verdict and move.negated and move.query in claim.verdict.queries:
        return True
    return likeness(move.text, [claim.text])[0] >= QUOTED
