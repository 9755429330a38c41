"""A cursor over the words of one piece, and the clause that is being built from them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from suspect_core.language.clause import Clause
from suspect_core.language.grammar.noun_phrases import is_content
from suspect_core.language.grammar.verb_phrases import Form, form_of
from suspect_core.language.inflection import singular
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.verbs import senses
from suspect_core.language.wordlists import among, labels
from suspect_core.language.words import Word

_BEFORE_A_TIME = ("around", "about", "the", "at", "on", "whole")
_ROOT = 5  # letters that "insured" and "insurance" share


@dataclass
class Reader:
    words: list[Word]
    lexicon: Lexicon
    inner: Callable[[Sequence[Word]], Clause]  # reads a clause within this one
    clause: Clause = field(default_factory=Clause)
    at: int = 0
    link: str = ""  # a preposition that waits for its noun
    phrase_end: int = -1  # where the last noun phrase ended
    passive: bool = False
    inverted: bool = False

    def word(self, ahead: int = 0) -> Word:
        at = self.at + ahead
        return self.words[at] if 0 <= at < len(self.words) else Word("")

    def peek(self, ahead: int = 0) -> str:
        return self.word(ahead).text

    def form(self, ahead: int = 0) -> Form:
        return form_of(self.word(ahead), self.lexicon)

    def is_content(self, ahead: int = 0) -> bool:
        return is_content(self.peek(ahead), self.lexicon)

    def advance(self, count: int = 1) -> bool:
        """True, as a step returns that has read something."""
        self.at += count
        return True

    def mark(self, mark: str) -> None:
        self.clause = self.clause.with_marks(mark)

    def rest(self, skip: int = 0) -> Clause:
        """Reads all that is left as a clause of its own."""
        left, self.at = self.words[self.at + skip :], len(self.words)
        return self.inner(left)

    def time_ahead(self, skip: int) -> bool:
        left = self.words[self.at + skip :]
        said = (w for w in left if w.text not in _BEFORE_A_TIME and not among(w.text, "idle"))
        return next(said, Word("")).point is not None

    def wanted(self) -> Form:
        """The forms in which the main verb may still come."""
        clause = self.clause
        if clause.verbs:
            light = senses().get(clause.verbs[-1]) in ("be", "go", "return")
            return Form.GERUND if light or self.link else Form.NONE
        if self.link:
            return Form.GERUND
        if clause.aux in ("be", "have"):
            return Form.GERUND | Form.PARTICIPLE
        if clause.aux and not clause.subject and not clause.focus:
            return Form.BASE if self.peek(-1) == "not" else Form.NONE
        return Form.ANY

    def topic_of(self, word: str) -> str:
        """A general topic, or one of the case's own."""
        if word in labels("nouns", "topics"):
            return labels("nouns", "topics")[word]
        for topic in sorted(self.lexicon.topics):
            akin = (
                word.endswith("ed")
                and len(word) > _ROOT + 1
                and word[:-2] == topic[: len(word) - 2]
            )
            if singular(topic) == singular(word) or akin:
                return topic
        return ""
