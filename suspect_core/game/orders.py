"""Divides a reading into moves of the game and words for the suspect."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from suspect_core.english.inflection import stems
from suspect_core.english.numbers import counted_in
from suspect_core.english.sentences import content
from suspect_core.english.tokens import split
from suspect_core.game.argument import accused_in, argues, spoken_of
from suspect_core.game.citing import NOT_HELD, PATTER, as_cited, items_in
from suspect_core.game.exhibits import called_for, names_of
from suspect_core.game.names import suspect_named
from suspect_core.moves.command import Command
from suspect_core.moves.reading import (
    ORDERS,
    QUESTIONS,
    TALK,
    Intent,
    Part,
    Phrase,
    Reading,
    Slot,
    Topic,
)
from suspect_core.moves.record import Play, Step
from suspect_core.resources.wordlists import words
from suspect_core.state.state import State
from suspect_core.talk.matching import gesture_of

MOST_MOVES = 6  # in one message
SURE = 0.45  # of any move
FINAL = 0.85  # of one that ends the game
_PAGES = {
    Intent.LIST_EVIDENCE: "evidence",
    Intent.LIST_NOTEBOOK: "notebook",
    Intent.LIST_SUSPECTS: "suspects",
    Intent.READ_BRIEFING: "briefing",
    Intent.COUNT_CHECKS: "checks",
}
# An item's showing is all the reply that these need.
_MET_BY_ITEM = (
    Intent.ASK_WHY,
    Intent.ASK_DOING,
    Intent.ASK_MORE,
    Intent.FOLLOW_UP,
    Intent.VERIFY,
    Intent.ASK_HOW,
)
_OF_HIS_OWN = (Topic.KNOWLEDGE, Topic.SIGHT, Topic.SOUND)  # which no item answers for him
# Beside one of these, a charge or a release is a condition or a manner of speaking.
_HEDGES = (
    Intent.THREATEN,
    Intent.PROMISE,
    Intent.HYPOTHETICAL,
    Intent.DEMAND,
    Intent.CHARGE_TALK,
    Intent.READ_RIGHTS,
)
_NOTED = ("threat", "deal", "insult", "rights", "lawyer")


def commands_in(reading: Reading, state: State) -> list[Command]:
    """Never empty. The game's moves come first, and what is left goes to the suspect together."""
    if item := called_for(reading.text, state.held):
        order = Part(reading.text, Intent.PRESENT_EVIDENCE)
        return [Command(Play.PRESENT, item.id, reading=replace(reading, parts=(order,)))]
    moves, rest = list[Command](), list[Part]()
    to_him = any(part.intent in QUESTIONS for part in reading.parts)
    for said_part in reading.parts:
        part = _held_up(said_part, state)
        if to_him and said_part.intent is Intent.CATCH_SLIP:  # none was made, so it only leads up
            continue
        if to_him and part.intent is Intent.READ_ITEM:  # "Look at this. Why were you there?"
            part = replace(part, intent=Intent.PRESENT_EVIDENCE)
        is_order = part.intent in ORDERS and part.confidence >= _least(part, reading)
        is_order = is_order and not _is_figurative(part)
        before = [p for p in rest[-1:] if part.intent is Intent.CHECK_CLAIM]
        own = replace(reading, parts=(*before, part))
        found = _MOVES.get(part.intent, _page)(part, state) if is_order else []
        hedged = part.text.endswith("?") or any(p.intent in _HEDGES for p in reading.parts)
        doubtful = hedged or part.confidence < FINAL or _only_muses(part)
        moves += [replace(move, reading=own, doubtful=doubtful) for move in found]
        rest += [] if found else [_as_said(part)]
    if verdict := next((m for m in moves if m.play is Play.CHARGE and _is_final(m, state)), None):
        return _with_its_case(verdict, moves, reading, state)
    moves = list({(move.play, move.target): move for move in moves}.values())[:MOST_MOVES]
    shown = state.shown_to(state.suspect)
    asks = any(part.intent in QUESTIONS and part.intent not in PATTER for part in rest)
    if asks or any(move.target not in shown for move in moves):
        moves = [m for m in moves if m.play is not Play.PRESENT or m.target not in shown]
    if moves:
        rest = [part for part in rest if _still_needs_reply(part, moves)]
    said = [Command(Play.SAY, reading=replace(reading, parts=tuple(rest)))] * bool(
        rest or not moves
    )
    return [*moves, *said]


