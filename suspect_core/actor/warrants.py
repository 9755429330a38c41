"""What entitles a line to a word: the script, its claims, his notes or the question."""

from __future__ import annotations

from suspect_core.actor.clauses import Clause, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import is_negative
from suspect_core.actor.tagging import ME, OTHER, Word
from suspect_core.actor.vocabulary import SURELY, grouped, is_a, same
from suspect_core.dialogue.linking.lexicon import lexicon_of

EXACT = ("name", "figure", "time", "other")  # kinds of word that have no synonyms
_PEOPLE = ("name", "person", "other")


def sources_of(cue: Cue) -> list[Word]:
    """The script and its claims, with his pet phrases and the other words for what they name."""
    words = words_in(cue.script, *cue.claimed)
    named = lexicon_of(cue.world).within(" ".join((cue.script, *cue.claimed)))
    entities = (cue.world.entities[key] for key in named)
    texts = [text for each in entities for text in (each.speech, *each.synonyms)]
    stems = {word.stem for word in words_in(*texts, *cue.persona.address, *cue.persona.phrases)}
    stems |= {each for word in words for each in grouped("halves").get(word.stem, ())}
    stems -= {word.stem for word in words}
    return [*words, *(Word(stem, "name", False, "") for stem in stems)]


def stands_for(word: Word, source: Word) -> bool:
    if word.kind in EXACT or source.kind in EXACT:
        return word.stem == source.stem
    if is_a("grave", word.stem) or source.kind == "idle":
        return word.stem == source.stem or (
            is_a("grave", source.stem) and same(word.stem, source.stem)
        )
    if word.kind == "person":  # WordNet would make a friend a brother
        return same(word.stem, source.stem, SURELY)
    return same(word.stem, source.stem)


def agrees(word: Word, source: Word) -> bool:
    """Both deny it or neither does, and he owns up to no deed of another's."""
    if source.kind in ("time", "other") or (word.kind in EXACT and not word.denied):
        return True
    if word.denied != source.denied:
        # What is denied may come before the "not" in one of them: "Locks weren't the trouble."
        return word.negated and source.negated
    no_deed = word.past and word.stem == source.stem and source.kind != "verb"  # "It was open."
    owned = word.doer == ME and not word.denied and (no_deed or is_a("grave", word.stem))
    return source.doer == ME or not owned


def is_given(word: Word, clause: Clause, cue: Cue) -> bool:
    """Whether the word is the question's, and is used as the script's answer allows."""
    if word.kind == "other":
        return _has_someone_to_mean(word, cue)
    given = words_in(cue.asked if clause.asks else cue.answered)
    if not any(stands_for(word, each) for each in given):
        return False
    verdict, negative = verdict_of(cue.script), is_negative(cue.script) or cue.unsure
    if clause.asks or word.kind == "time":
        return True
    if word.denied or (clause.negated and word.kind != "verb"):
        settled = verdict is False or (cue.factual and (cue.polar or word.kind != "verb"))
        return negative and (settled or pleads_ignorance(clause))
    if is_a("grave", word.stem) and (word.doer == ME or word.past):
        return False
    if not verdict and word.past and _ousts_a_deed(clause, cue):
        return False
    if verdict or word.kind == "figure":
        return bool(verdict) or not any(each.figures for each in clauses(cue.script))
    if word.kind in _PEOPLE and any(is_a("others", w.stem) for w in words_in(cue.script)):
        return True
    if cue.polar and (verdict is False or clause.finite):
        return False
    if word.kind in (*_PEOPLE, "place"):
        return not clause.finite and not clause.past
    if word.kind == "thing" and not (clause.past or negative):
        return True
    return not clause.finite or (cue.factual and not is_negative(cue.script, first=True))


def _ousts_a_deed(clause: Clause, cue: Cue) -> bool:
    """Whether the question's verb takes the place of the script's: "paid" for "promised"."""
    said = {word.stem for word in clause.words}
    written = (each for each in clauses(cue.script) if said & {w.stem for w in each.content})
    deeds = {word.stem for each in written for word in each.words if word.past} - {
        "be",
        "have",
        "do",
    }
    return bool(deeds) and not any(same(deed, each) for deed in deeds for each in said)


def pleads_ignorance(clause: Clause) -> bool:
    own = (word.stem for word in clause.words if word.doer != OTHER)
    return clause.negated and any(is_a("knowing", each) or is_a("saying", each) for each in own)


def _has_someone_to_mean(word: Word, cue: Cue) -> bool:
    """A pronoun brings in nobody new. "We" and "someone" need company in the script."""
    if word.denied or is_a("plurals", word.stem):
        return True
    said = words_in(cue.script, *cue.claimed)
    if is_a("company", word.stem):
        return any(each.kind in _PEOPLE and not each.denied for each in said)
    return any(each.kind in _PEOPLE for each in (*said, *words_in(cue.asked)))


def is_noted(clause: Clause, cue: Cue) -> bool:
    """He may repeat his notes, but for a place or a time, which could be taken for another's."""
    own = {(word.stem, word.denied) for word in clause.content}
    placed = any(word.kind in ("place", "time", "figure") for word in clause.content)
    return (
        len(own) > 1
        and not (placed or clause.past)
        and any(own <= {(w.stem, w.denied) for w in words_in(note)} for note in cue.notes)
    )
