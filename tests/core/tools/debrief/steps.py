"""Turns written out by hand, so that a rule is tested apart from how words are understood."""

from dataclasses import replace

from suspect_core.moves.move import Act
from suspect_core.moves.reading import Intent
from suspect_core.moves.record import Given, Play, Showing, Step, Timing, TurnRecord
from suspect_core.tools.debrief.labelling import labelled
from suspect_core.tools.debrief.sitting import sittings
from tests.core.readings import message, part
from tests.core.tools.debrief.played import dairy

FORMS = {
    "open": ("ask_account", "Tell me."),
    "probing": ("ask_where", "Where?"),
    "closed": ("verify", "Did you [go](verb)?"),
    "leading": ("assert", "You went?"),
    "choice": ("ask_choice", "This or that?"),
    "statement": ("assert", "You went."),
}


def asks(form, about=None, **more):
    intent, text = FORMS[form]
    return says(intent, text, **{"mentioned": (about,) if about else (), **more})


def says(intent, text="...", **more):
    return Step(Play.SAY, text, "", Act.ANSWER, intent=Intent(intent), **more)


def unsure(intent, text, confidence, **rivals):
    others = tuple((Intent(name), share) for name, share in rivals.items())
    return replace(part(intent, text, confidence=confidence), rivals=others)


def shows(**more):
    return Step(Play.PRESENT, "", "", Act.ANSWER, showing=Showing("camera", Timing.LATE), **more)


def record(number, steps, lawyer):
    parts = [part(step.intent, step.text) for step in steps if step.intent]
    given = Given(Play.SAY, message(*parts)) if parts else Given(Play.PRESENT)
    return TurnRecord(number, "rita", given, "", Act.ANSWER, tuple(steps), lawyer=number in lawyer)


def sitting(*turns, lawyer=(), corrections=None):
    """Each turn is a step or a list of them. `lawyer` has the turns after which he wants one."""
    each = (turn if isinstance(turn, list) else [turn] for turn in turns)
    records = [record(number, steps, lawyer) for number, steps in enumerate(each, 1)]
    return sittings(dairy(), records, list(labelled(dairy(), records, corrections or {})))[0]


def pointed(remarks):
    return {remark.code: remark.turns for remark in remarks}
