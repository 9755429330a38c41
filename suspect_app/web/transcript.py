"""The part of a turn's private record that was said aloud."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.dialogue.move import Act
from suspect_core.record import Given, Play, TurnRecord
from suspect_core.view import Exhibit, View


class Voice(str, Enum):
    PLAYER = "player"
    SUSPECT = "suspect"
    NARRATOR = "narrator"


@dataclass(frozen=True)
class Line:
    voice: Voice
    text: str
    name: str = ""  # of the suspect who speaks
    move: bool = False  # what the player did, where they said nothing
    stamp: str = ""  # marks a turning point
    found: tuple[Exhibit, ...] = ()


def lines_of(record: TurnRecord, view: View) -> list[Line]:
    names = {suspect.id: suspect.name for suspect in view.suspects}
    gained = {item for step in record.steps for item in step.found}
    found = tuple(exhibit for exhibit in view.evidence if exhibit.id in gained)
    if record.narrated:
        reply = Line(Voice.NARRATOR, record.reply, found=found)
    else:
        name = names[record.suspect]
        reply = Line(Voice.SUSPECT, record.reply, name, stamp=_stamp(record), found=found)
    if record.given.utterance:
        return [Line(Voice.PLAYER, record.given.utterance.text), reply]
    deed = _deed(record.given, view, names)
    return [Line(Voice.PLAYER, deed, move=True), reply] if deed else [reply]


def _stamp(record: TurnRecord) -> str:
    """A false confession is stamped like a true one."""
    if any(step.admissions for step in record.steps):
        return "Confession"
    return "Story changed" if record.act is Act.CONCEDE else ""


def _deed(given: Given, view: View, names: dict[str, str]) -> str | None:
    target = given.target or ""
    exhibits = {exhibit.id: exhibit.name for exhibit in view.evidence}
    return {
        Play.PRESENT: f"You show {exhibits.get(target, target)}.",
        Play.CHECK: f"You have claim {target} checked.",
        Play.SWITCH: f"You call in {names.get(target, target)}.",
        Play.CHARGE: f"You charge {names.get(target, target)}." if target else "You charge no one.",
        Play.HINT: "You stop to think.",
    }.get(given.play)
