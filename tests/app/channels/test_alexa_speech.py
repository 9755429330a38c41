from xml.etree import ElementTree

import pytest

from suspect_app.channels.alexa_speech import speakable


def heard(text):
    ssml = f"<speak>{speakable(text)}</speak>"
    assert len(ssml) <= 8000
    return ElementTree.fromstring(ssml).text


def test_markup_and_control_characters_do_not_break_the_speech():
    assert heard('Tom & Ann\x07 said <audio src="x"/>?') == 'Tom & Ann said <audio src="x"/>?'


def test_the_items_of_a_list_are_kept_apart():
    assert heard("You hold:\nthe key\nthe map.\nWell?") == "You hold: the key. the map. Well?"


def test_speech_that_asks_nothing_is_followed_by_a_prompt():
    assert heard("I was at home.") == "I was at home. What next?"


def test_a_long_reply_stops_at_the_end_of_a_sentence_and_says_so():
    speech = heard("I saw Tom & Ann at the café. " * 320)
    assert len(speech) > 6000
    assert "café. There is more than I can say" in speech


@pytest.mark.parametrize("unit", ["a", "&", "é& ", "語"])
def test_a_long_reply_with_no_sentences_is_still_valid(unit):
    assert heard(unit * 9000).endswith("Ask about one part of it. What next?")
