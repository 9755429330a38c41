"""Replies to "where?"."""

from __future__ import annotations

from suspect_core.case.model import Role
from suspect_core.moves.move import Said
from suspect_core.query.index import occasions
from suspect_core.speech.accounts import FULL
from suspect_core.speech.aloud import as_subject, is_rest
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.parts import Events, company_in, done, guessed_hour
from suspect_core.speech.phrases import names, sentence
from suspect_core.speech.whereabouts import movements, stays, whereabouts


def place(draft: Draft, events: Events) -> Said:
    gist, world = draft.gist, draft.world
    mine = all(world.attends(event) for event in events)
    if gist.verb == "be" and gist.span is None and all(event.destination for event in events):
        return draft.said(sentence(done(draft, events, Role.PLACE)))
    if gist.sense in ("go", "return", "arrive") and mine and gist.subject == "I":
        return draft.said(sentence(_went(draft, events)))
    if gist.sense in ("be", "do", "happen", "meet") and mine:
        company = company_in(draft, events) if Role.AGENT in gist.details else ""
        opening = "That was" if Role.ACTION in gist.details else "I was"
        opening += f" with {company}" if company else ""
        if gist.subject != "I" and opening.startswith("I "):
            opening = f"{as_subject(gist.subject)} was with me"
        where = whereabouts(draft, events) + _within(draft, events)
        return draft.said(sentence(f"{guessed_hour(draft)} {opening} {where}"))
    if len(occasions(events)) == 1 and mine and not (gist.indirect or events[0].destination):
        draft.tell(events, DEED)
        return draft.said(sentence(whereabouts(draft, events) + _within(draft, events)))
    if len(events) > FULL and len(occasions(events)) == 1:
        return draft.said(sentence(f"That was {whereabouts(draft, events)}"))
    return draft.said(sentence(done(draft, events, Role.PLACE) + _within(draft, events)))


def _went(draft: Draft, events: Events) -> str:
    text, first = f"I went {movements(draft, events)}", events[0]
    if len(stays(events)) > 1 or first.destination or is_rest(first):
        return text
    deed = draft.clause(first, DEED)
    return f"{text} and {deed.removeprefix('I ')}" if deed.startswith("I ") else text


def _within(draft: Draft, events: Events) -> str:
    """The larger place that the question named or asked for: the town as well as the inn."""
    world = draft.world
    around = world.around(events[0].place)
    asked = draft.query.places
    if draft.gist.asked in ("city", "town"):
        asked.append(around[-1])
    wider = [
        key
        for key in around[1:]
        if key in asked and world.entities[key].speech not in world.entities[around[0]].speech
    ]
    return f" in {names(wider[:1], world)}" if wider and not events[0].destination else ""
