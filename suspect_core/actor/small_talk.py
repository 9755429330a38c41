"""Sets aside the parts of a line that state nothing."""

from __future__ import annotations

import re

from suspect_core.actor.clauses import Clause, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.vocabulary import is_a, phrases
from suspect_core.english.sentences import sentences, words
from suspect_core.resources.wordlists import label

_PAUSE = re.compile(r",\s+")


def statements(text: str, cue: Cue) -> list[str]:
    """Its sentences, without the "Detective" or "thank you" that the model takes for a claim."""
    found, spare = [], (_is_small_talk, _is_rhetorical)
    for sentence in sentences(text):
        asks, parts = sentence.endswith("?"), _PAUSE.split(sentence.rstrip(".!?…"))
        if kept := ", ".join(each for each in parts if not spare[asks](each, cue)):
            found.append(f"{kept[0].upper()}{kept[1:]}{'?' if asks else '.'}")
    return found


def _is_small_talk(part: str, cue: Cue) -> bool:
    """Or an "I have no idea" where the script has none either."""
    if " ".join(words(part)) in phrases("courtesies") or _repeats_the_verdict(part, cue):
        return True
    address = {word.stem for word in words_in(*cue.persona.address)}
    said = [word for word in words_in(part) if word.stem not in address]
    if any(word.kind != "idle" or word.past for word in said):
        return False
    stated = (each for each in clauses(part) if each.finite and not each.asks)
    ignorant = cue.unsure and all(map(_pleads_ignorance, stated))
    return ignorant or not any(is_a("own", word.stem) for word in said)


def _repeats_the_verdict(part: str, cue: Cue) -> bool:
    """As "he didn't" does a no."""
    verdict, said = verdict_of(cue.script), words_in(part)
    bare = [word.stem for word in said if not is_a("negators", word.stem)]
    short = len(bare) == 2 and is_a("subjects", bare[0]) and bool(label("auxiliaries", bare[1]))
    return short and verdict is (len(bare) == len(said))


def _pleads_ignorance(clause: Clause) -> bool:
    return any(w.denied and (is_a("knowing", w.stem) or w.stem == "say") for w in clause.words)


def _is_rhetorical(part: str, cue: Cue) -> bool:
    """It tells of no past deed, and names nothing but what the question did."""
    given = {word.stem for word in words_in(cue.answered, *cue.persona.address)}
    said = (word for word in words_in(part) if word.kind != "idle")
    return all(not word.past and (word.kind == "verb" or word.stem in given) for word in said)
