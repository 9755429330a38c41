"""All that a study's page may know. Nothing here depends on the participant's condition."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from suspect_app.research.archive import player_id
from suspect_app.study.answers import LONGEST_TEXT
from suspect_app.study.course import Course, Stage
from suspect_app.study.model import Question


def screen(course: Course) -> dict[str, Any]:
    study, stage = course.study, course.stage()
    texts = {
        Stage.CONSENT: study.consent,
        Stage.INSTRUCTIONS: study.instructions,
        Stage.DONE: study.thanks,
    }
    questions = {Stage.BEFORE: study.before, Stage.AFTER: study.after}
    return {
        "stage": stage,
        "title": study.title,
        "code": None if stage is Stage.CONSENT else player_id(course.sender),
        "text": texts.get(stage, ()),
        "questions": [_as_asked(question) for question in questions.get(stage, ())],
        "limit": asdict(study.limit),
    }


def _as_asked(question: Question) -> dict[str, Any]:
    """Without how it is scored."""
    items = [{"id": item.id, "text": item.text} for item in question.items]
    return asdict(question) | {"items": items, "longest": LONGEST_TEXT}
