"""Steps for auxiliaries and the main verb."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.language.clause import Mention, Mood
from suspect_core.language.grammar import subclauses, verb_phrases
from suspect_core.language.grammar.reader import Reader
from suspect_core.language.grammar.verb_phrases import Form, form_of
from suspect_core.language.wordlists import among, label, words
from suspect_core.language.words import Word, closed


def auxiliary(r: Reader) -> bool:
    word, clause = r.peek(), r.clause
    aux = label("auxiliaries", word)
    if not aux or (clause.verbs and aux != "be"):
        return False
    if clause.verbs:
        return subclauses.embed(r) if clause.mentions else r.advance()
    if aux in ("do", "have") and (clause.aux or clause.subject) and not _helps(r, aux):
        return False
    r.inverted = r.inverted or not (clause.aux or clause.subject or clause.focus)
    present = among(word, "present") and (not clause.aux or (clause.present and aux == "be"))
    r.clause = replace(clause, aux=aux, present=present)
    return r.advance()


def _helps(r: Reader, aux: str) -> bool:
    """In "what did you do" and "you have a gun", nothing else is left to be the verb."""
    later = r.words[r.at + 1 : r.at + 4]
    said = (
        w for w in later if not among(w.text, "idle") and w.text not in ("not", "never", "ever")
    )
    word = next(said, Word(""))
    if r.clause.aux == "do" or word.text in closed():
        return r.clause.aux != "do" and word.text in ("been", "have" if aux == "do" else "had")
    return bool(form_of(word, r.lexicon) & (Form.PARTICIPLE if aux == "have" else Form.BASE))


def infinitive(r: Reader) -> bool:
    clause = r.clause
    if r.peek() != "to" or not verb_phrases.after_to(r.word(1), r.peek(2), r.lexicon):
        return False
    if clause.verbs or clause.mentions or not (clause.subject or clause.focus):
        r.clause = replace(clause, purpose=replace(r.rest(1), mood=Mood.STATEMENT))
        return True
    return r.advance()


def verb(r: Reader) -> bool:
    word, form, clause = r.peek(), r.form(), r.clause
    if not form & r.wanted() or not verb_phrases.acts_as_verb(r.words, r.at, clause, r.lexicon):
        return False
    if r.link and clause.verbs and (clause.sense != "be" or r.link == "for"):  # "about selling it"
        link, r.link = "about" if r.link in ("about", "of") else "", ""
        r.clause = replace(clause, purpose=replace(r.rest(), link=link))
        return True
    verbs, r.words, r.link = verb_phrases.read(r.words, r.at, r.lexicon)
    r.advance()
    own = verbs[-1] in r.lexicon.actions
    if verbs == ("stop",) and r.peek() in ("for", "off"):
        _set_verb(r, ("be",), form)
    elif not own and not verbs[1:] and (phase := label("phases", verbs[0])):
        r.mark(phase)
    elif not own and (topic := r.topic_of(word)):
        _set_topic(r, topic, form)
    elif clause.aux == "be" and among(word, "states"):
        r.clause = replace(clause, qualities=(*clause.qualities, word))
    else:
        _set_verb(r, verbs, form)
    return True


def _set_topic(r: Reader, topic: str, form: Form) -> None:
    clause, third = r.clause, bool(form & Form.THIRD)
    unsaid = third and not (clause.subject or clause.focus)  # "Lives in Dover?"
    subject = Mention("he", pronoun="person") if unsaid else clause.subject
    r.clause = replace(clause, topic=topic, subject=subject, present=clause.present or third)


def _set_verb(r: Reader, verbs: tuple[str, ...], form: Form) -> None:
    clause, base = r.clause, verbs[-1]
    active = base in words("verbs", "intransitive") or (
        clause.mine and base in ("park", "leave", "return")
    )
    r.passive = clause.aux == "be" and bool(form & Form.PARTICIPLE) and not active
    if clause.aux:
        present = clause.present and clause.aux != "have" and not r.passive
    else:
        stated = bool(clause.subject or clause.focus)
        present = stated and bool(form & Form.THIRD or (base == "have" and form & Form.BASE))
    r.clause = replace(clause, verbs=verbs, ongoing=bool(form & Form.GERUND), present=present)
