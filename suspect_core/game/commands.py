"""Tells the moves of the game, in plain words, from what is said to the suspect."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from suspect_core.game.exhibits import item_named, item_shown
from suspect_core.game.names import suspect_named
from suspect_core.game.phrasing import pattern, tidied
from suspect_core.record import Play
from suspect_core.speech.phrases import number
from suspect_core.speech.times import spoken
from suspect_core.state import State
from suspect_core.utterance import Utterance

LISTS = ("evidence", "notebook", "suspects", "briefing", "checks")
MOST_MOVES = 6  # in one message
_BREAK = re.compile(
    r"(?<=[.!?;])(?<!\b[ap]\.m\.)(?<!\b(?:mr|ms|dr|st)\.)(?<!\bmrs\.)\s+|\n|,? (?=(?:but|yet) )",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Command:
    play: Play
    target: str | None = None  # an id or a name; with REVIEW, one of LISTS or an item's id
    words: str = ""  # the interviewer's, if the move was made in words
    about: str = ""  # with CHECK and no target: the words that describe the claim
    leads_on: bool = False  # with QUOTE: more follows in the same message
    # With SAY and QUOTE: the message with all else blanked out, so that its offsets still hold.
    utterance: Utterance = field(default_factory=lambda: Utterance(""))


def read_commands(utterance: Utterance, state: State) -> list[Command]:
    """Never empty. Sentences in a row that make no move of the game go to the suspect together."""
    text, commands = utterance.text, list[Command]()
    pieces = [(begin, end, _moves(text[begin:end], state)) for begin, end in _sentences(text)]
    showing = any(move.play is Play.PRESENT for *_, moves in pieces for move in moves)
    start: int | None = None
    for begin, end, moves in pieces:
        sentence = text[begin:end]
        if showing and not moves and pattern("prompt").fullmatch(_bare(sentence)):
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


def counted_as(text: str) -> int | None:
    """The number in "claim 3" or "item two"."""
    found = pattern("number").fullmatch(text)
    word = found[1] if found else ""
    if word.isascii() and word.isdigit() and len(word) < 9:
        return int(word)
    return next((count for count in range(1, 21) if number(count) == word), None)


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


def _bare(sentence: str) -> str:
    """Without the politeness round it."""
    text = tidied(sentence)
    while found := re.match(f"{pattern('openers').pattern} (?=.)", text):
        text = text[found.end() :]
    return re.sub(f"(?: {pattern('closers').pattern})+$", "", text)


def _aim(name: str, text: str) -> str | None:
    """What a move is aimed at, which may be nothing; None if the text does not make that move."""
    found = pattern(name).fullmatch(text)
    return next(filter(None, found.groups()), "") if found else None


def _moves(sentence: str, state: State) -> list[Command]:
    text = _bare(sentence)
    if several := pattern("several_checks").fullmatch(text):
        return [Command(Play.CHECK, key) for key in re.findall(r"\d+", several[0])]
    for reader in _READERS:
        if command := reader(text, sentence, state):
            return [command]
    return [] if pattern("quote").match(sentence) else _showings(text, sentence, state)


def _review(text: str, sentence: str, state: State) -> Command | None:
    for name in LISTS:
        if pattern(name).fullmatch(text):
            return Command(Play.REVIEW, name)
    item = item_shown(aim, state.held, state.file) if (aim := _aim("read", text)) else None
    return Command(Play.REVIEW, item.id) if item else None


def _hint(text: str, sentence: str, state: State) -> Command | None:
    asked = any(pattern("hint").fullmatch(words) for words in (text, tidied(sentence)))
    return Command(Play.HINT) if asked else None


def _check(text: str, sentence: str, state: State) -> Command | None:
    aim = _aim("check", text)
    if aim is None or pattern("not_a_check").fullmatch(aim):
        return None
    if pattern("asks_him").fullmatch(tidied(sentence)):
        return None
    if count := counted_as(aim):
        return Command(Play.CHECK, str(count))
    return Command(Play.CHECK, about="" if pattern("latest").fullmatch(aim) else aim)


def _alibi(text: str, sentence: str, state: State) -> Command | None:
    """Only the briefing says what time an alibi is for."""
    aim = _aim("ask_alibi", text)
    if aim is None:
        return None
    named = pattern("when").search(aim)
    time = named[0] if named else "".join(map(spoken, state.file.crime_times[:1]))
    return Command(Play.SAY, utterance=Utterance(f"Where were you {time}?"))


def _switch(text: str, sentence: str, state: State) -> Command | None:
    aim, seats = _aim("switch", text), list(state.file.dossiers)
    if len(seats) > 1 and pattern("next_suspect").fullmatch(aim or text):
        return Command(Play.SWITCH, seats[(seats.index(state.suspect) + 1) % len(seats)])
    suspect = suspect_named(aim or _aim("maybe_switch", text) or "", state.file)
    if suspect or (
        aim
        and text.startswith(("interview ", "bring in ", "call in "))
        and _names_someone(aim, state)
    ):
        return Command(Play.SWITCH, suspect or aim)
    return None


def _names_someone(text: str, state: State) -> bool:
    names = (tidied(entity.speech).split() for entity in state.story.world.entities.values())
    return any(text.split()[-1] in name for name in names)


def _ending(text: str, sentence: str, state: State) -> Command | None:
    if pattern("only_talk").fullmatch(tidied(sentence)) or sentence.rstrip().endswith("?"):
        return None
    if (aim := _aim("release", text)) is not None:
        if not aim or pattern("everyone").fullmatch(aim):
            return Command(Play.CHARGE)
        freed = _suspect(aim, state)
        return Command(Play.CHARGE, about=freed) if freed else None
    if (aim := _aim("charge", text)) is not None:
        if pattern("everyone").fullmatch(aim) and aim.startswith("no"):
            return Command(Play.CHARGE)
        return Command(Play.CHARGE, _suspect(aim or "you", state) or aim)
    suspect = suspect_named(_aim("arrest", text) or "", state.file)
    return Command(Play.CHARGE, suspect) if suspect else None


def _suspect(text: str, state: State) -> str | None:
    if pattern("himself").fullmatch(text):
        return state.suspect
    return suspect_named(text.removeprefix("you "), state.file)


def _showings(text: str, sentence: str, state: State) -> list[Command]:
    held, aim = state.held, _aim("show", text)
    if aim is None:
        item = item_shown(text if text in state.file.items else sentence, held, state.file)
        return [Command(Play.PRESENT, item.id)] if item else []
    if not aim or aim == "everything" or pattern("evidence").fullmatch(aim):
        return [Command(Play.PRESENT)]
    if held and pattern("newest").fullmatch(aim):
        return [Command(Play.PRESENT, held[-1].id)]
    if count := counted_as(aim):
        return [Command(Play.PRESENT, held[count - 1].id if count <= len(held) else "?")]
    whole = item_shown(aim, held, state.file)
    parts = [aim] if whole and " and " in whole.name else aim.split(" and ")
    items = [item for part in parts if (item := item_named(part, held, state.file))]
    if not items and not re.match(r"(?:the|this|that|\w+'s) ", aim):
        return []  # "Show some respect."
    return [Command(Play.PRESENT, item.id) for item in items] or [Command(Play.PRESENT, "?")]


_READERS: tuple[Callable[[str, str, State], Command | None], ...] = (
    _review,
    _hint,
    _check,
    _alibi,
    _switch,
    _ending,
)
