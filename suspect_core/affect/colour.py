"""Puts his character and mood into a reply. The facts stay as they are, and stay first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.affect.speaker import Line, Manner, Speaker, Tone
from suspect_core.affect.temper import Temper
from suspect_core.case.persona import Stressor
from suspect_core.english.sentences import (
    contains,
    continued,
    fingerprint,
    sentences,
    spelt_out,
    words,
)
from suspect_core.moves.move import Act

LEAD_CHANCE = 0.06
HABIT_CHANCE = 0.3  # of a turn of phrase or a form of address that his writer gave him
HABIT_REST = 6  # sentences between one use of these and the next
LONG_REPLY = 45  # words; he adds no chatter to a longer one
SHORT_SENTENCE = 4  # words
REMEMBERED_SENTENCES = 80

# Other replies are set pieces, which are in his voice already.
FACTUAL = (Act.ANSWER, Act.UNKNOWN)
_AT_A_LOSS = (Act.CLARIFY, Act.FALLBACK, Act.REFUSE)  # only these can be blamed on a noise
_VERDICTS = (["yes"], ["no"])


def colour(text: str, act: Act, heard: str, speaker: Speaker) -> tuple[str, Temper]:
    """The reply as he says it, and his temper with the memory of having said it."""
    if not text:
        return text, speaker.temper
    manner = speaker.wordings.manners.get(speaker.tone, Manner())
    aside = sentences(_aside(text, act, heard, speaker))
    plain = [*(_without_preamble(text, speaker) if act in FACTUAL else sentences(text)), *aside]
    voiced = list(map(spelt_out, plain)) if speaker.wordings.formal else plain
    parts = _unrepeated(voiced, speaker)
    factual = act in FACTUAL and not speaker.temper.complying
    chosen = plain
    unadorned = parts[0]
    if factual and not aside and parts[0] == voiced[0] and _is_rested(speaker):
        if lead := _lead(parts[0], speaker, manner):
            parts[0], chosen = continued(lead, parts[0]), [*chosen, lead]
        elif address := _address(parts[0], speaker):
            parts[0], chosen = f"{parts[0][:-1]}, {address}.", [*chosen, address]
    temper = replace(
        speaker.temper,
        said=(*speaker.temper.said, *map(fingerprint, chosen))[-REMEMBERED_SENTENCES:],
        just_said=tuple(map(fingerprint, (unadorned, *parts)))[-REMEMBERED_SENTENCES:],
        refused=act is Act.REFUSE,
    )
    return " ".join(parts), temper


def _without_preamble(text: str, speaker: Speaker) -> list[str]:
    """Asked to repeat a concession, he gives its facts and does not squirm again."""
    lines = speaker.wordings.lines
    for preamble in (*lines[Line.CAUGHT], *lines[Line.CONFESS], *lines[Line.OWN_UP]):
        text = text.removeprefix(f"{preamble} ")
    return sentences(text)


def _lead(sentence: str, speaker: Speaker, manner: Manner) -> str | None:
    """His own turns of phrase take the place of his voice's, until he is upset."""
    own = _phrases(speaker) if speaker.tone in (Tone.WARM, Tone.EVEN) else ()
    leads, chance = (own, HABIT_CHANCE) if own else (manner.leads, LEAD_CHANCE)
    if not leads or words(sentence)[:1] in _VERDICTS or not speaker.chance("lead", chance):
        return None
    lead = speaker.pick(leads)
    return None if fingerprint(continued(lead, sentence)) in speaker.temper.just_said else lead


def _phrases(speaker: Speaker) -> tuple[str, ...]:
    bare = (phrase.rstrip(" ,.:;!") for phrase in speaker.persona.phrases)
    return tuple(f"{phrase[:1].upper()}{phrase[1:]}," for phrase in bare)


def _address(sentence: str, speaker: Speaker) -> str | None:
    """It ends a short sentence. After a long one it would sound like an item in a list."""
    forms = speaker.persona.address
    fits = sentence.endswith(".") and len(words(sentence)) <= 2 * SHORT_SENTENCE
    if not forms or not fits or not speaker.chance("address", HABIT_CHANCE):
        return None
    return speaker.pick(forms)


def _is_rested(speaker: Speaker) -> bool:
    habits = map(fingerprint, (*speaker.persona.address, *_phrases(speaker)))
    return set(habits).isdisjoint(speaker.temper.said[-HABIT_REST:])


def _aside(text: str, act: Act, heard: str, speaker: Speaker) -> str:
    """At most one thing that he adds, and nothing that he has said lately."""
    if speaker.temper.just_asked_for_lawyer and act is not Act.REFUSE:
        return speaker.line(Line.LAWYER)
    if act is Act.CONCEDE:
        return ""
    for options in _urges(text, act, heard, speaker):
        if fresh := speaker.fresh([option for option in options if option not in text]):
            return speaker.pick(fresh)
    return ""


def _urges(text: str, act: Act, heard: str, speaker: Speaker) -> Iterator[Sequence[str]]:
    """What he feels like adding, the most pressing first."""
    persona, temper = speaker.persona, speaker.temper
    complaints = speaker.wordings.stressors[temper.bother.value] if temper.bother else ()
    apt = not temper.confessed and (temper.bother is not Stressor.NOISE or act in _AT_A_LOSS)
    if apt and complaints and len(speaker.fresh(complaints)) == len(complaints):  # once is enough
        yield complaints
    if act not in FACTUAL or text.endswith("?") or len(words(text)) > LONG_REPLY:
        return
    if (pet := persona.pet_subject) and speaker.tone in (Tone.WARM, Tone.EVEN):
        prompted = any(contains(heard, word) for word in (pet.name, *pet.words))
        if prompted and not temper.confessed:
            yield pet.remarks


def _unrepeated(parts: list[str], speaker: Speaker) -> list[str]:
    """If the first thing of substance is what he has just said, he owns up to that."""
    seen = set(speaker.temper.just_said)
    long = (
        at
        for at, each in enumerate(parts)
        if len(words(each)) > SHORT_SENTENCE or each.endswith("?")
    )
    at = next(long, None)
    if at is None or fingerprint(parts[at]) not in seen:
        return parts
    return [*parts[:at], _owned_up(parts[at], seen, speaker), *parts[at + 1 :]]


def _owned_up(sentence: str, seen: set[int], speaker: Speaker) -> str:
    leads = speaker.wordings.lines[Line.AGAIN if sentence.endswith("?") else Line.AS_SAID]
    verdict, _, rest = sentence.partition(", ")
    if words(verdict) in _VERDICTS and rest.startswith("I "):  # "Yes, as I said, I did."
        options = [continued(f"{verdict},", continued(lead, rest)) for lead in leads]
    else:
        options = [continued(lead, sentence) for lead in leads]
    return speaker.pick(
        [option for option in options if fingerprint(option) not in seen] or options
    )
