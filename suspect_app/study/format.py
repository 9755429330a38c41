"""The keys of a study file."""

from __future__ import annotations

import re

from suspect_app.study.model import LARGEST_NUMBER, Kind
from suspect_core.case.diagnostics import Findings
from suspect_core.case.document import Node, slug
from suspect_core.case.format import PERSONA
from suspect_core.case.shapes import Choice, Flag, Key, Many, Number, Record, Schema, Table, Text
from suspect_core.moves.settings import Difficulty, Mode

VERSION = 1
MOST_POINTS = 11

_BREAK = re.compile(r"\n\s*\n|\n(?=\s*- )")


class _Paragraphs:
    """Prose, which a blank line or a line that starts with a dash divides."""

    def read(self, node: Node, key: str, findings: Findings) -> tuple[str, ...]:
        if not Text().read(node, key, findings):
            return ()
        parts = _BREAK.split(str(node.value))
        return tuple(" ".join(part.split()) for part in parts if part.strip())

    def schema(self) -> Schema:
        return Text().schema()


def column_name(text: str) -> str:
    """As statistics programs like a variable's name."""
    return slug(text).replace("-", "_")


_TEXT, _PROSE = Text(), _Paragraphs()
_BOUND = Number(-LARGEST_NUMBER, LARGEST_NUMBER, whole=False)

_ITEM = Record(
    {
        "text": Key(_TEXT, "The statement to rate.", required=True),
        "reversed": Key(Flag(), "A high rating lowers the score."),
    },
    short="text",
)
_QUESTION = Record(
    {
        "type": Key(Choice.of(Kind), "It is rating, choice, number or text.", required=True),
        "ask": Key(_TEXT, "The question, as participants read it.", required=True),
        "optional": Key(Flag(), "It may be left out."),
        "points": Key(Number(2, MOST_POINTS), "How many steps the rating has."),
        "labels": Key(Many(_TEXT, MOST_POINTS, commas=True), "Of both ends, or of every point."),
        "items": Key(Table(_ITEM, 50, column_name), "The statements of a scale, by id."),
        "options": Key(Many(_TEXT, 50, commas=True), "What may be chosen."),
        "least": Key(_BOUND, "The smallest answer."),
        "most": Key(_BOUND, "The largest answer."),
        "whole": Key(Flag(), "Only a whole number will do."),
    }
)
KEYS_OF_KIND = {
    Kind.RATING: ("points", "labels", "items"),
    Kind.CHOICE: ("options",),
    Kind.NUMBER: ("least", "most", "whole"),
    Kind.TEXT: (),
}
_CONDITION = Record(
    {
        "case": Key(_TEXT, "The id of the case that is played.", required=True),
        "variant": Key(_TEXT, "One of its variants."),
        "mode": Key(Choice.of(Mode), "Whether the suspects lie."),
        "persona": Key(PERSONA, "Replaces that of every suspect."),
        "difficulty": Key(Choice.of(Difficulty), "What it takes to break a lie."),
    }
)
_LIMIT = Record(
    {
        "minutes": Key(Number(0, 24 * 60, whole=False), "From entering the room."),
        "turns": Key(Number(1, 1000), "Questions and other moves."),
    }
)
_QUESTIONS = Table(_QUESTION, 50, column_name)

STUDY = Record(
    {
        "version": Key(Number(1, VERSION), f"The format's version is {VERSION}.", required=True),
        "title": Key(_TEXT, "Participants see it on every page.", required=True),
        "seed": Key(Number(0, 10**15), "Any whole number. It deals the conditions.", required=True),
        "block": Key(Number(1, 1000), "So many participants in a row fill the conditions equally."),
        "consent": Key(_PROSE, "The text that participants agree to.", required=True),
        "instructions": Key(_PROSE, "Shown just before the interview."),
        "thanks": Key(_PROSE, "Shown at the end."),
        "limit": Key(_LIMIT, "When the questioning ends."),
        "conditions": Key(Table(_CONDITION, 12), "What is compared, by id.", required=True),
        "before": Key(_QUESTIONS, "The questions before the interview, by id."),
        "after": Key(_QUESTIONS, "The questions after it."),
    }
)
