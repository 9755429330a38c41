"""What verbs mean: their classes in data/verbs.yml, and the thesaurus beyond those."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from suspect_core.resources.wordlists import listed, table


@dataclass(frozen=True)
class VerbClass:
    name: str
    same: tuple[str, ...] = ()
    loose: tuple[str, ...] = ()
    nouns: tuple[str, ...] = ()
    doer: tuple[str, ...] = ()
    other: tuple[str, ...] = ()
    converse: str = ""
    agent: str = ""
    place: str = ""
    theme: Mapping[str, str] = field(default_factory=dict)  # by verb
    by: tuple[str, ...] = ()
    aim: bool = False
    mutual: bool = False
    topical: bool = False
    remote: bool = False
    parts_with: bool = False


@cache
def classes() -> dict[str, VerbClass]:
    found = {}
    for name, row in table("verbs")["classes"].items():
        same, theme = listed(row["same"]), row.get("theme", {})
        found[name] = VerbClass(
            name,
            same,
            listed(row.get("loose", "")),
            listed(row.get("nouns", "")),
            listed(row.get("doer", "")),
            listed(row.get("other", "")),
            row.get("converse", ""),
            row.get("agent", ""),
            row.get("place", ""),
            dict.fromkeys(same, theme) if isinstance(theme, str) else theme,
            listed(row.get("by", "")),
            aim="aim" in row,
            mutual="mutual" in row,
            topical="topical" in row,
            remote="remote" in row,
            parts_with="parts with" in row,
        )
    return found


@cache
def _by(part: str) -> dict[str, tuple[VerbClass, ...]]:
    found = defaultdict(list)
    for verb_class in classes().values():
        for word in getattr(verb_class, part):
            found[word].append(verb_class)
    # A class that has the word first is the one that it chiefly means.
    return {
        word: tuple(sorted(group, key=lambda one: one.same[0] != word))
        for word, group in found.items()
    }


def exact_classes(verb: str) -> tuple[VerbClass, ...]:
    return _by("same").get(verb, ())


def loose_classes(verb: str) -> tuple[VerbClass, ...]:
    return _by("loose").get(verb, ())


def named_classes(noun: str) -> tuple[VerbClass, ...]:
    """The classes whose events the noun names: "sale" gives that of "sell"."""
    return _by("nouns").get(noun, ())


@lru_cache(maxsize=2048)
def class_of(action: str) -> VerbClass:
    """The class of a verb in a case."""
    found = exact_classes(action) or exact_classes(action.partition(" ")[0])
    return found[0] if found else VerbClass(action, (action,))


@cache
def senses() -> dict[str, str]:
    """The sense of each light verb. The first sense listed wins."""
    rows = reversed(table("verbs")["light"].items())
    return {verb: sense for sense, text in rows for verb in listed(text)}


@cache
def known_verbs() -> frozenset[str]:
    return frozenset({*senses(), *_by("same"), *_by("loose")})


@lru_cache(maxsize=2048)
def meanings(verb: str) -> tuple[VerbClass, ...]:
    """The classes that a question's verb may mean. The earlier one lists it, the likelier."""
    found = {frame.name: frame for frame in (*exact_classes(verb), *loose_classes(verb))}
    vague = len(found) > 3  # "take" means no class more than another

    def rank(frame: VerbClass) -> tuple[bool, bool, int]:
        among = frame.same if verb in frame.same else frame.loose
        return frame.same[0] != verb, not vague and verb not in frame.same, among.index(verb)

    return tuple(sorted(found.values(), key=rank))
