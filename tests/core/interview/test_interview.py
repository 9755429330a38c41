"""The library as a program that embeds it sees it."""

import re
import subprocess
import sys

import pytest

import suspect_core
from tests.core.playing import ALIBI, STORIES, reloaded, start

ROOT = STORIES.parent


def test_the_documented_example_runs_without_rasa_and_under_any_hash_seed():
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/embedding.md").read_text(), re.S)[1]
    script = f"import sys; sys.modules.update(rasa=None, rasa_sdk=None)\n{example}"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env={"PYTHONHASHSEED": seed}, encoding="utf-8"
        )
        for seed in "12"
    )
    assert first == second
    assert "concede" in first


def test_only_the_documented_names_are_exported():
    documented = (ROOT / "docs/embedding.md").read_text()
    assert all(
        f"`{name}" in documented and getattr(suspect_core, name) for name in suspect_core.__all__
    )
    assert not hasattr(suspect_core, "Story")


@pytest.mark.parametrize("choice", [{"mode": "x"}, {"difficulty": "x"}, {"suspect": "x"}])
def test_a_choice_that_does_not_exist_is_refused(choice):
    with pytest.raises(ValueError, match=f"(?i){next(iter(choice))}"):
        start(**choice)


def test_the_opening_is_the_same_later_on():
    assert reloaded(start("painting", ALIBI, "Check that.")).opening == start().opening


def test_the_view_tells_nothing_that_was_not_said():
    interview = start("painting", ALIBI, "Did you buy a sword?", "What did you do on Thursday?")
    seen = repr(interview.view()).lower()
    assert not [word for word in ("gun", "david", "cutters", "lie=", "secret") if word in seen]


def test_a_turn_needs_no_network(tmp_path):
    script = (
        "import sys\n"
        "used = []\n"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and used.append(event))\n"
        "from suspect_core import Interview, load_case\n"
        "interview = Interview(load_case('stories/painting.yml'))\n"
        "print(*(interview.say(words).text for words in sys.argv[1:]), used, sep='\\n')"
    )
    turns = [ALIBI, "Did anyone call round?", "How do you explain the guard's log?"]
    printed = subprocess.check_output(
        [sys.executable, "-c", script, *turns],
        cwd=ROOT,
        env={"HOME": str(tmp_path), "PYTHONUTF8": "1"},  # with no downloaded model to fall back on
        encoding="utf-8",
    )
    here = start()
    assert printed.splitlines() == [*(here.say(words).text for words in turns), "[]"]
