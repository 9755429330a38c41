"""One move of the game, whether it was made with a button or in words."""

from __future__ import annotations

from dataclasses import dataclass, field

from suspect_core.moves.argument import Argument
from suspect_core.moves.reading import Reading
from suspect_core.moves.record import Play


@dataclass(frozen=True)
class Command:
    play: Play
    target: str | None = None  # an id or a name; with REVIEW, the name of a list or an item's id
    reading: Reading = field(default_factory=lambda: Reading(""))  # the parts that make this move
    freed: str = ""  # with CHARGE and no target: the one suspect who is let go
    doubtful: bool = False  # with CHARGE: the words may not have been meant so
    argument: Argument | None = None  # with CHARGE, if it was not made in words

    @property
    def words(self) -> str:
        return " ".join(part.text for part in self.reading.parts)
