import pytest

from suspect_core.english.abuse import abusive


@pytest.mark.parametrize("text", ["You idiot.", "Answer the FUCKING question.", "bullshit"])
def test_abuse_is_known(text):
    assert abusive(text)


@pytest.mark.parametrize("text", ["Tobias", "crème brûlée", "O'Neill", "cocktail", "passport"])
def test_ordinary_words_are_no_abuse(text):
    assert not abusive(text)
