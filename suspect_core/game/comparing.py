"""Sets two entries of the notebook against each other. It spends no check."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.affect.appraisal import Stimulus, feel
from suspect_core.affect.speaker import Line
from suspect_core.case.document import slug
from suspect_core.case.model import Event, Evidence, Role
from suspect_core.case.world import World
from suspect_core.deception.claims import tellings
from suspect_core.deception.ledger import Claim, Verdict
from suspect_core.deception.parts import occasion
from suspect_core.deception.planner import give_up
from suspect_core.deception.story import Story, story_of
from suspect_core.deception.timeline import hull
from suspect_core.dialogue.remember import after
from suspect_core.game.clashes import OWN_VIEWS, Clash, clash, span_of
from suspect_core.game.exits import refuted
from suspect_core.game.opening import call_in
from suspect_core.game.showing import present
from suspect_core.moves.command import Command
from suspect_core.moves.move import Act, Said, Source, Told
from suspect_core.moves.record import Goal, Play, Step, Strategy, Thought
from suspect_core.query.model import Condition, Focus, Operator, Query
from suspect_core.reply.particulars import as_claim, version_given
from suspect_core.reply.played import Played, chained, narrated, spoken
from suspect_core.reply.steps import pinned, step_of
from suspect_core.reply.yielding import give_way, think
from suspect_core.resources.wording import Wording
from suspect_core.speech import calendar, times
from suspect_core.speech.admissions import owned
from suspect_core.speech.ground import Ground
from suspect_core.speech.narration import tells
from suspect_core.speech.phrases import familiar, located, names
from suspect_core.state.state import State
from suspect_core.talk.thread import Thread

MOST_TOLD = 2  # events of a new story

says = Wording("game/detecting.yml")


def compare(state: State, command: Command) -> Played:
    """The target has two entries, or another suspect's claim, or a suspect who made none such."""
    keys = (command.target or "").split()
    if len(keys) == 1 and command.reading.parts and keys[0] in state.seats:
        key = "let stand" if state.seat.mood.confessed else "never said"
        bluff = not has_given_way(state, keys[0])
        return rebuff(state, Play.COMPARE, key, bluff, name=_name(state, keys[0]))
    entries = [_entry(state, key) for key in dict.fromkeys(keys)]
    claims = [entry for entry in entries if isinstance(entry, Claim)]
    items = [entry for entry in entries if isinstance(entry, Evidence)]
    if None in entries:
        return narrated(state, Play.COMPARE, tells("no such entry"), Act.UNKNOWN)
    lone = len(entries) == 1 and all(claim.suspect == state.suspect for claim in claims)
    if not claims or lone or len(entries) > 2:
        return narrated(state, Play.COMPARE, tells("which pair"), Act.CLARIFY)
    if gone := next((claim for claim in claims if claim.retracted), None):
        return narrated(state, Play.COMPARE, tells("compared withdrawn", id=gone.id), Act.REFUSE)
    parts = []
    if len(entries) == 2 and all(claim.suspect != state.suspect for claim in claims):
        parts.append(call_in(state, Command(Play.SWITCH, claims[-1].suspect)))
        state = parts[0].state
    state = state.with_seat(thread=Thread())
    played = _with_item(state, claims[0], items[0]) if items else _with_claim(state, claims)
    first, *rest = played.steps
    first = replace(first, compared=tuple(claim.id for claim in claims))
    return chained([*parts, replace(played, steps=(first, *rest))])


def has_given_way(state: State, suspect: str) -> bool:
    """One who has may have said more than the notebook holds, so a report of it is no bluff."""
    withdrawn = (c for c in state.ledger.claims if c.suspect == suspect and c.retracted)
    return state.seats[suspect].mood.confessed or any(withdrawn)


def rebuff(state: State, play: Play, key: str, bluff: bool = False, **values: str) -> Played:
    """He has been caught in nothing, and his patience wears."""
    state = _feeling(state, Stimulus.QUIBBLE)
    return spoken(state, [replace(_stock(state, key, **values), play=play, bluff=bluff)], "")


