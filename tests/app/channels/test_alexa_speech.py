from xml.etree import ElementTree

import pytest

from suspect_app.channels.alexa_speech import speakable


def heard(text):
    ssml = f"<speak>{speakable(text)}</speak>"
    assert len(ssml) <= 8000
    return ElementTree.fromstring(ssml).text


def test_markup_and_control_characters_do_not_break_the_speech():
    assert heard('Tom & Ann\x07 said <audio src="x"/>') == 'Tom & Ann said <audio src="x"/>'


def test_the_items_of_a_list_are_kept_apart():
    assert heard("You hold:\nthe key\nthe map.\nGo on.") == "You hold: the key. the map. Go on."


def test_a_long_reply_stops_at_the_end_of_a_sentence_and_says_so():
    speech = heard("I saw Tom & Ann at the café. " * 320)
    assert len(speech) > 6000
    assert "café. There is more than I can say" in speech


@pytest.mark.parametrize("text", ["a" * 9000, "&" * 9000, "é& " * 3000, "語" * 9000])
def test_a_long_reply_with_no_sentences_is_still_valid(text):
    assert heard(text).endswith("Ask about one part of it.")
