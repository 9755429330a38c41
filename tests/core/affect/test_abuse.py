import pytest

from suspect_core.english.abuse import repeatable


@pytest.mark.parametrize(
    "word", ["idiots", "FUCKING", "sh1t", "f*ck", "bullshit", "<b>", "@everyone", "a" * 31]
)
def test_abuse_and_markup_are_never_named_back(word):
    assert not repeatable(word)


@pytest.mark.parametrize("word", ["Tobias", "crème brûlée", "O'Neill", "cocktail", "passport"])
def test_ordinary_words_are(word):
    assert repeatable(word)
