"""The case that a player makes: what the words of a charge say, and what can be picked instead."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.english import thesaurus
from suspect_core.english.inflection import singular, stem, stems
from suspect_core.english.numbers import counted_in
from suspect_core.english.sentences import content
from suspect_core.english.tokens import split
from suspect_core.game.exhibits import item_meant, names_of
from suspect_core.game.likeness import head_word
from suspect_core.game.names import suspect_named
from suspect_core.moves.argument import Argument, Picks
from suspect_core.moves.reading import ORDERS, TALK, Intent, Part, Reading, Slot
from suspect_core.resources.wording import Wording
from suspect_core.resources.wordlists import table, words
from suspect_core.speech.narration import item_name
from suspect_core.state.state import State

says = Wording("game/argument.yml")

CONFESSION = "confession"  # can be cited like an item
MOST_PICKS = 12
_VERDICTS = (Intent.CHARGE, Intent.RELEASE)


def argues(part: Part) -> bool:
    """Whether a part that stands beside a charge is part of its case, and no move of its own."""
    return part.intent not in ORDERS or part.intent in (Intent.CITE_EVIDENCE, *_VERDICTS)


def accused_in(part: Part) -> list[str]:
    """The names in a charge or a release, without those in the grounds that follow a "you"."""
    names = []
    for phrase in (each for each in part.phrases if each.slot in (Slot.OBJECT, Slot.SUBJECT)):
        before = split(part.text[: phrase.start - part.start])
        after_you = before[before.index("you") :] if "you" in before else ()
        if words("motives", "grounds").isdisjoint(after_you):
            names.append(phrase.text)
    return names


def spoken_of(charge: Part, reading: Reading, state: State) -> str | None:
    """Whom "charge her" means: the first suspect of whom the message has said something."""
    named = any(suspect_named(name, state.file) for name in accused_in(charge))
    if named or "you" in split(charge.text):
        return None
    earlier = (part for part in reading.parts if part.start < charge.start)
    subjects = (name for part in earlier for name in part.said(Slot.SUBJECT))
    return next(filter(None, (suspect_named(name, state.file) for name in subjects)), None)


def argument_in(reading: Reading, state: State) -> Argument:
    parts = [part for part in reading.parts if _is_to_the_point(part)]
    cited = [key for part in parts for key in _cited(part, state)]
    return Argument(
        how=" ".join(text for part in parts for text in part.said(Slot.MEANS)),
        why=" ".join(text for part in parts for text in part.said(Slot.REASON)),
        evidence=tuple(dict.fromkeys(cited)),
        rest=tuple(_without_proof(part, state) for part in parts),
    )


def picks(state: State) -> Picks:
    """The things that the player has read or heard of, and motives that suit any case."""
    notes = (claim.text for claim in reversed(state.ledger.claims) if not claim.tacit)
    texts = (*(item.text for item in reversed(state.held)), state.case.briefing.text, *notes)
    things = {stem(head_word(name)): name for name in _things(state)}
    named: dict[str, str] = {}
    for name in (item_name(item) for item in state.held):
        if _is_tool(name):
            named[stem(head_word(name))] = name
    for seen in map(stems, texts):
        for word in sorted(seen & things.keys() - named.keys()):
            name = things[word]
            whole = content(name) <= seen and "my" not in stems(name)
            named[word] = name if whole else head_word(name)
    how = sorted(list(named.values())[:MOST_PICKS], key=head_word)
    return Picks(tuple(how), tuple(table("motives")["kinds"]))


def _things(state: State) -> Iterator[str]:
    """Without what the briefed deeds were done to. The charge may differ between variants."""
    proofs = (p for p in state.case.briefing.establishes if p.event and Role.THEME in p.roles)
    known = {key for proof in proofs for key in state.file.events[proof.event or ""].themes}
    things = (each for each in state.case.entities.values() if each.kind is Kind.THING)
    return (each.speech for each in things if each.id not in known)


def _is_tool(name: str) -> bool:
    """By its last two words, if they make one noun, or else by its last."""
    *before, noun = name.lower().split()
    kinds = thesaurus.kinds(" ".join((*before[-1:], singular(noun)))) or thesaurus.kinds(noun)
    return stem(noun) not in words("grammar", "any item") and bool(
        kinds & words("motives", "tools")
    )


def _is_to_the_point(part: Part) -> bool:
    """Courtesies are not, but "it was only an accident" may be."""
    return part.intent not in TALK or part.intent is Intent.MINIMISE


def _cited(part: Part, state: State) -> Iterator[str]:
    held, said = state.held, content(part.text)
    if "item" in said or part.intent is Intent.CITE_EVIDENCE:
        numbers = counted_in(" ".join(part.said(Slot.NUMBER)))
        yield from (held[number - 1].id for number in numbers if 0 < number <= len(held))
    names = part.said(Slot.EVIDENCE)
    if part.intent is Intent.CITE_EVIDENCE and not names:
        names = part.said(Slot.SUBJECT) or names_of(part)
    yield from filter(None, (_item(name, part, state) for name in names if name))
    for item in held:
        if any(_is_said(name, part) for name in (item_name(item), *item.synonyms)):
            yield item.id
    if not stems(part.text).isdisjoint(stems(table("motives")["confession"])):
        yield CONFESSION


def _item(name: str, part: Part, state: State) -> str | None:
    """The rest of a charge speaks of other things, so it is no guide to the item."""
    own = part if part.intent is Intent.CITE_EVIDENCE else replace(part, text=name)
    item = item_meant(own, name, state.held, state.file)
    return item.id if item else None


def _is_said(name: str, part: Part) -> bool:
    """Whole, and not as the means: a knife may be both the weapon and an item."""
    own = content(name)
    return bool(own) and own <= content(_less(part.text, part.said(Slot.MEANS)))


def _without_proof(part: Part, state: State) -> str:
    """Or to cite the petrol receipt would be to say how it was done."""
    return _less(part.text, [name for name in part.said(Slot.EVIDENCE) if _item(name, part, state)])


def _less(text: str, phrases: Sequence[str]) -> str:
    for phrase in phrases:
        text = text.replace(phrase, " ")
    return text
