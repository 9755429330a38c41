"""The files that `suspect report` writes, for a trainer who has only the page."""

from __future__ import annotations

import io
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from suspect_app.cli.output import as_json, encoded
from suspect_app.reports.classroom import Entry, by_trainee, class_csv
from suspect_app.reports.examples import examples_file, examples_of
from suspect_app.reports.handouts import handouts, stem_of
from suspect_app.reports.html import as_html, class_html
from suspect_app.reports.roll import entry_of, has_row
from suspect_app.reports.text import as_text
from suspect_app.research.archive import Stored, UnreadableError, interviews_of
from suspect_app.storage.store import Store
from suspect_app.trainer.desk import Missing
from suspect_app.trainer.search import Search

_DEBRIEFS = {"html": (".html", as_html), "text": (".txt", as_text), "json": (".json", as_json)}


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


def of_interview(store: Store, stored: Stored, kind: str) -> File:
    if kind not in _DEBRIEFS:
        raise Missing(f"A debrief comes as {', '.join(_DEBRIEFS)}.")
    suffix, write = _DEBRIEFS[kind]
    entry = entry_of(stored, interviews_of(store, stored.sender))
    return _file(f"{stem_of(entry)}{suffix}", write(entry.debrief))


def of_class(store: Store, search: Search, kind: str) -> File:
    found = _found(store, search)
    if not found:
        raise Missing("No interview passes the filters.")
    entries = sorted((entry for _, entry in found), key=by_trainee)
    match kind:
        case "csv":
            return _file("class.csv", class_csv(entries))
        case "html":
            return _file("class.html", class_html(entries))
        case "handouts":
            return File("handouts.zip", _zipped(handouts(entries)))
        case "examples":
            return _file("corrections.yml", examples_file(examples_of(each) for each, _ in found))
    raise Missing("A class comes as csv, html, handouts or examples.")


def _found(store: Store, search: Search) -> list[tuple[Stored, Entry]]:
    """Without the damaged ones, which the page names."""
    found = []
    for conversation in store.conversations():
        own = interviews_of(store, conversation.sender)
        for stored in filter(has_row, own):
            with suppress(UnreadableError):
                if not stored.scripted and search.within.admits(stored):
                    found.append((stored, entry_of(stored, own)))
    return [(stored, entry) for stored, entry in found if search.finds(entry)]


def _file(name: str, text: str) -> File:
    return File(name, encoded(text, PurePath(name)))


def _zipped(pages: Mapping[str, str]) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, page in pages.items():
            archive.writestr(name, _file(name, page).content)
    return content.getvalue()
