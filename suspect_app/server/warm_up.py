"""Loads what the first turn would otherwise wait for."""

from __future__ import annotations

import logging

from suspect_app.library import shared_library
from suspect_core import Interview
from suspect_core.dialogue.sources import repertoire
from suspect_core.reader.meaning import bearing
from suspect_core.talk.matching import warm

_QUESTIONS = ("Hello.", "Where were you last night?", "Did you purchase a thing?", "Why?")

logger = logging.getLogger(__name__)


def warm_up() -> None:
    """Reading the whole library also reports the broken case files as the server starts."""
    warm()
    repertoire.warm()
    bearing("Did it rain?", "the weather", "It rained.")  # loads the judge
    for case in list(shared_library().cases().values())[:1]:
        try:
            interview = Interview(case)
            for question in _QUESTIONS:
                interview.say(question)
        except Exception:  # one case must not keep the server from offering the others
            logger.exception("The case %s failed a trial interview.", case.id)
