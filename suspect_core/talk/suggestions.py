"""Questions that he offers to answer. None presumes anything, so an offer is never a claim."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from suspect_core.case.world import World
from suspect_core.speech import times
from suspect_core.talk.vocabulary import vocabulary

MOST_DAYS = 7


@dataclass(frozen=True)
class Suggestion:
    question: str  # as the interviewer would put it: "Where do you live?"
    phrase: str  # as he would, after "ask me" or "tell you": "where I live"


@lru_cache(64)
def suggestions(world: World) -> tuple[Suggestion, ...]:
    """Never empty. The choice is blind to what incriminates him."""
    days = dict.fromkeys(times.day(e.span.begin) for e in world.events if world.attends(e))
    latest = list(days)[-MOST_DAYS:]
    facts = world.entities[world.suspect].facts
    return (
        *(_worded("deeds", day) for day in latest),
        *(_worded(topic) for topic in ("job", "residence") if topic in facts),
        *(_worded("whereabouts", day) for day in latest),
    ) or (_worded("name"),)


def _worded(kind: str, topic: str = "") -> Suggestion:
    question, phrase = vocabulary().suggestions[kind]
    return Suggestion(question.format(re.sub(r"\bmy\b", "your", topic)), phrase.format(topic))
