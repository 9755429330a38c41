"""The logical structure of one question or statement, before its references are resolved."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.language.times import Point
from suspect_core.query.model import Focus


class Mood(str, Enum):
    QUESTION = "question"
    STATEMENT = "statement"
    FRAGMENT = "fragment"  # "And on Tuesday?"
    ASIDE = "aside"  # an order, or what the interviewer says of themselves
    TALK = "talk"  # matched a node of the dialogue graph


@dataclass(frozen=True)
class Mention:
    """A noun phrase. With no ids, pronoun, deeds or events, it names nothing he knows."""

    words: str
    determiner: str = ""
    link: str = ""  # its preposition
    pronoun: str = ""  # a label under pronouns or pointers in data/grammar.yml
    ids: tuple[str, ...] = ()  # the entities that it may name
    spare: tuple[str, ...] = ()  # those that it names less well
    deeds: tuple[str, ...] = ()  # the verbs whose doing it may name: "sell" for "the sale"
    events: tuple[str, ...] = ()  # those that the writer called so
    owners: tuple[str, ...] = ()  # entities named before its head: "the gallery's alarm"
    described: bool = False  # not by its own name
    name: bool = False  # it looks like a proper name
    relative: Clause | None = None  # "the man who sold it"

    @property
    def strange(self) -> bool:
        return not (self.ids or self.pronoun or self.deeds or self.events)

    @property
    def said(self) -> str:
        return f"{self.determiner} {self.words}".strip()


@dataclass(frozen=True)
class Clause:
    text: str = ""
    mood: Mood = Mood.FRAGMENT
    words: str = ""  # its own part of the text, in standard words
    focus: Focus | None = None  # None asks for yes or no, or is a fragment
    asked: Mention | None = None  # the question word's own noun and preposition: "in which city"
    aux: str = ""  # be, do, have or modal
    present: bool = False
    subject: Mention | None = None
    verbs: tuple[str, ...] = ()  # one verb, with and without its particles
    ongoing: bool = False
    mentions: tuple[Mention, ...] = ()
    topic: str = ""  # asks for a fact: "residence"
    qualities: tuple[str, ...] = ()  # adjectives and numbers said of something
    content: tuple[str, ...] = ()  # the words of an embedded clause: "...that it had arrived"
    purpose: Clause | None = None  # "to sell it", "about selling it"
    times: tuple[tuple[str, Point], ...] = ()  # each after the word before it
    link: str = ""  # before, after, while, until or at: to the anchor, or else to the last events
    anchor: Clause | None = None
    marks: frozenset[str] = frozenset()  # labels under marks and phases in data/grammar.yml
    pick: int | None = None
    options: tuple[Clause, ...] = ()  # what follows each "or"
    also: tuple[Clause, ...] = ()  # what follows each "and"
    premises: tuple[Clause, ...] = ()  # said first, to set the scene
    node: str | None = None

    @property
    def phrases(self) -> tuple[Mention, ...]:
        return tuple(filter(None, (self.subject, *self.mentions)))

    @property
    def entities(self) -> tuple[str, ...]:
        inner = (key for part in (self.anchor, self.purpose) if part for key in part.entities)
        return (*(key for m in self.phrases for key in (*m.ids, *m.owners)), *inner)
