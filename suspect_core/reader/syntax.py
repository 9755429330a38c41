"""What the order of a part's words shows: a yes/no question, a suggestive one, or two."""

from __future__ import annotations

from itertools import dropwhile, groupby

from suspect_core.english.tokens import split, standard
from suspect_core.moves.reading import Syntax
from suspect_core.resources.wordlists import among, label


def syntax_of(text: str) -> Syntax:
    said = standard(split(text))
    clauses = [
        list(dropwhile(lambda word: among(word, "connectives"), clause))
        for comma, clause in groupby(said, lambda word: word == ",")
        if not comma
    ]
    clauses = list(filter(None, clauses))
    inverted = next((each for each in clauses if label("auxiliaries", each[0])), None)
    if _has_a_tag(said):
        return Syntax.SUGGESTIVE
    if _asks_twice(said):
        return Syntax.DOUBLE
    if inverted:
        return Syntax.SUGGESTIVE if _is_negative(inverted) else Syntax.INVERTED
    stated = any(among(each[0], "subjects") for each in clauses)
    return Syntax.SUGGESTIVE if stated and text.endswith("?") else Syntax.PLAIN


def _asks_twice(said: list[str]) -> bool:
    """A question word, and after “and” another or a yes/no question."""
    rest = [*dropwhile(lambda word: not among(word, "question words"), said), "", ""]
    return any(
        among(first, "question words") or (label("auxiliaries", first) and among(then, "subjects"))
        for joint, first, then in zip(rest, rest[1:], rest[2:], strict=False)
        if joint == "and"
    )


def _is_negative(clause: list[str]) -> bool:
    """“Wasn't the gate locked?” and “Don't you recall?” ask, but “Don't lie” does not."""
    asks = clause[0] != "do" or any(among(word, "subjects") for word in clause[2:3])
    return asks and clause[1:2] == ["not"]


def _has_a_tag(said: list[str]) -> bool:
    """“You left, didn't you?”, but neither “So, did you?” nor “Tell me, who were they?”."""
    *before, verb, subject = ["", "", *(word for word in said if word != "not")]
    stated = sum(word not in ("", ",") and not among(word, "connectives") for word in before) > 1
    if among(subject, "tags"):  # "You left, right", but not "You turned right"
        return stated and verb in (",", "though")
    apart = before[-1:] == [","] or "not" in said[-2:]
    return stated and apart and bool(label("auxiliaries", verb)) and among(subject, "subjects")
