"""What he says when he is faced with proof: what he takes back, and what he now admits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from suspect_core.affect.speaker import Line, Speaker
from suspect_core.case.model import Event, Proof, Role
from suspect_core.case.series import once_each
from suspect_core.case.world import World
from suspect_core.deception.claims import falsehood, worded
from suspect_core.deception.deliberation import Deliberation
from suspect_core.deception.ledger import Claim
from suspect_core.deception.lore import is_crime
from suspect_core.deception.parts import agrees, cast, every_part, fill
from suspect_core.deception.planner import accounts_for
from suspect_core.deception.story import Story
from suspect_core.deception.timeline import hull
from suspect_core.english.sentences import sentences
from suspect_core.moves.move import Act, Said, Told
from suspect_core.moves.record import Admission
from suspect_core.resources.wording import Wording
from suspect_core.speech import calendar
from suspect_core.speech.admissions import confessed, excuse, owned
from suspect_core.speech.aloud import Tense, is_rest, spoken
from suspect_core.speech.ground import Ground
from suspect_core.speech.phrases import continued, familiar, located

MOST_ACCOUNTS = 3

says = Wording("deception/concessions.yml")
_DEED = frozenset({Role.ACTION, Role.THEME})
_WHEREABOUTS = frozenset({Role.SUBJECT, Role.PLACE, Role.TIME})


@dataclass(frozen=True)
class Concession:
    said: Said
    admissions: tuple[Admission, ...] = ()


def concede(
    before: Story, deliberation: Deliberation, speaker: Speaker, seed: int, ground: Ground
) -> Concession:
    story, proofs = deliberation.story, deliberation.proofs
    deeds = _confessed(before, story, proofs)
    admissions = tuple(_admission(story, deed) for deed in deeds)
    accounts = _accounts(story, proofs, deeds)
    news = [event for event in accounts if event.id not in before.proven.confessed]
    accounts = news if news or deeds else accounts
    accounts = [event for event in accounts if not is_rest(event)] or accounts * (not deeds)
    ground = _in_mind(ground, deliberation)
    facts = _facts(story, proofs, accounts, deeds)
    accounts = [*(event for event in accounts if not event.intent), *_corrected(before, story)]
    parts = [
        *(() if _is_grave(deeds, story) else _taking_back(before, deliberation, seed, ground)),
        *_confessions(story, deeds, ground),
        *_explanation(before, story, accounts, ground, seed),
        *(story.world.entities[key].facts[topic].text for key, topic in facts),
    ]
    if not parts:
        return Concession(Said(speaker.line(Line.UNMOVED), Act.ANSWER))
    if story.proven.clean and not before.proven.clean:
        parts.append(says("clean", seed))
    told = {e: every_part(e) for e in (*(as_told(story, deed) for deed in deeds), *accounts)}
    changed = deeds or deliberation.retracted or _may_break_dropped(before, deliberation)
    said = Said(
        familiar(
            " ".join((_lead(before, deliberation, deeds, speaker, seed), *parts)).strip(),
            ground.people,
            story.world,
        ),
        Act.CONCEDE if changed else Act.ANSWER,
        tuple(
            Told(event.id, tuple(r for r in Role if r in roles)) for event, roles in told.items()
        ),
        tuple(facts),
        tuple(dict.fromkeys(key for event, roles in told.items() for key in cast(event, roles))),
        recited=tuple(admission.text for admission in admissions),
    )
    return Concession(said, admissions)


def _in_mind(ground: Ground, deliberation: Deliberation) -> Ground:
    """He need not name the day or the place that the proof has just given."""
    events, proofs = deliberation.story.dossier.events, deliberation.proofs
    shown = [(events[proof.event], proof.roles) for proof in proofs if proof.event]
    days = [claim.span.begin.date() for claim in deliberation.retracted if claim.span]
    days += [event.span.begin.date() for event, roles in shown if Role.TIME in roles]
    places = (event.place for event, roles in shown if Role.PLACE in roles)
    day = next(iter(days), ground.day) if len(set(days)) < 2 else None
    return replace(ground, day=day, here=next(places, None))


def _lead(
    before: Story, deliberation: Deliberation, deeds: Sequence[Event], speaker: Speaker, seed: int
) -> str:
    if _is_grave(deeds, before):
        return speaker.line(Line.CONFESS)
    if not all(claim.mistaken for claim in deliberation.retracted):
        return speaker.line(Line.CAUGHT)
    if deliberation.retracted:
        return says("mistaken", seed)
    if deeds or _gives_up_a_cover(before, deliberation.proofs):
        return says("owning", seed)
    if any(proof.event in before.proven.confessed for proof in deliberation.proofs):
        return says("agreeing", seed)
    if not any(proof.event for proof in deliberation.proofs):
        return ""  # there is no deed of his to deny, so he just says what he knows
    adapted = before.cover.lies != deliberation.story.cover.lies
    return says("fitting" if adapted else "granting", seed)


def _gives_up_a_cover(before: Story, proofs: Sequence[Proof]) -> bool:
    held = (p for p in proofs if _knows(before, p))
    return any(falsehood(before, p.entity or "", p.topic or "")[0] for p in held)


def _is_grave(deeds: Sequence[Event], story: Story) -> bool:
    """Such a confession takes back all that he has said against it."""
    return any(deed in story.dossier.crimes for deed in deeds)


def _confessed(before: Story, story: Story, proofs: Sequence[Proof]) -> list[Event]:
    """The deeds that he confesses aloud. Of a deed under several verbs he tells one."""
    dossier, shown = story.dossier, {proof.event for proof in proofs}
    new = [
        event
        for event in dossier.secrets.events
        if event.id in story.proven.confessed - before.proven.confessed
        and (event.id in shown or event in dossier.crimes)
    ]
    new.sort(key=lambda event: (event.id not in dossier.confessions, event.id not in shown))
    firsts = {(event.span, event.place): event for event in reversed(new)}
    return once_each(sorted(firsts.values(), key=lambda event: event.span))


def _facts(
    story: Story, proofs: Sequence[Proof], accounts: Sequence[Event], deeds: Sequence[Event]
) -> list[tuple[str, str]]:
    """Those that are proved. Of a deed that he admits, he tells only what he meant by it."""
    proved = [(p.entity, p.topic) for p in proofs if p.entity and p.topic and _knows(story, p)]
    meant = [(story.world.suspect, event.intent) for event in (*accounts, *deeds) if event.intent]
    told = {(story.world.suspect, deed.intent) for deed in deeds if confession_of(story, deed)}
    return [fact for fact in dict.fromkeys((*proved, *meant)) if fact not in told]


def _corrected(before: Story, story: Story) -> list[Event]:
    """What he saw, now that he is shown to have had it wrong."""
    keys = (key for key in before.mistakes if key not in story.mistakes)
    return [story.events[key] for key in keys if key in story.events]


def _confessions(story: Story, deeds: Sequence[Event], ground: Ground) -> Iterator[str]:
    for lines, alike in groupby(deeds, lambda deed: confession_of(story, deed)):
        yield lines or confessed([as_told(story, deed) for deed in alike], story.world, ground)
    if any(deed.series and not confession_of(story, deed) for deed in deeds):
        yield says("not the only time")


def _admission(story: Story, deed: Event) -> Admission:
    told = as_told(story, deed)
    plain = worded(told, every_part(told), told.span, story.world, aloud=True)
    return Admission(deed.id, confession_of(story, deed) or plain, cast(deed))


def confession_of(story: Story, deed: Event) -> str:
    """The writer's lines. Owning up to a lesser deed must not give away the worst."""
    lines = story.dossier.confessions.get(deed.id, "")
    return lines if story.proven.exposed else story.tact.sayable(lines, story.tact.of_event(deed))


