"""A host pins a variant and reads which was played. A player can do neither under a lock."""

import csv
import io
import json
import shutil

import pytest

from suspect_app import settings
from suspect_app.cli.main import main
from suspect_app.errors import CommandError, Refusal
from suspect_app.library import Library
from suspect_app.moves import Start
from suspect_app.opening import open_interview
from suspect_app.settings import Settings
from suspect_core import Interview, load_case
from tests.app.reports.archives import Archive
from tests.core.case.test_variants import FILE, MARROW, NAMES


def opened(start, **locks):
    host = Settings(FILE.parent, FILE.parent, locked_case="marrow", **locks)
    return open_interview(start, Library(FILE.parent), host)


def test_the_hosts_lock_beats_the_seed():
    assert {opened(Start(seed=n), locked_variant="sam").case.variant for n in range(3)} == {"sam"}
    assert opened(Start(seed=0, variant="nobody")).case.variant == "nobody"


@pytest.mark.parametrize("lock", [{"locked_variant": "sam"}, {"locked_mode": "lying"}])
def test_under_a_lock_every_choice_gets_one_refusal_that_names_none(lock):
    refusals = set()
    for name in (*NAMES, "vicar"):
        with pytest.raises(Refusal) as raised:
            opened(Start(variant=name), **lock)
        refusals.add(str(raised.value))
    (refusal,) = refusals
    assert not any(name in refusal for name in NAMES)


def test_a_variant_is_locked_only_with_its_case(monkeypatch):
    monkeypatch.setenv(settings.LOCK_VARIANT, "sam")
    with pytest.raises(CommandError, match=settings.LOCK_CASE):
        Settings.from_environment()
    monkeypatch.setenv(settings.LOCK_CASE, "marrow")
    assert Settings.from_environment().locked_variant == "sam"


def test_the_shell_tells_of_a_mistyped_variant_at_once(capsys, monkeypatch):
    monkeypatch.setenv(settings.RATE_LIMIT, "0")
    assert main(["shell", str(FILE), "--variant", "vicar"]) == 1
    assert "edith, sam, nobody" in capsys.readouterr().err


def test_check_prints_a_walkthrough_for_each(capsys):
    assert main(["check", "--strict", str(FILE)]) == 0
    printed = capsys.readouterr().out
    assert all(f"To win marrow with --variant {name}, say:" in printed for name in NAMES)
    main(["check", "--json", str(FILE)])
    report = json.loads(capsys.readouterr().out)
    assert report["variants"]["nobody"][-1] == "Release everyone."
    assert report["walkthrough"] == report["variants"]["edith"]


def test_records_name_the_variant_and_a_replay_keeps_it_when_the_file_changes(tmp_path, capsys):
    archive = Archive(tmp_path, capsys)
    interview = Interview(load_case(shutil.copy(FILE, archive.stories)), seed=1)
    archive.append("ann", "/start_case", interview.save())
    interview.charge("sam")
    archive.append("ann", "/charge", interview.save())
    assert "marrow (sam)" in archive.run("logs")
    assert "marrow (sam)" in archive.run("report", "--class")
    rows = csv.DictReader(io.StringIO(archive.run("logs", "export", "--format", "csv")))
    assert [row["variant"] for row in rows] == ["sam", "sam"]
    longer = MARROW.replace("variants:\n", "variants:\n  wind: {solution: The wind did it.}\n")
    (archive.stories / FILE.name).write_text(longer)
    assert "0 of 2 replies" in archive.run("replay", "ann", "--stories", archive.stories)
