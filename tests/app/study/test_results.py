"""Exports, withdrawal, and the comparison between conditions."""

import csv
import io
import json
from pathlib import Path

import pytest

from suspect_app.storage.store import FILE_NAME
from suspect_app.study.course import Stage
from tests.app.study.lab import AFTER


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_a_participant_has_one_row_with_raw_answers_and_scores(lab):
    lab.open()
    code = lab.reach("a", Stage.INTERVIEW)
    lab.move("a")
    lab.reach("a", after=AFTER | {"notes": "=1+1"})
    lab.reach("b", Stage.INTERVIEW)
    done, playing = table(lab.run("study", "export"))
    expected = {
        "player": code,
        "stage": "done",
        "place": "1",
        "turns": "1",
        "won": "0",
        "charged": "0",
        "before_job": "No",
        "after_trust_open": "4",
        "after_trust_sly": "1",
        "after_trust": "4.5",
        "change_sure": "3.0",
        "after_notes": "'=1+1",
    }
    assert {column: done[column] for column in expected} == expected
    assert (playing["stage"], playing["turns"], playing["after_trust"]) == ("interview", "", "")


def test_every_table_has_the_same_pseudonym_and_condition(lab):
    lab.open()
    senders = ["web:one", "web:two", "web:three"]
    notes = "My name is Ann Lee, ann@example.org"
    codes = [lab.reach(sender, after=AFTER | {"notes": notes}) for sender in senders]
    dealt = {(c, lab.roster.participant(s).condition) for c, s in zip(codes, senders, strict=True)}
    for command in ("study export", "logs export --format csv"):
        for text in (lab.run(*command.split()), lab.run(*command.split(), "--anonymise")):
            assert {(row["player"], row["condition"]) for row in table(text)} == dealt
            assert "web:" not in text
    rows = table(lab.run("report", "--class", "--format", "csv"))
    assert {(row["interview"].removesuffix("-1"), row["condition"]) for row in rows} == dealt
    alone = table(lab.run("logs", "export", "--format", "csv", "--anonymise", codes[2]))
    assert {row["player"] for row in alone} == {codes[2]}

    lab.run("study", "export", "manners.yml", "--anonymise", "-o", "rows.jsonl")
    row = json.loads(Path("rows.jsonl").read_text().splitlines()[0])
    assert (row["consented"], row["after_notes"]) == (None, "My name is [name] [name], [contact]")


@pytest.mark.parametrize("stage", [Stage.INSTRUCTIONS, Stage.DONE])
def test_withdrawal_takes_the_answers_too_and_frees_no_place(lab, stage):
    lab.open()
    code = lab.reach("web:leaver", stage, AFTER | {"notes": "A private remark"})
    other = lab.reach("b", Stage.BEFORE)
    lab.run("logs", "delete", code, "--yes")
    stored = b"".join(file.read_bytes() for file in lab.data.glob(f"{FILE_NAME}*"))
    assert not any(trace in stored for trace in (b"leaver", b"private remark", b'"age": 30'))
    assert [row["player"] for row in table(lab.run("study", "export"))] == [other]
    lab.reach("c", Stage.BEFORE)
    assert lab.roster.participant("c").place == 2

    lab.run("logs", "delete", "--all", "--case", "another", "--yes")
    assert len(lab.roster.participants()) == 2
    lab.run("logs", "delete", "--all", "--yes")
    assert lab.roster.participants() == []


def test_the_comparison_is_printed_and_plotted_with_its_drop_outs(lab):
    lab.open()
    ratings = {"calm": iter([5, 4, 3]), "cross": iter([3, 2, 1])}
    stops = {"calm": Stage.BEFORE, "cross": Stage.INTERVIEW}
    for sender in "abcdefgh":
        lab.reach(sender, Stage.BEFORE)
        condition = lab.roster.participant(sender).condition
        if rating := next(ratings[condition], None):
            lab.reach(sender, after=AFTER | {"trust_open": rating, "trust_sly": 6 - rating})
        else:
            lab.reach(sender, stops[condition])
    lab.reach("i", Stage.BEFORE)
    withdrew = {"calm": 0, "cross": 0, lab.roster.participant("i").condition: 1}
    lab.store.delete("i")

    lines = [" ".join(line.split()) for line in lab.run("study", "compare").splitlines()]
    assert f"calm {4 + withdrew['calm']} 3 {withdrew['calm']} 1 1 0 0 0" in lines
    assert f"cross {4 + withdrew['cross']} 3 {withdrew['cross']} 1 0 0 1 0" in lines
    assert "calm 3 4.00 [1.52, 6.48] 1.00" in lines
    assert "cross - calm -2.00 [-4.27, 0.27] -1.60 [-4.02, 0.15] 0.070" in lines
    assert "No 3 4" in lines
    assert Path("manners.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("finished", [0, 1, 7])
def test_empty_tiny_and_constant_groups_among_three_get_no_made_up_figure(lab, finished):
    lab.edit("  cross:", "  shy: {case: dairy, persona: nervous}\n  cross:")
    lab.edit("Manners", "From $5 to $^10")
    lab.open()
    for sender in range(finished):
        lab.reach(str(sender))
    options = ["--measure", "after_trust", "--measure", "won", "--plot", "a.svg", "-o", "a.csv"]
    text = lab.run("study", "compare", *options)
    assert "nan" not in text
    assert all(pair in text for pair in ("shy - calm", "cross - calm", "cross - shy"))
    rows = table(Path("a.csv").read_text("utf-8-sig"))
    assert [row["value"] for row in rows if row["statistic"] == "hedges_g"] == [""] * 3
    assert Path("a.svg").exists()


def test_a_wrong_request_is_told_what_there_is(lab):
    assert "No study is stored" in lab.refusal("study", "compare")
    lab.open()
    assert "Name one of: manners" in lab.refusal("study", "export", "other")
    assert "Did you mean 'after_trust'" in lab.refusal("study", "compare", "--measure", "after_tr")
    assert ".png or .svg" in lab.refusal("study", "compare", "--plot", "a.docx")
