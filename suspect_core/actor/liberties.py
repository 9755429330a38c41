"""How far a line may go in words that have no warrant."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from suspect_core.actor.clauses import Clause, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import is_negative
from suspect_core.actor.tagging import ME, Word
from suspect_core.actor.vocabulary import is_a, near, same
from suspect_core.actor.warrants import EXACT
from suspect_core.english.inflection import lemmas
from suspect_core.english.verbs import exact_classes

# How many words of mere colour a line may have, with a fact and with an opinion.
SPARE, SPARE_IN_OPINION = 2, 4
PER_SPARE = 20  # and one more for so many words


def takes_liberties(line: str, loose: Sequence[tuple[Word, Clause]], cue: Cue) -> bool:
    """`loose` are its words that neither have a warrant nor name anything."""
    said = {word.stem for word in words_in(line)}
    replaced = [word for word in words_in(cue.script) if word.stem not in said]
    colour = [(word, clause) for word, clause in loose if not _replaces(word, replaced)]
    spare = (SPARE if cue.factual else SPARE_IN_OPINION) + len(said) // PER_SPARE
    return len({word.stem for word, _ in colour}) > spare or any(
        _tells_of_the_past(*each, cue) and not _takes_a_place(*each, replaced, cue)
        for each in colour
    )


def is_a_bare_claim(clause: Clause, cue: Cue) -> bool:
    """Idle words can say much together: "No, I gave it to him." """
    if clause.asks or (_is_hedged(clause.words) and _is_hedged(words_in(cue.script))):
        return False
    agreed = clauses(cue.answered) if verdict_of(cue.script) else ()
    written = [each for each in (*clauses(cue.script), *agreed) if each.negated == clause.negated]
    own = {word.stem for each in written for word in each.words}
    own |= {"be", "do", "have"} if agreed else set()
    content = [word.stem for word in clause.content if word.kind != "other"]
    if {*_light_deeds(clause)} <= own or any(same(a, b) for a in content for b in own):
        return False
    if clause.negated:
        deeds = {stem for stem in _light_deeds(clause) if not is_a("professing", stem)} - own
        unprompted = bool(deeds) and verdict_of(cue.script) is None and cue.unsure
        return unprompted or (cue.factual and not is_negative(cue.script))
    return not any(each.past == clause.past and not each.content[1:] for each in written)


def _is_hedged(words: Sequence[Word]) -> bool:
    return any(is_a("possibly", word.stem) for word in words)


def _light_deeds(clause: Clause) -> Iterator[str]:
    """Light verbs that tell of the past, or that he does to somebody or something."""
    following = (*clause.text.split()[1:], "")
    for word, after in zip(clause.words, following, strict=True):
        done_to = word.doer == ME and is_a("objects", after)
        if is_a("light", word.stem) and (word.past or done_to) and not _goes_on(word, after):
            yield word.stem


def _goes_on(word: Word, after: str) -> bool:
    return word.stem == "be" and after.endswith("ing") and not after.endswith("thing")


def _replaces(word: Word, replaced: Sequence[Word]) -> bool:
    """Whether it is near in meaning to a word of the script that the line leaves out."""
    return any(
        near(word.stem, each.stem) or same(word.stem, each.stem)
        for each in replaced
        if each.kind not in EXACT and (each.kind != "idle" or each.past or is_a("light", each.stem))
        if each.negated == word.negated
    )


def _takes_a_place(word: Word, clause: Clause, replaced: Sequence[Word], cue: Cue) -> bool:
    """Whether the script's own clause has lost a word to make room: "cooked" for "made" pasta.

    A deed that a case could turn on may replace only such a light verb.
    """
    own = {each.stem for each in clause.content if each.kind != "other"}
    written = (each for each in clauses(cue.script) if own & {w.stem for w in each.content})
    stems = {each.stem for each in clause.words}
    lost = [w for each in written for w in each.words if w.stem not in stems]
    if word.kind == "verb" and any(w.past and is_a("handling", w.stem) for w in lost):
        return True
    telling = exact_classes(word.stem) if word.kind == "verb" else "ADJ" in lemmas(word.stem)
    return not telling and any(w in replaced and w.kind in ("verb", "") for w in lost)


def _tells_of_the_past(word: Word, clause: Clause, cue: Cue) -> bool:
    if not clause.past or clause.asks or word.stem.endswith("ly"):
        return False
    return not word.denied or (word.doer != "" and not is_negative(cue.script))
