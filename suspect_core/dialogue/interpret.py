"""The query for one whole clause: about a fact if it can be, and else about events."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.descriptions import described
from suspect_core.dialogue.events.inquiry import inquire
from suspect_core.dialogue.events.question import Inquiry
from suspect_core.dialogue.facts import amounts
from suspect_core.dialogue.facts.identity import identity
from suspect_core.dialogue.facts.mentioning import fact_with_words, portrait
from suspect_core.dialogue.facts.topics import on_topic
from suspect_core.dialogue.figures import is_definite
from suspect_core.dialogue.gist import about_events, about_facts
from suspect_core.dialogue.move import Gist, Lack, Move, SpeechAct
from suspect_core.dialogue.references import bound, kind_of
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.verbs import meanings
from suspect_core.query.engine import run
from suspect_core.query.model import Focus, Query

_TIMES = (Focus.TIME, Focus.DURATION, Focus.END, Focus.REASON)
_PORTRAYED = ("", "details", "job", "age", "price")  # topics that other facts may bear on


def interpret(clause: Clause, context: Context, world: World) -> Move:
    """Raises Unclear if he must ask back."""
    clause = bound(described(_plain(clause, context, world), context, world), context, world)
    query = _fact(clause, context, world)
    if query is None:
        return _from_events(clause, context, world)
    if query.about is None:
        return about_events(Inquiry(clause, query, events=run(query, world).events), world)
    other = None if query.topics else _other_fact(clause, world, clause.topic in _PORTRAYED)
    return other or about_facts(clause, query, world)


def _fact(clause: Clause, context: Context, world: World) -> Query | None:
    query = (on_topic if clause.topic else identity)(clause, context, world)
    if clause.topic == "price" and not (query and query.topics):
        return amounts.price(clause, context, world) or query
    if clause.focus is Focus.COUNT and "things" in clause.marks:
        return amounts.number(clause, context, world) or query
    return query


def _other_fact(clause: Clause, world: World, or_portrait: bool) -> Move | None:
    if query := fact_with_words(clause, world):
        return about_facts(clause, query, world)
    told = portrait(clause, world) if or_portrait else None
    return about_facts(clause, told[0], world, partial=told[1]) if told else None


def _from_events(clause: Clause, context: Context, world: World) -> Move:
    inquiry = inquire(_as_account(clause), context, world)
    if inquiry.events:
        asks_owner = clause.present and not clause.subject
        fact = _other_fact(clause, world, or_portrait=False) if asks_owner else None
        return fact or about_events(inquiry, world)
    if fact := _other_fact(clause, world, or_portrait=not run(inquiry.query, world).instead):
        return fact
    # A no might deny what he would grant in other words.
    figures = [mention.words for mention in clause.strangers if not mention.concrete]
    closed = clause.mood is Mood.QUESTION and not clause.focus
    if figures and closed and not is_definite(clause, world) and not clause.present:
        gist = Gist(lack=Lack.WORD)
        return Move(SpeechAct.INCOMPLETE, "", strange=(figures[0],), gist=gist, clause=clause)
    return about_events(inquiry, world)


def _as_account(clause: Clause) -> Clause:
    """Where he has no facts on someone, he tells what they did together."""
    subject = clause.subject
    who = (
        clause.focus in (Focus.AGENT, Focus.THEME) and clause.verb == "be" and not clause.asked_link
    )
    named = subject and subject.ids and not (subject.deeds or clause.mine)
    if (
        who and named and not clause.mentions and not clause.times
    ) or clause.topic == "relationship":
        return Clause(clause.text, clause.mood, focus=Focus.ACCOUNT, mentions=clause.others)
    return clause


def _plain(clause: Clause, context: Context, world: World) -> Clause:
    """Rewords what only looks like a question about a fact, or about the last event."""
    if clause.topic not in ("", "age", "residence") and clause.focus in _TIMES:
        return replace(clause, topic="")
    finds = any(frame.aim or frame.name == "research" for frame in meanings(clause.verb))
    if clause.topic and clause.mine and finds and not (clause.present or clause.sense):
        return replace(
            clause, topic="", content=(clause.topic, *clause.content)
        )  # "check its value"
    if clause.sense == "know" and clause.focus in (Focus.MANNER, Focus.TIME):
        return _as_learning(clause, context, world)
    did_it = clause.verb == "do" and [m.words for m in clause.others] == ["it"]
    if did_it and clause.mine and not (clause.focus or clause.times or clause.marked("alone")):
        return replace(clause, mentions=(Mention("crime", "the", deeds=("steal",)),))
    return clause


def _as_learning(clause: Clause, context: Context, world: World) -> Clause:
    """“How do you know that?” asks for the event in which he found it out."""
    if clause.points("he", "she") or any(kind_of(m, world) is Kind.PERSON for m in clause.mentions):
        return clause
    last = context.last_query
    said = [word for m in clause.mentions if not m.pronoun for word in m.words.lower().split()]
    if not (said or clause.content) and last and last.about and last.about in world.entities:
        said = [*last.topics, world.entities[last.about].speech.split()[-1]]
    content = (*said, *clause.content)
    return replace(clause, verbs=("learn",), mentions=(), content=content, present=False, topic="")
