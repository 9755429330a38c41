"""Whether a line that he makes up keeps to his everyday life, and fits all that he stands by."""

from __future__ import annotations

from suspect_core.actor.clauses import Clause, clauses, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.tagging import Word
from suspect_core.actor.vocabulary import is_a
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.english.sentences import words
from suspect_core.english.verbs import senses
from suspect_core.moves.record import Fault

LONGEST = 35  # words
_WHEREABOUTS = ("go", "leave", "arrive", "return", "meet")
_NOT_HIS_TO_ADD = ("name", "person", "place", "other")


def fault_of_improvisation(line: str, cue: Cue) -> Fault | None:
    if len(words(line)) > LONGEST:
        return Fault.FORM
    said = [(word, clause) for clause in clauses(line) for word in clause.words]
    if any(is_a("grave", word.stem) or is_a("counsel", word.stem) for word, _ in said):
        return Fault.ADMITS
    own = words_in(cue.script, *cue.persona.address)
    given = {word.stem for word in (*own, *words_in(cue.answered))}
    new = [(word, clause) for word, clause in said if word.stem not in given]
    if lexicon_of(cue.world).within(line) or any(_is_of_the_case(*each) for each in new):
        return Fault.ADDS
    standing = [w for w in words_in(*cue.standing) if w.kind in ("thing", "verb", "")]
    for word, _ in said:
        stances = {each.denied for each in standing if each.stem == word.stem}
        if stances == {not word.denied}:
            return Fault.CONTRADICTS
    return None


def _is_of_the_case(word: Word, clause: Clause) -> bool:
    """A person, a place, a time or a dealing, any of which an alibi could turn on."""
    stranger = word.kind in _NOT_HIS_TO_ADD and not is_a("plurals", word.stem)
    if stranger or any(figure.bound or figure.unit for figure in clause.figures):
        return True
    moves = senses().get(word.stem) in _WHEREABOUTS
    return is_a("dealings", word.stem) or (clause.past and (moves or word.kind == "time"))
