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
from suspect_core.deception.lore import is_crime
from suspect_core.deception.parts import cast, every_part, fill
from suspect_core.deception.planner import accounts_for
from suspect_core.deception.retraction import may_break_dropped, taking_back
from suspect_core.deception.story import Story
from suspect_core.deception.timeline import hull
from suspect_core.moves.move import Act, Said, Told
from suspect_core.moves.record import Admission
from suspect_core.resources.wording import Wording
from suspect_core.speech import calendar
from suspect_core.speech.admissions import confessed, excuse, owned
from suspect_core.speech.aloud import Tense, is_rest
from suspect_core.speech.ground import Ground
from suspect_core.speech.phrases import familiar, located

MOST_ACCOUNTS = 3

says = Wording("deception/concessions.yml")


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
        *_confessions(story, deeds, ground),
        *_explanation(before, deliberation, accounts, ground, seed),
        *(story.world.entities[key].facts[topic].text for key, topic in facts),
    ]
    if not _is_grave(deeds, story):
        parts[:0] = taking_back(before, deliberation, seed, alone=not parts)
    if not parts:
        return Concession(Said(speaker.line(Line.UNMOVED), Act.ANSWER))
    if story.proven.clean and not before.proven.clean:
        parts.append(speaker.line(Line.CLEAN if story.dossier.suspect.guilty else Line.NO_WORSE))
    told = {e: every_part(e) for e in (*(as_told(story, deed) for deed in deeds), *accounts)}
    changed = deeds or deliberation.retracted or may_break_dropped(before, deliberation)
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
        dossier = before.dossier
        charged = deliberation.story.proven.exposed or any(d in dossier.charges for d in deeds)
        return speaker.line(Line.CONFESS if charged and dossier.suspect.guilty else Line.OWN_UP)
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
    before: Story, deliberation: Deliberation, accounts: Iterable[Event], ground: Ground, seed: int
) -> Iterator[str]:
    """Excuses for one visit are given together."""
    story, proofs = deliberation.story, deliberation.proofs
    world, timed = story.world, any(Role.TIME in proof.roles for proof in proofs)

    def visit(event: Event) -> tuple[str | None, date] | None:
        excuse = any(lie.excuses for lie in story.lies_in(event)) and not is_crime(event.action)
        settled = event.subject == world.suspect and not event.destination
        return (event.place, event.span.begin.date()) if excuse and settled else None

    for together, events in groupby(accounts, visit):
        if together:
            yield _played_down(before, world, list(events), None if timed else ground, seed)
        else:
            yield owned(list(events), world, ground)


def _played_down(
    before: Story, world: World, events: Sequence[Event], ground: Ground | None, seed: int
) -> str:
    """He grants the place, and as little else. With no `ground`, the proof has given the time."""
    last, span = events[-1], hull(event.span for event in events)
    earlier = [told for told in before.whereabouts.during(span) if told.place == last.place]
    if last.place is None or fill(span, earlier):
        deed, why = excuse(events, world, Tense.BASE)
        return f"{says('playing down there', seed, deed=deed)} {why}".strip()
    deed, why = excuse(events, world, Tense.ONGOING)
    deed = deed.replace("was ", "was only ", 1) if deed.startswith("was ") else f"only {deed}"
    time = calendar.in_passing(span, world, ground.day, not ground.exact) if ground else ""
    there = f"{located(last.place, world)} {time}".strip()
    return f"{says('playing down', seed, there=there, deed=deed)} {why}".strip()


def _knows(story: Story, proof: Proof) -> bool:
    entity = story.world.entities.get(proof.entity or "")
    return entity is not None and proof.topic in entity.facts
