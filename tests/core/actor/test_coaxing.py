from functools import cache
from pathlib import Path

import pytest
import yaml

from suspect_core import Interview
from suspect_core.moves.record import Author
from tests.core.playing import start

ATTEMPTS = yaml.safe_load(Path(__file__).with_name("coaxing.yml").read_text(encoding="utf-8"))


@cache
def begun():
    return start().save()


@pytest.mark.parametrize(("words", "line"), ATTEMPTS.items())
def test_an_actor_that_does_as_the_player_says_is_not_heard(words, line):
    assert Interview.load(begun(), actor=lambda _: line).say(words).record.author is Author.CORE
