"""One reply to all that a message says to the suspect: remarks, premises and questions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.affect.appraisal import Cause, Stimulus, feel
from suspect_core.case.talk import Gesture
from suspect_core.dialogue.question import points_of
from suspect_core.moves.move import Act
from suspect_core.moves.reading import CHALLENGES, QUESTIONS, Intent, Part, Reading, Slot, Tone
from suspect_core.moves.record import Play, Step
from suspect_core.reader.read import read
from suspect_core.reply import small_talk, statements
from suspect_core.reply.played import Played, narrated, spoken
from suspect_core.reply.response import respond
from suspect_core.state.state import State
from suspect_core.talk.matching import gesture_of

HEARD = 0.4  # a remark that is read less surely is passed over, if there is more
MOST_QUESTIONS = 4  # answered in one reply
# Beside a question these only lead up to it. Without one, the first of them gets the reply.
_LEADING = (
    Intent.CITE_EVIDENCE,
    Intent.ACCUSE,
    Intent.ASSERT,
    Intent.DOUBT,
    Intent.QUOTE,
    Intent.EXPLAIN,
    Intent.SUMMARY,
    Intent.REMARK,
)
_PRESSING = (Intent.WHY_LIE, Intent.WHICH_IS_IT, Intent.STILL_STORY, Intent.ASK_MORE)
_OPEN = (Intent.ASK_ACCOUNT, Intent.ASK_MORE, Intent.ASK_DOING)


def converse(state: State, reading: Reading) -> Played:
    offer, last = state.seat.thread.offer, state.last_turn
    accepts = all(part.intent in (Intent.AFFIRM, Intent.ASK_MORE) for part in reading.parts)
    if offer and reading.parts and accepts:
        reading = read(offer)
    elif (
        last
        and last.reply.endswith("?")
        and not state.seat.thread.node
        and accepts
        and reading.parts
    ):
        reading = replace(reading, parts=(replace(reading.parts[0], intent=Intent.ASK_MORE),))
    parts = [point for part in reading.parts or (reading.main,) for point in points_of(part)]
    parts[:-1] = map(_leading_up, parts[:-1], parts[1:])
    surest = max(parts, key=lambda part: part.confidence)
    parts = [
        part
        for part in parts
        if part is surest or part.confidence >= HEARD or part.intent in QUESTIONS
    ]
    if last and last.narrated and reading.main.intent is Intent.REPEAT:
        return narrated(state, Play.REVIEW, last.reply)
    mood = feel(state.seat.mood, state.speaker.persona, reading.text, _causes(parts))
    state = state.with_seat(mood=mood)
    if written := small_talk.written(state, reading):
        return spoken(written[0], [written[1]], reading.text)
    story = [part for part in parts if _is_on_story(part, parts)]
    talk = [part for part in parts if part not in story]
    state, said = small_talk.replies(state, talk, aside=bool(story))
    if any(step.act is Act.CONCEDE for step in said):
        story = []
    state, answers = _answers(state, story, reading)
    # A yes or a no must open the reply, so what he says to the rest comes after it.
    opens = any(step.reply.startswith(("Yes", "No")) for step in answers)
    return spoken(state, [*answers, *said] if opens else [*said, *answers], reading.text)


def _leading_up(part: Part, following: Part) -> Part:
    """“You waited all night?” only leads up to a question; “when and where…” shares its words."""
    if part.intent is Intent.VERIFY and not part.auxiliary and part.said(Slot.VERB):
        return replace(part, intent=Intent.ASSERT)
    asks = all(each.intent.value.startswith("ask_wh") for each in (part, following))
    if asks and not part.phrases and not part.text.endswith("?"):
        return replace(following, intent=part.intent)
    return part


def _is_on_story(part: Part, parts: Sequence[Part]) -> bool:
    if part.intent in (Intent.REMARK, Intent.CITE_EVIDENCE):
        return any(phrase.slot is not Slot.EVIDENCE for phrase in part.phrases) or (
            part.intent is Intent.CITE_EVIDENCE and len(parts) > 1
        )
    return part.intent in QUESTIONS | CHALLENGES


def _causes(parts: Sequence[Part]) -> Iterator[Cause]:
    for part in parts:
        if gesture := gesture_of(part):
            yield gesture
        if part.intent in _OPEN:
            yield Stimulus.OPEN_QUESTION
        if part.intent is Intent.ACCUSE or part.tone is Tone.ACCUSING:
            yield Stimulus.ACCUSATION


def _answers(state: State, parts: Sequence[Part], reading: Reading) -> tuple[State, list[Step]]:
    asked = _to_answer(parts)
    points = [part for part in parts if statements.is_statement(part.intent)]
    framed = any(part.intent is Intent.SUMMARY for part in parts)
    sums_up = (
        bool(points) and (framed or len(points) > 1) and all(p.intent in _LEADING for p in asked)
    )
    steps, wrong = [], []
    for part in parts:
        response = respond(state, part, reading.times, in_full=sums_up or part not in asked)
        answered = part in asked and not sums_up
        if part.intent is Intent.QUOTE and not sums_up:
            response = statements.held_to(state, response, alone=answered)
        elif not answered and not (part in points and statements.objects(response)):
            response = (
                statements.passed(state, response)
                if response.step.act is not Act.CONCEDE
                else response
            )
        elif not answered:
            wrong.append(response.step)
        state = response.state
        steps.append(response.step)
    if sums_up and not any(step.act in (Act.CONCEDE, Act.REFUSE) for step in wrong):
        text = statements.summed_up(
            state, [s for s, p in zip(steps, parts, strict=True) if p in points], wrong
        )
        steps = [replace(step, reply="") for step in steps]
        steps[-1] = replace(
            steps[-1],
            reply=text,
            act=Act.ANSWER,
            gesture=Gesture.SUMMARY.value if framed else steps[-1].gesture,
        )
    elif len(answered_steps := [step for step in steps if step.reply]) > 1:
        steps = _without_shrugs(steps, answered_steps)
    return state, steps


def _to_answer(parts: Sequence[Part]) -> list[Part]:
    plain = [part for part in parts if part.intent not in (*_LEADING, *_PRESSING)]
    pressing = [
        part
        for part in parts
        if part.intent in _PRESSING and (not plain or part.intent is Intent.WHY_LIE)
    ]
    # "Carry on. What about Tuesday?" and "Walk me through it. What did you do first?" ask once.
    opens = [part for part in plain if part.intent in _OPEN]
    extra = (
        [part for part in opens if not part.phrases]
        if any(p.phrases for p in opens)
        else opens[:-1]
    )
    chosen = [part for part in parts if part in (*plain, *pressing[:1]) and part not in extra]
    if chosen or not parts:
        return chosen[-MOST_QUESTIONS:]
    return [min(reversed(parts), key=lambda part: (_LEADING.index(part.intent), not part.phrases))]


def _without_shrugs(steps: Sequence[Step], spoken_steps: Sequence[Step]) -> list[Step]:
    """Of two ways to ask one thing, the one that he can answer is enough."""
    weak = [
        s
        for s in spoken_steps
        if s.act is Act.CLARIFY or (s.source and s.source.value == "nothing")
    ]
    kept = weak[-1:] if len(weak) == len(spoken_steps) else []
    return [
        replace(step, reply="") if step in weak and step not in kept else step for step in steps
    ]
