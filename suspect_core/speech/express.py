"""Puts an answer into words."""

from __future__ import annotations

from suspect_core.affect.abuse import repeatable
from suspect_core.case.world import World
from suspect_core.dialogue.move import Act, Lack, Move, Said
from suspect_core.query.model import Answer, Focus
from suspect_core.speech import denials
from suspect_core.speech.answers import BY_FOCUS
from suspect_core.speech.draft import Draft
from suspect_core.speech.knowledge import knowledge
from suspect_core.speech.phrases import joined, name
from suspect_core.speech.replies import line


def express(move: Move, answer: Answer | None, world: World, seed: int) -> Said:
    """Without an answer, he asks back for what the move lacks."""
    if answer is None:
        return _question_back(move, world, seed)
    draft = Draft(move, answer, world, seed)
    if answer.query.about is not None:
        return knowledge(draft)
    if answer.events:
        return BY_FOCUS.get(answer.query.focus, BY_FOCUS[Focus.ACCOUNT])(draft, answer.events)
    return denials.no(draft) if answer.query.focus is Focus.VERIFY else denials.unknown(draft)


def _question_back(move: Move, world: World, seed: int) -> Said:
    lack = move.gist.lack or Lack.QUESTION
    detail = joined([name(key, world) for key in move.gist.options], "or")
    if lack is Lack.WORD:
        detail = move.strange[0]
        lack = lack if repeatable(detail) else Lack.THING
    return Said(line(f"ask {lack.value}", seed, detail), Act.CLARIFY)
