"""The particulars of a shared event, and the version of each that he gives.

That depends on his cover and on what he was told, and never on the truth.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from random import Random

import msgspec

from suspect_core.case.model import Event
from suspect_core.case.particulars import Particular, with_people
from suspect_core.deception.ledger import Claim, Version
from suspect_core.deception.parts import occasion, party
from suspect_core.deception.story import Story
from suspect_core.english.sentences import sentences
from suspect_core.reader.asking import ask_the_same
from suspect_core.reader.meaning import bearing
from suspect_core.resources.shipped import shipped
from suspect_core.speech.phrases import familiar, name, sentence
from suspect_core.state.state import State

REHEARSED = 0.82  # how surely an event's details must answer a question to leave no guess


@dataclass(frozen=True)
class _Stock:
    asked: tuple[str, ...]
    answers: tuple[str, ...]
    about: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


@lru_cache(maxsize=256)
def particulars_of(event: Event) -> tuple[Particular, ...]:
    """The writer's, and then those that any two could be asked."""
    written, stock = list(event.particulars), []
    for each in _stock_for(event):
        same = (n for n, own in enumerate(event.particulars) if ask_the_same(each.asked, own.asked))
        if (at := next(same, None)) is None:
            stock.append(each)
        else:  # the answer is the writer's, however it is asked for
            written[at] = replace(written[at], asked=(*written[at].asked, *each.asked))
    return (*written, *stock)


def version_given(state: State, suspect: str, event: str, asked: str) -> Claim | None:
    """His standing claim on a particular, which is named as in a Version."""
    claims = state.ledger.standing(suspect)
    return next(
        (
            c
            for c in claims
            if c.version and (c.version.occasion, c.version.asked) == (event, asked)
        ),
        None,
    )


def own_version(state: State, event: Event, particular: Particular) -> Claim:
    """Those who were there remember one answer. Liars each guess another, and keep to it."""
    key, asked = occasion(event), particular.asked[0]
    dice = Random(f"{state.settings.seed} {key} {asked}")
    answers = dice.sample(particular.answers, len(particular.answers))
    suspects = sorted(party(event) & state.seats.keys())
    guess = suspects.index(state.suspect) if state.story.lies_in(event) else 0
    version = Version(key, asked, answers[guess % len(answers)])
    given = version_given(state, state.suspect, key, asked)
    return given or as_claim(state.story, event, version)


def as_claim(story: Story, event: Event, version: Version) -> Claim:
    world = story.world
    text = with_people(version.answer, lambda k: "I" if k == world.suspect else name(k, world))
    text = sentence(familiar(text, world.company(event), world))
    return Claim(world.suspect, text, event.span, lie=bool(story.lies_in(event)), version=version)


def _stock_for(event: Event) -> Iterator[Particular]:
    people = dict(zip(("one", "other"), sorted(party(event)), strict=False))
    verb = event.action.split()[0]
    for stock in _stocks() if len(people) > 1 else ():
        suits = verb in (stock.about or (verb,)) and not (verb in stock.unless and event.themes)
        agreed = (bearing(stock.asked[0], "me", each) for each in sentences(event.details))
        if suits and (len(stock.answers) == 1 or max(agreed, default=0) < REHEARSED):
            answers = (with_people(a, lambda key: f"{{{people[key]}}}") for a in stock.answers)
            yield Particular(stock.asked, tuple(answers))


@cache
def _stocks() -> tuple[_Stock, ...]:
    return msgspec.convert(shipped("reply/particulars.yml"), tuple[_Stock, ...])
