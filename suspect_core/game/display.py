"""Picks out of the state what a player may see."""

from __future__ import annotations

import re
from collections.abc import Iterator

from suspect_core.case.model import Entity
from suspect_core.english.numbers import counted_in
from suspect_core.game.argument import picks
from suspect_core.game.notes import latest_claims
from suspect_core.moves.view import Exhibit, Note, Portrait, View
from suspect_core.reply.played import feeling
from suspect_core.speech import times
from suspect_core.speech.narration import item_name
from suspect_core.state.state import State
from suspect_core.talk.suggestions import suggestions

MOST_SUGGESTIONS = 3
AGES = range(10, 120)


def view_of(state: State) -> View:
    case, findings = state.case, state.inquiry.findings
    return View(
        case=case.id,
        title=case.title,
        briefing=case.briefing.text,
        now=case.interview,
        period=state.story.dossier.period,
        mode=state.settings.mode,
        difficulty=state.settings.difficulty,
        turn=state.game.turn,
        suspect=state.suspect,
        suspects=tuple(_portrait(state, suspect.id) for suspect in case.suspects),
        notebook=tuple(
            Note(c.id, c.suspect, c.text, c.span, c.turn, c.retracted, findings.get(c.id))
            for c in state.ledger.claims
            if not c.tacit
        ),
        evidence=exhibits(state),
        checks_left=state.inquiry.checks_left,
        suggestions=() if state.ending else _fresh_suggestions(state)[:MOST_SUGGESTIONS],
        ending=state.ending,
        picks=picks(state),
        questions=_questions(state),
    )


def exhibits(state: State) -> tuple[Exhibit, ...]:
    shown = state.shown_to(state.suspect)
    return tuple(Exhibit(i.id, item_name(i), i.text, i.id in shown) for i in state.held)


def _portrait(state: State, suspect: str) -> Portrait:
    story, mood, entity = (
        state.story_of(suspect),
        state.seats[suspect].mood,
        state.case.entities[suspect],
    )
    owned_up = story.dossier.suspect.guilty and story.proven.exposed and not story.cover.candid
    confessed = owned_up or mood.complying
    return Portrait(
        suspect,
        entity.speech,
        entity.gender,
        feeling(mood),
        mood.wants_lawyer,
        confessed,
        story.dossier.suspect.witness,
        _decade(entity),
    )


def _decade(person: Entity) -> int | None:
    """He looks the age that he claims, in either mode, so that his face gives no lie away."""
    fact = person.facts.get("age")
    if fact is None or (fact.secret and not fact.cover):
        return None
    numbers = counted_in(re.sub(r"\W", " ", fact.cover or fact.text))
    if any(number >= AGES.stop for number in numbers):  # a date of birth
        return None
    return next((number // 10 * 10 for number in numbers if number in AGES), None)


def _questions(state: State) -> tuple[str, ...]:
    return tuple(suggestion.question for suggestion in suggestions(state.story.world))


def _fresh_suggestions(state: State) -> tuple[str, ...]:
    reading = state.last_turn.given.reading if state.last_turn else None
    return tuple(each for each in _suggestions(state) if not reading or each != reading.text)


def _suggestions(state: State) -> Iterator[str]:
    """They come from the briefing, the notebook and his own story, and so give nothing away."""
    if _portrait(state, state.suspect).confessed:
        yield "I charge you."
    claims = [claim for claim in state.ledger.standing(state.suspect) if claim.span]
    for span in state.file.crime_times[:1]:
        if not any(claim.span and claim.span.overlaps(span) for claim in claims):
            yield f"Where were you {times.instant(span.begin)}?"
    latest = latest_claims(state)
    unchecked = len(latest) == 1 and latest[0].id not in state.inquiry.findings
    owned_up = state.last_turn and any(step.admissions for step in state.last_turn.steps)
    if unchecked and not owned_up and state.inquiry.checks_left and not latest[0].retracted:
        yield "Check that."
    questions = _questions(state)
    start = state.seat.mood.turn % len(questions)
    yield from (*questions[start:], *questions[:start])
