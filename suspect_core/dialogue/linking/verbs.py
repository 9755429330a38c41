"""Ties the verbs of a question to the actions of a World."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import mended
from suspect_core.english.inflection import conjugations, lemma, lemmas, stems
from suspect_core.english.tokens import split, standard
from suspect_core.english.verbs import known_verbs, senses
from suspect_core.moves.reading import Part, Slot
from suspect_core.resources.wordlists import among, labels, listed, table, words

_PARTICLES = ("down", "up", "out", "off", "away")


def verb_of(said: Sequence[str], world: World) -> str:
    """Of "did you go and buy", the verb that says most."""
    actions = {event.action for event in world.events}
    verbs = [_base(text, actions) for text in said if text.lower() not in _PARTICLES]
    slight = senses().keys() | words("verbs", "starting") | words("verbs", "ending")
    return next((verb for verb in verbs if verb not in slight), verbs[-1] if verbs else "")


def implied(part: Part) -> str:
    """“Were you asleep?” asks whether he slept."""
    states, said = labels("verbs", "states"), stems(" ".join(part.said(Slot.QUALITY, Slot.PLACE)))
    return next((states[word] for word in sorted(said & states.keys())), "")


def _base(text: str, actions: set[str]) -> str:
    first, *rest = [word for word in standard(split(text)) if word != ","] or [""]
    if not lemmas(first):
        forms = {form: verb for verb in actions for form in conjugations(verb.split()[0])}
        first = mended(first + "g" * first.endswith("in"), {*forms, *known_verbs()})
        first = forms.get(first, first).partition(" ")[0]
    sound = _homophones().get(first, "")  # "did you steel it?"
    first = sound if sound in actions and lemma(first) not in known_verbs() else first
    first = first if first in actions else lemma(first)
    rest = [word for word in rest if not among(word, "determiners") or word == "a"]
    longest_first = (" ".join((first, *rest[:size])) for size in range(len(rest), 0, -1))
    return next((verb for verb in longest_first if verb in actions | known_verbs()), first)


@cache
def _homophones() -> dict[str, str]:
    pairs = [pair.split() for pair in listed(table("spelling")["homophones"])]
    return {one: other for a, b in pairs for one, other in ((a, b), (b, a))}
