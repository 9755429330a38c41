"""His sentences: facts, details, motives and confessions, found by what they mean."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.polarity import verdict
from suspect_core.english.inflection import past, stems
from suspect_core.english.sentences import content, continued, fingerprint, sentences
from suspect_core.moves.move import Act, Said, Source, Told
from suspect_core.moves.reading import Intent, Tone
from suspect_core.reader.meaning import bearing, likeness
from suspect_core.speech.phrases import names, sentence
from suspect_core.speech.sentences import reasons

SHORTLIST = 5  # sentences put to the judge
# How strongly a sentence must bear on a question: one on the matter in hand, and any other.
IN_HAND, ELSEWHERE, CERTAIN = 0.55, 0.8, 0.88


@dataclass(frozen=True)
class Line:
    about: str  # for the judge: "me, job", "sold the vase"
    text: str
    entities: tuple[str, ...] = ()  # that it speaks of
    fact: tuple[str, str] | None = None
    event: str | None = None
    made_up: bool = False


@dataclass(frozen=True)
class Found:
    line: Line
    bearing: float


@lru_cache(maxsize=64)
def lines_of(world: World, confessions: tuple[tuple[str, str], ...]) -> tuple[Line, ...]:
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
        for text in sentences(f"{event.details} {confessed.get(event.id, '')}".strip()):
            found.append(
                Line(deed_of(event, world), text.strip(), (*cast, *within(text)), None, event.id)
            )
    for reason, motive in world.motives.items():
        text = sentence(motive if motive.startswith("I ") else reasons([motive]))
        found += [Line(reason, text, within(motive))] * motive.startswith("I ")
    return tuple(found)


def deed_of(event: Event, world: World) -> str:
    return f"{past(event.action)} {names([*event.themes, *event.agents], world)}".strip()


def best(
    question: Question, events: Sequence[Event], mind: Mind, more: Sequence[Line] = ()
) -> Found | None:
    """The sentence that answers the question. `events` are those that it is about."""
    context, text = mind.context, question.part.text
    held = [Line("me", each, made_up=True) for each in context.last_lines]
    written = lines_of(mind.world, mind.confessions)
    pool = {
        line.text: line for line in (*held, *more, *written) if _may_answer(line, question, mind)
    }
    ids, asked = {event.id for event in events}, _content(question)

    def in_hand(line: Line) -> bool:
        named = line.fact is not None and line.fact[0] in question.entities
        leaning = line.text in context.last_lines and not question.period.timings
        return named or leaning or line.event in ids

    def promise(line: Line, like: float) -> float:
        shared = len(asked & stems(f"{line.about} {line.text}")) / max(1, len(asked))
        return like + 0.3 * shared + 0.2 * (in_hand(line) or line in more)

    lines = list(pool.values())
    scores = list(map(promise, lines, likeness(text, [f"{e.about}: {e.text}" for e in lines])))
    ranked = sorted(zip(scores, lines, strict=True), key=lambda pair: -pair[0])[:SHORTLIST]
    judged = []
    for score, line in ranked:
        found = Found(line, bearing(text, line.about, line.text))
        least = IN_HAND if in_hand(line) else 0.7 if line in more else ELSEWHERE
        if found.bearing >= least and score > 0.25:
            stale = 0.5 * (is_stale(line, mind) and not question.polar)
            judged.append((found.bearing + 0.5 * score - stale - 0.1 * line.made_up, found))
    return max(judged, key=lambda pair: pair[0])[1] if judged else None


def answered(
    question: Question,
    events: Sequence[Event],
    mind: Mind,
    more: Sequence[Line],
    against_denial: bool,
) -> Said | None:
    """No denial may contradict a sentence of his, but only a sure one takes a denial's place."""
    found = best(question, events, mind, more)
    if found is None:
        return None
    said, strength = answer_with(found, question, mind), found.bearing
    if against_denial:
        blames = question.part.tone is Tone.ACCUSING or question.intent is Intent.ACCUSE
        unfit = question.period.timings or (blames and not found.line.event)
        open_ = question.polar and said.agrees is None
        if (
            strength < CERTAIN
            or unfit
            or open_
            or (found.line.made_up and not is_stale(found.line, mind))
        ):
            return None
    elif is_stale(found.line, mind) and not question.polar:
        if strength < CERTAIN or question.intent in (Intent.ASK_ABOUT, Intent.ASK_MORE):
            return None
    return replace(said, to_hand=tuple(e.text for e in more)) if found.line in more else said


