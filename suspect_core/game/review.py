"""Reads out the case file, for players who have no screen to see it on."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from suspect_core.deception.ledger import Claim
from suspect_core.moves.command import Command
from suspect_core.moves.record import Play
from suspect_core.reply.played import Played, narrated
from suspect_core.speech.narration import counted, described, listed, tells
from suspect_core.speech.phrases import joined
from suspect_core.state.state import State

MOST_NOTES = 25


def review(state: State, command: Command) -> Played:
    key = command.target or "evidence"
    if key in _PAGES:
        return narrated(state, Play.REVIEW, _PAGES[key](state))
    held = [described(item) for item in state.held if item.id == key]
    return narrated(state, Play.REVIEW, held[0] if held else evidence_list(state))


def evidence_list(state: State) -> str:
    shown = state.shown_to(state.suspect)
    lines = [
        f"{number}. {described(item)}{' (shown)' * (item.id in shown)}"
        for number, item in enumerate(state.held, start=1)
    ]
    return listed(tells("evidence"), lines) if lines else tells("no evidence")


def note_line(state: State, claim: Claim) -> str:
    who = f"{state.file.name(claim.suspect)}: " if len(state.seats) > 1 else ""
    marks = " (checked)" * (claim.id in state.inquiry.findings) + " (taken back)" * claim.retracted
    return tells("note", id=claim.id, who=who, text=claim.text, marks=marks)


def _notebook(state: State) -> str:
    lines = [note_line(state, claim) for claim in state.ledger.claims if not claim.tacit]
    if not lines:
        return tells("no claims")
    older = len(lines) - MOST_NOTES
    notice = [tells("older notes", count=counted(older, "claim"))] if older > 0 else []
    return listed(tells("notebook"), (*lines[-MOST_NOTES:], *notice, _checks(state)))


def _suspects(state: State) -> str:
    names = [state.file.name(key) for key in state.file.dossiers]
    key = "suspects" if len(names) > 1 else "only suspect"
    return tells(key, names=joined(names), present=state.file.name(state.suspect))


def _checks(state: State) -> str:
    return tells("checks", checks=counted(state.inquiry.checks_left, "check"))


_PAGES: Mapping[str, Callable[[State], str]] = {
    "evidence": evidence_list,
    "notebook": _notebook,
    "suspects": _suspects,
    "briefing": lambda state: state.case.briefing.text or state.case.title,
    "checks": _checks,
}
