"""What each place in a study's order of arrival is dealt. It depends on the seed alone."""

from __future__ import annotations

import hashlib
from dataclasses import replace

from suspect_app.study.model import Condition, Study
from suspect_core import Interview
from suspect_core.case.model import Case
from suspect_core.case.persona import Persona

_GAME_SEEDS = 2**31


def condition_at(study: Study, place: int) -> Condition:
    """Places count from 0, and each block of them is a shuffle of equal shares."""
    block, within = divmod(place, study.block)
    order = sorted(range(study.block), key=lambda card: _drawn(study, f"block {block} {card}"))
    return study.conditions[order[within] % len(study.conditions)]


def interview_at(study: Study, place: int) -> Interview:
    condition = condition_at(study, place)
    case = study.cases[condition.case]
    return Interview(
        _recast(case, condition.persona) if condition.persona else case,
        mode=condition.mode,
        seed=_drawn(study, f"game {place}") % _GAME_SEEDS,
        difficulty=condition.difficulty,
        variant=condition.variant,
    )


def _drawn(study: Study, purpose: str) -> int:
    """A hash, since Python does not promise the same shuffle from one release to the next."""
    return int.from_bytes(hashlib.sha256(f"{study.seed} {purpose}".encode()).digest(), "big")


def _recast(case: Case, persona: Persona) -> Case:
    suspects = (each if each.witness else replace(each, persona=persona) for each in case.suspects)
    others = (_recast(variant, persona) for variant in case.others)
    return replace(case, suspects=tuple(suspects), others=tuple(others))
