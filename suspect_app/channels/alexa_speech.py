"""Text as SSML that Alexa will accept."""

from __future__ import annotations

import re
from xml.sax.saxutils import escape

from suspect_app.channels.wording import wording

# Amazon's limit is in characters, tags included. Counting bytes also keeps the whole response
# under its size limit.
_LIMIT = 8000 - len("<speak></speak>")
_PROMPT = wording("alexa")["prompt"]
_CUT_SHORT = f" {wording('alexa')['cut short']} {_PROMPT}"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE_WITHOUT_STOP = re.compile(r"(?<=\w)\s*\n")


def speakable(text: str) -> str:
    """What goes between the speak tags. It ends in a question, since Alexa then listens."""
    asking = text if text.rstrip().endswith("?") else f"{text}\n{_PROMPT}"
    # A list's items would otherwise run into each other.
    sentences = _LINE_WITHOUT_STOP.sub(". ", _NOT_XML.sub(" ", asking))
    speech = escape(" ".join(sentences.split()))
    if len(speech.encode()) <= _LIMIT:
        return speech
    fits = speech.encode()[: _LIMIT - len(_CUT_SHORT)].decode(errors="ignore")
    whole = re.match(r".*[.!?](?= )|.*(?= )|[^&]*", fits)
    return (whole[0] if whole else "") + _CUT_SHORT