def as_told(story: Story, deed: Event) -> Event:
    """He may have confessed to a deed and still keep its purpose back."""
    alike = (e for e in story.whereabouts.during(deed.span) if e.action == deed.action)
    return story.events.get(deed.id) or next(alike, deed)


def _accounts(story: Story, proofs: Sequence[Proof], deeds: Sequence[Event]) -> list[Event]:
    """The parts of his story, as it now stands, that answer to the proofs."""
    dossier = story.dossier
    settled = {twin.id for deed in deeds for twin in dossier.twins(deed)}
    series = {deed.series for deed in deeds} - {""}
    settled.update(key for key in story.proven.confessed if dossier.events[key].series in series)
    found: list[Event] = []
    for key in dict.fromkeys(p.event for p in proofs if p.event and p.event not in settled):
        event = dossier.events[key]
        if story.hides(event) and key in story.proven.pinned:
            found += accounts_for(dossier, story.whereabouts, event, story.proven.pinned[key])
        elif key in story.events and story.world.attends(story.events[key]):
            found.append(story.events[key])
    kept = {*once_each(found)}
    told = [event for event in dict.fromkeys(found) if event in kept][:MOST_ACCOUNTS]
    return sorted(told, key=lambda event: event.span)


def _explanation(
    before: Story, story: Story, accounts: Iterable[Event], ground: Ground, seed: int
) -> Iterator[str]:
    """Excuses for one visit are given together."""
    world = story.world

    def visit(event: Event) -> tuple[str | None, date] | None:
        excuse = any(lie.excuses for lie in story.lies_in(event)) and not is_crime(event.action)
        settled = event.subject == world.suspect and not event.destination
        return (event.place, event.span.begin.date()) if excuse and settled else None

    for together, events in groupby(accounts, visit):
        if together:
            yield _played_down(before, world, list(events), ground, seed)
        else:
            yield owned(list(events), world, ground)


