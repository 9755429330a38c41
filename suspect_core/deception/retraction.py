"""What he says of the claims that a proof has broken."""

from __future__ import annotations

from suspect_core.case.model import Role
from suspect_core.deception.deliberation import Deliberation
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import agrees
from suspect_core.deception.story import Story
from suspect_core.resources.wording import Wording
from suspect_core.speech.phrases import located

says = Wording("deception/concessions.yml")


def taking_back(before: Story, deliberation: Deliberation, seed: int, alone: bool) -> list[str]:
    """A false alibi is named. Other lies are undone by what follows, unless this stands `alone`."""
    story = deliberation.story
    false = [claim for claim in deliberation.retracted if not claim.mistaken]
    noted = sorted((claim for claim in false if not claim.tacit), key=lambda c: -c.turn)
    if alibi := next(filter(None, (_not_there(c, before, story, seed) for c in noted)), None):
        return [alibi]
    unsaid = alone if false else may_break_dropped(before, deliberation)
    return [says("taking back", seed)] * unsaid


def may_break_dropped(before: Story, deliberation: Deliberation) -> bool:
    """The ledger drops old claims, so a change may touch some that he can no longer name."""
    story = deliberation.story
    return story.world.suspect in deliberation.ledger.incomplete and story.differs_from(before)


def _not_there(claim: Claim, before: Story, story: Story, seed: int) -> str | None:
    if claim.telling is None or Role.PLACE not in claim.telling.roles:
        return None
    told = claim.telling.event
    during = story.whereabouts.during(claim.span or told.span)
    there = [agrees(event, told, [Role.PLACE], story.world) for event in during]
    if all(there) or told.destination or not told.place or told.subject != story.world.suspect:
        return None
    key = "not there throughout" if any(there) else "not there"
    return says(key, seed, there=located(told.place, before.world))
