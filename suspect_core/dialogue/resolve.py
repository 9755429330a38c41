"""From a clause and its context to a move with a query."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.ellipsis import YOU, amended, completed
from suspect_core.dialogue.gist import gist_of, given, strange_words
from suspect_core.dialogue.inquiry import Inquiry, inquire, pin
from suspect_core.dialogue.knowledge import knowledge
from suspect_core.dialogue.move import Form, Gist, Lack, Move, SpeechAct
from suspect_core.dialogue.references import Unclear, bound, kind_of, sense_of
from suspect_core.dialogue.remember import noted, remember
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.inflection import stems
from suspect_core.query.engine import run
from suspect_core.query.model import Focus, Query
from suspect_core.speech.express import express

_OPEN = (Focus.ACCOUNT, Focus.ACTION)
_KINDS = {"it": Kind.THING, "one": Kind.THING, "that": Kind.THING, "there": Kind.PLACE}


def resolve(clause: Clause, context: Context, world: World) -> Move:
    if clause.mood is Mood.TALK:
        act = SpeechAct.TALK if clause.node else SpeechAct.UNCLEAR
        return Move(act, clause.text, node=clause.node, mentions=clause.entities)
    if "repeat" in clause.marks:
        return Move(SpeechAct.REPEAT, clause.text)
    named = tuple(key for part in (*clause.premises, clause) for key in part.entities)
    for premise in clause.premises:
        context = _after(premise, context, world)
    whole = replace(clause, premises=())
    try:
        whole = completed(whole, context, world)
        move = _chosen(whole, context, world)
    except Unclear as unclear:
        gist = Gist(lack=unclear.lack, options=unclear.options)
        kept = whole if unclear.lack is not Lack.QUESTION else None
        move = Move(
            SpeechAct.INCOMPLETE,
            "",
            strange=(unclear.word,) * bool(unclear.word),
            gist=gist,
            clause=kept,
        )
    act = SpeechAct.ASSERTION if move.query and clause.mood is Mood.STATEMENT else move.act
    mentions = tuple(dict.fromkeys((*move.mentions, *named)))
    return replace(
        move, act=act, text=clause.text, form=_form(clause, move.query), mentions=mentions
    )


def _after(premise: Clause, context: Context, world: World) -> Context:
    """The context as if he had been asked about the premise first."""
    about_story = premise.mood is not Mood.ASIDE and (premise.entities or premise.verbs)
    if about_story and not (
        premise.mood is Mood.FRAGMENT
        and not any(
            m.deeds or m.events or kind_of(m, world) is Kind.PLACE for m in premise.mentions
        )
    ):
        try:
            move = _single(replace(premise, verbs=premise.verbs or ("be",)), context, world)
        except Unclear:
            move = None
        answer = run(move.query, world) if move and move.query else None
        if (
            move
            and answer
            and (
                answer.yes
                or not move.strange
                and premise.subject
                and premise.subject.pronoun == "you"
                and not premise.present
            )
        ):
            return remember(context, move, answer, express(move, answer, world, 0), world)
    return noted(premise, context, world)


def _chosen(clause: Clause, context: Context, world: World) -> Move:
    """Of "A or B", the one that is so."""
    if "order" in clause.marks:
        return _order(clause, context, world)
    if not clause.options or clause.focus:
        return _single(replace(clause, options=()), context, world)
    first = replace(clause, options=())
    last = clause.options[-1]
    if last.times and not first.times and not (last.subject and last.verbs):
        first = replace(first, times=last.times)
    tail = tuple(m for m in last.mentions[1:] if m.link) if not last.verbs else ()
    first = replace(first, mentions=(*first.mentions, *tail))
    clauses = [first, *(amended(first, option, world) for option in clause.options)]
    moves = [_single(one, context, world) for one in clauses]
    true = [move for move in moves if move.query and run(move.query, world).yes]
    both_asked = any(m.pronoun in ("someone", "something") for m in last.mentions) and not true
    move = (true or moves)[0]
    return replace(move, gist=replace(move.gist, choice=not both_asked))


def _order(clause: Clause, context: Context, world: World) -> Move:
    if clause.anchor is not None:  # "before or after the sale?"
        plain = replace(clause, marks=clause.marks - {"order"}, options=(), focus=None)
        if not plain.verbs:
            plain = replace(
                context.last_clause or plain, anchor=clause.anchor, focus=None, times=()
            )
        moves = {
            link: _single(replace(plain, link=link), context, world) for link in ("before", "after")
        }
        link = next((link for link, m in moves.items() if m.query and run(m.query, world).yes), "")
        move = moves[link or "before"]
        details = (*move.gist.details, Role.TIME)
        return replace(move, gist=replace(move.gist, choice=True, order=link, details=details))
    parts = clause.options or (clause,)
    asked = [
        replace(
            p,
            focus=None,
            options=(),
            pick=None,
            subject=p.subject or (YOU if p.verbs else None),
            verbs=p.verbs or ("be",),
            ongoing=False,
            marks=frozenset({"ever"}),
        )
        for p in parts
    ]
    found = [inquire(bound(part, context, world), context, world) for part in asked]
    if absent := [one for one in found if not one.events]:
        return _move(replace(absent[0], query=replace(absent[0].query, focus=Focus.TIME)), world)
    pick = max if clause.pick == -1 or clause.link == "after" else min
    chosen = pick(found, key=lambda one: one.events[0].span)
    return _move(
        replace(
            chosen,
            sense="",
            query=Query(Focus.TIME, (*chosen.query.conditions, pin(chosen.events[:1]))),
        ),
        world,
    )


def _single(clause: Clause, context: Context, world: World) -> Move:
    clause = bound(_with_relatives(clause, context, world), context, world)
    query = knowledge(clause, context, world)
    if query is None:
        return _move(inquire(_about_events(clause), context, world), world)
    described = (
        any(m.described and query.about in m.ids for m in clause.phrases)
        or query.about not in clause.entities
    )
    gist = Gist(sense=sense_of(clause), described=described, given=given(clause))
    return Move(
        SpeechAct.QUESTION, "", query=query, mentions=clause.entities, gist=gist, clause=clause
    )


def _about_events(clause: Clause) -> Clause:
    """Where he has no facts on someone, he tells what they did together."""
    who = (
        clause.focus in (Focus.AGENT, Focus.THEME)
        and clause.verbs == ("be",)
        and not clause.mentions
    )
    bare = (
        who
        and clause.subject
        and clause.subject.pronoun != "you"
        and clause.subject.ids
        and not clause.times
        and not (clause.asked and clause.asked.link)
    )
    if (bare and not (clause.subject and clause.subject.deeds)) or clause.topic == "relationship":
        others = tuple(m for m in clause.phrases if m.pronoun != "you")
        return replace(
            clause,
            focus=Focus.ACCOUNT,
            subject=None,
            mentions=others,
            verbs=(),
            topic="",
            present=False,
        )
    return clause


def _move(inquiry: Inquiry, world: World) -> Move:
    clause = inquiry.clause
    strange = () if inquiry.events else strange_words(clause, world)
    used = {value for condition in inquiry.query.conditions for value in condition.values}
    mentions = tuple(
        key
        for m in clause.phrases
        for key in (m.ids if not m.pronoun else [k for k in m.ids if k in used][:1] or m.ids[:1])
    )
    return Move(
        SpeechAct.QUESTION,
        "",
        None,
        inquiry.query,
        None,
        mentions,
        strange,
        gist_of(inquiry, world),
        clause,
    )


def _with_relatives(clause: Clause, context: Context, world: World) -> Clause:
    """ "The man you met" is found by asking whom he met. "The call you made" adds its details."""
    for mention in clause.phrases:
        inner = mention.relative
        if inner is None:
            continue
        plain = replace(mention, relative=None)
        if mention.deeds and (not mention.ids or len(inner.phrases) > 1) or mention.events:
            extra = tuple(m for m in inner.mentions if m.pronoun != "you")
            clause = replace(
                clause, mentions=(*clause.mentions, *extra), times=clause.times or inner.times
            )
        elif len(mention.ids) != 1:
            plain = _described(plain, inner, context, world)
        clause = replace(
            clause,
            subject=plain if clause.subject is mention else clause.subject,
            mentions=tuple(plain if m is mention else m for m in clause.mentions),
        )
    return clause


def _described(mention: Mention, inner: Clause, context: Context, world: World) -> Mention:
    if mention.strange:
        return mention
    kind = kind_of(mention, world) or _KINDS.get(mention.pronoun, Kind.PERSON)
    pool = [
        k
        for k in mention.ids or world.entities
        if world.entities[k].kind is kind and k != world.suspect
    ]
    asked = bound(replace(inner, focus=Focus.ACCOUNT, marks=inner.marks | {"ever"}), context, world)
    events = inquire(asked, context, world).events if not inner.present and not inner.topic else ()
    parts = (
        k
        for e in events
        for k in (*world.company(e), *e.themes, *e.manners, e.destination or e.place)
    )
    found = [key for key in dict.fromkeys(parts) if key in pool and key not in asked.entities]
    if not found:
        said = stems(" ".join([*inner.verbs, *(m.words for m in inner.mentions)])) - {"be", "the"}
        scores = {
            k: len(
                said
                & stems(
                    " ".join(
                        [
                            world.entities[k].speech,
                            *(f.text for f in world.entities[k].facts.values()),
                        ]
                    )
                )
            )
            for k in pool
        }
        found = [key for key, score in scores.items() if score and score == max(scores.values())]
    if found or mention.ids:
        return replace(mention, ids=tuple(found) or mention.ids, pronoun="", described=True)
    return replace(mention, pronoun="", words=f"such {mention.words}", determiner="")


def _form(clause: Clause, query: Query | None) -> Form:
    if clause.mood is Mood.STATEMENT:
        return Form.STATEMENT
    if clause.options or clause.marks & {"choice", "order"}:
        return Form.CHOICE
    if clause.marks & {"tag", "negated"} and clause.focus is None:
        return Form.LEADING
    focus = query.focus if query else clause.focus
    if focus in _OPEN or clause.focus is Focus.ACCOUNT:
        return Form.OPEN
    return Form.CLOSED if focus in (None, Focus.VERIFY) else Form.PROBING