def _entry(state: State, key: str) -> Claim | Evidence | None:
    return state.ledger.find(key) or next((i for i in state.held if slug(i.id) == slug(key)), None)


def _with_item(state: State, claim: Claim, item: Evidence) -> Played:
    """To set an item against him is to show it."""
    if item.id in state.shown_to(state.suspect):
        return rebuff(state, Play.COMPARE, "item fits")
    played = present(state, Command(Play.PRESENT, item.id))
    step = replace(played.steps[0], caught=claim.id in played.steps[0].retracted)
    state = played.state if step.act is Act.CONCEDE else _feeling(played.state, Stimulus.QUIBBLE)
    return replace(played, state=state, steps=(step, *played.steps[1:]))


def _with_claim(state: State, claims: Sequence[Claim]) -> Played:
    him = state.suspect
    own = next((claim for claim in claims if claim.suspect == him), None)
    theirs = next((claim for claim in claims if claim.suspect != him), None)
    if theirs is None:
        return rebuff(state, Play.COMPARE, "one story")
    found = clash(state, him, theirs, own)
    if found and found.breaks:
        state = _feeling(state, Stimulus.CAUGHT)
        state, step = _facing(state, found) if found.proofs else _giving_up(state, found.false)
        return spoken(state, [replace(step, play=Play.COMPARE, caught=True)], "")
    own = own or (found.own if found else _against(state, theirs))
    reverse = clash(state, theirs.suspect, own, theirs) if own else None
    if not (found or reverse):
        return _echo(state, theirs) or _both_true(state, theirs, own)
    state, name = _feeling(state), _name(state, theirs.suspect)
    step = replace(_stock(state, "stands", name=name), caught=True)
    firm = spoken(state, [step], "")
    note = tells("both stand" if reverse and not reverse.breaks else "stands off", name=name)
    return chained([firm, narrated(firm.state, Play.COMPARE, note)])


def _against(state: State, theirs: Claim) -> Claim | None:
    """What he has told of the other's doings, if their story has no room for it."""
    told = (claim for claim in state.ledger.standing(state.suspect) if not claim.tacit)
    seen = (c for c in told if c.telling and c.telling.event.subject == theirs.suspect)
    return next((claim for claim in seen if clash(state, theirs.suspect, claim, theirs)), None)


def _facing(state: State, found: Clash) -> tuple[State, Step]:
    revived = (proof for item in refuted(state, found.proofs) for proof in item.establishes)
    deliberation = think(state, None, proofs=(*found.proofs, *revived))
    if deliberation.story.proven.confessed > state.story.proven.confessed:
        state = _feeling(state, Stimulus.CONFESSION)
    return give_way(state, deliberation)


def _giving_up(state: State, false: Sequence[Event]) -> tuple[State, Step]:
    """Nothing proves where he was, so he is free to tell another story."""
    before, span = state.story, hull(event.span for event in false)
    lies = [lie for event in false for lie in before.lies_in(event)]
    story = story_of(
        before.dossier, give_up(before.dossier, before.cover, lies, state.settings.seed)
    )
    world, standing = story.world, state.ledger.standing(state.suspect)
    broken = [claim for claim in standing if not claim.holds(world, story.timeline)]
    new = [e for e in story.whereabouts.during(span) if e.id not in before.events][:MOST_TOLD]
    accounts = (owned(new, world, Ground(span.begin.date())), *(event.details for event in new))
    instead = " ".join(filter(None, accounts)) or says("no story", state.wording_seed)
    said = Said(
        f"{state.speaker.line(Line.CAUGHT)} {_admission(state, false[0])} {instead}",
        Act.CONCEDE,
        tuple(Told(event.id, tuple(Role)) for event in new),
        recited=tuple(event.details for event in new if event.details),
    )
    thought = Thought(state.seat.beliefs, Goal.LIMIT_DAMAGE, Strategy.CONCEDE)
    retracted = tuple(claim.id for claim in broken if claim.lie or not claim.tacit)
    step = replace(step_of(said, thought), retracted=retracted)
    covers = {**state.covers, state.suspect: story.saved}
    state = replace(state, covers=covers, ledger=state.ledger.retract(broken))
    # Asked for his company, "on my own" is a claim, which can be set against his partner.
    claims = list(tellings(said, Query(Focus.AGENT), story, state.ledger))
    state, step = pinned(state, claims or [_denial(story, false[0])], step)
    context = replace(after(state.seat.context, said, world), last_time=span, last_denied=False)
    return state.with_seat(context=context), step


