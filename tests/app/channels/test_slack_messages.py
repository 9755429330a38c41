import html
import json

import pytest

from suspect_app.channels.slack_messages import decoded, reply


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<@UBOT>, where were you?", "where were you?"),
        ("where <@UBOT|suspect> were you <!here>", "where were you"),
        ("is 3 &lt; 4 &amp;&amp; 5 &gt; 4?", "is 3 < 4 && 5 > 4?"),
        ("&lt;@UBOT&gt; &amp;lt; &copy;", "<@UBOT> &lt; &copy;"),
        ("seen <http://shop.example|shop.example>?", "seen shop.example?"),
        ("write to <mailto:a@b.example|a@b.example>", "write to a@b.example"),
        ("in <#C1|general> or <https://b.example>", "in general or https://b.example"),
        (":+1::skin-tone-3: :100:", ""),
        ("at 4:15:30 or 10:30am:ish?:face_with_monocle:", "at 4:15:30 or 10:30am:ish?"),
        ("<@UBOT> :wave: check claim 3:mag:", "check claim 3"),
        ("_charge_ *Ann*, `now`: a_b_c, 2 * 3 * 4", "charge Ann, now: a_b_c, 2 * 3 * 4"),
        ('<@UBOT> /start_case{"label": "_a_ :b:"}', '/start_case{"label": "_a_ :b:"}'),
    ],
)
def test_a_message_is_read_as_it_was_typed(sent, typed):
    assert decoded(sent) == typed


@pytest.mark.parametrize("text", ["Tom & Ann <left>. " * 600, "x" + "&" * 4000])
def test_a_long_reply_is_split_without_loss_or_a_broken_entity(text):
    pieces = [message["text"] for message in reply(text, [], 1)]
    assert all(len(piece) <= 3000 for piece in pieces)
    assert "".join(map(html.unescape, pieces)).replace(" ", "") == text.replace(" ", "")


def test_every_item_gets_a_button_within_slacks_limits():
    evidence = [{"id": f'item "{n}"', "text": "A long <label> " * 20} for n in range(60)]
    rows = [message["blocks"][1]["elements"] for message in reply("Here.", evidence, 1)[1:]]
    buttons = [button for row in rows for button in row]
    assert [len(row) for row in rows] == [25, 25, 10]
    assert len({button["action_id"] for button in buttons}) == 60
    assert all(len(button["text"]["text"]) <= 75 for button in buttons)
    assert json.loads(buttons[7]["value"].removeprefix("/present_evidence")) == {
        "evidence": 'item "7"',
        "game": 1,
    }
