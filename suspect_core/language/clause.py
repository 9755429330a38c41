"""The logical structure of one question or statement, before its references are resolved."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum

from suspect_core.language import thesaurus
from suspect_core.language.inflection import lemma, singular
from suspect_core.language.nouns import category
from suspect_core.language.times import Point
from suspect_core.language.verbs import known_verbs, senses
from suspect_core.language.wordlists import labels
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
    owners: tuple[str, ...] = ()  # entities named before its head: "the inn's alarm"
    described: bool = False  # not by its own name
    name: bool = False  # it looks like a proper name
    relative: Clause | None = None  # "the man who sold it"

    @property
    def strange(self) -> bool:
        return not (self.ids or self.pronoun or self.deeds or self.events)

    @property
    def said(self) -> str:
        return f"{self.determiner} {self.words}".strip()

    @property
    def head(self) -> str:
        return singular(self.words.lower().rpartition(" ")[2])

    @property
    def is_pronoun(self) -> bool:
        """“Him” is one; “the man” only points like one."""
        return self.words in labels("grammar", "pronouns")

    @property
    def concrete(self) -> bool:
        """Whether the words are such as a case could hold: "a knife", but not "a hurry"."""
        if self.name:
            return True
        misread_verb = not (self.determiner or self.link) and lemma(self.head) in known_verbs()
        noun = thesaurus.is_noun(self.head) or not thesaurus.is_word(self.head)
        return noun and bool(category(self.head)) and not misread_verb


YOU = Mention("you", pronoun="you")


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

    @property
    def mine(self) -> bool:
        """Whether he is the subject."""
        return self.subject is not None and self.subject.pronoun == "you"

    @property
    def others(self) -> tuple[Mention, ...]:
        return tuple(mention for mention in self.phrases if mention.pronoun != "you")

    @property
    def strangers(self) -> tuple[Mention, ...]:
        asked = (self.asked,) if self.asked and self.asked.words else ()
        return tuple(mention for mention in (*self.phrases, *asked) if mention.strange)

    @property
    def verb(self) -> str:
        return self.verbs[0] if self.verbs else ""

    @property
    def sense(self) -> str:
        """Of a light verb, as in data/verbs.yml."""
        return senses().get(self.verb, "")

    @property
    def asked_link(self) -> str:
        return self.asked.link if self.asked else ""

    @property
    def asked_noun(self) -> str:
        return self.asked.words if self.asked else ""

    @property
    def dated(self) -> bool:
        return any(point.dated for _, point in self.times)

    @property
    def clocked(self) -> bool:
        return any(point.clock is not None or point.delta for _, point in self.times)

    @property
    def has_body(self) -> bool:
        """Whether it holds more than a question word, an auxiliary and a subject."""
        said = self.mentions or self.times or self.topic or self.qualities or self.link
        return bool(said) or self.verb not in ("", "be", "have") or self.marked("alone", "order")

    def points(self, *pronouns: str) -> bool:
        return any(mention.pronoun in pronouns for mention in self.phrases)

    def marked(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    def with_marks(self, *marks: str) -> Clause:
        return replace(self, marks=self.marks | {*marks})

    def with_mentions(self, *more: Mention) -> Clause:
        return replace(self, mentions=(*self.mentions, *more))

    def swapping(self, old: Mention, new: Mention) -> Clause:
        mentions = tuple(new if mention is old else mention for mention in self.mentions)
        return replace(
            self, subject=new if self.subject is old else self.subject, mentions=mentions
        )
