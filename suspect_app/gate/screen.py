"""What can be decided about a message from its text alone, before any model runs."""

from __future__ import annotations

import re
import unicodedata

from suspect_app.errors import Refusal
from suspect_app.gate.limits import MOST_CHARACTERS
from suspect_app.gate.response import Notice, Response, notice
from suspect_app.moves import read_move

# Control characters, and the lone surrogates that JSON can carry but UTF-8 cannot.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
# People bring these from other chat programs, and the game knows each as a plain word.
_PLAIN_WORDS = {"/evidence", "/help", "/notebook", "/repeat", "/stop", "/suspects"}


def screen(message: str) -> str | Response:
    """The text to play, or the notice that turns it away."""
    if len(message) > MOST_CHARACTERS:
        return notice(Notice.TOO_LONG)
    printable = _INVISIBLE.sub("", _UNPRINTABLE.sub(" ", message))
    text = " ".join(unicodedata.normalize("NFC", printable).split())
    if not any(character.isalnum() for character in text):
        return notice(Notice.EMPTY)
    if text.lower() in _PLAIN_WORDS:
        return text[1:]
    try:
        read_move(text)
    except Refusal as refusal:
        return notice(Notice.REFUSED, str(refusal))
    return text


def is_printable(text: str) -> bool:
    return not _UNPRINTABLE.search(text)
