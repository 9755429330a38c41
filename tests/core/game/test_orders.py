"""Every move of the game in plain words, and sentences that only look like moves."""

import pytest

from suspect_core.game.opening import set_up
from suspect_core.game.orders import commands_in
from suspect_core.moves.settings import Settings
from suspect_core.reader.read import read
from tests.core.playing import SHIPPED, shipped


def moves(words, case="painting", all_evidence=True):
    state = set_up(shipped(case), Settings(all_evidence=all_evidence))
    return [(c.play.value, c.target) for c in commands_in(read(words), state)]


@pytest.mark.parametrize(
    ("words", "play", "target"),
    [
        ("list the evidence", "review", "evidence"),
        ("What evidence do we have?", "review", "evidence"),
        ("Show me my notes, please", "review", "notebook"),
        ("who are the suspects", "review", "suspects"),
        ("How many checks do I have left?", "review", "checks"),
        ("Read me the guard's log", "review", "guard"),
        ("hint", "hint", None),
        ("Can I have a hint?", "hint", None),
        ("I'm stuck", "hint", None),
        ("Check that.", "check", None),
        ("ok, let's verify his alibi", "check", None),
        ("I'll have that checked", "check", None),
        ("check claim 12", "check", "12"),
        ("Check number three", "check", "3"),
        ("I charge you", "charge", "peter"),
        ("I'm charging you with theft.", "charge", "peter"),
        ("Charge Mr Sanders", "charge", "peter"),
        ("I let you go", "charge", None),
        ("show item 1", "present", "guard"),
        ("Show him the wire cutters", "present", "cutters"),
        ("The delivery guy says you pulled a gun on him", "present", "courier"),
        ("We found your fingerprints on the crate!", "present", "fingerprints"),
        ("how do you explain the envelope of cash?", "present", "cash"),
        ("A camera caught you at the gallery at 4:05 am.", "present", "street-camera"),
        ("We have a witness who saw you with a parcel.", "present", "parcel"),
        ("What about this beer mat?", "present", "beer-mat"),
        ("Here's the landlord's letter. What do you say to that?", "present", "letter"),
    ],
)
def test_a_move_in_plain_words(words, play, target):
    assert moves(words) == [(play, target)]


@pytest.mark.parametrize(
    "words",
    [
        "Did you watch the gallery on Tuesday morning?",
        "You saw the delivery guy on Tuesday.",
        "What about the gallery?",
        "Explain why you took the train to Pacific City.",
        "Did you use your laptop?",
        "Who is your neighbour?",
        "Can you verify that you were at home?",
        "Check your memory.",
        "Let me check: you were at home?",
        "Follow up question, where were you?",
        "Tell me about the inventory.",
        "I'll charge you if you don't talk.",
        "I could let you go.",
        "Should I charge you?",
        "Show some respect.",
        "You told me about James.",
        "Did you talk to James? Where?",
        "",
    ],
)
def test_what_only_looks_like_a_move_goes_to_the_suspect(words):
    assert moves(words) == [("say", None)]


@pytest.mark.parametrize("name", SHIPPED)
def test_every_item_can_be_shown_by_its_name_and_by_its_text(name):
    for item in shipped(name).evidence:
        assert moves(f"Show {item.name}.", name) == [("present", item.id)]
        assert moves(f"How do you explain {item.name}?", name) == [("present", item.id)]


def test_an_item_that_is_not_held_is_a_bluff():
    words = "The delivery guy says you pulled a gun on him"
    assert moves(words, all_evidence=False) == [("say", None)]


@pytest.mark.parametrize(
    ("words", "move"),
    [
        ("Bring in Dana", ("switch", "dana")),
        ("I'd like to talk to Mrs Ashdown now.", ("switch", "margaret")),
        ("next suspect", ("switch", "dana")),
        ("Charge Margret with arson", ("charge", "margaret")),
        ("Can I talk to Dana?", ("switch", "dana")),
        ("Did you talk to Dana?", ("say", None)),
        ("Someone else?", ("say", None)),
    ],
)
def test_suspects_are_called_by_any_part_of_their_names(words, move):
    assert moves(words, "boathouse") == [move]


def test_one_stray_word_of_an_items_name_does_not_show_it():
    words = "We found the stolen necklace inside John Frey's office."
    assert moves(words, "necklace", all_evidence=False) == [("say", None)]
