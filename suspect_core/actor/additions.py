"""Whether a line says anything that the script does not.

Each word that is not idle needs a warrant: the script, a claim that it makes, or the question.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from suspect_core.actor.clauses import ME, OTHER, Clause, Word, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import is_negative
from suspect_core.actor.vocabulary import grouped, is_a, near, opposed, same
from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.moves.record import Fault

# How many words of mere colour a line may have, with a fact and with an opinion.
SPARE, SPARE_IN_OPINION = 2, 4
PER_SPARE = 20  # and one more for so many words
_EXACT = ("name", "figure", "time", "other")
_PEOPLE = ("name", "person", "other")


def fault_of_addition(line: str, cue: Cue) -> Fault | None:
    sources, said = _sources(cue), {word.stem for word in words_in(line)}
    replaced = [word for word in words_in(cue.script) if word.stem not in said]
    colour, spare = set(), (SPARE if cue.factual else SPARE_IN_OPINION) + len(said) // PER_SPARE
    if _names_someone_new(line, cue):
        return Fault.ADDS
    for clause in (each for each in clauses(line) if not _is_noted(each, cue)):
        if _moves_a_figure(clause, cue):
            return Fault.CONTRADICTS
        if _is_a_bare_claim(clause, cue):
            return Fault.ADDS
        for word in clause.content:
            exact = [each for each in sources if each.stem == word.stem]
            alike = exact or [each for each in sources if _stands_for(word, each)]
            if any(clause.asks or _agrees(word, clause, each) for each in alike):
                continue
            if exact and word.kind != "time":
                return Fault.CONTRADICTS
            if _is_given(word, clause, cue):
                continue
            if fault := _fault_of_new(word, clause, sources, cue):
                return fault
            if not _replaces(word, replaced):
                if _tells_of_the_past(word, clause, cue) and not _is_livelier(word, clause, cue):
                    return Fault.ADDS
                colour.add(word.stem)
    return Fault.ADDS if len(colour) > spare else None


def _names_someone_new(line: str, cue: Cue) -> bool:
    """A name may be an idle word, such as Will."""
    within = lexicon_of(cue.world).within
    known = within(" ".join((cue.script, cue.asked, *cue.claimed, *cue.notes)))
    entities = (cue.world.entities[key] for key in within(line) if key not in known)
    return any(
        each.kind is Kind.PERSON and any(name in line for name in each.speech.split())
        for each in entities
        if not each.speech.islower()
    )


def _sources(cue: Cue) -> list[Word]:
    """The script and its claims, with his pet phrases and the other words for what they name."""
    words = words_in(cue.script, *cue.claimed)
    named = lexicon_of(cue.world).within(" ".join((cue.script, *cue.claimed)))
    entities = (cue.world.entities[key] for key in named)
    texts = [text for each in entities for text in (each.speech, *each.synonyms)]
    stems = {word.stem for word in words_in(*texts, *cue.persona.address, *cue.persona.phrases)}
    stems |= {each for word in words for each in grouped("halves").get(word.stem, ())}
    stems -= {word.stem for word in words}
    return [*words, *(Word(stem, "name", False, "") for stem in stems)]


def _stands_for(word: Word, source: Word) -> bool:
    if word.kind in _EXACT or source.kind in _EXACT:
        return word.stem == source.stem
    if is_a("grave", word.stem) or source.kind == "idle":
        return word.stem == source.stem or (
            is_a("grave", source.stem) and same(word.stem, source.stem)
        )
    return same(word.stem, source.stem)


def _agrees(word: Word, clause: Clause, source: Word) -> bool:
    """Both deny it or neither does, and the same person does it."""
    if source.kind in ("time", "other") or (word.kind in _EXACT and not word.denied):
        return True
    if word.denied != source.denied:
        # What is denied may come before the "not" in one of them: "Locks weren't the trouble."
        return word.kind != "verb" and clause.negated and source.negated
    if word.denied or word.stem != source.stem or not (word.kind in ("verb", "") or word.past):
        return not (is_a("grave", word.stem) and word.doer == ME != source.doer and not word.denied)
    if is_a("grave", word.stem) and word.doer == ME:
        return source.doer == ME
    return {word.doer, source.doer} != {ME, OTHER}


def _moves_a_figure(clause: Clause, cue: Cue) -> bool:
    """Gives it another unit or bound, or takes one from the question to end something by."""
    for figure in clause.figures:
        script, claimed, asked = (
            [f for each in clauses(text) for f in each.figures if f.value == figure.value]
            for text in (cue.script, " ".join(cue.claimed), cue.asked)
        )
        known = script or claimed or asked
        if known and not any(map(figure.fits, known)):
            return True
        if not script and figure.bound not in ("", "at", *(f.bound for f in asked)):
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


def _is_a_bare_claim(clause: Clause, cue: Cue) -> bool:
    """Idle words can say much together: "No, I gave it to him." """
    if clause.asks or verdict_of(cue.script):
        return False
    written = [each for each in clauses(cue.script) if each.negated == clause.negated]
    own = {word.stem for each in written for word in each.words}
    deeds = {stem for stem in _light_deeds(clause) if stem not in own}
    content = [word.stem for word in clause.content if word.kind != "other"]
    if not deeds or any(same(one, other) for one in content for other in own):
        return False
    if clause.negated:
        return not is_negative(cue.script) and cue.factual
    return not any(each.past == clause.past and not each.content[1:] for each in written)


def _light_deeds(clause: Clause) -> Iterator[str]:
    """Light verbs that tell of the past, or that he does to somebody or something."""
    following = (*clause.text.split()[1:], "")
    for word, after in zip(clause.words, following, strict=True):
        done_to = word.doer == ME and is_a("objects", after)
        if is_a("light", word.stem) and (word.past or done_to) and not _goes_on(word, after):
            yield word.stem


def _goes_on(word: Word, after: str) -> bool:
    return word.stem == "be" and after.endswith("ing") and not after.endswith("thing")


def _is_given(word: Word, clause: Clause, cue: Cue) -> bool:
    """Whether the word is the question's, and is used as the script's answer allows."""
    if word.kind == "other":
        return _has_someone_to_mean(word, cue)
    given = words_in(cue.asked if clause.asks else cue.answered)
    if not any(_stands_for(word, each) for each in given):
        return False
    verdict, negative = verdict_of(cue.script), is_negative(cue.script) or cue.unsure
    if clause.asks or word.kind == "time":
        return True
    if word.denied or (clause.negated and word.kind != "verb"):
        ignorant = any(is_a("knowing", w.stem) or is_a("saying", w.stem) for w in clause.words)
        return negative and (verdict is False or ignorant or cue.factual)
    if is_a("grave", word.stem) and (word.doer == ME or word.past):
        return False
    if verdict or word.kind == "figure":
        return bool(verdict) or not any(each.figures for each in clauses(cue.script))
    if word.kind in _PEOPLE and any(is_a("others", w.stem) for w in words_in(cue.script)):
        return True
    if cue.polar and (verdict is False or clause.finite):
        return False
    if word.kind in (*_PEOPLE, "place"):
        return not clause.finite and not clause.past
    return not clause.finite or (cue.factual and not is_negative(cue.script, first=True))


def _has_someone_to_mean(word: Word, cue: Cue) -> bool:
    """A pronoun brings in nobody new. "We" and "someone" need company in the script."""
    if word.denied or is_a("plurals", word.stem):
        return True
    said = words_in(cue.script, *cue.claimed)
    if is_a("company", word.stem):
        return any(each.kind in _PEOPLE and not each.denied for each in said)
    return any(each.kind in _PEOPLE for each in (*said, *words_in(cue.asked)))


def _fault_of_new(word: Word, clause: Clause, sources: Sequence[Word], cue: Cue) -> Fault | None:
    unsaid = word.denied or clause.asks
    if is_a("counsel", word.stem) or (is_a("grave", word.stem) and not unsaid):
        return Fault.ADMITS
    if any(opposed(word.stem, w.stem) and w.denied == word.denied for w in sources):
        return None if clause.asks else Fault.CONTRADICTS
    if word.stem == "alone":
        return None if any(is_a("nobody", w.stem) for w in sources) else Fault.ADDS
    if word.kind in (*_EXACT, "place") or (word.kind in ("person", "thing") and not unsaid):
        return Fault.ADDS
    if word.denied and word.kind in ("person", "thing"):
        held = {each.stem for each in words_in(*cue.standing) if not each.denied}
        swapped = any(near(word.stem, each.stem) for each in sources if each.denied)
        return Fault.CONTRADICTS if word.stem in held and not swapped else None
    asked = word.stem in {each.stem for each in words_in(cue.asked)}
    return Fault.ADDS if asked else None


def _replaces(word: Word, replaced: Sequence[Word]) -> bool:
    """Whether it is near in meaning to a word of the script that the line leaves out."""
    return any(
        near(word.stem, each.stem) or same(word.stem, each.stem)
        for each in replaced
        if each.kind not in _EXACT and (each.kind != "idle" or is_a("light", each.stem))
        if each.negated == word.negated
    )


def _is_livelier(word: Word, clause: Clause, cue: Cue) -> bool:
    """A verb in place of a light one with the same object: "cooked" for "made" some pasta."""
    nouns = {each.stem for each in clause.content if each.kind in ("thing", "place")}
    written = [c for c in clauses(cue.script) if nouns & {each.stem for each in c.words}]
    light = (w for each in written for w in each.words if w.past and is_a("handling", w.stem))
    said = [each.stem for each in clause.words]
    return word.kind == "verb" and any(each.stem not in said for each in light)


def _tells_of_the_past(word: Word, clause: Clause, cue: Cue) -> bool:
    if not clause.past or clause.asks or word.stem.endswith("ly"):
        return False
    return not word.denied or (word.doer != "" and not is_negative(cue.script))
