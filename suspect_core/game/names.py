"""Finds a suspect by id, by name or by part of a name."""

from __future__ import annotations

import re

from rapidfuzz import fuzz

from suspect_core.game.casefile import CaseFile
from suspect_core.game.phrasing import word_list
from suspect_core.language.inflection import plain

SAME_NAME = 80  # out of 100, which lets one slip through in a name of five letters


def suspect_named(text: str, file: CaseFile) -> str | None:
    """None unless every word fits exactly one suspect."""
    if text in file.dossiers:
        return text
    said = _words(text) - word_list("titles")
    fitting = [key for key in file.dossiers if said and all(_fits(w, key, file) for w in said)]
    return fitting[0] if len(fitting) == 1 else None


def _fits(word: str, suspect: str, file: CaseFile) -> bool:
    entity = file.case.entities[suspect]
    own = _words(" ".join((suspect, entity.name, entity.speech, *entity.synonyms)))
    return any(fuzz.ratio(word, each) >= SAME_NAME for each in own)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", plain(text)))
