"""Questions that offer a choice: A or B, before or after, which was longer."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Event, Role
from suspect_core.case.world import World
from suspect_core.dialogue.amendment import amended
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.events.inquiry import inquire
from suspect_core.dialogue.events.question import Inquiry, pin
from suspect_core.dialogue.gist import about_events
from suspect_core.dialogue.interpret import interpret
from suspect_core.dialogue.move import Move
from suspect_core.dialogue.references import bound
from suspect_core.language.clause import YOU, Clause
from suspect_core.query.engine import run
from suspect_core.query.model import Answer, Focus, Query


def chosen(clause: Clause, context: Context, world: World) -> Move:
    """The move for the option that is so."""
    options, plain = clause.options, replace(clause, options=())
    if "order" in clause.marks and clause.anchor:
        return _before_or_after(plain, context, world)
    if "order" in clause.marks and options:
        return _compared(plain, options, context, world)
    if not options or clause.focus:
        return interpret(plain, context, world)
    if clause.pick is not None and options[0].pick == clause.pick:  # "call first or write first?"
        return _compared(Clause(pick=clause.pick), (plain, *options), context, world)
    return _either(plain, options, context, world)


def _either(first: Clause, options: tuple[Clause, ...], context: Context, world: World) -> Move:
    """What follows the last option holds for all: "tea or coffee at the inn on Monday?"."""
    last = options[-1]
    if last.verbs and not (last.subject or first.mentions or first.sense):  # "buy or rent it?"
        first = first.with_mentions(*last.mentions)
    elif not last.verbs:
        first = first.with_mentions(*(mention for mention in last.mentions[1:] if mention.link))
    if not (last.subject and last.verbs):
        first = replace(first, times=first.times or last.times)
    clauses = [first, *(amended(first, option, world) for option in options)]
    linked = (c if c.link else replace(c, link=first.link, anchor=first.anchor) for c in clauses)
    moves = [interpret(one, context, world) for one in linked]
    true = [(move, answer) for move in moves if (answer := _answer(move, world)) and answer.yes]
    if first.link == "after" and all(answer.events for _, answer in true):
        true.sort(key=lambda pair: pair[1].events[0].span)
    move = true[0][0] if true else moves[0]
    open_ended = not true and last.points("someone", "something")  # "Ann or someone else?"
    return replace(move, gist=replace(move.gist, choice=not open_ended))


def _before_or_after(clause: Clause, context: Context, world: World) -> Move:
    asked = clause if clause.verbs else replace(context.last_clause or clause, times=())
    asked = replace(asked, anchor=clause.anchor, marks=asked.marks - {"order"}, focus=None)
    moves = {
        link: interpret(replace(asked, link=link), context, world) for link in ("before", "after")
    }
    link = next(
        (k for k, move in moves.items() if (answer := _answer(move, world)) and answer.yes), ""
    )
    move = moves[link or "before"]
    details = (*move.gist.details, Role.TIME)
    return replace(move, gist=replace(move.gist, choice=True, order=link, details=details))


def _compared(clause: Clause, options: tuple[Clause, ...], context: Context, world: World) -> Move:
    length = {"longer", "shorter"} & {*clause.qualities}
    if clause.verbs and not length:  # "Who did you see first, Ann or Bob?"
        options = tuple(replace(clause, mentions=o.phrases, asked=None) for o in options)
    found = [inquire(bound(_whether(o, clause), context, world), context, world) for o in options]
    if absent := [one for one in found if not one.events]:
        denial = replace(absent[0], query=replace(absent[0].query, focus=Focus.TIME))
        return about_events(denial, world)
    # "The trip back" is the later of two.
    pairs = zip(found, options, strict=True)
    events = [one.events[-1 if "again" in option.marks else 0] for one, option in pairs]
    event = _winner(events, clause, length)
    return about_events(
        Inquiry(clause, Query(Focus.ACCOUNT, (pin([event]),)), events=(event,)), world
    )


def _winner(events: list[Event], clause: Clause, length: set[str]) -> Event:
    if length:
        return (max if "longer" in length else min)(events, key=lambda event: event.span.length)
    latest = clause.pick == -1 or clause.link == "after"
    return (max if latest else min)(events, key=lambda event: event.span)


def _whether(option: Clause, clause: Clause) -> Clause:
    return Clause(
        subject=option.subject or (YOU if option.verbs else None),
        verbs=option.verbs or ("be",),
        mentions=option.mentions,
        times=option.times or clause.times,
        marks=frozenset({"ever"}),
    )


def _answer(move: Move, world: World) -> Answer | None:
    return run(move.query, world) if move.query else None
