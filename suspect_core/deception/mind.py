"""The first layer: what he thinks the interviewer can prove, and what is only suspected."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from suspect_core.deception.deliberation import Deliberation
from suspect_core.deception.parts import asked_span
from suspect_core.deception.story import Story
from suspect_core.moves.record import Beliefs, Thought
from suspect_core.query.engine import run
from suspect_core.query.model import Focus

MOST_IN_MIND = 12  # secrets


class TheoryOfMind:
    def inward(self, deliberation: Deliberation) -> Deliberation:
        """Finds the secrets that the move comes near."""
        story, query = deliberation.story, deliberation.meant
        if story.proven.clean:
            return deliberation
        dossier, span = story.dossier, asked_span(query)
        fitting = run(query, dossier.truth).events if query else ()
        guessed = tuple(event for event in fitting if story.hides(event))
        shown = (dossier.events[p.event] for p in deliberation.proofs if p.event)
        near = [*filter(story.hides, shown), *guessed]
        if span and not near:
            near = story.hidden_during(span)
        beliefs = deliberation.thought.beliefs
        # A question about an hour shows no suspicion; one that names the deed does.
        if query and query.focus is Focus.VERIFY:
            named = (*beliefs.suspected, *(event.id for event in guessed))
            beliefs = replace(beliefs, suspected=tuple(dict.fromkeys(named))[-MOST_IN_MIND:])
        thought = _about(Thought(beliefs), story, (event.id for event in near))
        return replace(deliberation, thought=thought, guessed=guessed)

    def outward(self, deliberation: Deliberation) -> Deliberation:
        """Notes what the reply will hide, and what has been proved in the meantime."""
        story, thought, answer = deliberation.story, deliberation.thought, deliberation.answer
        if answer and not thought.secrets:
            told = (answer.events or answer.instead)[:MOST_IN_MIND]
            span = asked_span(answer.query)
            thought = _about(thought, story, (s.id for e in told for s in story.behind(e, span)))
        provable = tuple(story.proven.pinned)
        suspected = tuple(key for key in thought.beliefs.suspected if key not in provable)
        return replace(deliberation, thought=replace(thought, beliefs=Beliefs(provable, suspected)))


def _about(thought: Thought, story: Story, secrets: Iterable[str]) -> Thought:
    keys = tuple(dict.fromkeys(secrets))
    return replace(thought, secrets=keys[:MOST_IN_MIND], stakes=story.dossier.stakes(keys))
