"""Plays tests/transcripts through the real servers, as `rasa test` cannot.

A turn has `say`, and any of `act`, `agrees` (a yes or a no), `has` and `lacks`.
"""

import msgspec
import pytest
import yaml

from tests.servers import ROOT, says_yes


class Turn(msgspec.Struct, forbid_unknown_fields=True):
    say: str
    act: str | None = None
    agrees: bool | None = None
    has: list[str] = []
    lacks: list[str] = []


class Transcript(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    start: dict
    turns: list[Turn]


TRANSCRIPTS = [
    transcript
    for file in sorted(ROOT.glob("tests/transcripts/*.yml"))
    for transcript in msgspec.convert(yaml.safe_load(file.read_text()), list[Transcript])
]


def faults(turn, heard):
    text = heard.text.lower()
    if heard.notice:
        yield f"the notice {heard.notice}"
    if turn.act not in (None, heard.act):
        yield f"{heard.act} for {turn.act}"
    if turn.agrees is not None and says_yes(heard) is not turn.agrees:
        yield "no yes" if turn.agrees else "no denial"
    yield from (f"no {words!r}" for words in turn.has if words.lower() not in text)
    yield from (f"{words!r} in it" for words in turn.lacks if words.lower() in text)


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda transcript: transcript.name)
def test_transcript(player, transcript):
    assert player.start(**transcript.start).notice is None
    wrong = []
    for turn in transcript.turns:
        heard = player.say(turn.say)
        if found := ", ".join(faults(turn, heard)):
            wrong.append(f"{turn.say} -> {heard.text} [{found}]")
    assert not wrong, "\n".join(wrong)
