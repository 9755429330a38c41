"""What an exchange leaves in the context: his words count as well as the interviewer's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.clock import timing
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.events.anchors import clipped
from suspect_core.dialogue.follow_ups import DENIED
from suspect_core.dialogue.move import Move, Said
from suspect_core.language.clause import Clause
from suspect_core.language.times import assembled
from suspect_core.query.index import hull, occasions
from suspect_core.query.model import Answer, Focus
from suspect_core.speech.sentences import addressees

RECALLED = 4  # entities of each kind
MOST_EVENTS = 12
_ANSWERED_BY = {
    Focus.AGENT: Kind.PERSON,
    Focus.SUBJECT: Kind.PERSON,
    Focus.PLACE: Kind.PLACE,
    Focus.THEME: Kind.THING,
    Focus.MANNER: Kind.THING,
}


def remember(
    context: Context, move: Move, answer: Answer | None, said: Said, world: World
) -> Context:
    context = move.scene or context
    if answer is None:
        return (
            _unanswered(replace(context, last_query=None), move, world)
            if move.clause
            else _named(context, move.mentions, world)
        )
    context = replace(context, last_query=answer.query, last_clause=move.clause)
    if answer.query.about is not None:
        named = (answer.query.about, *move.mentions, *said.named)
        return replace(_named(context, named, world), last_reasons=())
    told = {one.event for one in said.told}
    events = [event for event in (answer.events or answer.instead) if event.id in told]
    if move.strange and not events and not move.gist.span:
        return _unanswered(context, move, world)
    return replace(
        _named(context, _salient(move, answer, said, events, world), world),
        last_events=tuple(event.id for event in events[-MOST_EVENTS:]),
        last_time=_time(move, answer, events) or context.last_time,
        last_reasons=_reasons(move, answer, world),
    )


def noted(clause: Clause, context: Context, world: World) -> Context:
    """For a remark that he does not answer."""
    context = _named(context, clause.entities, world)
    if clause.dated:
        spans = timing(assembled(clause.times)[0], context.last_time, world).spans
        context = replace(context, last_time=spans[0], last_events=()) if spans else context
    return context


def _salient(
    move: Move, answer: Answer, said: Said, events: Sequence[Event], world: World
) -> list[str]:
    """The very answer comes first, then what was asked about, then the rest of the events."""
    parts = [key for e in events for key in (*addressees(e, world), *e.themes, *e.manners)]
    places = [event.destination or event.place or "" for event in reversed(events)]
    owners = [key for m in (move.clause.phrases if move.clause else ()) for key in m.owners]
    borne_out = {*parts, *places, *said.named, *owners}
    asked = sorted(move.mentions, key=lambda key: key not in borne_out)
    new = [key for key in said.named if key not in asked and key in world.entities]
    kind = _ANSWERED_BY.get(answer.query.focus)
    answers = [key for key in new if answer.instead or world.entities[key].kind is kind]
    return [*(reversed(answers) if kind is Kind.PLACE else answers), *asked, *new, *parts, *places]


def _named(context: Context, keys: Iterable[str], world: World) -> Context:
    named = [k for k in dict.fromkeys(keys) if k in world.entities and k != world.suspect]
    if not named:
        return context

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


def _unanswered(context: Context, move: Move, world: World) -> Context:
    """The earlier events stay in mind for "after that", but not for a bare "when?"."""
    clause = move.clause and move.clause.with_marks(DENIED)
    return replace(_named(context, move.mentions, world), last_clause=clause)
