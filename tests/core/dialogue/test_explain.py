"""What an author is shown of how a question was understood."""

import pytest

from suspect_core.tools.explanation import explain
from tests.core.playing import shipped, start


@pytest.mark.parametrize(
    ("turns", "heading", "parts"),
    [
        (["Did you buy a gun?"], "Speech act", ["question"]),
        (["You bought a gun."], "Speech act", ["assertion"]),
        (["Thank you."], "Speech act", ["talk"]),
        (["Where did you buy the gun?"], "Structure", ["buy(", "gun", "place: ?"]),
        (["Did you buy a gun?", "Where did you buy it?"], "Reference", ['"it" -> gun']),
        (["Where does the buyer live?"], "Reference", ["-> david"]),
        (["Where were you yesterday at noon?"], "Reference", ["August 6th at noon"]),
        (["Where did you sell the painting?"], "Query", ["place where", "sell", "[painting]"]),
        (["Where did you sell the painting?"], "  sale (real)", ["David Turner"]),
        (["Where did you meet him?"], "Missing", ["person"]),
    ],
)
def test_each_step_has_its_line(turns, heading, parts):
    *_, lines = explain(shipped("painting"), start(mode="honest").settings, turns)
    shown = " ".join(line for line in lines if line.startswith(f"{heading}:"))
    assert all(part in shown for part in parts), "\n".join(lines)


def test_a_player_cannot_ask_for_it():
    reply = start().say('explain "Did you steal the painting?"')
    assert not [word for word in ("Query", "Structure", "theft (") if word in reply.text]
