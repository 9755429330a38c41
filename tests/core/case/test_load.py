import json
import random
from datetime import datetime
from pathlib import Path

import msgspec
import pytest

from suspect_core.case.diagnostics import CaseError, Code
from suspect_core.case.document import MAX_BYTES, MAX_TEXT
from suspect_core.case.load import load_case

KEPT = Path(__file__).parent / "kept"
SMALL = """\
version: 1
suspects:
  zoe:
    name: Zoë Müller
    guilty: no
places:
  home: my house
events:
  - time: 2024-05-31 4:00 to 4:30
    action: rest
    place: home
"""


def as_far_as(kept, value):
    """The value without the fields that the model has gained since the copy was kept."""
    if isinstance(kept, dict):
        return {key: as_far_as(item, value[key]) for key, item in kept.items()}
    if isinstance(kept, list):
        return [as_far_as(*pair) for pair in zip(kept, value, strict=True)]
    return value


def test_a_file_of_version_1_means_what_it_always_did():
    kept = json.loads((KEPT / "version-1.json").read_bytes())
    case = json.loads(msgspec.json.encode(load_case(KEPT / "version-1.yml")))
    assert as_far_as(kept, case) == kept


def test_what_is_left_out_has_a_default(load):
    case = load(SMALL, "quiet-night.yml")
    assert case.id == "quiet-night"
    assert case.interview == datetime(2024, 6, 1, 10)
    assert case.events[0].subject == "zoe"
    assert "Zoë Müller" in case.title
    assert "May 31, 2024" in case.briefing.text


@pytest.mark.parametrize(
    "saved",
    [
        SMALL.encode("utf-8-sig"),
        SMALL.encode("utf-16"),
        SMALL.encode("utf-16-be"),
        SMALL.encode("utf-32"),
        SMALL.encode("cp1252"),
        SMALL.replace("\n", "\r\n"),
        SMALL.replace("\n", "\r"),
        SMALL.replace("  ", "\xa0\xa0"),
        SMALL.replace("ë", "e\u0308"),
        SMALL.replace("action: rest", "Action: REST").replace("place: home", "PLACE: Home"),
        SMALL.replace("place: home", "place: My House"),
        SMALL.replace("guilty: no", "guilty: 'False'"),
        SMALL.replace("version: 1", "---\nversion: 1.0") + "...\n",
        SMALL + "routes:\nevidence:\n",
        SMALL.replace("  - time", "  - <<: {action: eat}\n    time"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, saved):
    assert load(saved) == load(SMALL)


@pytest.mark.parametrize("name", ["Renée", "O’Brien", "João Conceição", "Ægir Þór", "Niño"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "cp1252"])
def test_a_western_name_reads_alike_in_every_encoding(load, name, encoding):
    assert load(SMALL.replace("Zoë Müller", name).encode(encoding)).entities["zoe"].speech == name


def test_a_suspect_calls_what_bears_their_name_their_own(load):
    things = "{car: Zoë's car, bar: Zoë's Bar, hat: Müller's hat, pen: Zoë Müller's pen}"
    case = load(f"{SMALL}people: {{max: Max Müller}}\nthings: {things}\n")
    assert case.suspects[0].calls == {"car": "my car", "pen": "my pen"}


def test_yaml_turns_no_text_into_a_number_or_a_flag(load):
    case = load(SMALL + "  - {time: 4:30, action: say, place: home, details: no}\ntitle: 007\n")
    assert (case.title, case.events[1].details) == ("007", "no")
    assert case.events[1].span.begin == datetime(2024, 5, 31, 4, 30)


@pytest.mark.parametrize(
    ("content", "code", "line", "cause"),
    [
        ("\n", Code.UNREADABLE, 1, "empty"),
        (SMALL.replace("Zoë Müller", "Зоя Мюллер").encode("cp1251"), Code.ENCODING, 4, "UTF-8"),
        (f"```yaml\n{SMALL}```\n", Code.SYNTAX, 1, "Remove the ```"),
        (f"{SMALL}---\n{SMALL}", Code.SYNTAX, 13, "one file is one case"),
        (SMALL + "#" * MAX_BYTES, Code.OVER_LIMIT, 1, "bytes"),
        (f"{SMALL}title: {'x' * (MAX_TEXT + 1)}", Code.OVER_LIMIT, 12, "characters"),
        (
            f"{SMALL}title: &t {'x' * MAX_TEXT}\ntalk: [{'*t, ' * 300}]",
            Code.OVER_LIMIT,
            13,
            "alias",
        ),
        (
            f"{SMALL}a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}",
            Code.OVER_LIMIT,
            13,
            "deep",
        ),
        (f"{SMALL}talk: {'[' * 100_000}", Code.OVER_LIMIT, 12, "deep"),
        (f"{SMALL}talk: &self [*self]", Code.SYNTAX, 12, "No &self"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 24 else "",
)
def test_a_refusal_names_the_line_and_the_cause(refusal, content, code, line, cause):
    found = refusal(content)
    assert (found.code, found.line) == (code, line)
    assert cause in found.message


def test_all_misspelt_names_are_reported_in_one_run(load):
    with pytest.raises(CaseError) as caught:
        load(SMALL + "    theme: cake\n  - {time: 5:00, action: eat, place: hom}\n")
    assert [found.line for found in caught.value.diagnostics] == [12, 13]


def test_a_damaged_file_loads_or_gives_diagnostics_within_it(load):
    lines = (KEPT / "version-1.yml").read_text(encoding="utf-8").split("\n")
    dice = random.Random(1)
    for _ in range(400):
        damaged, at = list(lines), dice.randrange(len(lines))
        key = lines[at].partition(":")[0]
        value = dice.choice(["", "[]", "{}", "[[a]]", "{a: b}", "a", "-1", "inf", "'-'", "[~]"])
        damaged[at] = dice.choice(["", lines[at][1:], dice.choice(lines), f"{key}: {value}"])
        try:
            assert load("\n".join(damaged)).suspects
        except CaseError as error:
            assert all(1 <= found.line <= len(lines) for found in error.diagnostics)
