"""Whether a line states what the script does, no more and not much less."""

from __future__ import annotations

from suspect_core.actor.clauses import clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.entailment import bearing
from suspect_core.actor.small_talk import statements
from suspect_core.english.sentences import sentences, words
from suspect_core.moves.record import Fault

BORNE_OUT = 0.9  # how surely the line must follow from the script
BORNE_OUT_AS_WORDED = 0.6  # or if it has no word of substance that the script lacks
EACH = 0.3  # and each of its pieces by itself
KEPT = 0.15  # and the script from the line, which may leave out what goes without saying


def fault_of_meaning(line: str, cue: Cue) -> Fault | None:
    said, written = (" ".join(statements(text, cue)) for text in (line, cue.script))
    if _bare(said) == _bare(written):
        return None
    if said and not _follows(said, cue):
        return Fault.CONTRADICTS if bearing(cue.script, said).contradicts > 0.5 else Fault.ADDS
    has_a_point = written and (cue.factual or not said)
    lost = has_a_point and bearing(f"{cue.answered} {line}", written).entails < KEPT
    return Fault.DROPS if lost else None


def _follows(said: str, cue: Cue) -> bool:
    own = {word.stem for word in words_in(cue.script)}
    new = any(w.stem not in own and (w.kind != "idle" or w.past) for w in words_in(said))
    least = BORNE_OUT if new else BORNE_OUT_AS_WORDED
    return _is_entailed(said, least, cue) and all(
        _is_entailed(each, EACH, cue) for each in _pieces(said, cue)
    )


def _is_entailed(said: str, least: float, cue: Cue) -> bool:
    """Only a yes, a no or a bare fact is read with its question, whose premise may be false."""
    if bearing(cue.script, said).entails >= least:
        return True
    fragment = cue.factual and not any(each.finite for each in clauses(cue.script))
    leans = fragment or verdict_of(cue.script) is not None
    return leans and bearing(f"{cue.answered} {cue.script}", said).entails >= BORNE_OUT


def _pieces(said: str, cue: Cue) -> list[str]:
    """Of a no or an evasion, in which the model can overlook one clause that gives ground."""
    if cue.factual and verdict_of(cue.script) is not False:
        return []
    own = {_bare(each) for each in statements(cue.script, cue)}
    pieces = [piece for each in sentences(said) for piece in each.split(", but ")]
    return [f"{each.rstrip('.')}." for each in pieces if pieces[1:] and _bare(each) not in own]


def _bare(statement: str) -> str:
    return " ".join(words(statement)).removeprefix("i was ")
