"""Divides a message into moves of the game and words for the suspect."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from suspect_core.game.command import Command
from suspect_core.game.orders import orders_in
from suspect_core.game.phrasing import bare, pattern
from suspect_core.record import Play
from suspect_core.state import State
from suspect_core.utterance import Utterance

MOST_MOVES = 6  # in one message
_BREAK = re.compile(
    r"(?<=[.!?;])(?<!\b[ap]\.m\.)(?<!\b(?:mr|ms|dr|st)\.)(?<!\bmrs\.)\s+|\n|,? (?=(?:but|yet) )",
    re.IGNORECASE,
)


def read_commands(utterance: Utterance, state: State) -> list[Command]:
    """Never empty. Sentences in a row that make no move of the game go to the suspect together."""
    text, commands = utterance.text, list[Command]()
    pieces = [(begin, end, orders_in(text[begin:end], state)) for begin, end in _sentences(text)]
    showing = any(move.play is Play.PRESENT for *_, moves in pieces for move in moves)
    start: int | None = None
    for begin, end, moves in pieces:
        sentence = text[begin:end]
        if showing and not moves and pattern("prompt").fullmatch(bare(sentence)):
            start = None
        elif moves:
            commands += [replace(move, words=sentence.strip()) for move in moves]
            start = None
        elif pattern("quote").match(sentence):
            commands.append(replace(_speech(utterance, begin, end), leads_on=end < pieces[-1][1]))
            start = None
        elif start is None:
            commands.append(_speech(utterance, start := begin, end))
        else:
            commands[-1] = _speech(utterance, start, end)
    distinct = {(c.play, c.target, c.about, c.utterance.text): c for c in commands}
    return list(distinct.values())[:MOST_MOVES] or [_speech(utterance, 0, len(text))]


def _sentences(text: str) -> Iterator[tuple[int, int]]:
    begin = 0
    for gap in (*_BREAK.finditer(text), None):
        end = gap.start() if gap else len(text)
        if text[begin:end].strip():
            yield begin, end
        begin = gap.end() if gap else end


def _speech(utterance: Utterance, begin: int, end: int) -> Command:
    text = utterance.text
    words, frame = text[begin:end], pattern("quote").match(text, begin, end)
    if frame:
        tail = pattern("quote_tail").search(text, frame.end(), end)
        begin, end = frame.end(), tail.start() if tail else end
    if text[begin:end].strip() != text.strip():
        utterance = Utterance(
            " " * begin + text[begin:end],
            words=tuple(word for word in utterance.words if begin <= word.start < end),
            times=tuple(time for time in utterance.times if begin <= time.start < end),
        )
    return Command(Play.QUOTE if frame else Play.SAY, words=words.strip(), utterance=utterance)
