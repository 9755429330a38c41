"""From a clause and its context to a move with a query."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.choices import chosen
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.ellipsis import completed
from suspect_core.dialogue.figures import is_definite
from suspect_core.dialogue.interpret import interpret
from suspect_core.dialogue.move import Form, Gist, Lack, Move, SpeechAct
from suspect_core.dialogue.references import Unclear, kind_of
from suspect_core.dialogue.remember import noted, remember
from suspect_core.language.clause import YOU, Clause, Mood
from suspect_core.query.engine import run
from suspect_core.query.model import Focus, Query
from suspect_core.speech.express import express


def resolve(clause: Clause, context: Context, world: World) -> Move:
    if clause.mood is Mood.TALK:
        act = SpeechAct.TALK if clause.node else SpeechAct.UNCLEAR
        form = Form.CLOSED if not clause.node and clause.text.endswith("?") else None
        return Move(act, clause.text, form, node=clause.node, mentions=clause.entities)
    if "repeat" in clause.marks:
        return Move(SpeechAct.REPEAT, clause.text)
    for premise in clause.premises:
        context = _after(premise, context, world)
    move = _move(clause, context, world)
    named = (key for part in (*clause.premises, clause) for key in part.entities)
    return replace(
        move,
        act=SpeechAct.ASSERTION if move.query and clause.mood is Mood.STATEMENT else move.act,
        text=clause.text,
        form=_form(clause, move.query),
        mentions=tuple(dict.fromkeys((*move.mentions, *named))),
        clause=move.clause and replace(move.clause, premises=()),
        scene=context if clause.premises else None,
    )


def _move(clause: Clause, context: Context, world: World) -> Move:
    try:
        clause = replace(completed(clause, context, world), premises=clause.premises)
        return chosen(clause, context, world)
    except Unclear as unclear:
        kept = None if unclear.lack is Lack.QUESTION else clause
        gist = Gist(lack=unclear.lack, options=unclear.options)
        return Move(SpeechAct.INCOMPLETE, "", gist=gist, clause=kept)


def _after(premise: Clause, context: Context, world: World) -> Context:
    """The context as if he had been asked about the premise first."""
    if premise.mood is Mood.FRAGMENT:
        known = tuple(mention for mention in premise.mentions if not mention.strange)
        premise = replace(premise.with_marks("ever"), mentions=known)
    if _tells_of_events(premise, world):
        with suppress(Unclear):
            move = interpret(replace(premise, verbs=premise.verbs or ("be",)), context, world)
            answer = run(move.query, world) if move.query else None
            denied = premise.mine and not premise.present and not move.strange
            if answer and (answer.yes or denied):
                return remember(context, move, answer, express(move, answer, world, 0), world)
    context = noted(premise, context, world)
    if premise.mood is Mood.FRAGMENT and premise.mentions[1:]:  # "Trips to the inn. How many?"
        return replace(context, last_clause=replace(premise, subject=YOU))
    return context


def _tells_of_events(premise: Clause, world: World) -> bool:
    if premise.mood is Mood.ASIDE:
        return not premise.subject and bool(premise.entities) and is_definite(premise, world)
    if premise.mood is Mood.FRAGMENT and not premise.verbs:
        return any(
            m.deeds or m.events or (m.ids and (m.link or kind_of(m, world) is Kind.PLACE))
            for m in premise.mentions
        )
    return bool(premise.phrases or premise.verbs)


def _form(clause: Clause, query: Query | None) -> Form:
    if clause.mood is Mood.STATEMENT:
        return Form.STATEMENT
    if clause.options or clause.marked("choice", "order"):
        return Form.CHOICE
    if clause.marked("tag", "negated") and clause.focus is None:
        return Form.LEADING
    focus = query.focus if query else clause.focus
    stepping = clause.focus is None or clause.sense in ("do", "happen")
    if clause.focus is Focus.ACCOUNT or (stepping and focus in (Focus.ACCOUNT, Focus.ACTION)):
        return Form.OPEN
    return Form.CLOSED if clause.focus is None and focus in (None, Focus.VERIFY) else Form.PROBING
