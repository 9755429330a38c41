"""Turns written out by hand, so that a rule is tested apart from how words are understood."""

from suspect_core.moves.move import Act, Form, SpeechAct
from suspect_core.moves.record import Given, Play, Showing, Step, Timing, TurnRecord
from suspect_core.query.model import Focus, Query
from suspect_core.tools.debrief.sitting import Sitting


def asks(form, about=None, **more):
    act = SpeechAct.ASSERTION if form == "statement" else SpeechAct.QUESTION
    mentioned = (about,) if about else ()
    details = {"form": Form(form), "query": Query(Focus.VERIFY), "mentioned": mentioned, **more}
    return Step(Play.SAY, "", "", Act.ANSWER, speech_act=act, **details)


def gesture(name, **more):
    return Step(Play.SAY, "", "", Act.SOCIAL, speech_act=SpeechAct.TALK, gesture=name, **more)


def shows(**more):
    return Step(Play.PRESENT, "", "", Act.ANSWER, showing=Showing("camera", Timing.LATE), **more)


def sitting(*turns, lawyer=()):
    """Each turn is a step or a list of them. `lawyer` has the turns after which he wants one."""
    records = (
        TurnRecord(
            number,
            "rita",
            Given(Play.SAY),
            "",
            Act.ANSWER,
            tuple(turn) if isinstance(turn, list) else (turn,),
            lawyer=number in lawyer,
        )
        for number, turn in enumerate(turns, 1)
    )
    return Sitting("rita", "Rita", tuple(records))


def pointed(remarks):
    return {remark.code: remark.turns for remark in remarks}
