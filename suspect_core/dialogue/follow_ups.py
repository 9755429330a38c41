"""Fragments that ask the last question again: "And on Tuesday?", "To Ann?", "No, the 5th"."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.amendment import amended, counterpart
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.references import EVENT, kind_of
from suspect_core.language.clause import YOU, Clause, Mention, Mood
from suspect_core.query.model import Focus

PINNED = "pinned"  # the mark of a question about the very events last told
DENIED = "denied"  # the mark of a question that led to no event, so that "when?" has none
# Marks that do not carry over to the next question.
PASSING = frozenset(
    {"repair", "switch", "and", "tag", "negated", "else", "cut", "alone", "start", "end", DENIED}
)
_CONTINUES = ("repair", "switch", "and")
_TIMES = (Focus.TIME, Focus.END, Focus.DURATION)
_ASKS_FOR = {
    Kind.PERSON: (Focus.AGENT, Focus.SUBJECT),
    Kind.PLACE: (Focus.PLACE,),
    Kind.THING: (Focus.THEME, Focus.MANNER),
    None: (Focus.AGENT, Focus.THEME, Focus.MANNER),
}


def opens_a_subject(clause: Clause, last: Clause, context: Context, world: World) -> bool:
    """A bare name or day asks to be told of it, unless the last question has a place for it."""
    if clause.options or context.last_query is None:
        return False
    if clause.mentions:
        first = clause.mentions[0]
        fits = first.link or "repair" in clause.marks or _fills_focus(first, last, world)
        return not fits and counterpart(last, first, world) is None
    announced = not (clause.text.endswith("?") or clause.marked(*_CONTINUES) or clause.clocked)
    timeless = bool(last.topic) or last.present or bool(last.subject and last.subject.strange)
    whole = "whole" in clause.marks or (announced and len(clause.text.split()) > 3)
    return bool(clause.times) and (timeless or whole)


def follow_up(clause: Clause, last: Clause, context: Context, world: World) -> Clause:
    answered = context.last_query is not None
    marks = last.marks - (PASSING - {"alone"} if answered else {"cut", DENIED})
    last = replace(last, marks=marks - {PINNED}, text=clause.text, mood=Mood.QUESTION)
    if not last.topic and (clause.options or (answered and _is_guess(clause, last, world))):
        return _guess(clause, last, context, world)
    if clause.times and answered:
        last = _for_another_time(clause, last)
    if clause.pick is not None:
        last = replace(last, link="", anchor=None)
    return replace(amended(last, clause, world), options=clause.options)


def _fills_focus(mention: Mention, last: Clause, world: World) -> bool:
    return not (last.topic or last.present) and last.focus in _ASKS_FOR[kind_of(mention, world)]


def _is_guess(clause: Clause, last: Clause, world: World) -> bool:
    """“To Ann?” offers an answer, where “and to Ann?” asks anew."""
    if clause.marked(*_CONTINUES):
        return False
    added = (m for m in clause.mentions if m.link and counterpart(last, m, world) is None)
    offered = any(added) or any(_fills_focus(m, last, world) for m in clause.mentions)
    dated = bool(clause.times) and last.focus in (Focus.TIME, Focus.END)
    return offered or dated or clause.purpose is not None


def _guess(clause: Clause, last: Clause, context: Context, world: World) -> Clause:
    placed = any(part.mentions[1:] for part in (clause, *clause.options))
    if placed and clause.options:  # "Tea or coffee at the inn?"
        return replace(clause, subject=YOU, verbs=("be",), mood=Mood.QUESTION)
    if context.last_events and not placed:
        that = Mention("it", pronoun=EVENT)
        return replace(clause, subject=that, verbs=("be",), mood=Mood.QUESTION)
    whether = replace(last, focus=None, asked=None)
    return replace(amended(whether, clause, world), options=clause.options)


def _for_another_time(clause: Clause, last: Clause) -> Clause:
    """Drops what held only of the earlier time: "there", "to him"."""
    stepped = any(point.delta for _, point in clause.times)
    doing = Clause(last.text, Mood.QUESTION, focus=Focus.THEME, subject=YOU, verbs=("do",))
    if stepped and last.focus is not Focus.PLACE and (last.focus or last.sense == "be"):
        return doing
    if last.focus is None:
        return last
    same_stay = last.focus in _TIMES and not any(point.timed for _, point in clause.times)

    def holds(mention: Mention) -> bool:
        passing = last.sense in ("do", "be") and (mention.pronoun or last.focus is Focus.ACCOUNT)
        return mention.pronoun != EVENT and (
            same_stay or not (passing or mention.pronoun == "there")
        )

    mentions = tuple(filter(holds, last.mentions))
    if last.focus in _TIMES and last.sense and not mentions:
        return doing
    return replace(
        last,
        mentions=mentions,
        subject=YOU if last.subject and last.subject.pronoun == EVENT else last.subject,
    )
