"""Whether proof that the game could not place was really made up."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Case
from suspect_core.english.sentences import sentences
from suspect_core.moves.record import Play, Step, TurnRecord
from suspect_core.reader.meaning import likeness
from suspect_core.speech.narration import item_name

NEAR = 0.2  # in meaning. A loose paraphrase of an item can be hardly nearer than that


def sources(case: Case, before: Sequence[TurnRecord], suspect: str, everything: bool) -> list[str]:
    """All that the interviewer could fairly cite: the file, and what the others have said."""
    found = {key for record in before for step in record.steps for key in step.found}
    held = [item for item in case.evidence if everything or item.held or item.id in found]
    others = (step for record in before if record.suspect != suspect for step in record.steps)
    return [
        *sentences(case.briefing.text),
        *(f"{item_name(item)}: {item.text}" for item in held),
        *dict.fromkeys(claim.text for step in others for claim in step.claims),
    ]


def is_surely_invented(step: Step, known: Sequence[str]) -> bool:
    """The game misses a third of the ways to cite an item, and that is no trainee's fault."""
    return step.play is Play.COMPARE or max(likeness(step.text, known), default=0) < NEAR
