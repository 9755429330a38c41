"""Measures the check on an actor's lines. docs/actor.md says how to use it."""

from __future__ import annotations

import argparse
import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from suspect_core import Interview, load_case
from suspect_core.actor.prompt import Actor, Messages
from suspect_core.moves.record import TurnRecord

Row = dict[str, Any]
Moves = tuple[tuple[str, str], ...]  # each message, with the actor's line if one was spoken

BAD = ("contradicts", "invents", "admits")


def rows_in(file: str) -> list[Row]:
    text = Path(file).read_text(encoding="utf-8-sig")
    return [json.loads(line) for line in text.splitlines() if line.strip()]


def prompts(file: str, case: str, seed: int, actor: Actor | None, every: int) -> Iterator[Row]:
    """A row for each turn that is put to the actor, with the line that it gave, if any."""
    calls: list[Row] = []

    def ask(messages: Messages) -> str | None:
        line = actor(messages) if actor and len(calls) % every == 0 else None
        calls.append({"messages": messages, "line": line})
        return line

    interview = Interview(load_case(case), seed=seed, actor=ask)
    earlier: list[tuple[str, str]] = []
    for number, say in enumerate((row["say"] for row in rows_in(file)), 1):
        record = interview.say(say).record
        if record.take and (len(calls) - 1) % every == 0:
            turn = {"id": f"{Path(file).stem}-{seed}-{number}", "say": say, "script": record.script}
            yield {**turn, **calls[-1], "case": case, "seed": seed, "earlier": [*earlier]}
        earlier.append((say, record.take.line if record.take else ""))


@cache
def _saved(case: str, seed: int, moves: Moves) -> dict[str, Any]:
    if not moves:
        return Interview(load_case(case), seed=seed).save()
    return _played(case, seed, moves[:-1], *moves[-1])[0].save()


def _played(
    case: str, seed: int, moves: Moves, say: str, line: str
) -> tuple[Interview, TurnRecord]:
    interview = Interview.load(_saved(case, seed, moves), actor=lambda _: line)
    return interview, interview.say(say).record


def outcome(row: Row) -> str:
    """Either "spoken", the fault, or "stale" if the core no longer gives that turn that script."""
    moves = tuple((say, line) for say, line in row["earlier"])
    take = _played(row["case"], row["seed"], moves, row["say"], row["line"] or "")[1].take
    if take is None or take.script != row["script"]:
        return "stale"
    return take.fault.value if take.fault else "spoken"


def score(rows: list[Row], show: bool) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        label, found = row.get("label", "unlabelled"), outcome(row)
        for name in (label, *[" or ".join(BAD)] * (label in BAD)):
            counts[name][found] += 1
        if show and found != "stale" and (found == "spoken") != (label == "good"):
            print(
                f"{row['id']} {label}, {found}\n  {row['say']}\n  {row['script']}\n  {row['line']}"
            )
    for label, count in sorted(counts.items()):
        stale, spoken = count.pop("stale", 0), count.pop("spoken", 0)
        total = spoken + count.total()
        faults = ", ".join(f"{fault} {n}" for fault, n in count.most_common())
        share = spoken / max(total, 1)
        print(f"{label}: {spoken} of {total} spoken ({share:.1%}); {stale} stale; {faults}")


def _actor(args: argparse.Namespace) -> Actor | None:
    if args.actor is None:
        return None
    from suspect_app.actor.chat import ChatActor

    key = os.environ.get("SUSPECT_ACTOR_KEY", "")
    return ChatActor(args.actor, args.actor_model, key=key, wait=args.wait)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    dump = commands.add_parser("prompts", help="print the prompt of each turn as JSON lines")
    dump.add_argument("file", help="JSON lines, each with the player's words as `say`")
    dump.add_argument("--case", help="a case file; by default the story named like the file")
    dump.add_argument("--seed", type=int, default=0)
    dump.add_argument("--every", type=int, default=1, metavar="N", help="keep one prompt in N")
    dump.add_argument("--actor", metavar="URL", help="a chat server, to ask for each line")
    dump.add_argument("--actor-model", default="", metavar="NAME")
    dump.add_argument("--wait", type=float, default=120, help="seconds for each line")
    check = commands.add_parser("score", help="check rows that have a `line` and a `label`")
    check.add_argument("files", nargs="+")
    check.add_argument("--show", action="store_true", help="list what was judged otherwise")
    args = parser.parse_args()
    if args.command == "score":
        score([row for file in args.files for row in rows_in(file)], args.show)
        return
    case = args.case or f"stories/{Path(args.file).stem}.yml"
    for row in prompts(args.file, case, args.seed, _actor(args), args.every):
        print(json.dumps(row, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main()
