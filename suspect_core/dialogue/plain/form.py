"""Mends a part's phrases, then its topic, then its intent."""

from __future__ import annotations

from suspect_core.dialogue.plain.intents import with_intent
from suspect_core.dialogue.plain.phrases import with_phrases
from suspect_core.dialogue.plain.topics import with_topic
from suspect_core.moves.reading import Part


def plain(part: Part) -> Part:
    return with_intent(with_topic(with_phrases(part)))
