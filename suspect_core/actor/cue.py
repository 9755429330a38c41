"""Which turns an actor is given, and all that he is told of one.

Each choice here rests on what the player sees or on the cover, so none can mark a secret.
"""

from __future__ import annotations

from dataclasses import dataclass

from suspect_core.actor.vocabulary import is_a
from suspect_core.case.persona import Persona
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.sources.lines import written
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import content
from suspect_core.moves.move import Act, Form, Source
from suspect_core.moves.reading import Intent, Part, Slot, Topic
from suspect_core.moves.record import Play, Step, TurnRecord
from suspect_core.reader.meaning import likeness
from suspect_core.reply.minds import mind_of
from suspect_core.state.acting import Exchange
from suspect_core.state.state import State

MOST_NOTES = 2
NEAR = 0.45  # the likeness of a note that bears on the question
MOST_IMPROVISED = 30  # none is ever dropped, so after these he improvises no more

_SET_ACTS = (Act.CONCEDE, Act.REFUSE, Act.FALLBACK)
_OUT_OF_PLAY = (Intent.TRICK, Intent.ASK_PROGRAM, Intent.EMERGENCY, Intent.HELP, Intent.STOP)
_FACTUAL = (Source.STORY, Source.PROSE, Source.INFERENCE, Source.MADE_UP)
_OPEN_TO_HIM = (Intent.ASK_WHAT, Intent.ASK_HOW, Intent.ASK_CHOICE, Intent.VERIFY, Intent.CHAT)
_EVERYDAY = (
    *(Topic.CLOTHES, Topic.FOOD, Topic.DRINK, Topic.WEATHER, Topic.SLEEP, Topic.MEDIA),
    *(Topic.HEALTH, Topic.HOBBY, Topic.PETS, Topic.SMOKING),
)
_OF_HIMSELF = (Topic.NONE, Topic.SELF, Topic.HABIT, Topic.FEELING, Topic.OPINION)


@dataclass(frozen=True)
class Cue:
    name: str
    persona: Persona
    mood: str
    recent: tuple[Exchange, ...]
    asked: str
    script: str
    notes: tuple[str, ...]  # what he has said before that bears on the question
    improvise: bool
    # The rest is for the check, and is in no prompt.
    world: World
    answered: str  # the parts of the question that the script replies to
    answers: int  # how many of them
    standing: tuple[str, ...]  # every sentence that he stands by
    claimed: tuple[str, ...]  # this turn's claims, in full
    factual: bool  # the script tells of his story, and is no mere opinion or courtesy
    unsure: bool  # the script says that he does not know
    polar: bool  # a yes or a no would answer what was said


def cue_for(before: State, state: State) -> Cue | None:
    """None if the turn that led to `state` is to be spoken as it is."""
    record = state.last_turn
    if not (record and record.reply and record.given.reading) or _is_set(before, state, record):
        return None
    world, asked = state.story.world, record.given.reading.text
    aloud = [step for step in record.steps if step.reply]
    noted = [claim for claim in state.ledger.standing(state.suspect) if not claim.tacit]
    ids = {claim.id for step in aloud for claim in step.claims}
    claimed = tuple(claim.text for claim in noted if claim.id in ids)
    said = [*(claim.text for claim in noted), *(e.said for e in state.seat.acting.improvised)]
    return Cue(
        name=world.entities[state.suspect].speech,
        persona=state.speaker.persona,
        mood=record.feeling.word,
        recent=state.seat.acting.recent,
        asked=asked,
        script=record.reply,
        notes=_bearing_on(asked, record.reply, said),
        improvise=_may_improvise(state, record, aloud),
        world=world,
        answered=" ".join(step.text for step in aloud),
        answers=len(aloud),
        standing=(*said, *(line.text for line in written(mind_of(state)))),
        claimed=claimed,
        factual=any(step.source in _FACTUAL and step.act is Act.ANSWER for step in aloud),
        unsure=all(step.act in (Act.UNKNOWN, Act.CLARIFY) for step in aloud),
        polar=any(step.form not in (Form.OPEN, Form.PROBING) for step in aloud),
    )


def is_of_the_past(part: Part) -> bool:
    return bool(part.said(Slot.TIME)) or part.auxiliary in ("did", "was", "were", "had")


def _is_set(before: State, state: State, record: TurnRecord) -> bool:
    """The game rests on the very words. Every aside is kept, or the one kept would be the slip."""
    return (
        before.inquiry.asides != state.inquiry.asides
        or state.seat.mood.just_asked_for_lawyer
        or any(is_a("counsel", word) for word in stems(record.reply))
        or any(
            step.narrated
            or step.play not in (Play.SAY, Play.QUOTE)
            or step.act in _SET_ACTS
            or step.intent in _OUT_OF_PLAY
            for step in record.steps
        )
    )


def _bearing_on(asked: str, script: str, said: list[str]) -> tuple[str, ...]:
    """Of his notebook, that is. More of the cover would be said without being pinned."""
    fresh = [text for text in said if not content(text) <= content(f"{asked} {script}")]
    ranked = sorted(zip(likeness(f"{asked} {script}", fresh), fresh, strict=True), reverse=True)
    return tuple(text for like, text in ranked[:MOST_NOTES] if like >= NEAR)


def _may_improvise(state: State, record: TurnRecord, aloud: list[Step]) -> bool:
    """Only where the core has no answer to one question on his everyday life."""
    if len(aloud) > 1 or not record.given.reading:
        return False
    step, part = aloud[0], record.given.reading.main
    own = {node.id for node in state.case.talk}
    idle = part.intent is Intent.CHAT and step.node not in own and "you" in stems(part.text)
    return (
        ((step.source is Source.NOTHING and step.act is Act.UNKNOWN) or idle)
        and not record.reply.endswith("?")
        and len(state.seat.acting.improvised) < MOST_IMPROVISED
        and part.text == step.text
        and _is_everyday(part, state.story.world)
    )


def _is_everyday(part: Part, world: World) -> bool:
    words = stems(part.text)
    of_him = part.topic is Topic.WEATHER or words & {"you", "your"}
    particular = is_of_the_past(part) or any(is_a("pointing", word) for word in words)
    everyday = part.topic in _EVERYDAY or (part.topic in _OF_HIMSELF and not particular)
    return (
        part.intent in _OPEN_TO_HIM
        and bool(of_him and everyday)
        and not any(is_a("grave", word) or is_a("others", word) for word in words)
        and not {*lexicon_of(world).within(part.text)} - {world.suspect}
    )
