"""How a suggestible innocent is coerced into a false confession, and takes it back.

The confession is built from the interviewer's accusations and from nothing else, so it cannot hold
a detail that he was not fed.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from suspect_core.affect.appraisal import accuses, speaks_of_the_deed
from suspect_core.affect.sentences import word_list, words
from suspect_core.affect.speaker import Line, Speaker
from suspect_core.affect.temper import Temper
from suspect_core.case.model import Entity, Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.move import Act, Form, Move, Said, SpeechAct
from suspect_core.query.model import Answer, Condition, Focus, Operator
from suspect_core.speech.sentences import narrate

VULNERABLE = 0.5  # only a greater suggestibility can lead to a false confession
BREAKING_POINT = 4.5  # pressure times suggestibility
RECOVERY_POINT = 2.5
REMEMBERED_ACCUSATIONS = 3
EXACT_TIME = timedelta(hours=1)  # "that night" has ends which nobody said aloud

Accusation = tuple[Condition, ...]

_DENIAL = re.compile(r"\byou(?:'\w+)? (?:\w+n't|(?:\w+ )?(?:not|never))\b")
_USUAL_ROLES = {Kind.PERSON: Role.AGENT, Kind.PLACE: Role.PLACE, Kind.THING: Role.THEME}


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
    accusation = _details(move, answer, world) if answer and _accuses(move, answer, world) else None
    if accusation:
        temper = replace(temper, fed=_remembering(temper.fed, accusation))
    strain = temper.pressure * suggestibility
    if not temper.complying:
        if strain < BREAKING_POINT:
            return Compliance(temper)
        said = _confession(temper.fed, world, speaker)
        return Compliance(replace(temper, complying=True), said, confessed=True)
    if strain < RECOVERY_POINT:
        said = Said(speaker.line(Line.RECANT), Act.CONCEDE)
        return Compliance(replace(temper, complying=False), said, recanted=True)
    if accusation is not None:
        return Compliance(temper, Said(speaker.line(Line.AGREE), Act.ANSWER))
    if answer and answer.query.focus is not Focus.VERIFY and _beyond_him(move, answer):
        return Compliance(temper, Said(speaker.line(Line.UNPROMPTED), Act.UNKNOWN))
    return Compliance(temper)


def _beyond_him(move: Move, answer: Answer) -> bool:
    """Whether the move is about something that, for all he knows, never happened."""
    return answer.query.about is None and (not answer.events or speaks_of_the_deed(move.text))


def _accuses(move: Move, answer: Answer, world: World) -> bool:
    """Whether a leading question or a statement puts such a thing to him."""
    leading = move.act is SpeechAct.ASSERTION or move.form is Form.LEADING or accuses(move.text)
    of_him = set(_values(answer.query.conditions, Role.SUBJECT)) <= {world.suspect}
    affirms = answer.query.focus is Focus.VERIFY and not _DENIAL.search(" ".join(words(move.text)))
    return leading and of_him and affirms and _beyond_him(move, answer)


def _details(move: Move, answer: Answer, world: World) -> Accusation:
    """Empty unless they make a sentence."""
    if speaks_of_the_deed(move.text):  # "it" may have been taken for what he himself last told of
        return ()
    details = tuple(filter(None, (_detail(each, move, world) for each in answer.query.conditions)))
    return details if _values(details, Role.ACTION) or _values(details, Role.PLACE) else ()


def _detail(condition: Condition, move: Move, world: World) -> Condition | None:
    """A condition cut down to what was said, without synonyms or what a pronoun was taken for."""
    if condition.operator is Operator.BETWEEN and condition.span:
        return condition if condition.span.length <= EXACT_TIME else None
    if condition.operator not in (Operator.EQUAL, Operator.AT) or condition.role is Role.SUBJECT:
        return None
    if condition.role is Role.ACTION:
        return replace(condition, values=condition.values[:1])
    for entity in filter(None, map(world.entities.get, condition.values)):
        if entity.id != world.suspect and _named(entity, move.text):
            role = condition.role or _USUAL_ROLES[entity.kind]
            return Condition(Operator.EQUAL, role, (entity.id,))
    return None


def _named(entity: Entity, text: str) -> bool:
    name = set(words(" ".join((entity.speech, *entity.synonyms)))) - word_list("sentence_starts")
    return not name.isdisjoint(words(text))


def _remembering(fed: Sequence[Accusation], new: Accusation) -> tuple[Accusation, ...]:
    """A new accusation of the same deed adds to the old one, and wins where they differ."""
    same = [old for old in fed if _values(old, Role.ACTION) == _values(new, Role.ACTION)]
    by_role = {detail.role: detail for accusation in (*same, new) for detail in accusation}
    others = (old for old in fed if old not in same)
    return (*others, tuple(by_role.values()))[-REMEMBERED_ACCUSATIONS:]


def _confession(fed: Sequence[Accusation], world: World, speaker: Speaker) -> Said:
    told = dict.fromkeys(_retold(accusation, world) for accusation in fed)
    named = (key for each in fed for c in each if c.role is not Role.ACTION for key in c.values)
    text = " ".join((speaker.line(Line.FALSE_CONFESSION), *told))
    return Said(text, Act.CONCEDE, named=tuple(dict.fromkeys(named)))


def _retold(accusation: Accusation, world: World) -> str:
    span = next((condition.span for condition in accusation if condition.span), None)
    event = Event(
        id="",
        action=next(iter(_values(accusation, Role.ACTION)), "be"),
        span=Span(span.begin, span.begin) if span else Span(world.now, world.now),
        subject=world.suspect,
        place=next(iter(_values(accusation, Role.PLACE)), None),
        agents=_values(accusation, Role.AGENT),
        themes=_values(accusation, Role.THEME),
        manners=_values(accusation, Role.MANNER),
    )
    return narrate(event, world, tuple(role for role in Role if span or role is not Role.TIME))


def _values(conditions: Sequence[Condition], role: Role) -> tuple[str, ...]:
    return tuple(
        value
        for condition in conditions
        if condition.operator is Operator.EQUAL and condition.role is role
        for value in condition.values
    )