def _played_down(
    before: Story, world: World, events: Sequence[Event], ground: Ground, seed: int
) -> str:
    """He grants the time and the place, unless he has done so already, and as little else."""
    last, span = events[-1], hull(event.span for event in events)
    earlier = [told for told in before.whereabouts.during(span) if told.place == last.place]
    if last.place is None or fill(span, earlier):
        deed, why = excuse(events, world, Tense.BASE)
        text = says("playing down there", seed, deed=deed)
    else:
        deed, why = excuse(events, world, Tense.PAST)
        time = calendar.in_passing(span, world, ground.day, not ground.exact)
        text = says("playing down", seed, there=located(last.place, world), time=time, deed=deed)
    return f"{text} {why}".strip()


def _knows(story: Story, proof: Proof) -> bool:
    entity = story.world.entities.get(proof.entity or "")
    return entity is not None and proof.topic in entity.facts


def _taking_back(
    before: Story, deliberation: Deliberation, seed: int, ground: Ground
) -> Iterator[str]:
    """The one lie that matters: where he was, or else the latest. The notebook shows the rest."""
    story = deliberation.story
    false = [claim for claim in deliberation.retracted if not claim.mistaken]
    noted = sorted((claim for claim in false if not claim.tacit), key=lambda c: -c.turn)
    faults = [_fault(claim, before, story, ground) for claim in noted]
    if faults:
        fault = min(faults, key=lambda text: not text.startswith("I was "))
        yield says("taking back", seed, claim=fault)
    elif false or _may_break_dropped(before, deliberation):
        yield says("taking back all", seed)


def _may_break_dropped(before: Story, deliberation: Deliberation) -> bool:
    """The ledger drops old claims, so a change may touch some that he can no longer name."""
    story = deliberation.story
    return story.world.suspect in deliberation.ledger.incomplete and story.differs_from(before)


def _fault(claim: Claim, before: Story, story: Story, ground: Ground) -> str:
    """The part of a claim that is wrong: where he was, or else what he did or why."""
    text = sentences(claim.text)[0]
    if claim.fact and (known := before.world.entities.get(claim.fact[0])):
        text = sentences(known.facts[claim.fact[1]].text)[0]
    if claim.telling:
        told, roles = claim.telling.event, claim.telling.roles
        during = story.timeline.during(claim.span or told.span)
        nearby = [event for event in during if event.subject == told.subject]
        wrong = {r for r in roles if not all(agrees(e, told, [r], story.world) for e in nearby)}
        if Role.PLACE in wrong and not told.destination and told.subject == story.world.suspect:
            text = worded(told, _WHEREABOUTS, None, before.world)
        elif wrong:
            parts = (_DEED if wrong & _DEED else _DEED | wrong).intersection(roles)
            # If he still says it of part of that time, it is the time that he takes back.
            in_part = any(agrees(event, told, roles, story.world) for event in nearby)
            text = worded(told, parts, None, before.world)
            if Role.ACTION in parts and (told.agents or Role.AGENT not in parts):
                text = spoken(
                    told, before.world, parts, tense=Tense.ONGOING if is_rest(told) else Tense.PAST
                )
            if in_part and claim.span:
                time = calendar.in_passing(claim.span, story.world, ground.day, about=False)
                text = f"{text.removesuffix('.')} {time}"
    return continued(text, story.world).removesuffix(".")
