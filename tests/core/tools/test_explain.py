"""What an author is shown of how a question was understood."""

import pytest

from suspect_core.tools.explanation import explain
from tests.core.playing import shipped, start


@pytest.mark.parametrize(
    ("turns", "heading", "parts"),
    [
        (["Did you buy a gun?"], "Read as", ["verify"]),
        (["Thank you."], "Read as", ["thank"]),
        (["Where did you buy the gun?"], "Read as", ["ask_where", "object: the gun"]),
        (["Did you buy a gun?", "Where did you buy it?"], "Query", ["[gun]"]),
        (["Where were you yesterday at noon?"], "Query", ["August 6th at noon"]),
        (["Where did you sell the painting?"], "Query", ["place where", "sell", "[painting]"]),
        (["Where did you sell the painting?"], "  sale (real)", ["David Turner"]),
        (["What were you wearing on Monday?"], "Answered from", ["made_up"]),
    ],
)
def test_each_step_has_its_line(turns, heading, parts):
    *_, lines = explain(shipped("painting"), start(mode="honest").settings, turns)
    shown = " ".join(line for line in lines if line.startswith(f"{heading}:"))
    assert all(part in shown for part in parts), "\n".join(lines)


def test_a_player_cannot_ask_for_it():
    reply = start().say('explain "Did you steal the painting?"')
    assert not [word for word in ("Query", "Read as", "theft (") if word in reply.text]
