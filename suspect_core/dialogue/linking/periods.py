"""The time that the time phrases of one question speak of."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.clock import Timing, timing
from suspect_core.dialogue.linking.phrases import mended
from suspect_core.dialogue.linking.points import MARK, Point, assembled, extracted
from suspect_core.english.tokens import split, standard
from suspect_core.moves.reading import FoundTime, Phrase
from suspect_core.resources.wordlists import labels, table, words

_GRAINS = {"hour": timedelta(), "minute": timedelta(), "day": timedelta(1), "week": timedelta(7)}
_LINKS = ("to", "until", "and", "or", "between", "from", "before", "after", "around", "about")
# "Between eleven and half past" leaves the second hour unsaid.
_HOUR_UNSAID = re.compile(r"(\S+) (?:and|to|until) (?:a )?\S+ past(?! (?:\d|one|noon|midnight))")
_CLOCK = re.compile(r"\d+:\d+")
_SAME = {"since": "after", "through": "to", "by": "around", "round": "around"}


@dataclass(frozen=True)
class Period:
    timings: tuple[Timing, ...] = ()  # one for each time named: "on Monday and on Tuesday"
    link: str = ""  # a label under links in english/data/times.yml
    dated: bool = False
    minutes: int | None = None  # a length of time


def points(phrases: Sequence[Phrase]) -> tuple[list[tuple[str, Point]], list[str]]:
    """Each part of a time with the word that links it, and the words that are part of none."""
    known = words("grammar", "weekdays") | words("grammar", "months") | words("times", "days")
    known |= {word for part in table("grammar")["day parts"] for word in part.split()}
    said = standard(split(" ".join(phrase.text for phrase in phrases)))
    text = " ".join(mended(word, known) for word in said if word != ",")
    text, found = extracted(_HOUR_UNSAID.sub(r"\g<0> \1", text))
    gaps = [[_SAME.get(word, word) for word in gap.split()] for gap in text.split(MARK)]
    links = (next((word for word in gap if word in _LINKS), "") for gap in gaps)
    rest = [word for gap in gaps for word in gap]
    return list(zip(links, found, strict=False)), rest


def period(
    phrases: Sequence[Phrase], base: Span | None, world: World, found: Sequence[FoundTime] = ()
) -> Period:
    """`base` is the time under discussion, and `found` what Duckling saw in the message."""
    if not phrases:
        return Period()
    parts, rest = points(phrases)
    if any(_CLOCK.fullmatch(word) for word in rest):  # such as 27:15
        return Period((Timing(needs_day=True),))
    minutes = next((point.lasting for _, point in parts if point.lasting), None)
    parts = [(link, point) for link, point in parts if not point.lasting]
    if not any(point.dated or point.clock is not None for _, point in parts):
        parts = _from_duckling(phrases, found, world) or parts
    elif not any(point.dated for _, point in parts):
        parts = [*_from_duckling(phrases, [t for t in found if t.grain == "day"], world), *parts]
    taken = {link for link, _ in parts}
    links = (labels("times", "links").get(word) for word in rest if word not in taken)
    timings = tuple(timing(when, base, world) for when in assembled(parts)) if parts else ()
    dated = any(point.dated for _, point in parts)
    return Period(timings, next(filter(None, links), ""), dated, minutes)


def _from_duckling(
    phrases: Sequence[Phrase], found: Sequence[FoundTime], world: World
) -> list[tuple[str, Point]]:
    """A date with a name, such as "Christmas Eve". Duckling looks ahead; a case is in the past."""
    for time in found:
        said = next((p for p in phrases if p.start <= time.start < p.start + len(p.text)), None)
        named = said and not {*split(said.text)} & {
            *labels("times", "links"),
            *table("grammar")["day parts"],
        }
        if named and time.begin and time.grain in _GRAINS:
            span = Span(time.begin, time.until or time.begin + _GRAINS[time.grain])
            year = timedelta(365 + ((span.begin - timedelta(365)).day != span.begin.day))
            return [("", Point(span=span.shifted(-year) if span.begin > world.now else span))]
    return []
