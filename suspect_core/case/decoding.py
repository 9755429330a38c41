"""Turns a file, however an editor saved it, into text."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import MAX_BYTES

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding=["'](?!utf)([\w.-]+)""", re.IGNORECASE)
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
    stated = _stated_encoding(data)
    try:
        return data.decode(stated or "utf-8")
    except LookupError as error:
        raise findings.fatal(Code.ENCODING, 1, f"'{stated}' is no encoding. {_RESAVE}") from error
    except UnicodeDecodeError as error:
        if not stated and (text := _western(data)):
            return text
        line = data.count(b"\n", 0, error.start) + 1
        message = f"This line is neither UTF-8, UTF-16 nor Windows-1252. {_RESAVE}"
        raise findings.fatal(Code.ENCODING, line, message) from error


def _stated_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    declared = _DECLARED.match(data)
    return declared[1].decode() if declared else None


def _western(data: bytes) -> str | None:
    """The text as Windows-1252, unless it looks like some other encoding."""
    try:
        text = data.decode("cp1252")
    except UnicodeDecodeError:
        return None
    return None if _ANOTHER_ALPHABET.search(text) else text
