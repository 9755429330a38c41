"""Statements put to him: his own words quoted, the premise of a question, a summing-up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.deception.claims import without_yes_or_no
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import asked_span
from suspect_core.dialogue.remember import noted
from suspect_core.moves.move import Act, Source
from suspect_core.moves.reading import FoundTime, Intent, Part, Slot
from suspect_core.moves.record import Play, Step
from suspect_core.query.engine import matches, run
from suspect_core.query.model import Operator
from suspect_core.reader.meaning import likeness
from suspect_core.reply.minds import mind_of
from suspect_core.reply.response import Response, respond
from suspect_core.state.state import State

QUOTED = 0.5  # how like a claim a quote must be, in meaning
_STATEMENTS = (Intent.ASSERT, Intent.QUOTE)


def objects(response: Response) -> bool:
    """Whether he could not let the words pass."""
    question = response.question
    definite = (
        question.nouns or question.period.timings or question.part.said(Slot.ALONE, Slot.NEGATION)
    )
    states = question.intent in _STATEMENTS and bool(definite)
    return response.step.act is Act.CONCEDE or (states and response.said.agrees is False)


def passed(state: State, response: Response) -> Response:
    """He lets it go by. Nothing is pinned, but what follows may refer to it."""
    world, query = state.story.world, response.move.query
    events = run(query, world).events if query else ()
    context = noted(state.seat.context, response.question, events, world)
    if response.said.source in (Source.PROSE, Source.MADE_UP):
        context = replace(context, last_lines=response.state.seat.context.last_lines)
    step = replace(response.step, reply="", claims=(), events=(), named=(), lie=False)
    return replace(response, state=state.with_seat(context=context), step=step)


def held_to(state: State, response: Response, alone: bool) -> Response:
    """His reply to "You said that...". A fair quote that leads up to a question needs none."""
    mind, step = mind_of(state), replace(response.step, play=Play.QUOTE)
    response = replace(response, step=step)
    if step.act in (Act.CONCEDE, Act.REFUSE):
        return response
    his = [claim for claim in state.ledger.claims if claim.suspect == state.suspect]
    withdrawn = (claim for claim in his[::-1] if claim.retracted)
    if not response.said.agrees and any(_says_so(c, response, state) for c in withdrawn):
        if not alone:
            return passed(state, response)
        return _worded(response, mind.line("quoted taken back"))
    if objects(response):
        return _worded(response, f"{mind.line('misquoted')} {without_yes_or_no(step.reply)}")
    if not alone:
        return passed(state, response)
    return _worded(response, mind.line("quoted" if response.said.agrees else "quoted vaguely"))


def sums_up(parts: Sequence[Part]) -> bool:
    stated = sum(part.intent in _STATEMENTS for part in parts)
    return stated > 1 or (stated == 1 and any(part.intent is Intent.SUMMARY for part in parts))


def summed_up(
    state: State, parts: Sequence[Part], times: Sequence[FoundTime]
) -> tuple[State, list[Step]]:
    """He checks each point, and corrects only what is wrong."""
    mind, steps, wrong, right = mind_of(state), [], [], 0
    for part in parts:
        response = respond(state, part, times, in_full=True)
        if objects(response):
            wrong.append(response.step)
        else:
            right += bool(response.said.agrees)
            response = passed(state, response)
        state = response.state
        steps.append(response.step)
    if any(step.act is Act.CONCEDE for step in wrong):
        return state, steps
    fixes = dict.fromkeys(without_yes_or_no(step.reply) for step in wrong)
    text = mind.line("summary right" if right else "summary unsure")
    if wrong:
        rest = mind.line("summary rest") * bool(right)
        text = " ".join(
            (mind.line("summary wrong" if right else "summary false"), *fixes, rest)
        ).strip()
    *earlier, last = (replace(step, reply="") for step in steps)
    return state, [*earlier, replace(last, reply=text, act=Act.ANSWER)]


def _worded(response: Response, text: str) -> Response:
    return replace(response, step=replace(response.step, reply=text, act=Act.ANSWER))


def _says_so(claim: Claim, response: Response, state: State) -> bool:
    move = response.move
    if claim.telling and move.query and not move.negated and not move.strange:
        told = replace(claim.telling.event, span=claim.span or claim.telling.event.span)
        timely = claim.span is not None or asked_span(move.query) is None
        conditions = (c for c in move.query.conditions if c.operator is not Operator.EVENT)
        if timely and all(matches(told, each, state.story.world) for each in conditions):
            return True
    if claim.verdict and move.negated and move.query in claim.verdict.queries:
        return True
    return likeness(move.text, [claim.text])[0] >= QUOTED
