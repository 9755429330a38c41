"""Finds a suspect by id, by name or by part of a name."""

from __future__ import annotations

import re

from rapidfuzz import fuzz

from suspect_core.english.inflection import plain
from suspect_core.resources.wordlists import words
from suspect_core.state.casefile import CaseFile

SAME_NAME = 80  # out of 100, which lets one slip through in a name of five letters


def suspect_named(text: str, file: CaseFile) -> str | None:
    """None unless every word fits exactly one suspect."""
    if text in file.dossiers:
        return text
    said = _words(text) - words("grammar", "titles") - {"the"}
    fitting = [key for key in file.dossiers if said and all(_fits(w, key, file) for w in said)]
    if not fitting and said:  # "the caretaker"
        jobs = {key: file.case.entities[key].facts.get("job") for key in file.dossiers}
        fitting = [key for key, job in jobs.items() if job and said <= _words(job.text)]
    return fitting[0] if len(fitting) == 1 else None


def _fits(word: str, suspect: str, file: CaseFile) -> bool:
    entity = file.case.entities[suspect]
    own = _words(" ".join((suspect, entity.name, entity.speech, *entity.synonyms)))
    return any(fuzz.ratio(word, each) >= SAME_NAME for each in own)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", plain(text)))
