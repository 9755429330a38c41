"""The second layer: his goal, and how much he discloses. It never changes a fact."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from suspect_core.affect.speaker import Tone
from suspect_core.affect.temper import refuses
from suspect_core.case.model import GRAVE, Proof, Role
from suspect_core.deception.deliberation import Deliberation
from suspect_core.deception.parts import asked_role, asked_span, is_part_of
from suspect_core.moves.move import SpeechAct
from suspect_core.moves.record import Goal, Strategy
from suspect_core.moves.settings import Difficulty
from suspect_core.query.engine import role_of
from suspect_core.query.model import Answer, Operator

# On the easy level, how many parts of a secret must be named to show knowledge of it.
KNOWLEDGE = {SpeechAct.ASSERTION: 2, SpeechAct.QUESTION: 3}


class StrategySelection:
    def inward(self, deliberation: Deliberation) -> Deliberation:
        """Decides whether he answers at all, and what he has to give in to."""
        speaker, thought = deliberation.speaker, deliberation.thought
        proofs = (*deliberation.proofs, *_knowledge_shown(deliberation))
        if proofs:
            thought = replace(thought, goal=Goal.LIMIT_DAMAGE)
        elif deliberation.move and refuses(speaker.temper, speaker.persona, speaker.seed):
            thought = replace(thought, goal=Goal.END_INTERVIEW, strategy=Strategy.REFUSE)
        return replace(deliberation, thought=thought, proofs=proofs)

    def outward(self, deliberation: Deliberation) -> Deliberation:
        """Decides what he does with the answer that his story gives."""
        thought = deliberation.thought
        if thought.strategy is Strategy.REFUSE:
            return deliberation
        if deliberation.proofs:
            goal, strategy = _facing_proof(deliberation)
        else:
            deliberation = _without_hearsay(_without_needless_lies(deliberation))
            strategy = _disclosure(deliberation, deliberation.answer)
            goal = Goal.COOPERATE if strategy is Strategy.TRUTH else Goal.KEEP_SECRET
        return replace(deliberation, thought=replace(thought, goal=goal, strategy=strategy))


def _knowledge_shown(deliberation: Deliberation) -> Iterator[Proof]:
    move, query, dossier = deliberation.move, deliberation.meant, deliberation.story.dossier
    if deliberation.settings.difficulty is not Difficulty.EASY or not move or not query:
        return
    found = {role_of(condition, dossier.truth) for condition in query.conditions}
    roles = [role for role in Role if role in found and role is not Role.SUBJECT]
    one_deed = len({event.span for event in deliberation.guessed}) == 1
    if one_deed and len(roles) >= KNOWLEDGE.get(move.act, len(Role)):
        for event in deliberation.guessed:
            yield Proof(event.id, (dossier.own_role(event), *roles))


def _facing_proof(deliberation: Deliberation) -> tuple[Goal, Strategy]:
    proven, secrets = deliberation.story.proven, deliberation.thought.secrets
    if not proven.confessed.isdisjoint(secrets):
        return Goal.COME_CLEAN, Strategy.CONCEDE
    if deliberation.retracted:
        return Goal.LIMIT_DAMAGE, Strategy.CONCEDE
    if secrets:
        return Goal.LIMIT_DAMAGE, Strategy.EXPLAIN_AWAY
    return Goal.COOPERATE, Strategy.TRUTH


def _without_needless_lies(deliberation: Deliberation) -> Deliberation:
    """A bare guess gets a bare no. To correct it with something made up would point at a secret."""
    answer, story = deliberation.answer, deliberation.story
    if answer is None or asked_span(answer.query) or answer.query.unless:
        return deliberation
    follows_up = any(each.operator is Operator.EVENT for each in answer.query.conditions)
    lies = (lie for event in answer.instead for lie in story.lies_in(event))
    if follows_up or all(lie.prepared or lie.excuses for lie in lies):
        return deliberation
    return replace(deliberation, answer=Answer(answer.query))


def _without_hearsay(deliberation: Deliberation) -> Deliberation:
    """To mention the briefed crime among his own doings would sound like a slip."""
    answer = deliberation.answer
    if answer is None:
        return deliberation
    events, instead = (
        tuple(event for event in found if event.subject) or found
        for found in (answer.events, answer.instead)
    )
    return replace(deliberation, answer=replace(answer, events=events, instead=instead))


def _disclosure(deliberation: Deliberation, answer: Answer | None) -> Strategy:
    story, thought = deliberation.story, deliberation.thought
    if answer is None:
        return Strategy.OMIT if thought.secrets else Strategy.TRUTH
    key = answer.query.about
    if key and key in story.world.entities and key in story.dossier.truth.entities:
        told, true = (world.entities[key].facts for world in (story.world, story.dossier.truth))
        topics = [topic for topic in answer.query.topics if topic in true]
        if not all(is_part_of(told[t].text, true[t].text) for t in topics if t in told):
            return Strategy.ALTER
        whole = all(t in told and told[t].text == true[t].text for t in topics)
        return Strategy.TRUTH if whole else Strategy.OMIT
    span = asked_span(answer.query)
    lies = [lie for e in answer.events or answer.instead for lie in story.lies_in(e, span)]
    if len(answer.events) == 1 and any(asked_role(answer.query) in lie.withheld for lie in lies):
        return _evasion(deliberation)
    if lies:
        return lies[0].strategy
    return Strategy.OMIT if thought.secrets else Strategy.TRUTH


def _evasion(deliberation: Deliberation) -> Strategy:
    """Nobody would believe that he forgot a grave deed, and an angry man does not trouble to."""
    speaker = deliberation.speaker
    defiant = speaker.tone is Tone.TENSE and speaker.temper.mood.dominance > 0
    return Strategy.REFUSE if defiant or deliberation.thought.stakes >= GRAVE else Strategy.FORGET