def is_stale(line: Line, mind: Mind) -> bool:
    """Whether he has only just said it."""
    return fingerprint(line.text) in mind.context.recited[-4:]


def recite(lines: Sequence[Line], mind: Mind, yes: bool | None = None) -> Said:
    text = " ".join(sentence(line.text) for line in lines)
    if yes is not None:
        text = continued("Yes," if yes else "No,", text)
    same = (each for each in lines_of(mind.world, mind.confessions) if _same_matter(each, lines[0]))
    return Said(
        text,
        Act.ANSWER,
        tuple(Told(line.event, (Role.ACTION,)) for line in lines if line.event),
        tuple(line.fact for line in lines if line.fact),
        tuple(key for line in lines for key in _named(line, mind.world)),
        Source.MADE_UP if lines[0].made_up else Source.PROSE,
        agrees=yes,
        recited=tuple(line.text for line in lines),
        to_hand=tuple(each.text for each in same),
    )


def answer_with(found: Found, question: Question, mind: Mind) -> Said:
    line = found.line
    said = recite([line], mind, verdict(question, line.about, line.text, mind.world))
    return (
        replace(said, agrees=not said.agrees)
        if question.negated and said.agrees is not None
        else said
    )


def untold(mind: Mind, keys: Sequence[str] = (), events: Sequence[str] = ()) -> Iterator[Line]:
    """What he has yet to say of these entities and events."""
    for line in lines_of(mind.world, mind.confessions):
        fits = line.event in events or (line.fact is not None and line.fact[0] in keys)
        if fits and fingerprint(line.text) not in mind.context.recited:
            yield line


def mentioning(question: Question, mind: Mind) -> list[Line]:
    """The sentences that hold the very noun which the question asks about."""
    heads = {each.head for each in question.nouns if each.words and not each.pointer}
    lines = lines_of(mind.world, mind.confessions)
    held = (Line("me", each, made_up=True) for each in mind.context.last_lines)
    found = {line.text: line for line in (*held, *lines) if heads & stems(line.text)}
    return list(found.values())


def named_first(line: Line, world: World) -> Line:
    """With the name for its opening "He", where the question did not give it."""
    first, _, rest = line.text.partition(" ")
    pronoun, _, verb = first.partition("'")
    if line.fact is None or pronoun not in ("He", "She", "It"):
        return line
    return replace(line, text=f"{world.entities[line.fact[0]].speech}{' is' * bool(verb)} {rest}")


def _may_answer(line: Line, question: Question, mind: Mind) -> bool:
    """What he says of one person answers nothing about another."""
    world = mind.world
    people = [each for each in question.of_kind(Kind.PERSON, world) if each.pointer != "they"]
    if line.made_up:
        return not (people and not people[0].pointer) or line.text in mind.context.last_lines[:1]
    if any(each.name and each.head not in stems(line.text) for each in question.strangers):
        return False
    if line.text in mind.context.last_lines and all(each.pointer for each in people):
        return True
    things = [
        key for each in question.nouns if not each.pointer for key in (*each.ids, *each.owners)
    ]
    apart = (
        things and {*things}.isdisjoint(line.entities) and line.text not in mind.context.last_lines
    )
    if apart and not _content(question) & stems(f"{line.about} {line.text}"):
        return False
    if people:
        return any(key in line.entities for each in people for key in each.ids)
    owner = world.entities[line.fact[0]] if line.fact else None
    of_another = owner is not None and owner.kind is Kind.PERSON and owner.id != world.suspect
    if of_another and question.subject is None and question.intent is not Intent.ASK_DOER:
        return bool(question.strangers) and bool(_content(question) & stems(line.text))
    return True


def _content(question: Question) -> frozenset[str]:
    return content(" ".join(phrase.text for phrase in question.part.phrases))


def _named(line: Line, world: World) -> tuple[str, ...]:
    return (*(line.fact[:1] if line.fact else ()), *lexicon_of(world).within(line.text))


def _same_matter(one: Line, other: Line) -> bool:
    return one.event == other.event if other.event else one == other
