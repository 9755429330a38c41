"""Whether a line says anything that the script does not."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.actor.claims import is_a_bare_claim
from suspect_core.actor.clauses import Clause, clauses, owns_up, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import is_negative
from suspect_core.actor.liberties import is_paraphrase, takes_liberties
from suspect_core.actor.tagging import Word
from suspect_core.actor.vocabulary import is_a, near
from suspect_core.actor.warrants import EXACT, agrees, is_given, is_noted, sources_of, stands_for
from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.moves.record import Fault


def fault_of_addition(line: str, cue: Cue) -> Fault | None:
    sources, loose = sources_of(cue), []
    for clause in (each for each in clauses(line) if not is_noted(each, cue)):
        if _moves_a_figure(clause, cue):
            return Fault.CONTRADICTS
        if is_a_bare_claim(clause, line, cue):
            admitted = any(map(owns_up, clause.words))
            return Fault.ADMITS if admitted else Fault.ADDS
        for word in clause.content:
            exact = [each for each in sources if each.stem == word.stem]
            alike = exact or [each for each in sources if stands_for(word, each)]
            if any(clause.asks or agrees(word, each) for each in alike):
                continue
            if exact and word.kind != "time":
                if _moves_the_not(word, clause, line, cue):
                    continue
                return Fault.CONTRADICTS
            if not is_given(word, clause, cue):
                if fault := _fault_of_new(word, clause, sources, cue):
                    return fault
                loose.append((word, clause))
    adds = _names_something_new(line, cue) or takes_liberties(line, loose, cue)
    return Fault.ADDS if adds else None


def _moves_the_not(word: Word, clause: Clause, line: str, cue: Cue) -> bool:
    """A paraphrase may put other nouns under a "not" that both it and the script have."""
    negative = is_negative(line) and is_negative(cue.script)
    return negative and word.kind in ("thing", "") and is_paraphrase(clause, line, cue)


def _names_something_new(line: str, cue: Cue) -> bool:
    """Of the cover. A name may be an idle word, such as Will, so it needs its capital."""
    within = lexicon_of(cue.world).within
    known = within(" ".join((cue.script, cue.asked, *cue.claimed, *cue.notes)))
    entities = (cue.world.entities[key] for key in within(line) if key not in known)
    return any(
        name in line
        for each in entities
        for name in each.speech.split()[0 if each.kind is Kind.PERSON else -1 :]
        if name.istitle() or (each.kind is not Kind.PERSON and name not in cue.script)
    )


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


def _fault_of_new(word: Word, clause: Clause, sources: Sequence[Word], cue: Cue) -> Fault | None:
    unsaid = word.denied or clause.asks
    if is_a("counsel", word.stem) or (is_a("grave", word.stem) and not unsaid):
        return Fault.ADMITS
    if word.stem == "alone":
        return None if any(is_a("nobody", w.stem) for w in sources) else Fault.ADDS
    if word.kind in EXACT:
        return Fault.ADDS
    if word.denied and word.kind in ("person", "thing"):
        held = {each.stem for each in words_in(*cue.standing) if not each.denied}
        swapped = any(near(word.stem, each.stem) for each in sources if each.denied)
        return Fault.CONTRADICTS if word.stem in held and not swapped else None
    asked = word.stem in {each.stem for each in words_in(cue.asked)}
    return Fault.ADDS if asked else None
