"""The third layer: fits the cover to what is proved, and finds the claims that this breaks."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.deception.deliberation import Deliberation
from suspect_core.deception.planner import revise
from suspect_core.deception.story import story_of


class StoryAdjustment:
    def inward(self, deliberation: Deliberation) -> Deliberation:
        story, proofs = deliberation.story, deliberation.proofs
        if all(proof in story.cover.proofs for proof in proofs):
            return deliberation
        claims = deliberation.ledger.standing(story.dossier.suspect.id)
        denied = [q for c in claims if c.verdict and not c.verdict.gist for q in c.verdict.queries]
        cover = revise(story.dossier, story.cover, proofs, deliberation.settings.seed, denied)
        return replace(deliberation, story=story_of(story.dossier, cover))

    def outward(self, deliberation: Deliberation) -> Deliberation:
        if not deliberation.proofs:
            return deliberation
        story = deliberation.story
        standing = deliberation.ledger.standing(story.dossier.suspect.id)
        broken = (claim for claim in standing if not claim.holds(story.world, story.timeline))
        return replace(deliberation, retracted=tuple(broken))
