"""Checks what a participant sends for a questionnaire, and scores it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from statistics import fmean

from suspect_app.errors import Refusal
from suspect_app.study.model import Kind, Question
from suspect_app.study.wording import says

LONGEST_TEXT = 2000

Answer = str | int | float


def accepted(questions: Sequence[Question], sent: Mapping[str, object]) -> dict[str, Answer]:
    """By item, without those left blank. Raises `Refusal` at the first that will not do."""
    answers = {}
    for question in questions:
        for item in question.items:
            value, asked = sent.get(item.id), item.text or question.ask
            if isinstance(value, str):
                value = value.strip() or None
            if value is None and question.optional:
                continue
            if not isinstance(value, Answer) or not _fits(question, value):
                raise Refusal(says("unanswered", question=asked, need=_need(question)))
            answers[item.id] = value
    return answers


def score(question: Question, answers: Mapping[str, Answer]) -> Answer | None:
    """A scale's is the mean of its items, after reversing, and needs them all."""
    if any(item.id not in answers for item in question.items):
        return None
    if question.kind is not Kind.RATING:
        return answers[question.id]
    top = len(question.labels) + 1
    rated = [(float(answers[item.id]), item.reversed) for item in question.items]
    return round(fmean(top - rating if flip else rating for rating, flip in rated), 4)


def _fits(question: Question, value: Answer) -> bool:
    if question.kind is Kind.CHOICE:
        return value in question.options
    if question.kind is Kind.TEXT:
        return isinstance(value, str) and len(value) <= LONGEST_TEXT
    if isinstance(value, str | bool):
        return False
    if question.kind is Kind.RATING:
        return value in range(1, len(question.labels) + 1)
    return question.least <= value <= question.most and not (question.whole and value % 1)


def _need(question: Question) -> str:
    return says(
        f"needs {'whole number' if question.whole else question.kind.value}",
        least=f"{question.least:,.10g}",
        most=f"{question.most:,.10g}",
        points=len(question.labels),
        longest=f"{LONGEST_TEXT:,}",
    )
