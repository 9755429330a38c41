"""The chat messages that ask an actor for one line. All but the last are the same in each turn."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterator

from suspect_core.actor.clauses import verdict_of
from suspect_core.actor.cue import Cue
from suspect_core.resources.wording import Wording

Messages = list[dict[str, str]]  # each has a "role" and a "content", as chat servers take them
Actor = Callable[[Messages], str | None]  # None if it has no line

LONGEST_QUESTION, LONGEST_RECALLED = 400, 140  # characters
EXAMPLES = ("example 1", "example 2")

_words = Wording("actor/data/prompt.yml")
# Brackets and bars make the control tokens of chat models.
_NO_SPEECH = re.compile(r"[^\w .,;:!?'’£$€%&/-]+")


def prompt_for(cue: Cue) -> Messages:
    turns = [("system", " ".join(_part(cue)))]
    for example in EXAMPLES:
        turns += [("user", _words(example)), ("assistant", _words(f"{example} line"))]
    turns.append(("user", "\n".join(_turn(cue))))
    return [{"role": role, "content": content} for role, content in turns]


def shortened(text: str, length: int) -> str:
    """On one line, and with nothing that could close its quotation marks."""
    plain = _NO_SPEECH.sub(" ", text.replace('"', "'"))
    return textwrap.shorten(plain, length, placeholder="...")


def _part(cue: Cue) -> Iterator[str]:
    yield _words("part", name=cue.name, description=cue.persona.description)
    if cue.persona.address:
        yield _words("address", address=cue.persona.address[0])
    yield _words("rules")


def _turn(cue: Cue) -> Iterator[str]:
    for each in cue.recent:
        yield _words("recent", asked=each.asked, said=each.said)
    for note in cue.notes:
        yield _words("note", note=shortened(note, LONGEST_RECALLED))
    yield _words("question", mood=cue.mood, asked=shortened(cue.asked, LONGEST_QUESTION))
    yield _words("script", script=cue.script.replace('"', "'"))
    task = _words("improvise" if cue.improvise else "reword")
    verdict = verdict_of(cue.script)
    yield task if verdict is None else f"{task} {_words('yes' if verdict else 'no')}"
