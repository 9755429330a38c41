"""What the tests of contradictions, slips and exits share."""

from pathlib import Path

from suspect_core import Interview, load_case
from tests.core.playing import start

MILL = load_case(Path(__file__).with_name("mill.yml"))
WHERE = "Where were you last night at 10:15 pm?"
PAIRS = (("isolde", "emeric"), ("wilf", "dorcas"))
CULPRITS = {"modeller": "emeric", "seamstress": "dorcas", "bookkeeper": "isolde"}


def waxworks(variant="modeller", **settings):
    return start("waxworks", variant=variant, **settings)


def mill(**settings):
    return Interview(MILL, **settings)


def claim(interview, suspect, *questions):
    """The id of the claim that answers the last question."""
    interview.switch(suspect)
    *_, reply = map(interview.say, questions)
    return next(each.id for step in reply.record.steps for each in step.claims)


def differing(interview, question="Who won?"):
    """Isolde's claim and Emeric's, with Emeric left in the room."""
    return [claim(interview, suspect, WHERE, question) for suspect in PAIRS[0]]


def rapport(interview):
    view = interview.view()
    return next(each.feeling.rapport for each in view.suspects if each.id == view.suspect)
