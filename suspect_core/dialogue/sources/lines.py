"""The sentences that he may say: facts, details, motives and confessions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from suspect_core.case.model import Entity, Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.pointers import gender, pronouns
from suspect_core.dialogue.mind import Mind
from suspect_core.english.inflection import past, stems
from suspect_core.english.sentences import continued, fingerprint, sentences
from suspect_core.moves.move import Act, Said, Source, Told
from suspect_core.speech.phrases import names, sentence
from suspect_core.speech.sentences import reasons

JUST_SAID = 4  # sentences
PERSONAL = {"He": "male", "She": "female"}


@dataclass(frozen=True)
class Line:
    about: str  # for the judge: "me, job", "sold the vase"
    text: str
    entities: tuple[str, ...] = ()  # that it speaks of
    fact: tuple[str, str] | None = None
    event: str | None = None
    made_up: bool = False
    is_reason: bool = False
    subject: str = ""  # what an opening "He" or "It" stands for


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


def line_of(said: Said, mind: Mind) -> Line:
    """The sentence with which a reply begins."""
    texts = said.recited[:1] or (said.text,)
    known = (e for e in written(mind) if e.text in texts or (e.fact and e.fact in said.facts[:1]))
    return next(known, Line("me", texts[0]))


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
    if line.subject in ("", world.suspect) or pronoun not in ("He", "She", "It"):
        return line
    verb = (
        " is" if verb == "s" and not rest.startswith(("got ", "been ")) else first[len(pronoun) :]
    )
    return replace(line, text=f"{world.entities[line.subject].speech}{verb} {rest}")


def pronoun_first(line: Line, person: Entity) -> Line:
    """With "he" for the name that opens it and "his" for the owner, where he was asked about."""
    forms, text = pronouns(gender(person), person.speech), line.text
    if text.startswith(f"{person.speech} "):
        text = forms["he"] + text.removeprefix(person.speech)
    elif forms["he"] not in stems(text):
        text = text.replace(f"{person.speech}'s ", f"{forms['his']} ")
    return replace(line, text=text)


def opening(text: str) -> str:
    return text.replace("'", " ").partition(" ")[0]


def deed_of(event: Event, world: World) -> str:
    return f"{past(event.action)} {names([*event.themes, *event.agents], world)}".strip()


@lru_cache(maxsize=64)
def _written(world: World, confessions: tuple[tuple[str, str], ...]) -> tuple[Line, ...]:
    within, found = lexicon_of(world).within, []
    for key, entity in world.entities.items():
        who = "me" if key == world.suspect else entity.speech
        for topic, fact in entity.facts.items():
            named = (key, *within(fact.text))
            found.append(Line(f"{who}, {topic}", fact.text, named, (key, topic), subject=key))
    confessed = dict(confessions)
    for event in world.events:
        cast = (*world.company(event), *event.themes, *event.manners, *filter(None, [event.place]))
        before = world.company(event)
        for text in sentences(" ".join(f"{event.details} {confessed.get(event.id, '')}".split())):
            line = Line(deed_of(event, world), text, (*cast, *within(text)), None, event.id)
            found.append(replace(line, subject=_meant(text, before, world)))
            before = (*within(text), *before)
    return (*found, *_reasons(world))


def _meant(text: str, keys: Sequence[str], world: World) -> str:
    """By an opening "He" or "She", if only one of these can be."""
    sex = PERSONAL.get(opening(text))
    people = {key for key in keys if world.entities[key].kind is Kind.PERSON} - {world.suspect}
    fitting = [key for key in people if sex and gender(world.entities[key]) in (sex, "")]
    return fitting[0] if len(fitting) == 1 else ""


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
