"""Whether a question asks the same as some that a writer has listed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from suspect_core.english.sentences import content
from suspect_core.moves.reading import Intent, Part, Topic
from suspect_core.reader.meaning import likeness
from suspect_core.reader.read import read
from suspect_core.resources.wordlists import label

FITS = 0.7
SAME = 0.8  # the likeness of two ways to ask one thing
# "Did you win?" asks who won, but "When did it end?" does not.
_ANY_KIND = (Intent.VERIFY, Intent.ASK_CHOICE, Intent.FOLLOW_UP, Intent.ASK_ABOUT)
_WHO = {Intent.ASK_WHO, Intent.ASK_DOER}
# One occasion has one answer on each of these, however it is asked for.
_NARROW = (Topic.FOOD, Topic.DRINK, Topic.CONVERSATION, Topic.OUTCOME, Topic.ACCESS)


def fit(part: Part, ways: Sequence[str], given: str = "") -> float:
    """`given` holds words that any question on the occasion may have, and so tell none apart."""
    idle = content(given)
    text, *others = (
        " ".join(word for word in each.split() if not content(word) & idle)
        for each in (part.text, *ways)
    )
    rows = zip(ways, others, likeness(text, others), strict=True)
    fits = (_fit(part, _read(way), point(text), point(own), like) for way, own, like in rows)
    return max(fits, default=0.0)


def ask_the_same(ways: Sequence[str], others: Sequence[str]) -> bool:
    alike = any(point(one) == point(other) for one in ways for other in others)
    return alike or max(likeness(ways[0], others)) >= SAME


def point(text: str) -> frozenset[str]:
    """The words that say what is asked."""
    return frozenset(word for word in content(text) if not label("pronouns", word))


def _fit(part: Part, way: Part, said: frozenset[str], own: frozenset[str], like: float) -> float:
    words = (bool(own) and own <= said) - (bool(own | said) and own.isdisjoint(said)) / 2
    topics, intents = {part.topic, way.topic}, {part.intent, way.intent}
    topic = 0 if Topic.NONE in topics else 1 if len(topics) == 1 else -1
    unlike = len(intents) > 1 and part.intent not in _ANY_KIND and intents != _WHO
    score = like + 0.3 * words + 0.2 * topic - 0.35 * unlike
    settled = topic > 0 and part.topic in _NARROW and not unlike
    return max(score, FITS + score / 10) if settled else score


@lru_cache(maxsize=1024)
def _read(way: str) -> Part:
    return read(way).main
