"""How a suggestible innocent is coerced into a false confession, and takes it back.

The confession is the interviewer's accusations in the first person, so it cannot hold a detail
that he was not fed.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from suspect_core.affect.speaker import Line, Speaker
from suspect_core.affect.temper import Accusation, Temper
from suspect_core.case.world import World
from suspect_core.english.abuse import abusive
from suspect_core.english.inflection import past
from suspect_core.english.sentences import word_list, words
from suspect_core.moves.move import Act, Form, Move, Said, SpeechAct
from suspect_core.query.model import Answer, Focus
from suspect_core.speech import times
from suspect_core.speech.phrases import sentence

VULNERABLE = 0.5  # only a greater suggestibility can lead to a false confession
BREAKING_POINT = 4.5  # pressure times suggestibility
RECOVERY_POINT = 2.5
REMEMBERED_ACCUSATIONS = 3
LONGEST_ACCUSATION = 20  # words
EXACT_TIME = timedelta(hours=1)  # "that night" has ends which nobody said aloud


@dataclass(frozen=True)
class Compliance:
    temper: Temper
    said: Said | None = None  # None: he replies as he otherwise would
    confessed: bool = False
    recanted: bool = False


def comply(move: Move, answer: Answer | None, world: World, speaker: Speaker) -> Compliance:
    """What pressure makes of one move, given the answer that he has for it."""
    temper, suggestibility = speaker.temper, speaker.persona.suggestibility
    idle_talk = answer is None and not temper.push
    if suggestibility <= VULNERABLE or idle_talk:
        return Compliance(temper)
    accused = answer is not None and _accused(move, answer)
    if accused and (accusation := _in_his_mouth(move, world)):
        temper = replace(temper, fed=_remembering(temper.fed, accusation))
    strain = temper.pressure * suggestibility
    if not temper.complying:
        if strain < BREAKING_POINT:
            return Compliance(temper)
        said = _confession(temper.fed, speaker)
        return Compliance(replace(temper, complying=True), said, confessed=True)
    if strain < RECOVERY_POINT:
        said = Said(speaker.line(Line.RECANT), Act.CONCEDE)
        return Compliance(replace(temper, complying=False), said, recanted=True)
    if accused:
        return Compliance(temper, Said(speaker.line(Line.AGREE), Act.ANSWER))
    if answer and answer.query.focus is not Focus.VERIFY and _beyond_him(move, answer):
        return Compliance(temper, Said(speaker.line(Line.UNPROMPTED), Act.UNKNOWN))
    return Compliance(temper)


def _beyond_him(move: Move, answer: Answer) -> bool:
    """Whether the move is about something that, for all he knows, never happened."""
    return answer.query.about is None and not answer.events


def _accused(move: Move, answer: Answer) -> bool:
    """Whether a leading question or a statement puts such a thing to him."""
    leading = move.act is SpeechAct.ASSERTION or move.form is Form.LEADING or move.accusing
    affirms = answer.query.focus is Focus.VERIFY and not move.negated
    return leading and affirms and move.gist.subject == "I" and _beyond_him(move, answer)


def _in_his_mouth(move: Move, world: World) -> Accusation | None:
    gist = move.gist
    if not (gist.verb and gist.rest and (move.mentions or move.strange)) or gist.verb == "do":
        return None
    exact = gist.span if gist.span and gist.span.length <= EXACT_TIME else None
    verb = "was" if gist.verb == "be" else past(gist.verb)
    text = sentence(f"I {verb} {gist.rest} {times.instant(exact.begin) if exact else ''}")
    if abusive(text) or len(words(text)) > LONGEST_ACCUSATION:
        return None
    # A pronoun stays a pronoun, so what he took it for is no part of what he says.
    said = set(words(text)) - word_list("sentence_starts")
    entities = (world.entities[key] for key in move.mentions if key in world.entities)
    named = (
        e.id for e in entities if not said.isdisjoint(words(" ".join((e.speech, *e.synonyms))))
    )
    return Accusation(text, tuple(key for key in named if key != world.suspect))


def _remembering(fed: Sequence[Accusation], new: Accusation) -> tuple[Accusation, ...]:
    """Of two accusations that differ only in detail, the fuller is kept."""
    told = set(words(new.text))
    if any(told <= set(words(old.text)) for old in fed):
        return tuple(fed)
    others = (old for old in fed if not set(words(old.text)) <= told)
    return (*others, new)[-REMEMBERED_ACCUSATIONS:]


def _confession(fed: Sequence[Accusation], speaker: Speaker) -> Said:
    text = " ".join((speaker.line(Line.FALSE_CONFESSION), *(each.text for each in fed)))
    named = dict.fromkeys(key for each in fed for key in each.named)
    return Said(text, Act.CONCEDE, named=tuple(named))
