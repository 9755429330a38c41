"""The next move of a player who knows the solution. Hints and the walkthrough both follow it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum

from suspect_core.case.model import Event, Evidence
from suspect_core.deception.ledger import Claim
from suspect_core.game.clashes import clash
from suspect_core.game.exits import is_open
from suspect_core.game.leads import is_findable, turned_up
from suspect_core.game.openings import Opening, comparison, openings
from suspect_core.game.testimony import onlookers
from suspect_core.speech import times
from suspect_core.speech.narration import item_name
from suspect_core.state.state import State

Goal = tuple[str, Event]  # a suspect, and a secret of his to bring out


class Aim(str, Enum):
    ASK = "ask"
    ASK_FIRST = "ask first"  # before showing an item
    WITNESS = "witness"
    KNOWS = "knows"  # a fact to set against a suspect
    SHOW = "show"
    CHECK = "check"
    SWITCH = "switch"
    PARTICULAR = "particular"  # of a joint alibi
    COMPARE = "compare"
    DRAW_OUT = "draw out"  # a slip
    CATCH = "catch"
    CLOSE = "close"  # an exit
    REFUTE = "refute"  # an exit that was taken


@dataclass(frozen=True)
class Advice:
    aim: Aim
    suspect: str  # who must be in the room
    words: str  # that make the move
    claim: str = ""  # the text of the one to check
    target: str | None = None  # the id of the item, the claim or the suspect that the words name


def culprits_goals(state: State) -> list[Goal]:
    """What wins the case comes first, and then what completes the confession."""
    guilty = [dossier for dossier in state.file.dossiers.values() if dossier.suspect.guilty]
    charges = [(each.suspect.id, event) for each in guilty for event in each.charges]
    crimes = [(each.suspect.id, event) for each in guilty for event in each.crimes]
    return list(dict.fromkeys((*charges, *crimes)))


def advise(state: State, goals: Iterable[Goal]) -> Advice | None:
    """The next move towards the first goal that can still be advanced."""
    advice = next((each for goal in goals for each in _towards(state, goal, ())), None)
    if advice and advice.suspect != state.suspect:
        words = f"Bring in {state.file.name(advice.suspect)}."
        return Advice(Aim.SWITCH, advice.suspect, words, target=advice.suspect)
    return advice


def _towards(state: State, goal: Goal, waiting: tuple[Goal, ...]) -> Iterator[Advice]:
    """`waiting` holds the goals that depend on this one, so that no two wait for each other."""
    suspect, secret = goal
    story = state.story_of(suspect)
    if secret.id in story.proven.confessed or goal in waiting:
        return
    items = state.file.bearing_on(story.dossier.twins(secret))
    claims = _claims_on(state, suspect, secret)
    for item in items:
        unshown = item.id in state.inquiry.held and item.id not in state.shown_to(suspect)
        if unshown and not is_open(state, item):
            if not claims:
                yield Advice(Aim.ASK_FIRST, suspect, f"Where were you {_midway(secret)}?")
            yield Advice(Aim.SHOW, suspect, _showing(state, item), target=item.id)
    for item in items:
        if item.told_by and item.id not in state.inquiry.held:
            events = (state.file.events[p.event] for p in item.establishes if p.event)
            yield from _hearing_out(state, item.told_by, events, (*waiting, goal))
    if state.inquiry.checks_left:
        for item in items:
            if is_findable(state, item):
                yield from _finding(state, item, goal)
    yield from map(_advised, openings(state, suspect, secret))
    yield from _seen_by_others(state, goal, waiting)


def _seen_by_others(state: State, goal: Goal, waiting: tuple[Goal, ...]) -> Iterator[Advice]:
    """Gets both accounts on record, and compares them even if his is only "I forget"."""
    suspect, secret = goal
    own = _claims_on(state, suspect, secret)
    for witness in onlookers(state.file.dossiers[suspect], secret):
        claims = state.ledger.standing(witness)
        seen = [c for c in claims if c.telling and c.telling.event.id == secret.id]
        if not seen:
            yield from _hearing_out(state, witness, [secret], (*waiting, goal))
        elif not own:
            yield Advice(Aim.ASK, suspect, f"Where were you {_midway(secret)}?")
        elif (found := clash(state, suspect, seen[-1], own[0])) and found.breaks:
            yield _advised(comparison(suspect, seen[-1], own[0]))


def _advised(opening: Opening) -> Advice:
    aim = Aim(opening.way.value)
    return Advice(aim, opening.suspect, opening.words, opening.claim, opening.target)


def _finding(state: State, item: Evidence, goal: Goal) -> Iterator[Advice]:
    """An item is found through the time of anything that it establishes."""
    events = [goal[1], *(state.file.events[p.event] for p in item.establishes if p.event)]
    for event in events:
        truths = (dossier.truth for dossier in state.file.dossiers.values())
        suspect = next((truth.suspect for truth in truths if truth.attends(event)), goal[0])
        suspect = goal[0] if event is goal[1] else suspect
        claims = _claims_on(state, suspect, event)
        if not claims:
            yield Advice(Aim.ASK, suspect, f"Where were you {_midway(event)}?")
        for claim in claims:
            if turned_up(state, claim):
                latest = state.seats[suspect].latest_claims == (claim.id,)
                words = "Check that." if latest else f"Check claim {claim.id}."
                yield Advice(Aim.CHECK, suspect, words, claim.text, claim.id)


def _hearing_out(
    state: State, witness: str, events: Iterable[Event], waiting: tuple[Goal, ...]
) -> Iterator[Advice]:
    """A witness says nothing of what he saw while he has a secret of his own to keep."""
    story = state.story_of(witness)
    for event in events:
        told = story.events.get(event.id)
        if told and event.id in story.mistakes:
            yield from _putting_right(state, witness, event)
        elif told and told.subject:
            who = "you" if told.subject == witness else state.case.entities[told.subject].speech
            yield Advice(Aim.WITNESS, witness, f"What did {who} do {_midway(event)}?")
        elif witness in (event.subject, *event.agents, *event.witnesses):
            for secret in story.hidden_during(event.span):
                yield from _towards(state, (witness, secret), waiting)


def _putting_right(state: State, witness: str, event: Event) -> Iterator[Advice]:
    wrong = {*state.story_of(witness).mistakes[event.id].roles}
    for item in state.file.bearing_on([event]):
        if any(p.event == event.id and wrong.intersection(p.roles) for p in item.establishes):
            if item.id in state.inquiry.held:
                yield Advice(Aim.SHOW, witness, _showing(state, item), target=item.id)
            elif is_findable(state, item) and state.inquiry.checks_left:
                doer = event.subject if event.subject in state.seats else None
                yield from _finding(state, item, (doer or witness, event))


def _claims_on(state: State, suspect: str, event: Event) -> list[Claim]:
    """The latest first."""
    claims = reversed(state.ledger.standing(suspect))
    return [c for c in claims if not c.tacit and c.span and c.span.overlaps(event.span)]


def _showing(state: State, item: Evidence) -> str:
    """By its name, unless another item goes by the same."""
    if sum(item_name(each) == item_name(item) for each in state.held) == 1:
        return f"Show {item_name(item)}."
    return f"Show item {state.inquiry.held.index(item.id) + 1}."


def _midway(event: Event) -> str:
    """To the nearest five minutes where the event is long enough."""
    minutes = event.span.length // timedelta(minutes=2)
    return times.instant(event.span.begin + timedelta(minutes=minutes - minutes % 5 or minutes))
