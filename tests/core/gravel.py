"""The complete case of docs/writing-frauds.md, so that the manual's example is what is tested."""

import re
from functools import cache
from pathlib import Path

from suspect_core import Interview
from suspect_core.case.diagnostics import Findings
from suspect_core.case.load import build_source
from suspect_core.case.yaml_tree import parse_yaml

MANUAL = (Path(__file__).parents[2] / "docs" / "writing-frauds.md").read_text(encoding="utf-8")
TEXT = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
DENIAL = "I paid the bills, but I didn't know that they were false."
# Each is an old text and a new one.
INNOCENT = (
    ("    guilty: true\n", ""),
    ("    incriminatory: 95\n", ""),
    (re.search(r"    intent:\n(      .*\n)+", TEXT)[0], f"    intent: {DENIAL}\n"),
)


def written(*changes):
    text = TEXT
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


@cache
def gravel(*changes):
    findings = Findings("gravel.yml")
    return build_source(parse_yaml(written(*changes), findings), "gravel", findings).case


def start(*changes, **settings):
    return Interview(gravel(*changes), **settings)


def claim(interview, words):
    """The id of the latest entry of the notebook that has the words."""
    return next(note.id for note in interview.view().notebook[::-1] if words in note.text)
