"""Whether a line says anything that the script does not.

Each word that is not idle needs a warrant: the script, a claim that it makes, or the question.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from suspect_core.actor.clauses import ME, OTHER, Clause, Word, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import is_negative
from suspect_core.actor.vocabulary import grouped, is_a, near, opposed, same
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.moves.record import Fault

# How many words of mere colour a line may have, with a fact and with an opinion.
SPARE, SPARE_IN_OPINION = 2, 4
_EXACT = ("name", "figure", "time")
_CONCRETE = (*_EXACT, "person", "place", "thing", "other")


def fault_of_addition(line: str, cue: Cue) -> Fault | None:
    sources, colour = _sources(cue), set()
    for clause in clauses(line):
        if _is_noted(clause, cue):
            continue
        if _moves_a_figure(clause, cue):
            return Fault.CONTRADICTS
        for word in clause.content:
            alike = [each for each in sources if _stands_for(word, each)]
            if alike and not clause.asks and not any(_agrees(word, clause, a) for a in alike):
                return Fault.CONTRADICTS
            if alike or _is_given(word, clause, cue):
                continue
            if fault := _fault_of_new(word, clause, sources, cue):
                return fault
            if not _is_near(word, sources):
                colour.add(word.stem)
    return Fault.ADDS if len(colour) > (SPARE if cue.factual else SPARE_IN_OPINION) else None


def _sources(cue: Cue) -> list[Word]:
    """The script and its claims, with the other words for whatever they name."""
    words = words_in(cue.script, *cue.claimed)
    return [*words, *(Word(stem, "name", False, "") for stem in _other_names(words, cue))]


def _other_names(words: Sequence[Word], cue: Cue) -> set[str]:
    named = lexicon_of(cue.world).within(" ".join((cue.script, *cue.claimed)))
    entities = (cue.world.entities[key] for key in named)
    texts = [text for each in entities for text in (each.speech, *each.synonyms)]
    halves = (each for word in words for each in grouped("halves").get(word.stem, ()))
    stems = {*(word.stem for word in words_in(*texts, *cue.persona.address)), *halves}
    habits = {word.stem for word in words_in(*cue.persona.phrases)}
    return (stems | habits) - {word.stem for word in words}


def _stands_for(word: Word, source: Word) -> bool:
    if word.kind in _EXACT or word.kind == "other" or source.kind in (*_EXACT, "idle"):
        return word.stem == source.stem
    return same(word.stem, source.stem)


def _agrees(word: Word, clause: Clause, source: Word) -> bool:
    """Both deny it or neither does, and the same person does it."""
    if word.kind in (*_EXACT, "other") and not word.denied:
        return True
    if source.kind in _EXACT and word.kind != "name":
        return True
    fronted = clause.negated and source.denied and word.kind != "verb"
    if word.denied != source.denied and not fronted:
        return False
    if word.kind != "verb" or word.denied:
        return True
    if is_a("grave", word.stem) and word.doer == ME:
        return source.doer == ME
    return {word.doer, source.doer} != {ME, OTHER} or word.stem != source.stem


def _moves_a_figure(clause: Clause, cue: Cue) -> bool:
    texts = (cue.script, *cue.claimed, cue.asked)
    for figure in clause.figures:
        known = (
            [f for each in clauses(text) for f in each.figures if f.value == figure.value]
            for text in texts
        )
        if (first := next(filter(None, known), None)) and not any(map(figure.fits, first)):
            return True
    return False


def _is_noted(clause: Clause, cue: Cue) -> bool:
    """He may repeat his notes, but for a place or a time, which could be taken for another's."""
    own = {(word.stem, word.denied) for word in clause.content}
    placed = any(word.kind in ("place", "time", "figure") for word in clause.content)
    return (
        len(own) > 1
        and not (placed or clause.past)
        and any(own <= {(w.stem, w.denied) for w in words_in(note)} for note in cue.notes)
    )


def _is_given(word: Word, clause: Clause, cue: Cue) -> bool:
    """Whether the word is the question's, and is used as the script's answer allows."""
    if word.kind == "other":
        return any(_people(cue)) and (word.stem not in _WITH_HIM or _had_company(cue))
    if not any(_stands_for(word, each) for each in words_in(cue.answered)):
        return clause.asks and word.stem in {each.stem for each in words_in(cue.asked)}
    verdict, negative = verdict_of(cue.script), is_negative(cue.script) or cue.unsure
    if clause.asks or word.kind == "time":
        return True
    if word.denied or (clause.negated and word.kind != "verb"):
        return negative or (not cue.factual and verdict is None and not cue.polar)
    if is_a("grave", word.stem) and (word.doer == ME or word.kind == "verb"):
        return False
    if verdict or word.kind == "figure":
        return bool(verdict) or not any(each.figures for each in clauses(cue.script))
    if word.kind in ("name", "person", "place"):
        points = any(is_a("pointing", each.stem) for each in words_in(cue.script))
        return (points and word.kind != "place") or not (clause.past or cue.polar)
    if cue.polar and (verdict is False or word.kind == "verb"):
        return False
    return not clause.past or (cue.factual and not negative)


_WITH_HIM = ("we", "us", "our", "together")


def _people(cue: Cue) -> Iterator[Word]:
    said = words_in(cue.script, cue.asked, *cue.claimed)
    return (word for word in said if word.kind in ("name", "person", "other"))


def _had_company(cue: Cue) -> bool:
    said = words_in(cue.script, *cue.claimed)
    return any(w.kind in ("name", "person", "other") and not w.denied for w in said)


def _fault_of_new(word: Word, clause: Clause, sources: Sequence[Word], cue: Cue) -> Fault | None:
    unsaid = word.denied or clause.asks
    if is_a("counsel", word.stem) or (is_a("grave", word.stem) and not unsaid):
        return Fault.ADMITS
    if word.stem == "alone" and any(w.stem in ("nobody", "anyone") for w in sources):
        return None
    if not unsaid and any(opposed(word.stem, w.stem) and not w.denied for w in sources):
        return Fault.CONTRADICTS
    if word.denied and word.stem in {w.stem for w in words_in(*cue.standing) if not w.denied}:
        return None if _is_near(word, sources) else Fault.CONTRADICTS
    if word.kind in _CONCRETE:
        figurative = word.kind in ("person", "thing") and unsaid and not clause.past
        return None if figurative else Fault.ADDS
    asked = word.stem in {each.stem for each in words_in(cue.asked)}
    deed = clause.past and not clause.asks and not word.stem.endswith("ly")
    return Fault.ADDS if asked or (deed and not _is_near(word, sources)) else None


def _is_near(word: Word, sources: Sequence[Word]) -> bool:
    content = (each for each in sources if each.kind not in (*_EXACT, "other"))
    return any(
        each.denied == word.denied and near(word.stem, each.stem)
        for each in content
        if each.kind != "idle" or len(each.stem) > 3
    )
