"""Shows a writer how a message was understood, and why he answered as he did."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import repeat

from suspect_core.actor.performance import performed
from suspect_core.actor.prompt import Actor
from suspect_core.case.model import Case, Event
from suspect_core.case.world import World
from suspect_core.deception.claims import worded
from suspect_core.deception.parts import every_part
from suspect_core.game.opening import set_up
from suspect_core.interview.turn import parts_of_turn
from suspect_core.moves.reading import Part
from suspect_core.moves.record import Given, Play, Step, TurnRecord
from suspect_core.moves.settings import Settings
from suspect_core.query.engine import run
from suspect_core.query.model import Condition, Query
from suspect_core.reader.read import read
from suspect_core.reply.played import Played, recorded
from suspect_core.speech.times import spoken
from suspect_core.state.state import State

MOST_LISTED = 8


def explain(
    case: Case, settings: Settings, messages: Iterable[str], actor: Actor | None = None
) -> list[list[str]]:
    """The lines for each message of one interview. They give away the solution."""
    state, turns = set_up(case, settings), []
    for message in messages:
        reading = read(message)
        given = Given(Play.SAY, reading)
        parts = list(parts_of_turn(state, given))
        before, state = state, recorded(given, parts)
        read_as = (_reading(part) for part in reading.parts)
        turns.append([f"> {message}", *read_as, *(line for each in parts for line in _part(each))])
        if actor and (record := (state := performed(before, state, actor)).last_turn):
            turns[-1] += _spoken(record)
    return turns


def _spoken(record: TurnRecord) -> Iterator[str]:
    take = record.take
    if take is None:
        yield "Actor: not asked"
    elif take.fault:
        yield f"Actor: failed ({take.fault.value})"
    else:
        yield f"Actor: {'improvised' if take.improvised else 'passed'}"
    yield f"Spoken by the {record.author.value}: {record.reply}"


def _reading(part: Part) -> str:
    labels = (
        part.intent.value,
        *(e.value for e in (part.topic, part.tone) if e.name not in ("NONE", "NEUTRAL")),
    )
    phrases = "".join(f"\n  {phrase.slot.value}: {phrase.text}" for phrase in part.phrases)
    return f"Read as: {', '.join(labels)} ({part.confidence:.2f}){phrases}"


def _query(query: Query) -> str:
    def condition(each: Condition) -> str:
        held = spoken(each.span) if each.span else ", ".join(each.values)
        return f"{each.role.value if each.role else ''} {each.operator.value} [{held}]".strip()

    return f"{query.focus.value} where {' and '.join(map(condition, query.conditions))}"


def _part(part: Played) -> Iterator[str]:
    for step in part.steps:
        yield f"Query: {_query(step.query)}" if step.query else f"Move: {step.play.value}"
        if step.node or step.source:
            yield f"Answered from: {step.node or (step.source and step.source.value)}"
        if step.showing:
            yield f"Item: {step.showing.evidence}, shown {step.showing.timing.value}"
        if not step.narrated:
            yield from _matches(step, part.state)
            yield from _mind(step, part.state)
    yield f"Reply ({part.steps[-1].act.value}): {part.text}"


def _matches(step: Step, state: State) -> Iterator[str]:
    if step.query is None or step.query.about:
        return
    story, answer = state.story, run(step.query, state.story.world)
    heading = "No event matched. Near misses" if answer.instead else "Events matched"
    events = answer.events or answer.instead
    notes = ("invented" if story.lies_in(event) else "real" for event in events)
    yield from _list(heading, list(map(_event, events, repeat(story.world), notes)))


def _mind(step: Step, state: State) -> Iterator[str]:
    thought, dossier = step.thought, state.story.dossier
    groups = {
        "Secrets at stake": thought.secrets,
        "Believes provable": thought.beliefs.provable,
        "Believes suspected": thought.beliefs.suspected,
    }
    for heading, keys in groups.items() if not state.story.cover.candid else ():
        events = (dossier.events[key] for key in keys)
        yield from _list(heading, [_event(e, dossier.truth, str(e.incriminatory)) for e in events])
    yield f"Goal: {thought.goal.value.replace('_', ' ')}"
    yield f"Strategy: {thought.strategy.value.replace('_', ' ')}"
    for claim in step.claims:
        yield f"Claim {claim.id} ({'false' if claim.lie else 'true'}): {claim.text}"
    if step.retracted:
        yield f"Claims taken back: {', '.join(step.retracted)}"


def _event(event: Event, world: World, note: str) -> str:
    return f"{event.id} ({note}): {worded(event, every_part(event), event.span, world)}"


def _list(heading: str, lines: list[str]) -> Iterator[str]:
    yield f"{heading}:" if lines else f"{heading}: none"
    yield from (f"  {line}" for line in lines[:MOST_LISTED])
    if len(lines) > MOST_LISTED:
        yield f"  and {len(lines) - MOST_LISTED} more"
