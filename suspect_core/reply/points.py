"""Sorts the parts of a message into those that he answers and those that only lead up to them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.dialogue.question import points_of
from suspect_core.english.tokens import split
from suspect_core.moves.reading import CHALLENGES, QUESTIONS, Intent, Part, Reading, Slot

HEARD = 0.4  # a remark that is read less surely is passed over, if there is more
MOST_POINTS = 8
MOST_QUESTIONS = 4  # answered in one reply
# Beside a question these only lead up to it. Without one, the first of them gets the reply.
LEADING = (
    Intent.CITE_EVIDENCE,
    Intent.ACCUSE,
    Intent.ASSERT,
    Intent.DOUBT,
    Intent.QUOTE,
    Intent.EXPLAIN,
    Intent.SUMMARY,
    Intent.REMARK,
)
CLOSING = (*LEADING, Intent.STILL_STORY, Intent.ANYTHING_ELSE)  # these may end a summing-up
OPEN = (Intent.ASK_ACCOUNT, Intent.ASK_MORE, Intent.ASK_DOING)
_CLIPPED = (Intent.ASK_WHY, Intent.ASK_WHO, Intent.ASK_WHERE, Intent.ASK_WHEN)
_UNSHARED = (Slot.ASKED, Slot.ANCHOR, Slot.ANCHOR_VERB, Slot.LENGTH)
_PRESSING = (Intent.WHY_LIE, Intent.WHICH_IS_IT, Intent.STILL_STORY, Intent.ASK_MORE)


def heard(reading: Reading) -> list[Part]:
    """Never empty."""
    parts = [point for part in reading.parts or (reading.main,) for point in _points(part)]
    parts[1:] = map(_carried_on, parts[1:], parts[:-1])
    parts[:-1] = map(_leading_up, parts[:-1], parts[1:])
    surest = max(parts, key=lambda part: part.confidence)
    kept = [p for p in parts if p is surest or p.confidence >= HEARD or p.intent in QUESTIONS]
    kept = [p for p in kept if p is surest or not _is_a_doubtful_opening(p)]
    kept = [p for p in kept if p is surest or p.intent is not Intent.REPEAT or p.confidence > 0.7]
    return kept[-MOST_POINTS:]


def _points(part: Part) -> list[Part]:
    """A summary that states deeds is those statements, and then the request to confirm them."""
    states = part.said(Slot.VERB, Slot.PLACE)
    if part.intent is Intent.SUMMARY and states and not part.text.endswith("?"):
        return [*points_of(replace(part, intent=Intent.ASSERT)), replace(part, phrases=())]
    single = part.intent is Intent.QUOTE and {"and", ",", "but"}.isdisjoint(split(part.text))
    return [part] if single else list(points_of(part))


def is_on_story(part: Part, parts: Sequence[Part]) -> bool:
    if part.intent in (Intent.REMARK, Intent.CITE_EVIDENCE):
        beside = part.intent is Intent.CITE_EVIDENCE and len(parts) > 1
        return beside or any(phrase.slot is not Slot.EVIDENCE for phrase in part.phrases)
    return part.intent in QUESTIONS | CHALLENGES


def to_answer(parts: Sequence[Part]) -> list[Part]:
    tag = len(parts) > 1 and parts[-1].intent in (Intent.STILL_STORY, Intent.VERIFY)
    sure = tag and parts[-1].confidence >= HEARD
    if tag and parts[-2].intent is Intent.QUOTE and not (parts[-1].phrases and sure):
        return [parts[-2]]  # "You said so. Was that true?"
    plain = [
        p for p in parts if p.intent not in (*LEADING, *_PRESSING) or _asks_if_guilty(p, parts)
    ]
    # "The ledger. What was in it?" asks once, and so does "Go on. What about Tuesday?".
    plain = [part for part in plain if part is plain[-1] or not _only_opens(part, plain)]
    if len(plain) > 1 and plain[-2].intent in OPEN and _adds_nothing(plain[-1]):
        plain.pop()
    if len(plain) > 1 and _only_guesses(plain[-1], plain[-2]):
        plain.pop()
    if any(part.confidence > 0.8 for part in plain):
        plain = [p for p in plain if p.confidence >= (0.2 if p.text.endswith("?") else 0.45)]
    pressing = [
        p for p in parts if p.intent in _PRESSING and (not plain or p.intent is Intent.WHY_LIE)
    ]
    chosen = [part for part in parts if part in (*plain, *pressing[:1])]
    if chosen or not parts:
        return chosen[-MOST_QUESTIONS:]
    if parts[-1].intent is Intent.DOUBT and len(parts) > 2:
        return [parts[-1]]  # "You did this and that? Come off it."
    return [min(reversed(parts), key=lambda part: (LEADING.index(part.intent), not part.phrases))]


def _asks_if_guilty(part: Part, parts: Sequence[Part]) -> bool:
    """“Did you do it?” wants its answer, even beside another question."""
    beside = any(each.intent not in (*LEADING, *_PRESSING) for each in parts)
    return (
        beside and part.intent is Intent.ACCUSE and bool(part.auxiliary) and part.text.endswith("?")
    )


def _is_a_doubtful_opening(part: Part) -> bool:
    return part.intent in OPEN and part.confidence < 0.5 and not part.text.endswith("?")


def _adds_nothing(part: Part) -> bool:
    """An account says where he was."""
    return part.intent is Intent.ASK_WHERE and not part.phrases


def _only_guesses(part: Part, before: Part) -> bool:
    """“How did you lose it? Cards?” is one question."""
    clipped = part.intent is Intent.VERIFY and not (part.auxiliary or part.said(Slot.VERB))
    return clipped and before.intent in (Intent.ASK_HOW, Intent.ASK_WHY, Intent.ASK_WHAT)


def _only_opens(part: Part, questions: Sequence[Part]) -> bool:
    if part.intent is Intent.FOLLOW_UP:
        echo = split(part.text)[0] not in ("and", "what", "how")  # "The mill? Who owns it?"
        return echo or not part.text.endswith("?") or bool(part.said(Slot.TIME))
    later = questions[questions.index(part) + 1 :]
    opens = part.intent is Intent.ASK_ACCOUNT and not part.text.endswith("?")
    narrowed = opens and any(
        each.intent in (Intent.ASK_WHY, Intent.ASK_HOW)
        or (each.intent is Intent.ASK_WHERE and each.said(Slot.TIME))
        for each in later
    )
    return narrowed or (part.intent in OPEN and any(each.intent in OPEN for each in later))


def _leading_up(part: Part, following: Part) -> Part:
    """“You waited all night?” only leads up to a question; “when and where…” shares its words."""
    if part.intent is Intent.VERIFY and not part.auxiliary and part.said(Slot.VERB):
        return replace(part, intent=Intent.ASSERT)
    asking = following.intent in (*QUESTIONS, Intent.WHY_NOT)
    if part.intent is Intent.VERIFY and not part.auxiliary and asking:
        return replace(part, intent=Intent.REMARK)
    asks = all(each.intent.value.startswith("ask_wh") for each in (part, following))
    if asks and not part.phrases and not part.text.endswith("?"):
        return replace(following, intent=part.intent)
    return part


def _carried_on(part: Part, before: Part) -> Part:
    """“Why?”, “and to whom?” and “take me through it” are about the words just before them."""
    if any(phrase.text != "it" for phrase in part.phrases):
        return part
    dated = {phrase.slot for phrase in before.phrases} == {Slot.TIME}
    if part.intent in OPEN and dated and before.intent in (Intent.REMARK, Intent.FOLLOW_UP):
        return replace(part, phrases=before.phrases)
    clipped = part.intent in _CLIPPED and not part.auxiliary and not part.phrases
    where = before.intent in (*OPEN, Intent.ASK_WHERE, Intent.QUOTE)  # the answer sets the scene
    if not clipped or where or len(before.said(Slot.VERB)) != 1:
        return part
    phrases = tuple(phrase for phrase in before.phrases if phrase.slot not in _UNSHARED)
    topic = before.topic if before.intent in QUESTIONS else part.topic
    return replace(part, phrases=phrases, auxiliary=before.auxiliary, topic=topic)
