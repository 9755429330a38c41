"""An endless interrogation about any case, varied so that caches help as little as in real use."""

from __future__ import annotations

import random
from collections.abc import Iterator
from datetime import timedelta

from suspect_core.case.model import Case, Kind

# Each line is asked in its order, so that the follow-ups have something to follow.
_LINES = (
    ("Where were you on {day} at {time}?", "Who were you with?"),
    ("What did you do on {day} at {time}?", "Why?"),
    ("Were you at {place} on {day}?", "What did you do next?"),
    ("Did you {deed} on {day}?",),
    ("When did you {deed}?", "Where?"),
    ("Why did you {deed}?",),
    ("Did you see {person} on {day} before {time}?",),
    ("Who is {person}?",),
    ("Tell me about the evening of {day}.",),
    ("How long were you at {place} on {day}?",),
    ("You were at {place} on {day} at {time}, weren't you?",),
    ("Are you feeling all right?",),
)


def questions(case: Case, seed: int) -> Iterator[str]:
    choose = random.Random(seed)
    deeds = [event for event in case.events if event.themes]
    people = [entity for entity in case.entities.values() if entity.kind is Kind.PERSON]
    places = [entity for entity in case.entities.values() if entity.kind is Kind.PLACE]
    while True:
        deed = choose.choice(deeds)
        moment = deed.span.begin + timedelta(minutes=choose.randrange(90))
        words = {
            "day": f"{moment:%B} {moment.day}",
            "time": f"{moment:%I:%M %p}".lstrip("0").lower(),
            "deed": f"{deed.action} {case.entities[deed.themes[0]].speech}",
            "person": choose.choice(people).speech,
            "place": choose.choice(places).speech,
        }
        for question in choose.choice(_LINES):
            yield question.format(**words).replace(" my ", " your ")
