"""The forms of English words."""

from __future__ import annotations

import importlib
import re
import sys
import unicodedata
from functools import cache, lru_cache
from typing import Any

from suspect_core.resources.wordlists import table


class _WithoutSpacy:
    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "spacy":
            raise ImportError(name)


@cache
def _library() -> Any:
    # LemmInflect imports spaCy wherever it is installed, which costs seconds and is not needed.
    refusal = _WithoutSpacy()
    sys.meta_path.insert(0, refusal)
    try:
        return importlib.import_module("lemminflect")
    finally:
        sys.meta_path.remove(refusal)


@lru_cache(maxsize=8192)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """A dictionary word's base forms by part of speech: NOUN, VERB, ADJ, ADV."""
    return dict(_library().getAllLemmas(word))


def lemma(word: str, part: str = "VERB") -> str:
    known = lemmas(word).get(part)
    return known[0] if known else word


@lru_cache(maxsize=8192)
def singular(word: str) -> str:
    if known := lemmas(word).get("NOUN"):
        return min(known, key=len)
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return word[:-1] if plural else word


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """One form for all the forms of a word, whatever its part of speech."""
    return lemma(word) if "VERB" in lemmas(word) else singular(word)


@lru_cache(maxsize=8192)
def stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in re.findall(r"[^\W_]+", plain(text)))


def plain(text: str) -> str:
    """In lower case, without accents or curly apostrophes."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").replace("‘", "'").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=8192)
def inflect(verb: str, tag: str) -> str:
    """A verb, with any particle after it, in the form that a Penn tag names."""
    head, space, rest = verb.partition(" ")
    form = table("spelling")["forms"].get(f"{head} {tag}")
    return str(form or next(iter(_library().getInflection(head, tag=tag)), head)) + space + rest


def past(verb: str) -> str:
    return inflect(verb, "VBD")


def gerund(verb: str) -> str:
    return inflect(verb, "VBG")


def participle(verb: str) -> str:
    return inflect(verb, "VBN")


def conjugations(verb: str) -> tuple[str, ...]:
    """Every form of a verb, with the regular past that learners give to irregular ones."""
    regular = verb + ("d" if verb.endswith("e") else "ed")
    return (verb, past(verb), gerund(verb), participle(verb), inflect(verb, "VBZ"), regular)


def doer(verb: str) -> str:
    return gerund(verb).removesuffix("ing") + "er"
