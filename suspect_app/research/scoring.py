"""Judges a reply by the words that its label asks for."""

from __future__ import annotations

import calendar
import re
from collections.abc import Iterator

from suspect_app.research.labelled import Label

# A recital of the whole story would hold every wanted word.
_LONGEST_REPLY = 150
_MONTH = "(?:{})[a-z]*\\.?".format("|".join(name.lower() for name in calendar.month_abbr[1:]))
_POLARITY = {"yes": r"yes|yeah|yep", "no": r"no(?![ -]one\b| idea\b)|nope|never"}
_NAMED_HOURS = {(0, 0): ("midnight",), (12, 0): ("noon", "midday")}
_BEFORE_NOON = r"a\.?m\b|in the morning"
_AFTER_NOON = r"p\.?m\b|in the afternoon|in the evening"


def faults(label: Label, reply: str, act: str | None) -> tuple[str, ...]:
    """Each way in which the reply falls short of its label; none if it is right."""
    return tuple(_faults(label, _fold(reply), act))


def _faults(label: Label, reply: str, act: str | None) -> Iterator[str]:
    if label.act and act not in label.act:
        yield f"its act is {act}, not {' or '.join(wanted.value for wanted in label.act)}"
    for stems in label.has:
        if not any(_has_stem(reply, stem) for stem in stems):
            yield f"it lacks {' or '.join(map(repr, stems))}"
    yield from (f"it says {stem!r}" for stem in label.lacks if _has_stem(reply, stem))
    if label.yes_no and _polarity(reply) != label.yes_no:
        yield f"its first sentence does not say {label.yes_no}"
    if label.day and not _names_day(reply, label.day):
        yield f"it does not name day {label.day}"
    if label.clock and not any(_names_clock(reply, clock) for clock in label.clock):
        yield f"it does not name the time {' or '.join(label.clock)}"
    if len(reply.split()) > _LONGEST_REPLY:
        yield f"it is longer than {_LONGEST_REPLY} words"


def _fold(text: str) -> str:
    return " ".join(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())


def _has_stem(reply: str, stem: str) -> bool:
    """A stem begins a word, so "no" is not in "know". Only "n't" may end one."""
    folded = _fold(stem)
    start = "" if folded.startswith("n't") else r"(?<!\w)"
    return re.search(start + re.escape(folded), reply) is not None


def _polarity(reply: str) -> str | None:
    """Whichever of yes and no comes first in the first sentence."""
    opening = re.split(r"[.!?](?:\s|$)", reply, maxsplit=1)[0]
    either = "|".join(f"(?P<{name}>{words})" for name, words in _POLARITY.items())
    found = re.search(rf"\b(?:{either})\b", opening)
    return found.lastgroup if found else None


def _names_day(reply: str, day: int) -> bool:
    spellings = (rf"{day}(?:st|nd|rd|th)", rf"{_MONTH} {day}(?!:)", rf"{day} {_MONTH}")
    return _has_any(reply, spellings)


def _names_clock(reply: str, clock: str) -> bool:
    hour, minute = map(int, clock.split(":"))
    right, wrong = (_BEFORE_NOON, _AFTER_NOON) if hour < 12 else (_AFTER_NOON, _BEFORE_NOON)
    dial, minutes = hour % 12 or 12, f"[:.]{minute:02}"
    spellings = [
        rf"0?(?:{hour}|{dial}){minutes}(?! ?(?:{wrong}))",
        rf"{dial}{minutes} ?(?:{right})",
        *_NAMED_HOURS.get((hour, minute), ()),
    ]
    if not minute:
        # A bare number is an hour only beside am or pm, or as the start of "from 4 to 5 am".
        spellings.append(rf"{dial}(?: (?:to|until|and) \d\d?(?::\d\d)?)? ?(?:{right}|o'clock)")
    return _has_any(reply, tuple(spellings))


def _has_any(reply: str, patterns: tuple[str, ...]) -> bool:
    return re.search(rf"(?<![\w:])(?:{'|'.join(patterns)})(?!\w)", reply) is not None
