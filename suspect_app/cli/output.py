"""Where a command's result goes, and in which format."""

from __future__ import annotations

import sys
from collections.abc import Collection
from pathlib import Path, PurePath

import msgspec

from suspect_app.errors import CommandError

_SUFFIXES = {
    "text": (".txt", ".text", ".md"),
    "html": (".html", ".htm"),
    "csv": (".csv",),
    "json": (".json",),
    "jsonl": (".jsonl", ".ndjson"),
    "yaml": (".yml", ".yaml"),
}
_ANY_TEXT = (".txt", ".log", ".out", ".dat", ".tmp")
_ADVICE = {"csv": " A spreadsheet opens .csv.", "html": " A browser prints .html to PDF."}


def output_format(output: Path | None, offered: Collection[str], asked: str | None = None) -> str:
    """The one asked for, that of the file's suffix, or else the first of those offered.

    A file whose name promises another format is refused, since no program would open it.
    """
    if asked and asked not in offered:
        raise CommandError(f"This cannot be written as {asked}. Choose {', '.join(offered)}.")
    formats = [asked] if asked else list(offered)
    suffix = output.suffix.lower() if output else ""
    for name in formats:
        if suffix in _SUFFIXES[name]:
            return name
    if suffix in _ANY_TEXT or not suffix[1:2].isalpha():  # none at all, or part of a date
        return formats[0]
    fitting = " or ".join(_SUFFIXES[name][0] for name in formats)
    advice = "".join(_ADVICE.get(name, "") for name in formats)
    raise CommandError(
        f"Nothing was written: this cannot be a {suffix} file. End its name in {fitting}.{advice}"
    )


def as_json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value)).decode() + "\n"


def emit(text: str, output: Path | None) -> None:
    """In UTF-8 whatever the locale, which is what a page declares and JSON requires."""
    if output is None:
        sys.stdout.buffer.write(text.encode(errors="replace"))
        return
    output.write_bytes(encoded(text, output))
    print(f"Wrote {output}", file=sys.stderr)


def encoded(text: str, file: PurePath) -> bytes:
    """Without the mark, Excel reads a CSV file in the system's own encoding."""
    return text.encode("utf-8-sig" if file.suffix.lower() == ".csv" else "utf-8", errors="replace")
