"""Makes a move of a query, keeping of the question's wording what the reply needs."""

from __future__ import annotations

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.events.question import Inquiry
from suspect_core.dialogue.follow_ups import PINNED
from suspect_core.dialogue.move import Gist, Move, SpeechAct
from suspect_core.dialogue.references import EVENT, kind_of
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.nouns import worded
from suspect_core.query.engine import role_of
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator, Query
from suspect_core.speech.phrases import is_home

_TURNED = {"your": "my", "my": "your", "our": "your", "said": "the", "this": "that", "some": "any"}
_ECHOES = {
    "someone": "anyone",
    "something": "anything",
    "somewhere": "anywhere",
    "you": "me",
    EVENT: "that",
}


def about_events(inquiry: Inquiry, world: World) -> Move:
    clause = inquiry.clause
    verb, rest = _predicate(clause, world)
    gist = Gist(
        sense=inquiry.sense or ("know" if clause.sense == "know" else ""),
        verb=verb,
        subject=_subject(inquiry, world),
        rest=rest,
        present=clause.present or (bool(clause.qualities) and not inquiry.events),
        span=inquiry.span,
        guessed=inquiry.guessed,
        given=_given(clause),
        details=_details(inquiry, world),
        things=_counts_things(clause),
        deeper=inquiry.deeper,
        indirect=inquiry.indirect,
        name=any(_is_person(mention, inquiry.sense) for mention in clause.strangers[:1]),
    )
    strange = () if inquiry.events else tuple(map(_unknown, clause.strangers))
    named = _named(inquiry)
    return Move(SpeechAct.QUESTION, "", None, inquiry.query, None, named, strange, gist, clause)


def about_facts(clause: Clause, query: Query, world: World, partial: bool = False) -> Move:
    """`partial` if the facts bear on the question without answering it."""
    unnamed = query.about not in clause.entities or clause.focus is Focus.AGENT
    strangers = () if query.topics else clause.strangers
    gist = Gist(
        sense=clause.sense,
        described=unnamed or any(m.described and query.about in m.ids for m in clause.phrases),
        given=_given(clause),
        name=any(mention.name for mention in strangers[:1]),
        indirect=partial,
    )
    # Of someone who is only spoken of in an event, he does not say that he never heard of them.
    unheard = (m for m in strangers if not select([_in_words(m)], world))
    strange = tuple(map(_unknown, unheard))
    return Move(SpeechAct.QUESTION, "", None, query, None, clause.entities, strange, gist, clause)


def _in_words(mention: Mention) -> Condition:
    return Condition(Operator.WORDS, values=worded(mention.words))


def _is_person(mention: Mention, sense: str) -> bool:
    return mention.name and mention.link not in ("at", "in") and sense != "go"


def _named(inquiry: Inquiry) -> tuple[str, ...]:
    """Of a pronoun's candidates, only the one that was taken."""
    used = {value for condition in inquiry.query.conditions for value in condition.values}
    named: list[str] = []
    for mention in inquiry.clause.phrases:
        taken = sorted(mention.ids, key=lambda key: key not in used)[:1]
        named += taken if mention.pronoun else mention.ids
    return (*named, *(key for mention in inquiry.clause.phrases for key in mention.owners))


def _details(inquiry: Inquiry, world: World) -> tuple[Role, ...]:
    clause = inquiry.clause
    stated = (
        c
        for c in inquiry.query.conditions
        if c.operator is not Operator.EXCEPT or c.role is not Role.ACTION
    )
    roles = [role_of(condition, world) for condition in stated]
    tools = (m for m in clause.mentions if m.link in ("with", "by", "using"))
    if inquiry.sense in ("use", "have") or any(kind_of(m, world) is Kind.THING for m in tools):
        roles.append(Role.MANNER)
    if "people" in clause.marks:
        roles.append(Role.AGENT)
    return tuple(dict.fromkeys(role for role in roles if role))


def _counts_things(clause: Clause) -> bool:
    occasions = bool(clause.asked and clause.asked.deeds) or (
        clause.mentions and not clause.asked_noun
    )
    return "people" in clause.marks or ("things" in clause.marks and not occasions)


def _given(clause: Clause) -> tuple[str, ...]:
    def definite(mention: Mention) -> bool:
        generic = mention.words.endswith("s") and not mention.determiner
        return mention.determiner not in ("a", "an", "any") and not generic

    return tuple(key for mention in filter(definite, clause.phrases) for key in mention.ids)


def _subject(inquiry: Inquiry, world: World) -> str:
    """“I” wherever the question is about his own part."""
    clause, subject = inquiry.clause, inquiry.clause.subject
    if subject is None:
        return "I" if inquiry.sense in ("be", "meet") or PINNED in clause.marks else ""
    his = subject.ids == (world.suspect,) or subject.pronoun == EVENT or subject.deeds
    return "I" if his else _echo(subject, world)


def _predicate(clause: Clause, world: World) -> tuple[str, str]:
    phrases = (_phrase(m, world) for m in clause.mentions if m.link != "besides")
    verb, rest = clause.verb, " ".join([*phrases, *clause.qualities])
    particle = verb.rpartition(" ")[2] + " "
    return verb, rest.removeprefix(particle) if " " in verb else rest


def _unknown(mention: Mention) -> str:
    """“The alarm” becomes “any alarm”: he does not grant that there is one."""
    owned = "'s" in mention.words or mention.determiner in ("his", "her", "their")
    proper = mention.name or mention.words[:1].isupper()
    return mention.said if owned or proper else f"any {mention.words}"


def _phrase(mention: Mention, world: World) -> str:
    if (
        len(mention.ids) == 1
        and is_home(mention.ids[0], world)
        and mention.link in ("", "at", "to")
    ):
        return "at home" if mention.link == "at" else "home"
    return f"{'' if mention.words == 'there' else mention.link} {_echo(mention, world)}".strip()


def _echo(mention: Mention, world: World) -> str:
    """In the interviewer's own words, which are the same whether or not he knows the thing."""
    if mention.pronoun in _ECHOES:
        return _ECHOES[mention.pronoun]
    if len(mention.ids) == 1 and not mention.described:
        speech = world.entities[mention.ids[0]].speech
        if speech.removeprefix("the ")[:1].isupper():
            return speech
    return f"{_TURNED.get(mention.determiner, mention.determiner)} {mention.words}".strip()
