"""The shipped fraud, played in a player's words."""

import pytest

from suspect_core import Interview
from suspect_core.moves.record import Outcome
from tests.core.playing import whole

VARIANTS = ("clerk", "director", "outsider")
SIGHTING = ("Bring in Tobit.", "What did you see on Thursday evening?")
WINS = {
    "clerk": (
        "Who owns Kittiwake?",
        "Check that.",
        "Show it.",
        "Did anyone ever warn you about them?",
        "Bring in Tobit.",
        "Did you tell anybody about Kittiwake?",
        "Bring in Dilys.",
        "Tobit says he warned you in March.",
    ),
    "director": (
        "Bring in Jolyon.",
        "Where were you on Thursday at 6:45 pm?",
        *SIGHTING,
        "Bring in Jolyon.",
        "Tobit saw you at the scanner.",
        "Check that.",
        "Show it.",
    ),
}


def played(variant, moves, seed=0):
    interview = Interview(whole("penguins"), variant=variant, seed=seed)
    return interview, [interview.say(move).text for move in moves]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("variant", WINS)
def test_the_keeper_s_word_convicts_the_culprit(variant, seed):
    interview, _ = played(variant, WINS[variant], seed)
    assert interview.say("I charge you.").record.ending.outcome is Outcome.CONVICTED


def test_the_same_moves_do_not_break_an_innocent_clerk():
    interview, _ = played("outsider", WINS["clerk"])
    assert not interview.confessed("dilys")
    assert interview.charge(None).record.ending.outcome is Outcome.RIGHTLY_RELEASED


def test_first_accounts_do_not_tell_the_variants_apart():
    moves = (
        "Where were you on Thursday at 6:45 pm?",
        "Who with?",
        "Did you know the invoices were false?",
        "How much did you pay Kittiwake in all?",
        "Tell me about Kittiwake.",
        "Who owns Kittiwake?",
        "Who is Emrys?",
        "Who is Corvin?",
        "Do you have any debts?",
        "Show the ledger.",
        "Bring in Jolyon.",
        "Where were you on Thursday at 6:45 pm?",
        "How much was paid to Kittiwake?",
        "Do you have any hobbies?",
        *SIGHTING,
    )
    first, *others = (played(variant, moves)[1] for variant in VARIANTS)
    assert others == [first, first]
    assert "23,950 pounds" in first[3]
    assert "Jolyon" in first[-1]
