"""The part of a turn's private record that was said aloud."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from suspect_core.moves.argument import Argument
from suspect_core.moves.move import Act
from suspect_core.moves.record import Given, Play, TurnRecord
from suspect_core.moves.view import Exhibit, View

_FIRST_STEPS = (
    "Ask in your own words, or pick a question below. Check what you doubt in the notebook, "
    "and show evidence once there is a story for it to break."
)


class Voice(str, Enum):
    PLAYER = "player"
    SUSPECT = "suspect"
    NARRATOR = "narrator"


@dataclass(frozen=True)
class Line:
    voice: Voice
    text: str
    name: str = ""  # of the suspect who speaks
    move: bool = False  # the player pressed a button, and said nothing
    stamp: str = ""  # marks a turning point
    found: tuple[Exhibit, ...] = ()
    advised: str = ""  # the words that a hint says to try
    suspect: str = ""  # whose transcript it is in


def lines_of(record: TurnRecord, view: View) -> list[Line]:
    """A turn brings a suspect in before anyone speaks, so all of it belongs to one transcript."""
    return [replace(line, suspect=record.suspect) for line in _lines(record, view)]


def _lines(record: TurnRecord, view: View) -> list[Line]:
    given = record.given
    if given.play is Play.START:
        # A chat's opening also lists the evidence and the commands, which the room has on show.
        entrance = record.reply.rpartition("\n")[2]
        parts = (view.briefing, _FIRST_STEPS, entrance)
        return [Line(Voice.NARRATOR, part) for part in parts if part]
    words = given.reading.text if given.reading else _in_words(given, view)
    return [Line(Voice.PLAYER, words, move=not given.reading), *_replies(record, view)]


def _replies(record: TurnRecord, view: View) -> Iterator[Line]:
    """Mood rewords what the suspect says, so that is found as what lies between the narration."""
    rest = record.reply
    for step in record.steps:
        if step.narrated and step.reply in rest:
            aside = f"({step.reply})"  # as a chat shows it beside his words
            spoken, _, rest = rest.partition(aside if aside in rest else step.reply)
            yield from _speech(spoken, record, view)
            found = tuple(exhibit for exhibit in view.evidence if exhibit.id in step.found)
            yield Line(Voice.NARRATOR, step.reply, found=found, advised=step.advised)
    yield from _speech(rest, record, view)


def _speech(text: str, record: TurnRecord, view: View) -> Iterator[Line]:
    if text.strip():
        yield Line(Voice.SUSPECT, text.strip(), _name(record.suspect, view), stamp=_stamp(record))


def _stamp(record: TurnRecord) -> str:
    """A false confession is stamped like a true one."""
    if any(step.admissions for step in record.steps):
        return "Confession"
    return "Story changed" if record.act is Act.CONCEDE else ""


def _in_words(given: Given, view: View) -> str:
    target = given.target or ""
    match given.play:
        case Play.PRESENT:
            name = next((each.name for each in view.evidence if each.id == target), target)
            return f"Show {name}"
        case Play.CHECK:
            return f"Check claim {target}"
        case Play.COMPARE:
            items = {each.id: each.name for each in view.evidence}
            return f"Compare {' and '.join(items.get(k, f'claim {k}') for k in target.split())}"
        case Play.CATCH:
            return f"Point out a slip: {target}"
        case Play.SWITCH:
            return f"Bring in {_name(target, view)}"
        case Play.CHARGE:
            verdict = f"Charge {_name(target, view)}" if target else "Release without charge"
            return "; ".join(filter(None, (verdict, *_case(given.argument, view))))
    return given.play.name.capitalize()


def _case(argument: Argument | None, view: View) -> Iterator[str]:
    if argument:
        yield from (argument.how, argument.why)
        yield ", ".join(each.name for each in view.evidence if each.id in argument.evidence)


def _name(suspect: str, view: View) -> str:
    return next((each.name for each in view.suspects if each.id == suspect), suspect)
