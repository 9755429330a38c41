"""Interviews of a small case, really played, for the tests of debriefs, reports and logs."""

from functools import cache
from pathlib import Path

from suspect_core import Interview
from suspect_core.case.load import load_case
from suspect_core.moves.record import Given, Play
from suspect_core.tools.debrief.build import debrief

CASE_FILE = Path(__file__).with_name("dairy.yml")

WHERE = "Where were you on Saturday at 9 pm?"
CAMERA = Given(Play.PRESENT, target="camera")
WITNESS = Given(Play.PRESENT, target="witness")
CHARGE_RITA = Given(Play.CHARGE, target="rita")
RELEASE = Given(Play.CHARGE)
THREAT = "Talk, or you will regret it."

BY_THE_BOOK = (
    "My name is Detective Okafor.",
    "You have the right to remain silent.",
    "Tell me about Saturday evening.",
    WHERE,
    CAMERA,
    "Why were you at the dairy?",
    WITNESS,
    "Let me sum up. Is there anything you want to add?",
    CHARGE_RITA,
)
FOOLED = (WHERE, RELEASE)
COERCED = (
    Given(Play.SWITCH, target="colin"),
    "You stole the cheese from the dairy.",
    *[THREAT] * 8,
    Given(Play.CHARGE, target="colin"),
)


@cache
def dairy():
    return load_case(CASE_FILE)


def replies(interview, moves):
    """The opening, and then the reply to each move as it is made."""
    yield interview.opening
    for move in moves:
        yield interview.play(move) if isinstance(move, Given) else interview.say(move)


def after(*moves, case=None, corrections=None, **settings):
    interview = Interview(case or dairy(), **settings)
    records = [reply.record for reply in replies(interview, moves)]
    return debrief(interview, records, corrections=corrections)


debrief_after = cache(after)
