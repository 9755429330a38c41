"""Chooses which of a case's variants an interview is about."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from suspect_core.case.document import slug
from suspect_core.case.model import Case
from suspect_core.state.casefile import open_file


def each_variant(case: Case) -> tuple[Case, ...]:
    """Each as a case by itself. All allow as many checks, or the number would tell them apart."""
    if not case.others:
        return (case,)
    variants = (replace(case, others=()), *case.others)
    needed = max(open_file(variant).checks_needed for variant in variants)
    return tuple(replace(variant, checks_needed=needed) for variant in variants)


def variant_for(case: Case, seed: int, pinned: str | None = None) -> Case:
    """Raises ValueError if the pinned one does not exist.

    Seeds are dealt in rounds, each of which has every variant once, so that a run of seeds is
    fair. The first round is in the writer's order, and the later ones are shuffled.
    """
    variants = list(each_variant(case))
    names = [variant.variant for variant in variants if variant.variant]
    if pinned is not None:
        if slug(pinned) not in names:
            raise ValueError(
                f"There is no such variant. The case has {', '.join(names) or 'none'}."
            )
        return variants[names.index(slug(pinned))]
    deal, place = divmod(seed, len(variants))
    if deal:
        Random(f"{deal} {names}").shuffle(variants)
    return variants[place]
