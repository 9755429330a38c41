"""What an exchange leaves in the context: his words count as well as the interviewer's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.anchors import clipped
from suspect_core.dialogue.clock import timing
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.ellipsis import DENIED
from suspect_core.dialogue.move import Move, Said
from suspect_core.language.clause import Clause
from suspect_core.language.times import assembled
from suspect_core.query.index import hull, occasions
from suspect_core.query.model import Answer, Focus
from suspect_core.speech.sentences import addressees

RECALLED = 4  # entities of each kind
MOST_EVENTS = 12
_ANSWERED_BY = {Kind.PERSON: None, Kind.PLACE: Focus.PLACE, Kind.THING: Focus.THEME}


def remember(
    context: Context, move: Move, answer: Answer | None, said: Said, world: World
) -> Context:
    context = move.scene or context
    if answer is None:
        context = _named(context, move.mentions, world) if move.mentions else context
        asked = move.clause and replace(move.clause, marks=move.clause.marks | {DENIED})
        return replace(context, last_clause=asked, last_query=None) if asked else context
    context = replace(context, last_query=answer.query, last_clause=move.clause)
    if answer.query.about is not None:
        spoken_of = [key for key in said.named if key not in move.mentions]
        named = (answer.query.about, *move.mentions, *spoken_of)
        return replace(_named(context, named, world), last_reasons=())
    told = {one.event for one in said.told}
    events = [event for event in (answer.events or answer.instead) if event.id in told]
    if move.strange and not events and not move.gist.span:
        denied = move.clause and replace(move.clause, marks=move.clause.marks | {DENIED})
        context = replace(context, last_clause=denied)
        return _named(context, move.mentions, world) if move.mentions else context
    return replace(
        _named(context, _salient(move, answer, said, events, world), world),
        last_events=tuple(event.id for event in events[-MOST_EVENTS:]),
        last_time=_time(move, answer, events) or context.last_time,
        last_reasons=_reasons(move, answer, world),
    )


def noted(clause: Clause, context: Context, world: World) -> Context:
    """For a remark that he does not answer."""
    if clause.entities:
        context = _named(context, clause.entities, world)
    if clause.times and any(point.dated for _, point in clause.times):
        spans = timing(assembled(clause.times)[0], context.last_time, world).spans
        context = replace(context, last_time=spans[0], last_events=()) if spans else context
    return context


def _salient(
    move: Move, answer: Answer, said: Said, events: Sequence[Event], world: World
) -> list[str]:
    """What he has just brought up comes before what was asked about."""
    in_events = [k for e in events for k in (*addressees(e, world), *e.themes, *e.manners)]
    places = [e.destination or e.place or "" for e in reversed(events)]
    owned = [key for m in (move.clause.phrases if move.clause else ()) for key in m.owners]
    asked = sorted(move.mentions, key=lambda k: k not in (*in_events, *places, *said.named, *owned))
    new = [key for key in said.named if key not in asked]
    by_means = any(key in event.manners for event in events for key in new)
    focus = Focus.THEME if by_means and answer.query.focus is Focus.MANNER else answer.query.focus
    fresh = [
        key
        for key in new
        if key in world.entities
        and (
            answer.instead
            or (focus in (Focus.AGENT, Focus.SUBJECT) and world.entities[key].kind is Kind.PERSON)
            or _ANSWERED_BY[world.entities[key].kind] is focus
        )
    ]
    if focus is Focus.PLACE:
        fresh.reverse()
    return [*fresh, *asked, *new, *in_events, *places]


def _named(context: Context, keys: Iterable[str], world: World) -> Context:
    named = [k for k in dict.fromkeys(keys) if k in world.entities and k != world.suspect]

    def recent(kind: Kind, earlier: tuple[str, ...]) -> tuple[str, ...]:
        new = (key for key in named if world.entities[key].kind is kind)
        return tuple(dict.fromkeys((*new, *earlier)))[:RECALLED]

    return replace(
        context,
        last_person=recent(Kind.PERSON, context.last_person),
        last_place=recent(Kind.PLACE, context.last_place),
        last_thing=recent(Kind.THING, context.last_thing),
        last_named=tuple(named[: 3 * RECALLED]),
    )


def _time(move: Move, answer: Answer, events: Sequence[Event]) -> Span | None:
    asked = move.gist.span
    corrected = answer.missed is not None and answer.missed.span is not None
    if not events or (asked and asked.instant and not corrected):
        return asked
    told = hull(occasions(events)[0])
    if answer.query.focus is Focus.END:
        return Span(told.end, told.end)
    return (clipped(told, asked) or told) if asked and not corrected else told


def _reasons(move: Move, answer: Answer, world: World) -> tuple[str, ...]:
    """The chain so far, so that the next "why?" can go one link deeper."""
    if answer.query.focus is not Focus.REASON:
        return ()
    if not move.gist.deeper:
        return tuple(dict.fromkeys(text for event in answer.events for text in event.reasons))
    chain = answer.query.conditions[-1].values
    deeper = (world.motives[text] for text in chain if text in world.motives)
    return tuple(dict.fromkeys((*chain, *deeper)))
