"""The forms of words and of numbers."""

import pytest

from suspect_core.english import inflection
from suspect_core.english.numbers import with_digits


@pytest.mark.parametrize(
    ("verb", "past", "participle", "gerund"),
    [
        ("steal", "stole", "stolen", "stealing"),
        ("rob", "robbed", "robbed", "robbing"),
        ("go", "went", "gone", "going"),
        ("tie", "tied", "tied", "tying"),
        ("bury", "buried", "buried", "burying"),
        ("put", "put", "put", "putting"),
        ("break into", "broke into", "broken into", "breaking into"),
    ],
)
def test_a_verb_is_inflected_and_found_again(verb, past, participle, gerund):
    forms = (inflection.past(verb), inflection.participle(verb), inflection.gerund(verb))
    assert forms == (past, participle, gerund)
    assert {inflection.stems(form) for form in forms} == {inflection.stems(verb)}


@pytest.mark.parametrize(
    ("noun", "one"),
    [("knives", "knife"), ("men", "man"), ("glass", "glass"), ("bus", "bus"), ("zorbs", "zorb")],
)
def test_singulars(noun, one):
    assert inflection.singular(noun) == one


def test_case_accents_and_curly_apostrophes_do_not_count():
    assert inflection.plain("Zoë’s CAFÉ") == "zoe's cafe"


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("four fifteen", "4 15"),
        ("four twenty five", "4 25"),
        ("four oh five", "4 05"),
        ("the fifth", "the 5th"),
        ("two thousand euros", "2000 euros"),
        ("a hundred", "100"),
        ("the second one", "the second one"),
    ],
)
def test_numbers_as_words(words, digits):
    assert with_digits(words.split()) == digits.split()
