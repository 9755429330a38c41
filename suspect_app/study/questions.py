"""Builds a study file's questionnaire, and finds the faults that lie between its keys."""

from __future__ import annotations

from suspect_app.study.format import KEYS_OF_KIND
from suspect_app.study.model import Item, Kind, Question
from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.shapes import Entry

_USUAL_POINTS = 5


def read_questions(table: Entry | None, findings: Findings) -> tuple[Question, ...]:
    questions, lines = [], dict[str, int]()
    for name, entry in (table or {}).items():
        question = _question(name, entry, findings)
        for column in dict.fromkeys([name, *(item.id for item in question.items)]):
            if column in lines:
                message = f"Line {lines[column]} also makes the column '{column}'. Rename one."
                findings.add(Code.DUPLICATE, entry.line, message)
            lines[column] = entry.line
        questions.append(question)
    return tuple(questions)


def _question(name: str, entry: Entry, findings: Findings) -> Question:
    kind = entry["type"]
    _refuse_other_kinds_keys(entry, findings)
    items = [Item(f"{name}_{key}", **item) for key, item in entry.get("items", {}).items()]
    question = Question(
        id=name,
        kind=kind,
        items=tuple(items) or (Item(name),),
        labels=_labels(entry, findings) if kind is Kind.RATING else (),
        options=_options(entry, findings) if kind is Kind.CHOICE else (),
        **entry.only("ask", "optional", "least", "most", "whole"),
    )
    if question.least >= question.most:
        message = "'least' is not below 'most', which leaves nothing to answer. Correct one."
        findings.add(Code.BAD_VALUE, entry.lines.get("least", entry.line), message)
    return question


def _refuse_other_kinds_keys(entry: Entry, findings: Findings) -> None:
    for kind, keys in KEYS_OF_KIND.items():
        for key in entry.only(*keys) if kind is not entry["type"] else ():
            message = f"'{key}' belongs to 'type: {kind.value}'. Remove it, or change the type."
            findings.add(Code.UNKNOWN_KEY, entry.lines[key], message)


def _labels(entry: Entry, findings: Findings) -> tuple[str, ...]:
    labels: tuple[str, ...] = entry.get("labels", ("", ""))
    points = entry.get("points", len(labels) if len(labels) > 2 else _USUAL_POINTS)
    if len(labels) == 2:
        return (labels[0], *[""] * (points - 2), labels[1])
    if len(labels) != points:
        message = (
            f"A rating of {points} points takes {points} labels, or 2 for its ends, and this has "
            f"{len(labels)}. Between [ and ], put quotes around a label that holds a comma."
        )
        findings.add(Code.BAD_VALUE, entry.lines["labels"], message)
    return labels


def _options(entry: Entry, findings: Findings) -> tuple[str, ...]:
    options: tuple[str, ...] = entry.get("options", ())
    line = entry.lines.get("options", entry.line)
    if len(options) < 2:
        message = "A choice needs two 'options' or more. List them, as in 'options: [Yes, No]'."
        findings.add(Code.MISSING_KEY, line, message)
    for option in {each for each in options if options.count(each) > 1}:
        findings.add(Code.DUPLICATE, line, f"The option '{option}' comes twice. Remove one.")
    return options
