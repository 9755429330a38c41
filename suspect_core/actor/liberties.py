"""How far a line may go in words that have no warrant."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.actor.clauses import Clause, clauses, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import is_negative
from suspect_core.actor.tagging import Word
from suspect_core.actor.vocabulary import SURELY, is_a, is_weighty, near, same
from suspect_core.actor.warrants import EXACT, pleads_ignorance
from suspect_core.english.verbs import exact_classes
from suspect_core.reader.meaning import likeness

SPARE = 3  # words of mere colour
SAME_LINE, SAME_CLAUSE, IN_ITS_PLACE = 0.48, 0.28, 0.2  # likenesses of lines, clauses and words
FEWEST_NEW, MOST_GROWTH = 3, 4  # words, in a line that is put in other words


def takes_liberties(line: str, loose: Sequence[tuple[Word, Clause]], cue: Cue) -> bool:
    """`loose` are its words without a warrant. Each must reword something, or be mere colour."""
    colour = [(word, clause) for word, clause in loose if not _rewords(word, clause, line, cue)]
    return len(colour) > SPARE or any(_tells(*each, cue) for each in colour)


def is_paraphrase(clause: Clause, line: str, cue: Cue) -> bool:
    """Whether the line is much reworded, with no growth or loss of meaning, and this a part of it.

    Vectors take tea for coffee, so they cannot vouch for a copy with a word or two changed.
    """
    said, written = _stems(line), _stems(cue.script)
    like, lost = _counterpart(clause, line, cue.script)
    return (
        len(said - written) >= FEWEST_NEW
        and len(said) - len(written) <= MOST_GROWTH + len(written) // 10
        and like >= SAME_CLAUSE
        and len(lost) >= max(1, len({word.stem for word in clause.content} - written) - 1)
        and likeness(line, [cue.script])[0] >= SAME_LINE
    )


def _stems(text: str) -> set[str]:
    return {word.stem for word in words_in(text) if not is_a("grammar", word.stem)}


def _rewords(word: Word, clause: Clause, line: str, cue: Cue) -> bool:
    """Whether it makes up for a word that the line leaves out."""
    like, lost = _counterpart(clause, line, cue.script)
    if word.kind == "person":
        return False
    if any(same(word.stem, each.stem) and each.negated == word.negated for each in lost):
        return True
    if like < SAME_CLAUSE or not lost:
        return False
    nearest = max(likeness(word.stem, [each.stem for each in lost]))
    if is_weighty(word.stem, word.kind):
        named = word.kind in ("place", "thing") and not is_a("dealings", word.stem)
        return nearest >= (SAME_CLAUSE if named else SURELY) and is_paraphrase(clause, line, cue)
    light = word.kind == "verb" and any(w.past and is_a("handling", w.stem) for w in lost)
    if (light and _is_copied(clause, cue)) or is_paraphrase(clause, line, cue):
        return True
    if word.kind == "verb" and exact_classes(word.stem):
        return len(lost) > 1 and any(near(word.stem, each.stem) for each in lost)
    changed = max(len(lost), len(_stems(clause.text) - _stems(cue.script)))
    return changed > 1 and nearest >= IN_ITS_PLACE


def _counterpart(clause: Clause, line: str, script: str) -> tuple[float, list[Word]]:
    """How like it is to the likest run of the script's clauses, and what the line drops of that."""
    written = clauses(script)
    runs = [written[at : at + length] for at in range(len(written)) for length in (1, 2)]
    likes = likeness(clause.text, [" ".join(each.text for each in run) for run in runs])
    like, run = max(zip(likes, runs, strict=True), key=lambda pair: pair[0], default=(0.0, ()))
    said = {word.stem for word in words_in(line)}
    words = (word for each in run for word in each.words if word.kind not in EXACT)
    return like, [w for w in words if w.stem not in said and not is_a("grammar", w.stem)]


def _tells(word: Word, clause: Clause, cue: Cue) -> bool:
    """Whether it is more than colour: it names something, or is part of a statement."""
    if clause.asks or (word.stem.endswith("ly") and not word.kind and not _is_copied(clause, cue)):
        return False
    if word.denied:
        deed = word.kind == "verb" and word.doer != "" and not pleads_ignorance(clause)
        return deed or not is_negative(cue.script) or _is_copied(clause, cue)
    stated = clause.finite and "you" not in clause.text.split()
    return clause.past or stated or is_weighty(word.stem, word.kind) or _is_copied(clause, cue)


def _is_copied(clause: Clause, cue: Cue) -> bool:
    """Whether it tells of the script's matter, which even an adverb changes."""
    own = {word.stem for word in words_in(cue.script) if word.kind not in EXACT}
    return cue.factual and any(word.stem in own for word in clause.content)
