"""Reads one sentence as an order to the game. The wordings are in phrasing.yml."""

from __future__ import annotations

import re
from collections.abc import Callable

from suspect_core.game.command import Command
from suspect_core.game.exhibits import item_named, item_shown
from suspect_core.game.names import suspect_named
from suspect_core.game.phrasing import aim_of, bare, counted_as, pattern, tidied
from suspect_core.record import Play
from suspect_core.speech.times import spoken
from suspect_core.state import State
from suspect_core.utterance import Utterance

LISTS = ("evidence", "notebook", "suspects", "briefing", "checks")
NOT_HELD = ""  # the id of no item


def orders_in(sentence: str, state: State) -> list[Command]:
    """None if the sentence is for the suspect."""
    text = bare(sentence)
    if several := pattern("several_checks").fullmatch(text):
        return [Command(Play.CHECK, key) for key in re.findall(r"\d+", several[0])]
    for reader in _READERS:
        if command := reader(text, sentence, state):
            return [command]
    return [] if pattern("quote").match(sentence) else _showings(text, sentence, state)


def _review(text: str, sentence: str, state: State) -> Command | None:
    for name in LISTS:
        # In a story about a stolen file, "Tell me about the file" is a question.
        if pattern(name).fullmatch(text) and (
            pattern("own").search(text) or not _in_story(text, state)
        ):
            return Command(Play.REVIEW, name)
    item = item_shown(aim, state.held, state.file) if (aim := aim_of("read", text)) else None
    return Command(Play.REVIEW, item.id) if item else None


def _hint(text: str, sentence: str, state: State) -> Command | None:
    asked = any(pattern("hint").fullmatch(words) for words in (text, tidied(sentence)))
    return Command(Play.HINT) if asked else None


def _check(text: str, sentence: str, state: State) -> Command | None:
    aim = aim_of("check", text)
    if aim is None or pattern("not_a_check").fullmatch(aim):
        return None
    # "Let me check: you were at home?" and "Can you verify that you were?" are put to him.
    polite = sentence.rstrip().endswith("?") or pattern("musing").match(tidied(sentence))
    if polite and re.search(r"\byour?\b", aim) and not pattern("alibi").fullmatch(aim):
        return None
    if count := counted_as(aim):
        return Command(Play.CHECK, str(count))
    return Command(Play.CHECK, about="" if pattern("latest").fullmatch(aim) else aim)


def _alibi(text: str, sentence: str, state: State) -> Command | None:
    """Only the briefing says what time an alibi is for."""
    aim = aim_of("ask_alibi", text)
    if aim is None:
        return None
    named = pattern("when").search(aim)
    time = named[0] if named else "".join(map(spoken, state.file.crime_times[:1]))
    return Command(Play.SAY, utterance=Utterance(f"Where were you {time}?"))


def _switch(text: str, sentence: str, state: State) -> Command | None:
    aim, seats = aim_of("switch", text), list(state.file.dossiers)
    if len(seats) > 1 and pattern("next_suspect").fullmatch(aim or text):
        return Command(Play.SWITCH, seats[(seats.index(state.suspect) + 1) % len(seats)])
    loose = None if _asks(sentence) else aim_of("maybe_switch", text)
    if suspect := suspect_named(aim or loose or "", state.file):
        return Command(Play.SWITCH, suspect)
    summoned = aim and pattern("summons").match(text) and _in_story(aim, state)
    return Command(Play.SWITCH, aim) if summoned else None


def _in_story(text: str, state: State) -> bool:
    """Whether the last word names something that he speaks of."""
    names = (tidied(entity.speech).split() for entity in state.story.world.entities.values())
    return any(text.split()[-1] in name for name in names)


def _asks(sentence: str) -> bool:
    return sentence.rstrip().endswith("?") and not pattern("request").match(tidied(sentence))


def _ending(text: str, sentence: str, state: State) -> Command | None:
    if pattern("only_talk").fullmatch(tidied(sentence)) or sentence.rstrip().endswith("?"):
        return None
    if (aim := aim_of("release", text)) is not None:
        if not aim or pattern("everyone").fullmatch(aim):
            return Command(Play.CHARGE)
        freed = _suspect(aim, state)
        return Command(Play.CHARGE, about=freed) if freed else None
    if (aim := aim_of("charge", text)) is not None:
        if pattern("everyone").fullmatch(aim) and aim.startswith("no"):
            return Command(Play.CHARGE)
        return Command(Play.CHARGE, _suspect(aim or "you", state) or aim)
    suspect = suspect_named(aim_of("arrest", text) or "", state.file)
    return Command(Play.CHARGE, suspect) if suspect else None


def _suspect(text: str, state: State) -> str | None:
    if pattern("himself").fullmatch(text):
        return state.suspect
    return suspect_named(text.removeprefix("you "), state.file)


def _showings(text: str, sentence: str, state: State) -> list[Command]:
    held, aim = state.held, aim_of("show", text)
    if aim is None:
        item = item_shown(text if text in state.file.items else sentence, held, state.file)
        return [Command(Play.PRESENT, item.id)] if item else []
    if not aim or aim == "everything" or pattern("evidence").fullmatch(aim):
        return [Command(Play.PRESENT)]
    if held and pattern("newest").fullmatch(aim):
        return [Command(Play.PRESENT, held[-1].id)]
    if count := counted_as(aim):
        return [Command(Play.PRESENT, held[count - 1].id if count <= len(held) else NOT_HELD)]
    whole = item_shown(aim, held, state.file)
    parts = [aim] if whole and " and " in whole.name else aim.split(" and ")
    items = [item for part in parts if (item := item_named(part, held, state.file))]
    if not items and not re.match(r"(?:the|this|that|\w+'s) ", aim):
        return []  # "Show some respect."
    return [Command(Play.PRESENT, item.id) for item in items] or [Command(Play.PRESENT, NOT_HELD)]


_READERS: tuple[Callable[[str, str, State], Command | None], ...] = (
    _review,
    _hint,
    _check,
    _alibi,
    _switch,
    _ending,
)
