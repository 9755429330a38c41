"""Takes the result out of an ending, for as long as the host withholds the debrief."""

from __future__ import annotations

from dataclasses import replace

from suspect_app.gate.wording import says
from suspect_core.moves.record import TurnRecord
from suspect_core.moves.view import View


def sealed_words(view: View) -> str:
    """They depend on nothing but what the player decided."""
    charged = view.ending and view.ending.charged
    name = next((each.name for each in view.suspects if each.id == charged), None)
    return says("sealed charge", name=name) if name else says("sealed release")


def sealed(record: TurnRecord, view: View) -> TurnRecord:
    """The whole last step goes, so that the suspect's parting words tell nothing either."""
    if record.ending is None or record.ending.text not in record.reply:
        return record
    *before, last = record.steps
    words = sealed_words(view)
    steps = (*before, replace(last, reply=words))
    return replace(record, reply=record.reply.replace(last.reply, words), steps=steps, ending=None)
