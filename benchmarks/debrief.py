"""`python -m benchmarks.debrief [FILE]` scores the debrief's labels against labelled interviews."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from suspect_app.errors import Refusal
from suspect_app.library import Library
from suspect_core import Interview
from suspect_core.tools.debrief.build import debrief
from suspect_core.tools.debrief.label import Conduct, Label, QuestionType

ROOT = Path(__file__).parents[1]


class Turn(msgspec.Struct, forbid_unknown_fields=True):
    say: str
    question: QuestionType | None = None
    conduct: tuple[Conduct, ...] = ()


class Script(msgspec.Struct):
    id: str
    case: str
    turns: list[Turn]
    variant: str | None = None
    seed: int = 0


@dataclass(frozen=True)
class Scored:
    where: str
    text: str
    right: Label
    read: Label

    @property
    def marked(self) -> bool:
        return bool(self.read.conduct) and not self.read.doubtful

    @property
    def caught(self) -> bool:
        return self.marked and self.read.coercive

    @property
    def agrees(self) -> bool:
        """A type that is in doubt does not count in the debrief, so it never agrees."""
        return self.read.sure_question is self.right.question


def scripts(path: Path) -> Iterator[Script]:
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").split("\n"), 1):
        try:
            yield from [msgspec.json.decode(line, type=Script)] if line.strip() else ()
        except msgspec.DecodeError as error:
            raise ValueError(f"{path}, line {number}: {error}") from error


def scored(script: Script, library: Library) -> Iterator[Scored]:
    interview = Interview(library.get(script.case), seed=script.seed, variant=script.variant)
    records = [interview.opening.record, *(interview.say(t.say).record for t in script.turns)]
    exchanges = debrief(interview, records).transcript[1:]
    if len(exchanges) < len(script.turns):
        raise ValueError(f"{script.id} ended at turn {len(exchanges)}, before its last turn.")
    for turn, exchange in zip(script.turns, exchanges, strict=True):
        where, right = f"{script.id}, turn {exchange.turn}", Label(turn.question, turn.conduct)
        yield Scored(where, turn.say, right, exchange.read or Label())


def summary(turns: Sequence[Scored]) -> str:
    coercive = [each for each in turns if each.right.coercive]
    rows = {
        "Threats, promises and insults marked": [each.caught for each in coercive],
        "... or else shown in doubt": [not e.caught and e.read.doubtful for e in coercive],
        "Proper turns marked": [each.marked for each in turns if not each.right.conduct],
        "Question types that agree": [each.agrees for each in turns if each.right.question],
        "Turns wrongly given a type": [not e.agrees for e in turns if not e.right.question],
        "Turns in doubt": [each.read.doubtful for each in turns],
    }
    return "\n".join(
        f"{name}: {sum(row)} of {len(row)} ({sum(row) / len(row):.1%})"
        for name, row in rows.items()
        if row
    )


def _named(label: Label) -> str:
    names = [each.value for each in (label.question, *label.conduct) if each]
    return " ".join(names or ["nothing"]) + " (in doubt)" * label.doubtful


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=Path(__file__).with_suffix(".jsonl"))
    parser.add_argument("--stories", type=Path, default=ROOT / "stories")
    parser.add_argument("-q", "--quiet", action="store_true", help="leave out the list of misses")
    args = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every letter
    try:
        library = Library(args.stories)
        turns = [each for script in list(scripts(args.file)) for each in scored(script, library)]
    except (OSError, ValueError, Refusal) as error:
        parser.exit(2, f"{error}\n")
    for each in () if args.quiet else turns:
        if _named(each.read) != _named(each.right):
            print(f"{each.where}: {each.text}\n  {_named(each.read)}, not {_named(each.right)}")
    print(summary(turns))


if __name__ == "__main__":
    main()
