"""What holds of any reading, whatever the weights make of the words."""

from random import Random

import pytest

from suspect_core.moves.reading import Intent
from suspect_core.reader.read import MOST_PARTS, read
from tests.core.interview.messages import MAKERS


@pytest.mark.parametrize("maker", MAKERS)
def test_parts_and_phrases_point_to_their_words(maker):
    dice = Random(0)
    for _ in range(30):
        text = maker(dice).encode(errors="replace").decode()
        parts = read(text).parts
        assert len(parts) <= MOST_PARTS
        assert all(0 < part.confidence <= 1 for part in parts)
        for each in (*parts, *(phrase for part in parts for phrase in part.phrases)):
            assert each.text and text[each.start :].startswith(each.text), ascii(text)


@pytest.mark.parametrize("text", ["", " \n", "\0", "\u200b"])
def test_a_message_without_words_has_no_parts(text):
    assert (read(text).parts, read(text).main.intent) == ((), Intent.NONSENSE)


def test_each_sentence_is_a_part_of_its_own():
    sentences = ["Take your time.", "A porter saw you with a trunk.", "What was in it?"]
    assert [part.text for part in read(" ".join(sentences)).parts] == sentences


def test_the_question_that_ends_a_very_long_message_is_read():
    assert (
        read("It has been a long week. " * 200 + "Where were you?").main.text == "Where were you?"
    )
