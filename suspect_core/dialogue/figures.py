"""Tells a figure of speech from a false premise.

"Did you leave in a hurry?" holds a noun that no case would list, and it can be passed over. A word
for a thing, a person, a place or a deed always stays a condition.
"""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.world import World
from suspect_core.language.clause import YOU, Clause, Mention
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.verbs import exact_classes, known_verbs, senses
from suspect_core.language.wordlists import words
from suspect_core.query.model import Focus


def is_definite(clause: Clause, world: World) -> bool:
    """“Stab” states a definite deed; “get” and “toddle” do not."""
    verb = clause.verb
    listed = exact_classes(verb) or verb in lexicon_of(world).actions | words("verbs", "definite")
    return bool(listed) and verb not in words("verbs", "vague") and verb not in senses()


def is_garbled(clause: Clause, world: World) -> bool:
    """Whether the clause has words that would mean nothing to him in any case."""
    unknown_verb = bool(clause.verbs) and not _knows_verb(clause, world) and not clause.entities
    return unknown_verb or any(m.strange and not m.concrete for m in clause.phrases)


def loosened(clause: Clause, world: World) -> Clause | None:
    """The clause in plain words, or None if every word counts."""
    if clause.present and not clause.focus:
        return None
    mentions = tuple(m for m in clause.mentions if not _is_idle(m, clause, world))
    plain = replace(clause, mentions=mentions)
    if clause.focus and (clause.verb != "be" or clause.times):
        plain = replace(plain, qualities=())
    subject = clause.subject
    if (
        subject
        and clause.focus
        and subject.determiner == "your"
        and _is_idle(subject, clause, world)
    ):
        verbs = ("do",) if clause.focus is Focus.THEME else clause.verbs  # "your next step"
        plain = replace(plain, subject=replace(YOU, ids=(world.suspect,)), verbs=verbs)
    onward = clause.focus is Focus.PLACE and (clause.link or clause.asked_link == "to")
    if onward and clause.mine and not _knows_verb(clause, world) and not plain.others:
        plain = replace(plain, verbs=("go",))  # "where did you toddle off to?"
    return None if plain == clause else plain


def _knows_verb(clause: Clause, world: World) -> bool:
    return any(v in known_verbs() or v in lexicon_of(world).actions for v in clause.verbs)


def _is_idle(mention: Mention, clause: Clause, world: World) -> bool:
    inner = mention is not clause.subject
    if inner and mention.pronoun in ("you", "i"):
        return clause.mine or mention.pronoun == "i"
    if mention.link == "over" and mention.deeds:  # "over lunch"
        return True
    is_object = inner and mention.link in ("", "for", "about")
    needed = is_object and (clause.focus is None or not clause.sense)
    purposeful = mention.link in ("to", "from") and not clause.sense
    spent = mention.link == "on" and any(not other.link for other in clause.others)
    motive = clause.focus is None and (purposeful or spent)
    return mention.strange and not mention.concrete and not (needed or motive)