def _is_final(move: Command, state: State) -> bool:
    return not move.doubtful and not (move.freed and len(state.seats) > 1)


def _with_its_case(
    verdict: Command, moves: Sequence[Command], reading: Reading, state: State
) -> list[Command]:
    """What is said beside a charge argues for it. Other orders that come before it are played."""
    before = [m for m in moves[: moves.index(verdict)] if not argues(m.reading.parts[0])]
    start = verdict.reading.parts[0].start
    grounds = (part for part in reading.parts if argues(part) or part.start > start)
    parts = dict.fromkeys((*verdict.reading.parts, *grounds))
    whole = replace(verdict, reading=replace(reading, parts=tuple(parts)))
    if verdict.target and (meant := spoken_of(verdict.reading.parts[0], reading, state)):
        whole = replace(whole, target=meant)
    return [*before[: MOST_MOVES - 1], whole]


def _held_up(part: Part, state: State) -> Part:
    """The move that the words make at this point of the game."""
    last = state.last_turn
    if part.intent is Intent.COMPARE:  # with nothing that a suspect has said
        speaker = next((each for each in part.phrases if each.slot is Slot.SUBJECT), None)
        marked = (replace(p, slot=Slot.EVIDENCE) if p is speaker else p for p in part.phrases)
        return replace(part, intent=Intent.CITE_EVIDENCE, phrases=tuple(marked))
    if part.intent is Intent.CATCH_SLIP:  # where there is none
        return replace(part, intent=Intent.ASK_HOW, topic=Topic.INFORMANT)
    if part.text.isdecimal() and last and any(_asks_which_claim(step) for step in last.steps):
        return replace(
            part,
            intent=Intent.CHECK_CLAIM,
            confidence=1.0,
            phrases=(Phrase(part.text, Slot.NUMBER),),
        )
    chosen = part.intent is Intent.FOLLOW_UP and last and any(map(_asks_which_claim, last.steps))
    if chosen and not part.text.endswith("?"):
        return replace(part, intent=Intent.CHECK_CLAIM)
    return as_cited(part, state)


def _asks_which_claim(step: Step) -> bool:
    return step.play is Play.CHECK and step.checked is None


def _only_muses(part: Part) -> bool:
    """“I'm thinking of charging her” charges nobody. Words after the name give the grounds."""
    first = min((phrase.start for phrase in part.phrases), default=part.start + len(part.text))
    return not words("verbs", "musing").isdisjoint(split(part.text[: first - part.start]))


def _is_figurative(part: Part) -> bool:
    """“Show some respect” and “check your tone” are said to him."""
    said = content(part.text) - {"show", "check"}
    return bool(said) and said <= words("nouns", "qualities")


def _least(part: Part, reading: Reading) -> float:
    """A move is less likely to be meant beside a question, and a check cannot be taken back."""
    if part.intent in (Intent.CITE_EVIDENCE, Intent.CHARGE, Intent.RELEASE):
        return SURE
    beside = any(each.intent in QUESTIONS - {*PATTER} for each in reading.parts)
    return FINAL + 0.1 if beside and part.intent in (*_PAGES, Intent.INTERVIEW) else 0.6


def _as_said(part: Part) -> Part:
    """What looked like a move, and is none, may still be about his story."""
    if part.intent in ORDERS and _is_figurative(part):
        return replace(part, intent=Intent.DEMAND, phrases=())
    why = part.text.lower().startswith("why ") and not part.auxiliary  # it claims no proof
    if (
        part.intent not in ORDERS
        or not part.phrases
        or (part.intent is Intent.CITE_EVIDENCE and part.confidence >= SURE and not why)
    ):
        return part
    phrases = tuple(
        replace(p, slot=Slot.OBJECT) if p.slot is Slot.EVIDENCE else p for p in part.phrases
    )
    intent = Intent.ASK_ABOUT if part.intent is Intent.READ_ITEM else Intent.REMARK
    return replace(part, intent=Intent.ASK_WHY if why else intent, phrases=phrases)


