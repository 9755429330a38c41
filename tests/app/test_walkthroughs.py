"""What `suspect check` prints, typed at the real server."""

import json
import re
from pathlib import Path

import pytest

from suspect_app.cli.main import main

SHIPPED = sorted((Path(__file__).parents[2] / "stories").glob("*.yml"))


def printed_moves(path, capsys):
    assert main(["check", "--strict", str(path)]) == 0
    return re.findall(r"^ +\d+\. (.+)$", capsys.readouterr().out, re.MULTILINE)


def outcome(server, player, moves):
    for move in moves:
        player.say(move)
    return server.store.slots(player.sender)["game"]["outcome"]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_case_is_won_by_its_walkthrough(server, capsys, path):
    assert main(["check", "--strict", "--json", str(path)]) == 0
    report = json.loads(capsys.readouterr().out)
    for variant, moves in report.get("variants", {None: report["walkthrough"]}).items():
        player = server.player()
        player.start(path.stem, seed=0, variant=variant)
        assert outcome(server, player, moves) in ("convicted", "rightly_released"), variant


def test_an_edit_reaches_the_next_interview_and_spares_the_one_under_way(server, capsys):
    path = server.stories / "fresh.yml"
    main(["new", str(path)])
    try:
        first, *rest = printed_moves(path, capsys)
        before, after = server.player(), server.player()
        before.start("fresh", seed=0)
        before.say(first)

        path.write_text(path.read_text().replace("jogger", "cyclist").replace("novel", "comic"))
        after.start("fresh", seed=0)
        question = "What did you read on June 1st?"
        assert "comic" in after.say(question).text
        assert outcome(server, before, rest) == "convicted"
    finally:
        path.unlink()
