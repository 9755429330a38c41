"""Score a labelled set of conversations, in honest mode."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from suspect_app.cli.options import add_stories
from suspect_app.cli.output import as_json, emit, output_format
from suspect_app.library import Library
from suspect_app.reports.table import aligned, printable
from suspect_app.research.evaluation import Ask, Evaluation, Exchange, Outcome, evaluate, rate
from suspect_app.research.labelled import read_set
from suspect_app.research.remote import EVALUATE, RemoteInterview
from suspect_core.case.model import Case
from suspect_core.interview.interview import Interview


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="labelled conversations, as JSON Lines")
    parser.add_argument("--case", required=True, help="the id of the case that they ask about")
    parser.add_argument("--url", help="a running server; without one, the core alone is scored")
    add_stories(parser)
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.json", help="keep the result, for `compare`"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="leave out the list of misses")
    parser.add_argument(
        "--at-least", type=float, default=0, metavar="PERCENT", help="exit 1 on a lower success"
    )


def run(args: argparse.Namespace) -> int:
    output_format(args.output, ["json"])
    conversations = read_set(args.file)
    begin: Callable[[], Ask]
    if args.url:
        begin = partial(_on_server, args.url, args.case)
    else:
        begin = partial(_in_process, Library(args.stories).get(args.case))
    result = evaluate(conversations, begin, args.case, args.url or "core")
    for exchange in () if args.quiet else result.exchanges:
        if exchange.faults:
            print(_miss(exchange), end="\n\n")
    print(_summary(result, len(conversations)))
    if args.output:
        emit(as_json(result), args.output)
    return int(result.success < args.at_least)


def _on_server(url: str, case: str) -> Ask:
    interview = RemoteInterview(url)
    interview.move("start_case", {"case": case, "mode": "honest", "seed": 0, "label": EVALUATE})
    return interview.say


def _in_process(case: Case) -> Ask:
    interview = Interview(case, mode="honest")

    def ask(text: str) -> tuple[str, str]:
        reply = interview.say(text)
        return reply.text, reply.act.value

    return ask


def _miss(exchange: Exchange) -> str:
    lines = [
        f"{exchange.conversation}, turn {exchange.number} ({exchange.kind}): {exchange.question}",
        f"  reply: {exchange.reply}",
        *([f"  ideal: {exchange.ideal}"] if exchange.ideal else []),
        f"  {exchange.outcome.value}: {'; '.join(exchange.faults)}",
    ]
    return "\n".join(map(printable, lines))


def _summary(result: Evaluation, conversations: int) -> str:
    groups = [*sorted(result.kinds.items()), ("all turns", list(result.exchanges))]
    table = aligned(
        ["Kind", "Turns", *(outcome.value.capitalize() for outcome in Outcome)],
        [
            [kind, len(exchanges), *(f"{rate(exchanges, outcome):.1f}%" for outcome in Outcome)]
            for kind, exchanges in groups
        ],
    )
    return (
        f"{table}\n\n"
        f"Success rate: {result.success:.1f}% (the mean of the conversations: {conversations})\n"
        f"Wrong answers: {result.wrong:.1f}%\n"
        f"Median turn: {result.latency:.1f} ms ({result.target})"
    )