def _still_needs_reply(part: Part, moves: Sequence[Command]) -> bool:
    if part.intent in TALK:
        gesture = gesture_of(part)
        return gesture is not None and gesture.value in _NOTED
    if part.intent is Intent.FOLLOW_UP and not part.text.endswith("?"):
        return False
    showing = any(move.play is Play.PRESENT for move in moves)
    asks = part.intent in QUESTIONS and part.intent not in PATTER
    met = part.intent in _MET_BY_ITEM or (part.intent is Intent.ASK_DOER and not part.phrases)
    met = met and not (part.intent is Intent.VERIFY and part.topic in _OF_HIS_OWN)
    met = met or (part.intent is Intent.ASK_ABOUT and len(part.text.split()) <= 3)  # "What money?"
    return asks and not (showing and met)


def _page(part: Part, state: State) -> list[Command]:
    if part.intent is Intent.HINT:
        return [Command(Play.HINT)]
    return [Command(Play.REVIEW, _PAGES[part.intent])]


def _present(part: Part, state: State) -> list[Command]:
    if keys := items_in(part, state):
        return [Command(Play.PRESENT, key) for key in keys]
    named = content(" ".join(names_of(part))) - {"evidence"}
    return [Command(Play.PRESENT, NOT_HELD if named else None)]


def _cite(part: Part, state: State) -> list[Command]:
    """Proof that is not held is a bluff, which is for the suspect to call."""
    keys = items_in(part, state)[:2]
    return [Command(Play.PRESENT, key) for key in keys if key]


def _read(part: Part, state: State) -> list[Command]:
    return [Command(Play.REVIEW, key or "evidence") for key in items_in(part, state)]


def _check(part: Part, state: State) -> list[Command]:
    numbers = counted_in(" ".join(part.said(Slot.NUMBER)))
    if not numbers and any(sign.isnumeric() and not sign.isascii() for sign in part.text):
        numbers = [0]  # no claim has it, so nothing is spent
    return [Command(Play.CHECK, str(number)) for number in numbers] or [Command(Play.CHECK)]


def _switch(part: Part, state: State) -> list[Command]:
    seats, names = list(state.file.dossiers), part.said(Slot.OBJECT, Slot.COMPANY, Slot.SUBJECT)
    named = [suspect_named(name, state.file) for name in names]
    other = next((key for key in named if key and key != state.suspect), None)
    anyone = not content(" ".join(names)) - words("grammar", "any suspect")
    if other is None and anyone and len(seats) > 1:
        other = seats[(seats.index(state.suspect) + 1) % len(seats)]
    return [Command(Play.SWITCH, other or next(iter(names), state.suspect))]


def _whom(part: Part, state: State) -> str | None:
    """An id, or the words for someone who is no suspect. None for everyone and for nobody."""
    names = accused_in(part)
    if known := [key for name in names if (key := suspect_named(name, state.file))]:
        return known[0]
    if not stems(" ".join(names)).isdisjoint(words("grammar", "everyone")):
        return None
    return next((name for name in names if name.istitle()), state.suspect)


def _charge(part: Part, state: State) -> list[Command]:
    return [Command(Play.CHARGE, _whom(part, state))]


def _release(part: Part, state: State) -> list[Command]:
    closes = "case" in stems(part.text)
    return [Command(Play.CHARGE, freed="" if closes else _whom(part, state) or "")]


_MOVES: Mapping[Intent, Callable[[Part, State], list[Command]]] = {
    Intent.PRESENT_EVIDENCE: _present,
    Intent.CITE_EVIDENCE: _cite,
    Intent.READ_ITEM: _read,
    Intent.CHECK_CLAIM: _check,
    Intent.INTERVIEW: _switch,
    Intent.CHARGE: _charge,
    Intent.RELEASE: _release,
}
