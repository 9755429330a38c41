"""Makes an interview's moves again, and finds the replies that differ."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace

import msgspec

from suspect_app.gate.response import DEBRIEF_OFFER
from suspect_app.research.archive import Stored
from suspect_app.research.remote import REPLAY, RemoteInterview
from suspect_core.case.model import Case
from suspect_core.interview.interview import Interview
from suspect_core.moves.record import Given, Play, TurnRecord
from suspect_core.reader.read import read

Heard = tuple[str, str | None]  # a reply's text and act

_SLASH_MOVES = {
    Play.PRESENT: ("present_evidence", "evidence"),
    Play.CHECK: ("check_claim", "claim"),
    Play.CATCH: ("catch_slip", "words"),
    Play.SWITCH: ("interview", "suspect"),
    Play.CHARGE: ("charge", "suspect"),
}


@dataclass(frozen=True)
class Change:
    before: TurnRecord
    reply: str
    act: str | None


def changes(records: Sequence[TurnRecord], replies: Iterable[Heard]) -> list[Change]:
    """A server replays with no actor, so the core's words for an acted line are no change."""
    return [
        Change(record, reply, act)
        for record, (reply, act) in zip(records, replies, strict=True)
        if act != record.act.value
        or reply.removesuffix(DEBRIEF_OFFER).split()
        not in (record.reply.split(), record.script.split())
    ]


def in_process(stored: Stored, case: Case) -> Iterator[Heard]:
    """Each message keeps the reading that Rasa gave it then.

    A game from before its case had variants is taken to be of the first.
    """
    settings = replace(stored.settings, variant=stored.variant or case.variant)
    interview = Interview(case, **asdict(settings))
    yield interview.opening.text, interview.opening.act.value
    for record in stored.records[1:]:
        reply = interview.replay(_with_parts(record.given), record.take)
        yield reply.text, reply.act.value


def _with_parts(given: Given) -> Given:
    """A record of format 1 has only the words and their times."""
    if given.reading is None or given.reading.parts:
        return given
    return replace(given, reading=replace(read(given.reading.text), times=given.reading.times))


def on_server(stored: Stored, url: str) -> Iterator[Heard]:
    """The server reads each message afresh, and stores the replay as an interview."""
    interview = RemoteInterview(url)
    options = msgspec.to_builtins(stored.settings)
    yield interview.move("start_case", {**options, "case": stored.case, "label": REPLAY})
    for given in (record.given for record in stored.records[1:]):
        if given.reading:
            yield interview.say(given.reading.text)
        elif given.play is Play.COMPARE:
            one, _, other = (given.target or "").partition(" ")
            yield interview.move("compare", {"one": one, "other": other})
        elif given.play in _SLASH_MOVES:
            intent, argument = _SLASH_MOVES[given.play]
            keys = ("how", "why", "evidence") if given.argument else ()
            case = {key: getattr(given.argument, key) for key in keys}
            yield interview.move(intent, {argument: given.target, **case})
        else:
            yield interview.move(given.play.value, {})
