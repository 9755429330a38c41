"""Questions that he can answer from the World that he tells, and so give nothing away."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from suspect_core.case.model import Kind
from suspect_core.case.world import World

MOST_OF_A_KIND = 8


@dataclass(frozen=True)
class Suggestion:
    question: str  # as the interviewer would put it: "Who is your cousin?"
    phrase: str  # as he would, after "ask me" or "tell you": "who my cousin is"


@lru_cache(64)
def suggestions(world: World) -> tuple[Suggestion, ...]:
    """Never empty. The choice is blind to what incriminates him."""
    his = [event for event in world.events if world.attends(event)]
    days = list(dict.fromkeys(event.span.begin.date() for event in his))
    named = dict.fromkeys(
        key for event in his for key in (event.place, *event.agents) if key in world.entities
    )
    entities = [world.entities[key] for key in named if key and key != world.suspect]
    people = [e.speech for e in entities if e.kind is Kind.PERSON]
    places = [
        e.speech for e in entities if e.kind is Kind.PLACE and e.id != world.home and e.parent
    ]
    return (
        *(
            _ask("What did you do on {}?", "what I did on {}", _day(d))
            for d in days[-MOST_OF_A_KIND:]
        ),
        *(_ask("When did you see {}?", "when I saw {}", p) for p in people[:MOST_OF_A_KIND]),
        *(_ask("Where is {}?", "where {} is", p) for p in places[:MOST_OF_A_KIND]),
    ) or (Suggestion("What is your name?", "what my name is"),)


def _ask(question: str, phrase: str, about: str) -> Suggestion:
    return Suggestion(question.format(re.sub(r"\bmy\b", "your", about)), phrase.format(about))


def _day(day: date) -> str:
    suffix = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return f"{day:%B} {day.day}{suffix}"
