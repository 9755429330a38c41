"""The contradictions, slips and exits that are open to a player, each as the next move to make."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Event, Evidence, Exit
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import occasion
from suspect_core.game.clashes import clashes
from suspect_core.game.exits import is_open
from suspect_core.reply.asides import is_spoilt
from suspect_core.reply.particulars import particulars_of, version_given
from suspect_core.speech import times
from suspect_core.speech.narration import tells
from suspect_core.state.state import State


class Way(str, Enum):
    ASK = "ask"
    KNOWS = "knows"
    PARTICULAR = "particular"
    COMPARE = "compare"
    DRAW_OUT = "draw out"
    CATCH = "catch"
    CLOSE = "close"
    REFUTE = "refute"


@dataclass(frozen=True)
class Opening:
    way: Way
    suspect: str  # who must be in the room
    words: str  # that make the move
    claim: str = ""  # the texts of the two to compare
    target: str | None = None  # as the move takes it, if it is no question


def openings(state: State, suspect: str, secret: Event) -> Iterator[Opening]:
    """Those that lead towards one secret of a suspect, the most advanced first."""
    story = state.story_of(suspect)
    items = state.file.bearing_on(story.dossier.twins(secret))
    told = story.whereabouts.during(secret.span)
    facts = {(i.exit.about, i.exit.topic) for i in items if i.exit}
    facts |= {(each.entity or "", each.topic or "") for each in secret.grounds}
    for found in clashes(state, suspect):
        proves = any(p.event == secret.id or (p.entity, p.topic) in facts for p in found.proofs)
        if found.own and (proves or any(event in told for event in found.false)):
            yield comparison(suspect, found.theirs, found.own)
    for item in items:
        if item.exit and item.id in state.inquiry.held and is_open(state, item):
            yield from _closing(state, item, item.exit)
    for event in told:
        if event.shared and story.lies_in(event):
            yield from _parting(state, suspect, event)
    for item in items:
        yield from _catching(state, item)
    for each in secret.grounds:
        yield from _on_a_ground(state, suspect, (each.entity or "", each.topic or ""))


def _on_a_ground(state: State, suspect: str, fact: tuple[str, str]) -> Iterator[Opening]:
    """Gets his word on a fact from which his intent follows, and then another's."""
    key, topic = fact
    if fact in state.story_of(suspect).proven.facts:
        return
    for each in sorted(state.seats, key=lambda each: each != suspect):
        entity = state.story_of(each).world.entities.get(key)
        known = entity.facts.get(topic) if entity else None
        if known and known.asked and all(c.fact != fact for c in state.ledger.standing(each)):
            yield Opening(Way.ASK if each == suspect else Way.KNOWS, each, known.asked[0])


def comparison(suspect: str, theirs: Claim, own: Claim) -> Opening:
    words, texts = f"Compare {theirs.id} and {own.id}.", f'"{theirs.text}" and "{own.text}"'
    return Opening(Way.COMPARE, suspect, words, texts, f"{theirs.id} {own.id}")


def _parting(state: State, suspect: str, lie: Event) -> Iterator[Opening]:
    """Asks one of the two what only the other has answered, or else what neither has."""
    key = occasion(lie)
    tellers = [
        each
        for each in sorted(state.seats, key=lambda each: each != suspect)
        if any(occasion(e) == key for e in state.story_of(each).whereabouts.events)
    ][:2]
    for other in (key for key in lie.agents if key in state.seats and key not in tellers):
        claims = state.ledger.standing(other)  # who has given it up, but has yet to say so
        if not any(c.telling and c.span and c.span.overlaps(lie.span) for c in claims):
            yield Opening(Way.ASK, other, f"Where were you {times.instant(lie.span.begin)}?")
    lacking = {
        particular.asked[0]: [
            each for each in tellers if not version_given(state, each, key, particular.asked[0])
        ]
        for particular in particulars_of(lie)
        if len(particular.answers) > 1 and len(tellers) > 1
    }
    for asked in sorted(filter(lacking.get, lacking), key=lambda each: len(lacking[each]))[:1]:
        who = min(lacking[asked], key=lambda each: each != state.suspect)
        when = state.seats[who].context.last_time
        if when and when.overlaps(lie.span):
            yield Opening(Way.PARTICULAR, who, asked)
        else:
            yield Opening(Way.ASK, who, f"Where were you {times.instant(lie.span.begin)}?")


def _closing(state: State, item: Evidence, way: Exit) -> Iterator[Opening]:
    if item.id not in state.story_of(way.by).exits:
        yield Opening(Way.CLOSE, way.by, way.asked[0])
        return
    name = state.file.name(way.by)
    for other in (key for key in state.seats if key != way.by):
        entity = state.story_of(other).world.entities.get(way.about)
        said = any(c.fact == (way.about, way.topic) for c in state.ledger.standing(other))
        if entity and way.topic in entity.facts and not said:
            yield Opening(Way.REFUTE, other, way.asked[0].replace(" your ", f" {name}'s "))


def _catching(state: State, item: Evidence) -> Iterator[Opening]:
    slip = item.slip
    if slip is None or item.id in state.inquiry.held:
        return
    if item.id in state.inquiry.slipped:
        words = tells("catch words", word=slip.words[0])
        yield Opening(Way.CATCH, slip.by, words, target=slip.words[0])
    elif not is_spoilt(state, slip.by, item):
        made = state.inquiry.asides.get(slip.by, 0)
        yield Opening(Way.DRAW_OUT, slip.by, tells("draw out words", made))
