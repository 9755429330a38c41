"""Turns one sentence into the words that the grammar reads."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from suspect_core.case.span import Span
from suspect_core.language import thesaurus, tokens
from suspect_core.language.idioms import rewritten
from suspect_core.language.inflection import lemmas, plain
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.spelling import mended, rejoined, resounded, with_surnames
from suspect_core.language.times import MARK, Point, extracted
from suspect_core.language.wordlists import labels, words
from suspect_core.utterance import FoundTime, Utterance

JOIN = "_"  # holds a name together, so that no rule takes a part of it for grammar
_ARTICLES = ("the", "a", "his", "your")
_GRAINS = {"hour": timedelta(), "minute": timedelta(), "day": timedelta(1), "week": timedelta(7)}


@dataclass(frozen=True)
class Word:
    text: str
    point: Point | None = None
    spelt: str = ""  # with its capital, if the writer gave it one
    tag: str = ""  # spaCy's part of speech


@cache
def closed() -> frozenset[str]:
    """The words of the grammar itself."""
    sections = ("question words", "auxiliaries", "pronouns", "links", "marks")
    found = {word for section in sections for word in labels("grammar", section)}
    lists = words("grammar", "determiners") | words("grammar", "prepositions")
    return frozenset({*found, *lists, MARK, ",", "and", "or", "if", "whether", "tell", "because"})


def read(sentence: str, utterance: Utterance, lexicon: Lexicon) -> list[Word]:
    capitals = tokens.capitalised(sentence)
    spelt = tokens.split(sentence)
    named = [
        part for word in _protected(spelt, lexicon, {}) if JOIN in word for part in unjoined(word)
    ]
    spelt = tokens.standard(spelt, _kept(lexicon, capitals) | {*named})
    spelt = with_surnames(rejoined(spelt, lexicon.names), lexicon.phrases)
    spelt = resounded(spelt, lexicon.words)
    spelt = " ".join(
        mended(word, lexicon.proper, True)
        if word in capitals and word not in lexicon.words
        else mended(word, lexicon.words, False)
        for word in spelt
    ).split()
    text, points = extracted(rewritten(" ".join(_protected(spelt, lexicon, capitals))))
    for found in utterance.times:
        text = _with_found(text, points, utterance.text[found.start : found.end], found, lexicon)
    tags = {plain(utterance.text[word.start : word.end]): word.tag for word in utterance.words}
    times = iter(points)
    return [
        Word(
            word, next(times) if word == MARK else None, capitals.get(word, ""), tags.get(word, "")
        )
        for word in text.split()
    ]


def _kept(lexicon: Lexicon, capitals: Mapping[str, str]) -> frozenset[str]:
    return frozenset(word for word in lexicon.names if len(word) > 2 or word in capitals)


def _protected(spelt: list[str], lexicon: Lexicon, capitals: Mapping[str, str]) -> list[str]:
    out: list[str] = []
    at = 0
    while at < len(spelt):
        sizes = (n for n in range(6, 1, -1) if tuple(spelt[at : at + n]) in lexicon.phrases)
        name = spelt[at : at + next(sizes, 1)]
        alone = len(name) == 1 and _mistakable(name[0], spelt[:at], lexicon, capitals)
        out.append(JOIN.join(name).replace("_'", "_") + JOIN * alone)
        at += len(name)
    return out


def _mistakable(
    word: str, before: list[str], lexicon: Lexicon, capitals: Mapping[str, str]
) -> bool:
    """Whether a name is spelt like a word of the grammar: May, the will, a petrol can."""
    reserved = closed() | words("grammar", "months") | words("grammar", "idle")
    if word not in lexicon.names or word not in reserved:
        return False
    if word in capitals:
        return True
    if word not in labels("grammar", "auxiliaries"):
        return False
    farther, earlier = ["", "", *before][-2:]
    described = farther in _ARTICLES and "ADJ" in lemmas(earlier)
    compound = earlier != word and lexicon.holds_all([earlier, word])
    return earlier in (*_ARTICLES, "her", "'s") or described or compound


def unjoined(word: str) -> list[str]:
    return ["'s" if part == "s" else part for part in word.split(JOIN) if part]


def _with_found(
    text: str, points: list[Point], said: str, found: FoundTime, lexicon: Lexicon
) -> str:
    """Takes Duckling's reading of what our own rules leave, such as "Christmas Eve"."""
    own = [word for word in tokens.split(said) if word not in closed()]
    place = re.search(rf"(?<!\S){re.escape(' '.join(own))}(?!\S)", text)
    # Duckling also sees dates in "sat", "may" and "second".
    doubtful = len(own) == 1 and (len(own[0]) < 7 or thesaurus.is_verb(own[0]))
    if not (own and place and found.begin) or doubtful or any(w in lexicon.names for w in own):
        return text
    if found.grain not in _GRAINS and found.until is None:
        return text
    span = Span(found.begin, found.until or found.begin + _GRAINS[found.grain])
    if span.begin > lexicon.world.now:  # Duckling looks ahead, and a case lies in the past
        span = span.shifted(-timedelta(days=365 + _leap_day_before(span)))
    points.insert(text.count(MARK, 0, place.start()), Point(span=span))
    return text[: place.start()] + MARK + text[place.end() :]


def _leap_day_before(span: Span) -> bool:
    return (span.begin - timedelta(days=365)).day != span.begin.day


def parts(run: Sequence[Word]) -> list[str]:
    return [part for word in run for part in unjoined(word.text)]