def _denial(story: Story, lie: Event) -> Claim:
    """All that he is committed to, if he has no other story."""
    world, company = story.world, story.world.company(lie)
    parts = (world.suspect, *(company or filter(None, [lie.place])))
    conditions = (Condition(Operator.EQUAL, values=(key,)) for key in parts)
    query = Query(Focus.VERIFY, (*conditions, Condition(Operator.BETWEEN, span=lie.span)))
    text = says("noted", where=_not_there(lie, world), time=times.spoken(lie.span))
    return Claim(world.suspect, text, lie.span, verdict=Verdict((query,)))


def _not_there(lie: Event, world: World) -> str:
    if company := world.company(lie):
        return f"with {familiar(names(company, world), company, world)}"
    return located(lie.place, world) if lie.place else "there"


def _admission(state: State, lie: Event) -> str:
    world, seed = state.story.world, state.wording_seed
    if lie.shared and (company := world.company(lie)):
        return says("apart", seed, name=familiar(names(company, world), company, world))
    return says("not there", where=_not_there(lie, world))


def _echo(state: State, theirs: Claim) -> Played | None:
    """Told the other's answer before he has given his own, he agrees with it."""
    version, story = theirs.version, state.story
    if version is None or version_given(state, state.suspect, version.occasion, version.asked):
        return None
    event = next((e for e in story.whereabouts.events if occasion(e) == version.occasion), None)
    if event is None:
        return None
    state, claim = _feeling(state), as_claim(story, event, version)
    state, step = pinned(state, [claim], _stock(state, "echo", answer=claim.text))
    return spoken(state, [step], "")


def _both_true(state: State, theirs: Claim, own: Claim | None) -> Played:
    """He says why."""
    world, name = state.story.world, _name(state, theirs.suspect)
    then, now = span_of(theirs), span_of(own) if own else None
    if then and now and not then.overlaps(now):
        both = {"theirs": calendar.roughly(then, world), "own": calendar.roughly(now, world)}
        return rebuff(state, Play.COMPARE, "other time", False, **both)
    during = state.story.whereabouts.during(then) if then else ()
    together = any(theirs.suspect in world.company(event) for event in during)
    facts = {claim.fact for claim in state.ledger.standing(state.suspect) if claim.fact}
    same = together or (theirs.fact in facts and theirs.fact[1] not in OWN_VIEWS)
    his = (claim for claim in state.ledger.claims if claim.suspect == state.suspect)
    if theirs.fact and any(claim.retracted and claim.fact == theirs.fact for claim in his):
        return rebuff(state, Play.COMPARE, "taken back", name=name)
    key = "agrees" if same else "unrelated" if own else "undisputed"
    return rebuff(state, Play.COMPARE, key, name=name)


def _stock(state: State, key: str, **values: str) -> Step:
    said = Said(says(key, state.wording_seed, **values), Act.ANSWER, source=Source.STANCE)
    return replace(step_of(said, Thought(state.seat.beliefs)), play=Play.COMPARE)


def _name(state: State, suspect: str) -> str:
    return familiar(state.file.name(suspect), [suspect], state.story.world)


def _feeling(state: State, *stimuli: Stimulus) -> State:
    return state.with_seat(mood=feel(state.seat.mood, state.speaker.persona, "", stimuli))
