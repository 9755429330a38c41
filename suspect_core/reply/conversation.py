"""One reply to all that a message says to the suspect: remarks, premises and questions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.affect.appraisal import Cause, Stimulus, feel
from suspect_core.case.talk import Gesture
from suspect_core.dialogue.linking.message import as_meant
from suspect_core.english.abuse import abusive
from suspect_core.english.sentences import content, sentences
from suspect_core.moves.move import Act, Source
from suspect_core.moves.reading import QUESTIONS, Intent, Part, Reading, Tone
from suspect_core.moves.record import Play, Step
from suspect_core.reader.fitness import LeadUp
from suspect_core.reader.read import read
from suspect_core.reply import points, small_talk, statements
from suspect_core.reply.asides import with_aside
from suspect_core.reply.foreseen import foreseen
from suspect_core.reply.improvised import recalled
from suspect_core.reply.played import Played, narrated, spoken
from suspect_core.reply.response import passed, respond, understood
from suspect_core.state.state import State
from suspect_core.talk.matching import gesture_of


def converse(state: State, reading: Reading, conceded: Sequence[Step] = ()) -> Played:
    """`conceded` is what he has just given up to an item that the same message showed."""
    reading, last = _taken_up(reading, state), state.last_turn
    if last and last.narrated and reading.main.intent is Intent.REPEAT:
        return narrated(state, Play.REVIEW, last.reply)
    parts = points.heard(as_meant(reading, state.story.world.entities[state.suspect]))
    causes = [*_causes(parts), *small_talk.granted(state, reading)]
    mood = feel(state.seat.mood, state.speaker.persona, reading.text, causes)
    state = state.with_seat(mood=mood)
    if written := small_talk.written(state, reading):
        return spoken(written[0], [written[1]], reading.text)
    state, again, parts = recalled(state, parts)
    story = [part for part in parts if points.is_on_story(part, parts)]
    talk = [p for p in parts if p not in story and not (story and p.intent is Intent.REMARK)]
    idle = all(part.intent in (Intent.REMARK, Intent.SUMMARY) for part in story)
    if idle and any(part.intent is not Intent.ACKNOWLEDGE for part in talk):
        story = []
    state, said = small_talk.replies(state, talk, aside=bool(story))
    if any(step.act is Act.CONCEDE for step in said):
        story = []
    state, answers = _answers(state, story, reading, conceded)
    answers = [*again, *answers]
    if conceded or any(step.act is Act.CONCEDE for step in answers):
        said = [replace(step, reply="") for step in said]
    # A yes or a no must open the reply, so what he says to the rest comes after it.
    opens = any(step.reply.startswith(("Yes", "No")) for step in answers)
    return spoken(state, [*answers, *said] if opens else [*said, *answers], reading.text)


def _taken_up(reading: Reading, state: State) -> Reading:
    """A bare yes accepts what he has just offered: a question to answer, or to go on."""
    thread, last = state.seat.thread, state.last_turn
    if not reading.parts or any(
        p.intent not in (Intent.AFFIRM, Intent.ASK_MORE) for p in reading.parts
    ):
        return reading
    if thread.offer:
        return read(thread.offer)
    if last and last.script.endswith("?") and not thread.node:
        return replace(reading, parts=(replace(reading.parts[0], intent=Intent.ASK_MORE),))
    return reading


def _causes(parts: Sequence[Part]) -> Iterator[Cause]:
    for part in parts:
        if gesture := gesture_of(part):
            yield gesture
        if part.intent in points.OPEN:
            yield Stimulus.OPEN_QUESTION
        if part.intent is Intent.ACCUSE or part.tone is Tone.ACCUSING:
            yield Stimulus.ACCUSATION
        # In a question, abuse that is in no phrase is a name for him.
        at_him = part.intent in QUESTIONS and not any(abusive(p.text) for p in part.phrases)
        if abusive(part.text) and (at_him or part.tone is Tone.HOSTILE):
            yield Gesture.INSULT
        if part.tone is Tone.HOSTILE:
            yield Stimulus.HOSTILITY


def _answers(
    state: State, parts: Sequence[Part], reading: Reading, conceded: Sequence[Step]
) -> tuple[State, list[Step]]:
    asked = points.to_answer(parts)
    if (
        not conceded
        and statements.sums_up(parts)
        and all(part.intent in points.CLOSING for part in asked)
    ):
        return statements.summed_up(state, parts, reading.times)
    steps, listed = [], len({part.start for part in asked}) < len(asked)
    for part in parts:
        one, alone = understood(state, part, reading.times), part in asked
        if conceded and part.intent in points.LEADING:
            response = passed(state, one)
        elif part.intent is Intent.QUOTE:
            response = statements.quoted(state, one, alone)
        elif alone:
            one = replace(one, mind=replace(one.mind, lead_up=_lead_up(state, reading, part)))
            in_full = listed or (part is not asked[0] and part.intent is Intent.VERIFY)
            response = foreseen(state, one) or respond(state, one, in_full)
            response = with_aside(one, response) if part is asked[-1] else response
        else:
            response = statements.premise(state, one)
        state = response.state
        steps.append(_unless_told(response.step, conceded))
        conceded = [*conceded, *[response.step] * (response.step.act is Act.CONCEDE)]
    return state, _trimmed(steps)


def _lead_up(state: State, reading: Reading, part: Part) -> LeadUp:
    """His side of it is the core's plain words, so that no voice or actor changes what follows."""
    steps = state.last_turn.steps if state.last_turn else ()
    asked = " ".join(step.text for step in steps if step.reply)
    said = " ".join(step.reply for step in steps if step.reply)
    return LeadUp(asked, said, reading.text[: part.start].strip())


def _unless_told(step: Step, conceded: Sequence[Step]) -> Step:
    """A concession has already said what he was doing, and why."""
    told = {event for each in conceded for event in each.events}
    asks = step.intent in (*points.OPEN, Intent.ASK_WHY) and step.source is Source.STORY
    covered = asks and step.events and told >= {*step.events}
    return replace(step, reply="") if covered or _is_within(step, conceded) else step


def _trimmed(steps: Sequence[Step]) -> list[Step]:
    """Of two ways to ask one thing, the one that he can answer is enough."""
    aloud = [step for step in steps if step.reply]
    weak = [step for step in aloud if step.act is Act.CLARIFY or step.source is Source.NOTHING]
    dropped = weak[:-1] if weak == aloud else weak
    kept = [step for step in aloud if not any(step is each for each in dropped)]
    return [replace(s, reply=_words(s, kept) if any(s is k for k in kept) else "") for s in steps]


def _words(step: Step, kept: Sequence[Step]) -> str:
    """Another answer may have named his company. After one, "Nobody" needs its question."""
    if step.intent is not Intent.ASK_WHO:
        return step.reply
    if _is_within(step, kept):
        return ""
    first, *rest = sentences(step.reply)
    return " ".join(rest) if rest and step is not kept[0] and len(first.split()) < 3 else step.reply


def _is_within(step: Step, others: Sequence[Step]) -> bool:
    said = content(step.reply) if step.intent is not Intent.VERIFY else None
    return any(said and said < content(each.reply) for each in others)
