"""A class's table and every debrief, as pages that are named after their trainees."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from suspect_app.reports.classroom import Entry
from suspect_app.reports.html import as_html, class_html

_LONGEST_NAME = 40  # letters, of which one may take four bytes of a file name's 255


def handouts(entries: Sequence[Entry]) -> dict[str, str]:
    """By file name. Where two would share one, each has its interview's id too."""
    stems = {entry.id: stem_of(entry) for entry in entries}
    uses = Counter(stems.values())
    files = {key: f"{stem}{f'-{key}' * (uses[stem] > 1)}.html" for key, stem in stems.items()}
    pages = {files[entry.id]: as_html(entry.debrief) for entry in entries}
    return {**pages, "index.html": class_html(entries, files)}


def stem_of(entry: Entry) -> str:
    trainee = _plain(entry.trainee) or entry.id
    return f"{trainee}-{_plain(entry.case)}{f'-attempt-{entry.attempt}' * (entry.attempt > 1)}"


def _plain(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold()))[:_LONGEST_NAME]
