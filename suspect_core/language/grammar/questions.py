"""Steps for question words, and for "tell"."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.language.clause import Mention, Mood
from suspect_core.language.grammar import subclauses
from suspect_core.language.grammar.noun_phrases import phrase_end
from suspect_core.language.grammar.reader import Reader
from suspect_core.language.grammar.verb_phrases import Form
from suspect_core.language.mentions import mentions
from suspect_core.language.nouns import category
from suspect_core.language.wordlists import among, label
from suspect_core.language.words import closed
from suspect_core.query.model import Focus

_ASKS_FOR = {
    Kind.PERSON.value: Focus.AGENT,
    Kind.PLACE.value: Focus.PLACE,
    "he": Focus.AGENT,
    "she": Focus.AGENT,
    "there": Focus.PLACE,
}


def telling(r: Reader) -> bool:
    if r.peek() != "tell" or r.clause.subject or r.clause.aux:
        return False
    r.clause = replace(r.clause, mood=Mood.QUESTION)
    if r.peek(1) == "about":
        r.clause = replace(r.clause, focus=Focus.ACCOUNT)
    elif r.peek(1) not in ("if", "whether"):
        r.mark("told")
        return r.advance()
    return r.advance(2)


def question_word(r: Reader) -> bool:
    word, clause = r.peek(), r.clause
    focus = label("question words", word)
    if not focus:
        return False
    after_noun = (clause.mentions or (clause.subject and not clause.subject.is_pronoun)) and r.peek(
        -1
    ) not in closed()
    if after_noun and word in ("who", "which", "where") and r.peek(1):
        return subclauses.relative(r, 1)
    if clause.verbs and r.peek(1) and (clause.focus or r.inverted):
        return subclauses.embed(r)
    if clause.focus not in (None, Focus.ACCOUNT):
        return r.advance()
    asked = Mention("", link=r.link)
    r.clause, r.link = replace(clause, focus=Focus(focus), mood=Mood.QUESTION, asked=asked), ""
    r.advance()
    if clause.verbs:
        r.mark("in situ")
    if word == "howmany":
        r.mark("things")
    if word in ("what", "which", "whose", "howmany"):
        _asked_noun(r, word)
    return True


def _asked_noun(r: Reader, word: str) -> None:
    if r.peek() in ("other", "else"):
        r.mark("else")
        r.advance()
    while (
        among(r.peek(), "idle")
        and not r.is_content()
        and (r.is_content(1) or r.peek(1) == "people")
    ):
        r.advance()
    if r.peek() == "people":
        r.mark("people")
        r.advance()
    elif topic := r.topic_of(r.peek()):
        r.clause = replace(r.clause, topic=topic, present=r.peek(1) == "costs")
        r.advance()
    elif r.is_content() and not _is_finite_verb(r):
        end = phrase_end(r.words, r.at, r.lexicon, Form.FINITE)
        run, r.at = r.words[r.at : end], end
        _take(r, mentions(run, "", r.lexicon)[0], word)


def _is_finite_verb(r: Reader) -> bool:
    noun = r.peek() in r.lexicon.names or label("auxiliaries", r.peek(1))
    return not noun and bool(r.form() & Form.FINITE)


def _take(r: Reader, noun: Mention, word: str) -> None:
    """“Which inn” asks for a place and must be an inn; “which tool” only asks for the means."""
    role, epithet = label("role nouns", noun.head), among(noun.head, "epithets")
    sort = r.lexicon.world.entities[noun.ids[0]].kind.value if noun.ids else category(noun.head)
    focus = Focus(role) if role else _ASKS_FOR.get("person" if epithet else noun.pronoun or sort)
    narrows = noun.ids and sort == "thing" and not r.clause.asked_link  # "what weapon"
    generic = (role and not narrows) or epithet or noun.pronoun or (noun.strange and not sort)
    asked = Mention(noun.head, pronoun="one") if generic else noun
    r.clause = replace(r.clause, asked=replace(asked, link=r.clause.asked_link))
    if word == "howmany":
        r.clause = r.clause.with_marks("people") if focus is Focus.AGENT else r.clause
    elif focus or word == "whose":
        r.clause = replace(r.clause, focus=Focus.THEME if word == "whose" else focus)
