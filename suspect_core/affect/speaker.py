"""Chooses among the wordings of his voice, avoiding what he said lately."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from random import Random

import msgspec

from suspect_core.affect.mood import Octant, default_mood
from suspect_core.affect.temper import Temper
from suspect_core.case.persona import Persona, Voice
from suspect_core.english.sentences import fingerprint, sentences
from suspect_core.resources.shipped import shipped

SOURED = 0.15  # a fall in pleasure from his default mood
STRONG_RAPPORT = 0.4  # either way


class Line(str, Enum):
    """Set pieces, which every voice words in its own way."""

    OPENING = "opening"
    REFUSE = "refuse"
    FORGET = "forget"
    CAUGHT = "caught"  # leads into a concession
    UNMOVED = "unmoved"  # by evidence that changes nothing
    CONFESS = "confess"  # leads into a confession of the crime
    OWN_UP = "own_up"  # leads into that of any other secret
    CLEAN = "clean"  # ends the last confession of the guilty
    NO_WORSE = "no_worse"  # and that of the innocent
    FALSE_CONFESSION = "false_confession"  # leads into the details that he was fed
    AGREE = "agree"  # to one more accusation, after a false confession
    UNPROMPTED = "unprompted"  # when asked for a detail of it that he was not fed
    RECANT = "recant"
    CHARGED = "charged"
    RELEASED = "released"
    LAWYER = "lawyer"
    LAWYER_AGAIN = "lawyer_again"
    UNCLEAR = "unclear"
    OFFER = "offer"  # of a {suggestion}
    LOST = "lost"  # after several messages that he did not understand
    AGAIN = "again"  # goes before a question or a short sentence that he has just said
    AS_SAID = "as_said"  # goes before a longer one


class Tone(str, Enum):
    WARM = "warm"
    EVEN = "even"
    TENSE = "tense"
    LOW = "low"


@dataclass(frozen=True)
class Manner:
    """What he may put before an answer in one tone."""

    leads: tuple[str, ...] = ()


@dataclass(frozen=True)
class Wordings:
    lines: dict[Line, tuple[str, ...]]
    formal: bool = False  # says "I did not" for "I didn't"
    stressors: dict[str, tuple[str, ...]] = field(default_factory=dict)
    manners: dict[Tone, Manner] = field(default_factory=dict)
    # Keyed by a node of the dialogue graph, the most special first: "remorse.confessed",
    # "remorse.tense" or another tone, "remorse", and "any threat" for all roots with that gesture.
    replies: dict[str, tuple[str, ...]] = field(default_factory=dict)


@cache
def wordings(voice: Voice) -> Wordings:
    """A voice's own wordings, with the plain ones for any line that it leaves out."""
    own = msgspec.convert(shipped(f"affect/voices/{voice.value}.yml"), Wordings)
    if voice is Voice.PLAIN:
        return own
    plain = wordings(Voice.PLAIN)
    return replace(
        own,
        lines=plain.lines | own.lines,
        stressors=plain.stressors | own.stressors,
        replies=plain.replies | own.replies,
    )


@dataclass(frozen=True)
class Speaker:
    """One suspect in one turn."""

    persona: Persona
    temper: Temper
    seed: int

    @property
    def wordings(self) -> Wordings:
        return wordings(self.persona.voice)

    @property
    def tone(self) -> Tone:
        mood, rapport = self.temper.mood, self.temper.rapport
        if self.temper.confessed and rapport > -STRONG_RAPPORT:
            return Tone.LOW
        soured = mood.pleasure < min(0, default_mood(self.persona.traits).pleasure - SOURED)
        if soured:
            return Tone.LOW if mood.octant is Octant.BORED else Tone.TENSE
        if abs(rapport) >= STRONG_RAPPORT:
            return Tone.WARM if rapport > 0 else Tone.TENSE
        return Tone.EVEN

    def line(self, line: Line) -> str:
        if line is Line.OPENING and self.persona.entrance:
            return self.persona.entrance
        if line is Line.REFUSE and self.temper.wants_lawyer:
            line = Line.LAWYER_AGAIN
        return self.pick(self.wordings.lines[line])

    def pick(self, options: Sequence[str]) -> str:
        """One that he has not said lately, or else the one that he said longest ago."""
        shuffled = self._random(options[0]).sample(options, len(options))
        return min(shuffled, key=self._last_said)

    def fresh(self, options: Sequence[str]) -> list[str]:
        return [option for option in options if self._last_said(option) < 0]

    def chance(self, of: str, probability: float) -> bool:
        return self._random(of).random() < probability

    def _random(self, purpose: str) -> Random:
        return Random(f"{self.seed} {self.temper.turn} {purpose}")

    def _last_said(self, option: str) -> int:
        prints = {fingerprint(sentence) for sentence in sentences(option)}
        return max((i for i, said in enumerate(self.temper.said) if said in prints), default=-1)
