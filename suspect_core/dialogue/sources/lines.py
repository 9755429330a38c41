"""The sentences that he may say: facts, details, motives and confessions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from suspect_core.case.model import Event, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.english.inflection import past
from suspect_core.english.sentences import continued, fingerprint, sentences
from suspect_core.moves.move import Act, Said, Source, Told
from suspect_core.speech.phrases import names, sentence
from suspect_core.speech.sentences import reasons

JUST_SAID = 4  # sentences


@dataclass(frozen=True)
class Line:
    about: str  # for the judge: "me, job", "sold the vase"
    text: str
    entities: tuple[str, ...] = ()  # that it speaks of
    fact: tuple[str, str] | None = None
    event: str | None = None
    made_up: bool = False
    is_reason: bool = False


def written(mind: Mind) -> tuple[Line, ...]:
    return _written(mind.world, mind.confessions)


def to_hand(mind: Mind) -> list[Line]:
    """Those on the matter that he last spoke of, whether written or made up."""
    known = {line.text: line for line in written(mind)}
    texts = (
        each
        for text in mind.context.last_lines
        for each in ([text] if text in known else sentences(text))
    )
    return [known.get(text) or Line("me", text, made_up=True) for text in texts]


def untold(mind: Mind, keys: Sequence[str] = (), events: Sequence[str] = ()) -> Iterator[Line]:
    """What he has yet to say of these entities and events."""
    for line in written(mind):
        fits = line.event in events or (line.fact is not None and line.fact[0] in keys)
        if fits and is_new(line, mind):
            yield line


def is_new(line: Line, mind: Mind) -> bool:
    return fingerprint(line.text) not in mind.context.recited


def is_stale(line: Line, mind: Mind) -> bool:
    """Whether he has only just said it."""
    return fingerprint(line.text) in mind.context.recited[-JUST_SAID:]


def recite(lines: Sequence[Line], mind: Mind, yes: bool | None = None) -> Said:
    text, within = " ".join(sentence(line.text) for line in lines), lexicon_of(mind.world).within
    if yes is not None:
        text = continued("Yes," if yes else "No,", text)
    first = lines[0]
    beside = (each.text for each in written(mind) if first.event and each.event == first.event)
    return Said(
        text,
        Act.ANSWER,
        tuple(Told(line.event, (Role.ACTION,)) for line in lines if line.event),
        tuple(line.fact for line in lines if line.fact),
        tuple(key for line in lines for key in (*(line.fact or ())[:1], *within(line.text))),
        Source.MADE_UP if first.made_up else Source.PROSE,
        agrees=yes,
        recited=tuple(line.text for line in lines),
        to_hand=tuple(beside),
    )


def named_first(line: Line, world: World) -> Line:
    """With the name for its opening "He", where the question did not give it."""
    first, _, rest = line.text.partition(" ")
    pronoun, _, verb = first.partition("'")
    if line.fact is None or pronoun not in ("He", "She", "It") or line.fact[0] == world.suspect:
        return line
    return replace(line, text=f"{world.entities[line.fact[0]].speech}{' is' * bool(verb)} {rest}")


def deed_of(event: Event, world: World) -> str:
    return f"{past(event.action)} {names([*event.themes, *event.agents], world)}".strip()


@lru_cache(maxsize=64)
def _written(world: World, confessions: tuple[tuple[str, str], ...]) -> tuple[Line, ...]:
    within, found = lexicon_of(world).within, []
    for key, entity in world.entities.items():
        who = "me" if key == world.suspect else entity.speech
        for topic, fact in entity.facts.items():
            found.append(
                Line(f"{who}, {topic}", fact.text, (key, *within(fact.text)), (key, topic))
            )
    confessed = dict(confessions)
    for event in world.events:
        cast = (*world.company(event), *event.themes, *event.manners, *filter(None, [event.place]))
        for text in sentences(" ".join(f"{event.details} {confessed.get(event.id, '')}".split())):
            found.append(Line(deed_of(event, world), text, (*cast, *within(text)), None, event.id))
    return (*found, *_reasons(world))


def _reasons(world: World) -> Iterator[Line]:
    """Those for his misdeeds, and the motives behind any reason."""
    within = lexicon_of(world).within
    misdeeds = (event for event in world.events if event.incriminatory and world.attends(event))
    whys = {reason: f"why I {deed_of(e, world)}" for e in misdeeds for reason in e.reasons}
    for text, about in (whys | {text: why for why, text in world.motives.items()}).items():
        yield Line(about, as_sentence(text), within(text), is_reason=True)


def as_sentence(reason: str) -> str:
    opening = "I wanted" if reason.startswith("to ") else "It was"
    return sentence(reason if reason.startswith("I ") else f"{opening} {reasons([reason])}")
