"""Finds which case or game a request is about."""

from __future__ import annotations

import re
from collections.abc import Mapping

from suspect_app.gate.wording import word_list


def case_named(text: str, titles: Mapping[str, str]) -> str | None:
    """The id of the one case that shares the most words with the text. `titles` are by id."""
    said, common = _words(text), set(word_list("common words"))

    def likeness(case: str) -> tuple[int, bool]:
        names = (_words(case), _words(titles[case]))
        whole = any(name and name <= said for name in names)
        return len((names[0] | names[1]) & said - common), whole

    scores = {case: likeness(case) for case in titles}
    best = [case for case, score in scores.items() if any(score) and score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def says_play(text: str) -> bool:
    return not _words(text).isdisjoint(word_list("play"))


def names_only_a_case(text: str, titles: Mapping[str, str]) -> bool:
    """True of "play the harbour", and not of "play the harbour tape"."""
    case, telling = case_named(text, titles), _words(text) - set(word_list("common words"))
    return case is not None and telling <= _words(f"{case} {titles[case]}")


def number_named(text: str) -> int | None:
    """A game's number, typed or spoken: "resume 2", "debrief game two"."""
    spoken = word_list("numbers")
    found = re.search(rf"\b(\d{{1,9}})\b|\bgame ({'|'.join(spoken)})\b", text.casefold())
    if found is None:
        return None
    return int(found[1]) if found[1] else spoken.index(found[2]) + 1


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
