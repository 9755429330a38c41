"""Turns a writer's replies into nodes of a case's dialogue graph."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from suspect_app.errors import CommandError
from suspect_app.gaps.misses import bare
from suspect_app.gaps.splice import with_exchange, with_more
from suspect_app.gaps.tasks import Task
from suspect_core.case.decoding import read_text
from suspect_core.case.diagnostics import CaseError, Code, Findings, suggestion
from suspect_core.case.document import slug
from suspect_core.case.load import build_source
from suspect_core.case.model import Case
from suspect_core.case.talk import Gesture, TalkNode
from suspect_core.case.yaml_tree import parse_yaml
from suspect_core.reader.meaning import likeness
from suspect_core.talk.graph import flattened, shipped_nodes
from suspect_core.tools.check.wording import check_wording

SAME = 0.7  # likeness; stricter than for grouping, since nobody looks over a merge
LONGEST_ID = 6  # words

Place = tuple[int, ...]  # of a node among the roots, and then among children


class UnfitError(Exception):
    """A task that cannot go into its case."""


class Draft:
    """A case file with the tasks added so far. Nothing is written before `save`."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() == ".xml":
            raise UnfitError(
                f"A story in XML holds no talk. Convert it first: "
                f"suspect import {path} -o {path.with_suffix('.yml')}"
            )
        self.path = path
        self._text = self._saved = read_text(path, Findings(str(path)))
        self._case = self._read(self._text)

    def add(self, task: Task) -> str:
        """Says what became of the task."""
        self._check_names(task)
        if twin := self._twin(task):
            place, old = twin
            examples = _new(task.examples, old.examples)
            replies = tuple(dict.fromkeys(r for r in task.replies if r not in old.replies))
            if not examples and not replies:
                return f"'{old.id}' has this already"
            text = with_more(self._text, place, "examples", examples)
            text = with_more(text, place, "replies", replies)
            node = replace(old, examples=old.examples + examples, replies=old.replies + replies)
            self._accept(text, _with(self._case.talk, place, node), node)
            return f"merged into '{old.id}'"
        node = TalkNode(
            self._free_id(task.examples[0]),
            _new(task.examples, ()),
            task.replies,
            gesture=task.gesture,
            suspect=task.suspect,
            after=task.after,
        )
        self._accept(with_exchange(self._text, _fields(node)), (*self._case.talk, node), node)
        return f"added '{node.id}'"

    def save(self) -> None:
        """All at once, since a server may read the file at any moment."""
        if self._text == self._saved:
            return
        target = self.path.resolve()
        newline = "\r\n" if b"\r" in target.read_bytes() else "\n"
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=".")
        with os.fdopen(handle, "w", encoding="utf-8", newline=newline) as file:
            file.write(self._text)
        shutil.copymode(target, name)
        os.replace(name, target)

    def _read(self, text: str) -> Case:
        findings = Findings(str(self.path))
        return build_source(parse_yaml(text, findings), self.path.stem, findings).case

    def _ids(self) -> set[str]:
        return {*shipped_nodes(), *(node.id for node in flattened(self._case.talk))}

    def _free_id(self, example: str) -> str:
        stem = "-".join(slug(example).split("-")[:LONGEST_ID]) or "talk"
        taken = self._ids()
        candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return next(candidate for candidate in candidates if candidate not in taken)

    def _check_names(self, task: Task) -> None:
        suspects = [suspect.id for suspect in self._case.suspects]
        if not task.examples:
            raise UnfitError("It needs at least one example.")
        if task.suspect is not None and task.suspect not in suspects:
            raise UnfitError(
                f"'{task.suspect}' is no suspect. {suggestion(task.suspect, suspects)}"
            )
        if task.after is not None and task.after not in self._ids():
            fix = suggestion(task.after, self._ids(), "Delete the line.")
            raise UnfitError(f"No exchange has the id '{task.after}'. {fix}")

    def _twin(self, task: Task) -> tuple[Place, TalkNode] | None:
        """The case's most similar node, among those for the same suspect and the same moment."""
        rows = [
            (place, node, bare(example))
            for place, node, parent in _placed(self._case.talk)
            if (node.suspect, parent) == (task.suspect, task.after)
            and task.gesture in (node.gesture, Gesture.CHAT)
            for example in node.examples
        ]
        if not rows:
            return None
        known = [text for *_, text in rows]
        best = max((likeness(bare(example), known) for example in task.examples), key=max)
        return rows[best.index(max(best))][:2] if max(best) >= SAME else None

    def _accept(self, text: str, talk: tuple[TalkNode, ...], node: TalkNode) -> None:
        """Takes the new text only if it reads back as exactly the case that was meant."""
        for fault in check_wording(replace(self._case, talk=(replace(node, children=()),))):
            if fault.code is Code.TALK_STATES_FACT:
                raise UnfitError(fault.message)
        try:
            case = self._read(text)
        except CaseError as error:
            raise UnfitError(
                f"{self.path} cannot take it: {error.diagnostics[0].message}"
            ) from None
        if replace(case, others=()) != replace(self._case, talk=talk, others=()):
            raise UnfitError(f"Write `talk` in {self.path} as a plain list, without aliases.")
        self._text, self._case = text, case


def merge(tasks: Sequence[Task], source: Path, files: dict[str, Path]) -> list[str]:
    """Merges every task or, if one does not fit, none. Says what became of each."""
    drafts: dict[str, Draft] = {}
    report = []
    for task in tasks:
        try:
            if task.case not in files:
                fix = suggestion(task.case, files, "Name its folder with --stories.")
                raise UnfitError(f"There is no case '{task.case}'. {fix}")
            if task.case not in drafts:
                drafts[task.case] = Draft(files[task.case])
            report.append(f"{files[task.case]}: {drafts[task.case].add(task)}")
        except UnfitError as error:
            raise CommandError(f"Nothing was merged. {source}:{task.line}: {error}") from None
    for draft in drafts.values():
        draft.save()
    return report


def _placed(
    nodes: Sequence[TalkNode], above: Place = (), parent: str | None = None
) -> Iterator[tuple[Place, TalkNode, str | None]]:
    for index, node in enumerate(nodes):
        yield (*above, index), node, parent or node.after
        yield from _placed(node.children, (*above, index), node.id)


def _with(nodes: tuple[TalkNode, ...], place: Place, new: TalkNode) -> tuple[TalkNode, ...]:
    index, below = place[0], place[1:]
    if below:
        new = replace(nodes[index], children=_with(nodes[index].children, below, new))
    return (*nodes[:index], new, *nodes[index + 1 :])


def _new(examples: Sequence[str], known: Sequence[str]) -> tuple[str, ...]:
    seen = set(map(bare, known))
    return tuple({bare(each): each for each in examples if bare(each) not in seen}.values())


def _fields(node: TalkNode) -> dict[str, str | Sequence[str]]:
    fields = {
        "id": node.id,
        "suspect": node.suspect,
        "after": node.after,
        "gesture": None if node.gesture is Gesture.CHAT else node.gesture.value,
        "examples": node.examples,
        "replies": node.replies,
    }
    return {key: value for key, value in fields.items() if value}
