"""Whether a line is a few plain sentences, spoken by the suspect himself."""

from __future__ import annotations

import re

from suspect_core.actor.cue import Cue
from suspect_core.actor.vocabulary import has_new, is_a
from suspect_core.english.abuse import abusive
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import sentences, words
from suspect_core.moves.record import Fault

SPARE_WORDS = 24  # beyond the script's own, and half as many again
LONGEST = 2000  # characters

_SPEECH = re.compile(r"[^\W_](?:[^\W_]|[ .,;:!?'£$€%–—…-])*[.!?…]'?")
# An address that a channel would make a link, or the label of a speaker.
_NO_SPEECH = re.compile(r"[^\W\d]{2}\.[^\W\d]|\w\.[^\W\d]{2}|:[^\s\d]|^\w+(?: \w+)?: ")
_STRAIGHT = str.maketrans("’‘“”", "''\"\"")


def tidied(offered: str, cue: Cue) -> str:
    """Without the quotation marks that models put round a line."""
    line = offered[:LONGEST].translate(_STRAIGHT).strip().removeprefix(f"{cue.name}: ")
    return re.sub(r'^"([^"]*)"$', r"\1", line).replace('"', "'")


def fault_of_form(line: str, cue: Cue) -> Fault | None:
    said = [tuple(words(each)) for each in sentences(line)]
    if (
        not _SPEECH.fullmatch(line)
        or _NO_SPEECH.search(line)
        or len(words(line)) > 1.5 * len(words(cue.script)) + SPARE_WORDS
        or len(said) - len(set(said)) > 1
        or (abusive(line) and not abusive(cue.script))
    ):
        return Fault.FORM
    new = stems(line) - stems(cue.script)
    named = new & stems(cue.name) and "name" not in stems(cue.asked)
    echoes = len(words(cue.asked)) > 3 and said[-1] == tuple(words(cue.asked))
    offstage = any(is_a("offstage", word) for word in new) or has_new("service", line, cue.script)
    return Fault.ROLE if named or echoes or offstage else None
