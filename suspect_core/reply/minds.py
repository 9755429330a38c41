"""Gathers from the state what the suspect in the room may answer from."""

from __future__ import annotations

from suspect_core.case.model import Event, Role
from suspect_core.deception.concession import as_told, confession_of
from suspect_core.deception.story import Story
from suspect_core.dialogue.mind import Mind
from suspect_core.reply.ground import ground_of, heard_in
from suspect_core.state.state import State


def mind_of(state: State) -> Mind:
    story, seat = state.story, state.seat
    dossier, proven = story.dossier, story.proven
    deeds = (dossier.events[key] for key in sorted(proven.confessed & dossier.confessions.keys()))
    his = [claim for claim in state.ledger.claims if claim.suspect == state.suspect]
    return Mind(
        story.world,
        seat.context,
        state.speaker,
        state.wording_seed,
        crime_in(story),
        tuple((as_told(story, deed).id, confession_of(story, deed)) for deed in deeds),
        heard_in(state),
        withdrawn=tuple(
            claim.text for claim in his if claim.retracted and claim.telling and not claim.mistaken
        ),
        caught=seat.mood.confessed or any(claim.retracted and not claim.mistaken for claim in his),
        confessed=(dossier.suspect.guilty and proven.exposed) or seat.mood.complying,
        statements=tuple(
            (proof.event, item.text)
            for item in state.file.statements
            for proof in item.establishes[:1]
            if item.told_by == state.suspect and proof.event and proof.event not in story.mistakes
        ),
        ground=ground_of(state),
    )


def crime_in(story: Story) -> Event | None:
    """The deed of the briefing, or else the one that he has confessed."""
    briefed = (p.event for p in story.dossier.case.briefing.establishes if Role.ACTION in p.roles)
    confessed = (e.id for e in story.dossier.charges if e.id in story.proven.confessed)
    return next((story.events[key] for key in (*briefed, *confessed) if key in story.events), None)
