"""A class's pages as the files of one folder."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_app.reports.classroom import Entry
from suspect_app.reports.html import as_html, class_html


def handouts(entries: Sequence[Entry]) -> dict[str, str]:
    """Each page by its file's name."""
    pages = {f"{entry.id}.html": as_html(entry.debrief) for entry in entries}
    return pages | {"index.html": class_html(entries, linked=True)}
