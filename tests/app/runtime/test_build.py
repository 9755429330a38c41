"""The builder's bookkeeping, with its commands noted and not run. .ci/install runs them."""

import platform

import pytest

from suspect_app.errors import CommandError
from suspect_app.runtime import build, places


class Commands(list):
    failing = None

    def __call__(self, doing, *_, **__):
        if self.failing and self.failing in doing:
            raise KeyboardInterrupt
        self.append(doing)


@pytest.fixture
def commands(monkeypatch):
    monkeypatch.setattr(build, "run", Commands())
    return build.run


def test_a_finished_build_is_not_repeated(commands, tmp_path):
    assert build.build(tmp_path) == tmp_path / "bin/python"
    assert commands
    commands.clear()
    build.build(tmp_path)
    assert commands == []


def test_nothing_that_an_interrupted_build_left_is_trusted(commands, tmp_path):
    commands.failing = "Installing Rasa"
    with pytest.raises(KeyboardInterrupt):
        build.build(tmp_path)
    (tmp_path / "lib/half-copied").mkdir(parents=True)
    before, commands.failing = list(commands), None
    commands.clear()
    build.build(tmp_path)
    assert commands[: len(before)] == before
    assert commands[len(before)].startswith("Installing Rasa")
    assert not (tmp_path / "lib").exists()


def test_a_moved_runtime_is_built_again(commands, tmp_path):
    build.build(tmp_path / "old")
    whole = len(commands)
    build.build((tmp_path / "old").rename(tmp_path / "new"))
    assert len(commands) == 2 * whole


@pytest.mark.parametrize(
    ("system", "machine", "advice"), [("Windows", "AMD64", "WSL"), ("Linux", "aarch64", "x86-64")]
)
def test_an_unsupported_platform_is_told_what_to_do(monkeypatch, tmp_path, system, machine, advice):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    with pytest.raises(CommandError, match=advice):
        build.build(tmp_path / "runtime")
    assert not (tmp_path / "runtime").exists()


def test_the_digest_that_decides_on_training_follows_contents_and_not_dates(tmp_path):
    examples = tmp_path / "nlu.yml"
    examples.write_text("one")
    before = places.digest([tmp_path])
    examples.write_text("two")
    assert places.digest([tmp_path]) != before
    examples.write_text("one")
    assert places.digest([tmp_path]) == before
