"""Whether a line states what the script does, no more and not much less."""

from __future__ import annotations

import re

from suspect_core.actor.clauses import Clause, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.entailment import bearing
from suspect_core.actor.vocabulary import is_a
from suspect_core.english.sentences import sentences, words
from suspect_core.moves.record import Fault

BORNE_OUT = 0.93  # how surely the line must follow from the script
KEPT = 0.15  # and the script from the line, which may leave out what goes without saying

_PAUSE = re.compile(r",\s+")


def fault_of_statement(line: str, cue: Cue) -> Fault | None:
    said, written = (" ".join(_statements(text, cue)) for text in (line, cue.script))
    if _bare(said) == _bare(written):
        return None
    if said and all(bearing(each, said).entails < BORNE_OUT for each in _premises(cue)):
        return Fault.CONTRADICTS if bearing(cue.script, said).contradicts > 0.5 else Fault.ADDS
    lost = cue.factual and written and bearing(f"{cue.answered} {line}", written).entails < KEPT
    return Fault.DROPS if lost else None


def _premises(cue: Cue) -> list[str]:
    """Only a yes, a no or a bare fact is read with its question, whose premise may be false."""
    fragment = cue.factual and not any(each.finite for each in clauses(cue.script))
    leans = fragment or verdict_of(cue.script) is not None
    return [cue.script, *[f"{cue.answered} {cue.script}"] * leans]


def _statements(text: str, cue: Cue) -> list[str]:
    """Its sentences, without the "Detective" or "thank you" that the model takes for a claim."""
    found, spare = [], (_is_small_talk, _is_rhetorical)
    for sentence in sentences(text):
        asks, parts = sentence.endswith("?"), _PAUSE.split(sentence.rstrip(".!?…"))
        if kept := ", ".join(each for each in parts if not spare[asks](each, cue)):
            found.append(f"{kept[0].upper()}{kept[1:]}{'?' if asks else '.'}")
    return found


def _is_small_talk(part: str, cue: Cue) -> bool:
    """Or an "I did not" or "I have no idea" that the script has too, as other checks make sure."""
    if verdict_of(cue.script) is not None and all(each.short_answer for each in clauses(part)):
        return True
    address = {word.stem for word in words_in(*cue.persona.address)}
    said = [word for word in words_in(part) if word.stem not in address]
    if any(word.kind != "idle" or word.past for word in said):
        return False
    stated = (each for each in clauses(part) if each.finite and not each.asks)
    ignorant = cue.unsure and all(map(_pleads_ignorance, stated))
    return ignorant or not any(is_a("own", word.stem) for word in said)


def _pleads_ignorance(clause: Clause) -> bool:
    return any(w.denied and (is_a("knowing", w.stem) or w.stem == "say") for w in clause.words)


def _is_rhetorical(part: str, cue: Cue) -> bool:
    """It tells of no past deed, and names nothing but what the question did."""
    given = {word.stem for word in words_in(cue.answered, *cue.persona.address)}
    said = (word for word in words_in(part) if word.kind != "idle")
    return all(not word.past and (word.kind == "verb" or word.stem in given) for word in said)


def _bare(statement: str) -> str:
    return " ".join(words(statement)).removeprefix("i was ")
