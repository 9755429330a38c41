"""The file of writing tasks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from suspect_core.case.decoding import read_text
from suspect_core.case.diagnostics import CaseError, Findings
from suspect_core.case.shapes import Choice, Key, Many, Number, Record, Text
from suspect_core.case.talk import Gesture
from suspect_core.case.yaml_tree import parse_yaml

VERSION = 1
MOST_TASKS = 2000

_HEADER = """\
# Write what the suspect should say under `replies`, then run: suspect gaps --merge THIS-FILE
# A reply is in character and states no fact of the case. If the gap is a missing fact or synonym,
# add that to the case instead. Delete examples that do not belong, and those that hold a player's
# personal details. Delete `suspect` to give the reply to every suspect.
"""
_FOR_THE_READER = Key(Many(Text()), "For the writer only.")
_TASK = Record(
    {
        **dict.fromkeys(("asked", "interviews", "persona", "context"), _FOR_THE_READER),
        "case": Key(Text(), "The id of the case.", required=True),
        "suspect": Key(Text(), "The only suspect who answers so."),
        "after": Key(Text(), "The id of the exchange that this one follows."),
        "gesture": Key(Choice.of(Gesture), "What the remark does to the suspect."),
        "examples": Key(Many(Text()), "Ways in which the interviewer may say it.", required=True),
        "replies": Key(Many(Text()), "His replies."),
    }
)
_FILE = Record(
    {
        "version": Key(Number(1, VERSION), "`suspect gaps` writes such a file.", required=True),
        "gaps": Key(Many(_TASK, MOST_TASKS), "The tasks."),
    }
)


@dataclass(frozen=True)
class Task:
    case: str
    examples: tuple[str, ...]
    replies: tuple[str, ...] = ()
    suspect: str | None = None
    after: str | None = None
    gesture: Gesture = Gesture.CHAT
    asked: int = 0
    interviews: int = 0
    persona: str = ""
    context: tuple[str, ...] = ()
    line: int = 0  # in the file that it was read from


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def as_text(tasks: Sequence[Task]) -> str:
    return f"{_HEADER}version: {VERSION}\ngaps:\n" + "\n".join(map(_written, tasks))


def _written(task: Task) -> str:
    keys = {
        "asked": task.asked,
        "interviews": task.interviews,
        "case": task.case,
        "suspect": task.suspect,
        "persona": task.persona,
        "context": "\n".join(task.context),
        "after": task.after,
        "examples": list(task.examples),
    }
    given = {key: value for key, value in keys.items() if value}
    text = yaml.dump([given], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)
    return f"{text}  replies:\n"


def read_tasks(path: Path) -> list[Task]:
    """Raises CaseError, also for what is only a warning in a case: a reply that YAML cut short."""
    findings = Findings(str(path))
    entry = _FILE.read(parse_yaml(read_text(path, findings), findings), "the file", findings)
    if findings.diagnostics:
        raise CaseError(findings.diagnostics)
    kept = ("case", "examples", "replies", "suspect", "after", "gesture")
    return [Task(**each.only(*kept), line=each.line) for each in entry.get("gaps", ())]
