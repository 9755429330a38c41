"""Text as SSML that Alexa will accept."""

from __future__ import annotations

import re
from xml.sax.saxutils import escape

# Amazon's limit is in characters, tags included. Counting bytes also keeps the whole response
# under its size limit.
_LIMIT = 8000 - len("<speak></speak>")
_CUT_SHORT = " There is more than I can say at once. Ask about one part of it."
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE_WITHOUT_STOP = re.compile(r"(?<=\w)\s*\n")


def speakable(text: str) -> str:
    """What goes between the speak tags."""
    # A list's items would otherwise run into each other.
    sentences = _LINE_WITHOUT_STOP.sub(". ", _NOT_XML.sub(" ", text))
    speech = escape(" ".join(sentences.split()))
    if len(speech.encode()) <= _LIMIT:
        return speech
    fits = speech.encode()[: _LIMIT - len(_CUT_SHORT)].decode(errors="ignore")
    whole = re.match(r".*[.!?](?= )|.*(?= )|[^&]*", fits)
    return (whole[0] if whole else "") + _CUT_SHORT
