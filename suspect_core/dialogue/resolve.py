"""From a clause and its context to a move with a query."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.arguments import worded
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.ellipsis import YOU, amended, completed
from suspect_core.dialogue.gist import gist_of, given, strange_mentions, strange_words
from suspect_core.dialogue.guesswork import (
    guessed,
    is_concrete,
    is_definite,
    is_garbled,
    is_tangled,
    loosened,
)
from suspect_core.dialogue.inquiry import Inquiry, inquire, pin
from suspect_core.dialogue.knowledge import knowledge, portrait, recalled
from suspect_core.dialogue.move import Form, Gist, Lack, Move, SpeechAct
from suspect_core.dialogue.references import Unclear, bound, kind_of, last_events, sense_of
from suspect_core.dialogue.remember import noted, remember
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.gleaning import gleaned
from suspect_core.language.inflection import stems
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import synonyms
from suspect_core.language.numbers import number_words
from suspect_core.language.verbs import exact_classes, loose_classes
from suspect_core.language.wordlists import words
from suspect_core.query.engine import run
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator, Query
from suspect_core.speech.express import express

_OPEN = (Focus.ACCOUNT, Focus.ACTION)
_KINDS = {"it": Kind.THING, "one": Kind.THING, "that": Kind.THING, "there": Kind.PLACE}


def resolve(clause: Clause, context: Context, world: World) -> Move:
    if clause.mood is Mood.TALK:
        act = SpeechAct.TALK if clause.node else SpeechAct.UNCLEAR
        form = Form.CLOSED if act is SpeechAct.UNCLEAR and clause.text.endswith("?") else None
        return Move(act, clause.text, form, node=clause.node, mentions=clause.entities)
    if "repeat" in clause.marks:
        return Move(SpeechAct.REPEAT, clause.text)
    named = tuple(key for part in (*clause.premises, clause) for key in part.entities)
    for premise in clause.premises:
        context = _after(premise, context, world)
    whole = clause
    try:
        whole = replace(completed(whole, context, world), premises=clause.premises)
        move = _chosen(whole, context, world)
    except Unclear as unclear:
        gist = Gist(lack=unclear.lack, options=unclear.options)
        kept = whole if unclear.lack is not Lack.QUESTION else None
        move = Move(
            SpeechAct.INCOMPLETE,
            "",
            gist=gist,
            clause=kept,
        )
    act = SpeechAct.ASSERTION if move.query and clause.mood is Mood.STATEMENT else move.act
    mentions = tuple(dict.fromkeys((*move.mentions, *named)))
    move = replace(move, clause=move.clause and replace(move.clause, premises=()))
    return replace(
        move,
        act=act,
        text=clause.text,
        form=_form(clause, move.query),
        mentions=mentions,
        scene=context if clause.premises else None,
    )


def _after(premise: Clause, context: Context, world: World) -> Context:
    """The context as if he had been asked about the premise first."""
    ordered = (
        not premise.subject
        and premise.entities
        and any(is_definite(v, world) for v in premise.verbs)
    )
    about_story = (premise.mood is not Mood.ASIDE or ordered) and (premise.phrases or premise.verbs)
    if premise.mood is Mood.FRAGMENT:
        premise = replace(
            premise,
            marks=premise.marks | {"ever"},
            mentions=tuple(m for m in premise.mentions if not m.strange),
        )
    if (about_story and premise.verbs) or (
        about_story
        and not (
            premise.mood is Mood.FRAGMENT
            and not any(
                m.deeds or m.events or (m.link and m.ids) or kind_of(m, world) is Kind.PLACE
                for m in premise.mentions
            )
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
                or (
                    not move.strange
                    and premise.subject
                    and premise.subject.pronoun == "you"
                    and not premise.present
                )
            )
        ):
            return remember(context, move, answer, express(move, answer, world, 0), world)
    context = noted(premise, context, world)
    return (
        replace(context, last_clause=replace(premise, subject=YOU))
        if premise.mood is Mood.FRAGMENT and premise.mentions[1:]
        else context
    )


def _chosen(clause: Clause, context: Context, world: World) -> Move:
    """Of "A or B", the one that is so."""
    if (
        clause.pick is not None
        and clause.options
        and clause.options[0].pick == clause.pick
        and not clause.focus
    ):
        clause = replace(
            clause,
            marks=clause.marks | {"order"},
            verbs=(),
            mentions=(),
            options=(replace(clause, options=()), *clause.options),
        )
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
    clauses = [
        one if one.link else replace(one, link=first.link, anchor=first.anchor) for one in clauses
    ]
    moves = [_single(one, context, world) for one in clauses]
    answers = [(move, run(move.query, world)) for move in moves if move.query]
    true = [(move, answer) for move, answer in answers if answer.yes]
    if clause.link == "after" and all(answer.events for _, answer in true):
        true.sort(key=lambda pair: pair[1].events[0].span)
    open_ended = any(m.pronoun in ("someone", "something") for m in last.mentions)
    if not true:
        return replace(moves[0], gist=replace(moves[0].gist, choice=not open_ended))
    move = true[0][0]
    return replace(move, gist=replace(move.gist, choice=True))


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
    longer = {"longer", "shorter"} & {*clause.qualities}
    if clause.verbs and not longer:  # "Who did you see first, Ann or Bob?"
        parts = tuple(replace(clause, mentions=part.phrases, asked=None) for part in parts)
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
    if longer and all(one.events for one in found):
        # "The trip back" is the later of two.
        ways = [
            one.events[-1 if "again" in part.marks else 0]
            for one, part in zip(found, parts, strict=True)
        ]
        way = (max if "longer" in longer else min)(ways, key=lambda event: event.span.length)
        return _move(Inquiry(clause, Query(Focus.ACCOUNT, (pin([way]),)), events=(way,)), world)
    if absent := [one for one in found if not one.events]:
        return _move(replace(absent[0], query=replace(absent[0].query, focus=Focus.TIME)), world)
    pick = max if clause.pick == -1 or clause.link == "after" else min
    chosen = pick(found, key=lambda one: one.events[0].span)
    query = Query(Focus.ACCOUNT, (*chosen.query.conditions, pin(chosen.events[:1])))
    return _move(replace(chosen, sense="", query=query), world)


def _single(clause: Clause, context: Context, world: World) -> Move:
    move = _as_parsed(clause, context, world)
    answer = run(move.query, world) if move.query else None
    if (answer and (answer.yes or answer.topics)) or not is_tangled(clause, world):
        return move
    plain = gleaned(clause, lexicon_of(world))
    with suppress(Unclear):
        second = plain and _as_parsed(plain, context, world)
        if second and second.query and run(second.query, world).yes:
            return replace(second, gist=replace(second.gist, figurative=second.query.about is None))
    return move


def _as_parsed(clause: Clause, context: Context, world: World) -> Move:
    clause = bound(
        _with_relatives(_as_learning(clause, context, world), context, world), context, world
    )
    query, partial = knowledge(clause, context, world), False
    if clause.topic == "price" and not (query and query.topics):
        query = _price(clause, context, world) or query
    if clause.focus is Focus.COUNT and "things" in clause.marks:
        query = _number(clause, context, world) or query
    if query is None:
        inquiry = _inquiry(_about_events(clause), context, world)
        asks_owner = clause.present and not clause.subject
        query = (
            None
            if inquiry.events and not (asks_owner or inquiry.figurative)
            else recalled(clause, world)
        )
        if (
            query is None
            and not inquiry.events
            and not run(inquiry.query, world).instead
            and (told := portrait(clause, world))
        ):
            query, partial = told[0], not told[1]
            query = replace(query, focus=Focus.VERIFY) if not (partial or clause.focus) else query
        if (
            query is None
            and not inquiry.events
            and clause.mood is Mood.QUESTION
            and is_garbled(clause, world)
            and not clause.focus
        ):
            strange = [m.words for m in clause.phrases if m.strange and not is_concrete(m)]
            # A no might deny what he would grant in other words.
            if strange and not any(is_definite(verb, world) for verb in clause.verbs[:1]):
                return Move(
                    SpeechAct.INCOMPLETE,
                    "",
                    strange=(strange[0],),
                    gist=Gist(lack=Lack.WORD),
                    clause=clause,
                )
        if query is None:
            return _move(inquiry, world)
    elif query.about is None:
        return _move(Inquiry(clause, query, events=select(query.conditions, world)), world)
    elif not query.topics:
        query = recalled(clause, world) or query
        if (
            not query.topics
            and clause.topic in ("", "details", "job", "age", "price")
            and (told := portrait(clause, world))
        ):
            query, partial = told[0], not told[1]
            query = replace(query, focus=Focus.VERIFY) if not (partial or clause.focus) else query
    described = (
        clause.focus is Focus.AGENT
        or query.about not in clause.entities
        or any(m.described and query.about in m.ids for m in clause.phrases)
    )
    strangers = [] if query.topics else strange_mentions(clause)
    name = any(mention.name for mention in strangers[:1])
    gist = Gist(
        sense=sense_of(clause),
        described=described,
        given=given(clause),
        name=name,
        figurative=partial,
    )
    heard_of = any(
        select([Condition(Operator.WORDS, values=worded(m.words))], world) for m in strangers
    )
    strange = strange_words(clause) if strangers and not heard_of else ()
    return Move(
        SpeechAct.QUESTION,
        "",
        query=query,
        mentions=clause.entities,
        strange=strange,
        gist=gist,
        clause=clause,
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
    strange = () if inquiry.events else strange_words(clause)
    owners = tuple(key for m in clause.phrases for key in m.owners)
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
        (*mentions, *owners),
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
        if (mention.deeds and (not mention.ids or len(inner.phrases) > 1)) or mention.events:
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
    focus = (
        query.focus
        if query
        and not clause.topic
        and (clause.focus is Focus.ACCOUNT or sense_of(clause) in ("do", "happen"))
        else clause.focus or (query and query.focus)
    )
    if focus in _OPEN or clause.focus is Focus.ACCOUNT:
        return Form.OPEN
    return Form.CLOSED if focus in (None, Focus.VERIFY) else Form.PROBING


def _inquiry(clause: Clause, context: Context, world: World) -> Inquiry:
    """The literal reading if it fits an event; else the figurative one."""
    literal = inquire(clause, context, world)
    if literal.events or literal.query.unless or literal.clause.anchor is not clause.anchor:
        return literal
    if (
        clause.link
        and clause.anchor is None
        and clause.focus
        and any(is_definite(v, world) for v in clause.verbs)
    ):
        with suppress(Unclear):  # "Where did you hide it later?"
            if (unlinked := inquire(replace(clause, link=""), context, world)).events:
                return unlinked
    if plain := loosened(clause, world):
        with suppress(Unclear):
            if (loose := inquire(plain, context, world)).events:
                return loose
    plainly_no = (
        sense_of(clause)
        and not is_garbled(clause, world)
        and not clause.purpose
        and not clause.content
        and (
            clause.focus is None
            or (
                clause.subject
                and clause.subject.pronoun == "you"
                and not any(kind_of(m, world) is Kind.THING for m in clause.mentions)
            )
        )
    )
    if plainly_no or clause.marks & {"else", "alone"} or (clause.present and not clause.focus):
        return literal
    timed = [c for c in literal.query.conditions if c.operator is Operator.BETWEEN]
    if events := guessed(clause, select(timed, world), context, world):
        focus = (
            Focus.ACTION
            if literal.query.focus is Focus.THEME and sense_of(clause)
            else literal.query.focus
        )
        return Inquiry(clause, Query(focus, (pin(events),)), events=events, figurative=True)
    return literal


def _price(clause: Clause, context: Context, world: World) -> Query | None:
    """What was paid is told by the money in an event, or by its details."""
    asked = replace(clause, topic="", focus=Focus.THEME, asked=None, present=False)
    paying = clause.verbs and clause.verbs != ("be",)
    events = _inquiry(asked, context, world).events if paying else ()
    if not events and not any(mention.strange for mention in clause.phrases):
        events = last_events(context, world)
    named = [key for mention in clause.phrases for key in mention.ids]
    for event in (*events, None):
        for entity in (
            world.entities[key]
            for key in ((*event.manners, *event.themes) if event else named)
            if key in world.entities
        ):
            if event and stems(entity.speech) & words("nouns", "currency"):
                return Query(
                    Focus.MANNER if entity.id in event.manners else Focus.THEME, (pin([event]),)
                )
            value = entity.facts.get("value")
            money = stems(f"{entity.speech} {entity.type}") & {"money", *synonyms("money")}
            if value and (money or stems(value.text) & words("nouns", "payment")):
                return Query(Focus.FACT, about=entity.id, topics=("value",))
        if event and stems(event.details) & words("nouns", "currency"):
            return Query(Focus.ACCOUNT, (pin([event]),))
    return None


def _as_learning(clause: Clause, context: Context, world: World) -> Clause:
    """ "How do you know that?" asks for the event in which he found it out."""
    frames = (
        frame for verb in clause.verbs for frame in (*exact_classes(verb), *loose_classes(verb))
    )
    if (
        clause.topic
        and clause.focus in (Focus.TIME, Focus.DURATION, Focus.END, Focus.REASON)
        and clause.topic != "age"
    ):
        return replace(clause, topic="")
    if (
        clause.topic
        and clause.subject
        and clause.subject.pronoun == "you"
        and not clause.present
        and sense_of(clause) == ""
        and any(f.aim or f.name == "research" for f in frames)
    ):
        return replace(
            clause, topic="", content=(clause.topic, *clause.content)
        )  # "...look up its value"
    if sense_of(clause) != "know" or clause.focus not in (Focus.MANNER, Focus.TIME):
        return clause
    if any(kind_of(m, world) is Kind.PERSON or m.pronoun in ("he", "she") for m in clause.mentions):
        return clause
    last = context.last_query
    said = [word for m in clause.mentions if not m.pronoun for word in m.words.lower().split()]
    if not said and not clause.content and last and last.about in world.entities:
        said = [*last.topics, *world.entities[last.about].speech.split()[-1:]]
    return replace(
        clause,
        verbs=("learn",),
        mentions=(),
        content=(*said, *clause.content),
        present=False,
        topic="",
    )


def _number(clause: Clause, context: Context, world: World) -> Query | None:
    """ "How many?" may be answered by a thing's details: "They were twelve uncut stones"."""
    named = clause.asked.ids if clause.asked and clause.asked.words else ()
    bare = not (clause.asked and clause.asked.words) and not clause.entities
    for key in named or (
        context.last_thing[:1]
        if bare and context.last_thing[:1] and context.last_thing[0] in context.last_named
        else ()
    ):
        details = world.entities[key].facts.get("details") if key in world.entities else None
        if details and stems(details.text) & (number_words() - {"one"}):
            return Query(Focus.FACT, about=key, topics=("details",))
    return None
