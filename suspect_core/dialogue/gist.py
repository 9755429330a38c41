"""Keeps of a question's wording what the reply needs."""

from __future__ import annotations

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.ellipsis import PINNED
from suspect_core.dialogue.inquiry import Inquiry
from suspect_core.dialogue.move import Gist
from suspect_core.dialogue.references import EVENT, kind_of, sense_of
from suspect_core.language.clause import Clause, Mention
from suspect_core.query.engine import role_of
from suspect_core.query.model import Operator
from suspect_core.speech.phrases import is_home, name

_TURNED = {"your": "my", "my": "your", "our": "your", "said": "the", "this": "that", "some": "any"}
_DENIED = {"someone": "anyone", "something": "anything", "somewhere": "anywhere", EVENT: "that"}


def gist_of(inquiry: Inquiry, world: World) -> Gist:
    clause, query = inquiry.clause, inquiry.query
    subject = clause.subject
    mine = subject is not None and (subject.pronoun == "you" or subject.ids == (world.suspect,))
    roles = [
        role_of(c, world)
        for c in query.conditions
        if c.operator is not Operator.EXCEPT or c.role is not Role.ACTION
    ]
    if (
        any(c.role is Role.MANNER for c in query.conditions)
        or any(
            m.link in ("with", "by", "using") and kind_of(m, world) is Kind.THING
            for m in clause.mentions
        )
        or inquiry.sense in ("use", "have")
    ):
        roles.append(Role.MANNER)
    roles += [Role.AGENT] * ("people" in clause.marks)
    strangers = strange_mentions(clause)
    return Gist(
        sense=inquiry.sense or ("know" if sense_of(clause) == "know" else ""),
        verb=clause.verbs[
            -1
            if len(clause.verbs) > 1
            and clause.mentions
            and clause.mentions[0].link == clause.verbs[0].split()[-1]
            else 0
        ]
        if clause.verbs
        else "",
        subject="I"
        if mine
        or (subject and (subject.pronoun == EVENT or subject.deeds))
        or (not subject and (inquiry.sense in ("be", "meet") or PINNED in clause.marks))
        else _echo(subject, world)
        if subject
        else "",
        rest=_after_verb(
            clause,
            " ".join(
                [
                    *(_phrase(m, world) for m in clause.mentions if m.link != "besides"),
                    *clause.qualities,
                ]
            ),
        ),
        present=clause.present or (bool(clause.qualities) and not inquiry.events),
        span=inquiry.span,
        guessed=inquiry.guessed,
        given=given(clause),
        details=tuple(dict.fromkeys(role for role in roles if role)),
        things="people" in clause.marks
        or (
            "things" in clause.marks
            and not (clause.asked and clause.asked.deeds)
            and bool((clause.asked and clause.asked.words) or not clause.mentions)
        ),
        deeper=inquiry.deeper,
        figurative=inquiry.figurative,
        name=bool(strangers)
        and strangers[0].name
        and strangers[0].link not in ("at", "in")
        and not (strangers[0].link == "to" and inquiry.sense),
    )


def given(clause: Clause) -> tuple[str, ...]:
    return tuple(
        key
        for m in clause.phrases
        if m.determiner not in ("a", "an", "any")
        and not (m.words.endswith("s") and not m.determiner)
        for key in m.ids
    )


def strange_mentions(clause: Clause) -> list[Mention]:
    asked = [clause.asked] if clause.asked and clause.asked.words else []
    return [mention for mention in (*clause.phrases, *asked) if mention.strange]


def strange_words(clause: Clause) -> tuple[str, ...]:
    return tuple(_unknown(mention) for mention in strange_mentions(clause))


def _unknown(mention: Mention) -> str:
    """ "The alarm" becomes "any alarm": he does not grant that there is one."""
    if mention.name or "'s" in mention.words or mention.words[:1].isupper():
        return mention.said
    if mention.determiner in ("his", "her", "their"):
        return mention.said
    return f"any {mention.words}"


def _phrase(mention: Mention, world: World) -> str:
    if (
        len(mention.ids) == 1
        and is_home(mention.ids[0], world)
        and mention.link in ("", "at", "to")
    ):
        return "at home" if mention.link == "at" else "home"
    link = "" if mention.pronoun == "there" else mention.link
    return f"{link} {_echo(mention, world)}".strip()


def _echo(mention: Mention, world: World) -> str:
    """In the interviewer's own words, which are the same whether or not he knows the thing."""
    if mention.pronoun in _DENIED:
        return _DENIED[mention.pronoun]
    if mention.pronoun == "you":
        return "me"
    if len(mention.ids) == 1 and not mention.described and not mention.determiner:
        return (
            name(mention.ids[0], world)
            if world.entities[mention.ids[0]].speech[:1].isupper()
            else mention.words
        )
    return f"{_TURNED.get(mention.determiner, mention.determiner)} {mention.words}".strip()


def _after_verb(clause: Clause, rest: str) -> str:
    first, _, others = rest.partition(" ")
    return others if len(clause.verbs) == 1 and clause.verbs[0].endswith(f" {first}") else rest
