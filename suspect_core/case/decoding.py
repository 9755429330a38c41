"""Turns a file, however an editor saved it, into text."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import MAX_BYTES

_WESTERN = "cp1252"
_ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", _WESTERN)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# Western text has accents here and there; another alphabet read as Western has them in runs.
_ANOTHER_ALPHABET = re.compile(
    "[\xc0-\xff]{4}|[a-z][\xa1-\xb3\xb5-\xb6\xb9][a-z]|[\xc2\xc3][\xa0-\xbf]"
)
_INVISIBLE = str.maketrans({"\ufeff": None, "\u200b": None, "\xa0": " ", "\u202f": " "})
_RESAVE = "Save the file as UTF-8."


def read_text(path: Path, findings: Findings) -> str:
    text = _decode(_read_bytes(path, findings), findings)
    text = re.sub("\r+\n|\r", "\n", text).translate(_INVISIBLE).rstrip("\x1a")
    if not text.strip():
        raise findings.fatal(Code.UNREADABLE, 1, "The file is empty. Save it again.")
    if control := _CONTROL.search(text):
        message = f"This line holds the control character {control[0]!r}. Remove it. {_RESAVE}"
        raise findings.fatal(Code.ENCODING, line_at(text, control.start()), message)
    return unicodedata.normalize("NFC", text)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _read_bytes(path: Path, findings: Findings) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        message = f"Cannot read the file: {error.strerror}. Check its path and permissions."
        raise findings.fatal(Code.UNREADABLE, 1, message) from error
    if len(data) > MAX_BYTES:
        message = f"The file is larger than {MAX_BYTES:,} bytes. Shorten the case."
        raise findings.fatal(Code.OVER_LIMIT, 1, message)
    return data


def _decode(data: bytes, findings: Findings) -> str:
    """Left to choose among all encodings, the library would often take one for its neighbour."""
    allowed = [*_ENCODINGS, any_specified_encoding(data) or _WESTERN]
    matches = from_bytes(data, cp_isolation=allowed, threshold=1)
    match = matches.best()
    if match is not None and match.encoding == _WESTERN:  # rare characters can cost UTF-8 the lead
        match = next((each for each in matches if each.encoding == "utf_8"), match)
    if match is None:
        message = f"The file is neither UTF-8, UTF-16 nor Windows-1252. {_RESAVE}"
        raise findings.fatal(Code.ENCODING, 1, message)
    text = str(match)
    if match.encoding == _WESTERN and (garbled := _ANOTHER_ALPHABET.search(text)):
        message = f"This line is neither UTF-8, UTF-16 nor Windows-1252. {_RESAVE}"
        raise findings.fatal(Code.ENCODING, line_at(text, garbled.start()), message)
    return text
