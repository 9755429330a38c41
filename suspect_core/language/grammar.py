"""Reads one clause from left to right. Any focus combines with any conditions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.language import thesaurus, verb_phrases
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.inflection import lemmas, singular
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.mentions import mentions
from suspect_core.language.noun_phrases import is_content, phrase_end
from suspect_core.language.nouns import SYNONYM, category
from suspect_core.language.verb_phrases import Form, form_of
from suspect_core.language.verbs import known_verbs, named_classes, senses
from suspect_core.language.wordlists import labels, table, words
from suspect_core.language.words import Word, closed, unjoined
from suspect_core.query.model import Focus

DEEPEST = 4  # clauses within clauses
_SUBJECTS = ("you", "he", "she", "they", "it", "i", "we")
_TAILS = ("behind", "near", "of", "to", "at", "in", "on", "from", "by", "for", "outside", "about")


def parse(piece: Sequence[Word], lexicon: Lexicon, depth: int = 0) -> Clause:
    return _Reader(list(piece), lexicon, depth).read() if depth <= DEEPEST else Clause()


def label(section: str, word: str) -> str:
    return labels("grammar", section).get(word, "")


class _Reader:
    def __init__(self, piece: list[Word], lexicon: Lexicon, depth: int) -> None:
        self.words, self.lexicon, self.depth = piece, lexicon, depth
        self.clause = Clause()
        self.at = 0
        self.link = ""  # a preposition that waits for its noun
        self.passive = False
        self.inverted = False
        self.ordering = False

    def read(self) -> Clause:
        steps = (
            self.time,
            self.conjunction,
            self.telling,
            self.anchor,
            self.question_word,
            self.auxiliary,
            self.embedded,
            self.verb,
            self.mark,
            self.preposition,
            self.pronoun,
            self.noun_phrase,
        )
        while self.at < len(self.words):
            if not any(step() for step in steps):
                self.at += 1
        return self.finished()

    # What is under the reader's eye

    def peek(self, ahead: int = 0) -> str:
        at = self.at + ahead
        return self.words[at].text if 0 <= at < len(self.words) else ""

    def set(self, **changes: object) -> None:
        self.clause = replace(self.clause, **changes)  # type: ignore[arg-type]

    def add_mark(self, mark: str) -> None:
        self.set(marks=self.clause.marks | {mark})

    def rest(self, skip: int = 0) -> Clause:
        """Reads all that is left as a clause of its own."""
        left, self.at = self.words[self.at + skip :], len(self.words)
        return parse(left, self.lexicon, self.depth + 1)

    def advance(self, count: int = 1) -> bool:
        self.at += count
        return True

    def time_ahead(self, skip: int) -> bool:
        idle = words("grammar", "idle") | {"around", "about", "the", "at", "on", "whole"}
        left = (word for word in self.words[self.at + skip :] if word.text not in idle)
        return bool((first := next(left, None)) and first.point)

    # One step for each kind of word

    def time(self) -> bool:
        point = self.words[self.at].point
        if point is None:
            return False
        onward = (self.peek(1), self.peek(2)) == ("on", "") and self.link == "from"
        opens = self.peek(1) in ("onwards", "onward") or onward
        link = "from" if opens else self.link or ("like" if self.peek(-1) == "like" else "")
        self.set(times=(*self.clause.times, (link, point)))
        self.link = ""
        self.at += 1
        relative = point.step is not None or point.delta or (point.part and not point.dated)
        begun = self.clause.subject or self.clause.focus or self.clause.aux
        gerund = self.peek().endswith("ing") and bool(point.delta)
        follows = (
            gerund
            or self.peek() == "of"
            or (
                (begun or point.delta or point.step)
                and self.peek() in ("the", "your", "you", "that", "he", "she")
            )
        )
        if (
            (point.step or point.delta)
            and self.peek() in ("it", "this", "that")
            and not self.peek(1)
        ):
            self.at += 1
        if relative and follows and self.peek(1) and not self.time_ahead(1):
            self.set(link="at", anchor=self.rest(self.peek() == "of"))
        return True

    def conjunction(self) -> bool:
        word, clause = self.peek(), self.clause
        if word not in ("and", "or"):
            return False
        begun = (
            clause.topic
            or clause.phrases
            or clause.verbs
            or clause.times
            or clause.link
            or clause.marks
        )
        ranged = any(link in ("between", "from") for link, _ in clause.times)
        pair = "you" in (self.peek(-1), self.peek(1)) and not (
            self.peek(1) == "you" and clause.verbs
        )
        if self.time_ahead(1) and clause.times and (word == "and" or ranged):
            self.link = word
        elif word == "or" and self.peek(-1) in ("before", "after") and label("links", self.peek(1)):
            self.ordering = True
        elif begun and self.peek(1) and not (pair and word == "and"):
            other = self.rest(1)
            inner = (replace(other, options=(), also=()), *other.options, *other.also)
            self.set(**{"options" if word == "or" else "also": inner})
            return True
        elif word == "and" and not self.at:
            self.add_mark("and")
        return self.advance()

    def telling(self) -> bool:
        if self.peek() != "tell" or self.clause.subject or self.clause.aux:
            return False
        self.set(mood=Mood.QUESTION)
        if self.peek(1) in ("if", "whether"):
            return self.advance(2)
        if self.peek(1) == "about":
            self.set(focus=Focus.ACCOUNT)
            return self.advance(2)
        self.add_mark("told")
        return self.advance()

    def anchor(self) -> bool:
        word, clause = self.peek(), self.clause
        begun = clause.focus or clause.verbs or (clause.aux and clause.subject)
        link = "while" if word == "when" and begun and self.peek(1) else label("links", word)
        if link and word not in ("before", "after") and label("question words", self.peek(1)):
            return self.advance()  # "during how long"
        if not link or (word == "next" and self.peek(1) == "to"):
            return False
        if self.peek(1) == "or" and label("links", self.peek(2)):
            return self.advance()
        if self.time_ahead(1) and word not in ("later", "earlier", "next"):
            self.link = "" if link == "while" else link
            return self.advance()
        self.set(link=link)
        if self.ordering:
            self.add_mark("order")
        following = self.peek(1)
        bare = (
            word not in ("before", "after", "while", "until", "since", "when")
            or following == "been"
        )
        if bare or not following or following == "or" or label("question words", following):
            return self.advance()
        if (
            following in ("that", "this", "then")
            and not is_content(self.peek(2), self.lexicon)
            and self.peek(2) not in words("grammar", "plain")
        ):
            return self.advance(2)
        anchor = self.rest(1)
        self.set(anchor=replace(anchor, options=()), options=anchor.options)
        return True

    def question_word(self) -> bool:
        word, clause = self.peek(), self.clause
        focus = label("question words", word)
        if not focus:
            return False
        if clause.mentions or (clause.subject and not clause.subject.pronoun):
            if word in ("who", "which", "where") and self.peek(1) and self.peek(-1) not in closed():
                return self.relative(1)
        if clause.verbs and self.peek(1) and (clause.focus or (clause.aux and self.inverted)):
            return self.embed()
        if clause.focus not in (None, Focus.ACCOUNT):
            return self.advance()
        self.set(focus=Focus(focus), mood=Mood.QUESTION, asked=Mention("", link=self.link))
        self.link = ""
        self.at += 1
        if clause.verbs:
            self.add_mark("in situ")
        if word == "howmany":
            self.add_mark("things")
        if word in ("what", "which", "whose", "howmany"):
            self.asked_noun(word)
        return True

    def asked_noun(self, word: str) -> None:
        self.at += self.peek() in ("other", "else") and not self.add_mark("else")  # type: ignore[func-returns-value]
        while (
            self.peek() in words("grammar", "idle")
            and not is_content(self.peek(), self.lexicon)
            and (self.peek(1) not in closed() or self.peek(1) == "people")
        ):
            self.at += 1
        if self.peek() == "people":
            self.add_mark("people")
            self.at += 1
        elif topic := self.topic_of(self.peek()):
            self.set(topic=topic, present=self.peek(1) == "costs")
            self.at += 1
            return
        if not is_content(self.peek(), self.lexicon) or self.finite_verb():
            return
        end = phrase_end(self.words, self.at, self.lexicon, Form.FINITE)
        run, self.at = self.words[self.at : end], end
        found = mentions(run, "", self.lexicon)[0]
        role = label("role nouns", singular(run[-1].text))
        link = self.clause.asked.link if self.clause.asked else ""
        kind = self.lexicon.world.entities[found.ids[0]].kind if found.ids else None
        role = role or {Kind.PLACE: "place", Kind.PERSON: "agent"}.get(kind or Kind.THING, "")
        generic = bool(label("role nouns", singular(run[-1].text)))
        if found.strange and not generic:
            sort = category(singular(run[-1].text))
            generic = not sort or run[-1].text in words("grammar", "epithets")
            role = (
                "agent"
                if run[-1].text in words("grammar", "epithets")
                else {"person": "agent", "place": "place"}.get(sort, "")
            )
        generic = generic or bool(found.pronoun)
        role = role or {"person": "agent", "he": "agent", "she": "agent", "there": "place"}.get(
            found.pronoun, ""
        )
        self.set(
            asked=Mention(run[-1].text, link=link, pronoun="one")
            if generic
            else replace(found, link=link)
        )
        if word == "howmany" and role == "agent":
            self.add_mark("people")
        elif role and word not in ("howmany", "whose"):
            self.set(focus=Focus(role))
        elif word == "whose":
            self.set(focus=Focus.THEME)

    def finite_verb(self) -> bool:
        word = self.words[self.at]
        noun = word.text in self.lexicon.names or label("auxiliaries", self.peek(1))
        return not noun and bool(form_of(word, self.lexicon) & (Form.PAST | Form.THIRD))

    def auxiliary(self) -> bool:
        word, clause = self.peek(), self.clause
        aux = label("auxiliaries", word)
        if not aux or (clause.verbs and aux != "be"):
            return False
        if clause.verbs:
            return self.embed() if clause.mentions else self.advance()
        if aux in ("do", "have") and (clause.aux or clause.subject):
            # "What did you do", "you have a gun": nothing else is left to be the verb.
            later = self.words[self.at + 1 : self.at + 4]
            wanted = Form.PARTICIPLE if aux == "have" else Form.BASE
            helps = next(
                (
                    w
                    for w in later
                    if w.text not in words("grammar", "idle") | {"not", "never", "ever"}
                ),
                None,
            )
            if not (
                helps
                and clause.aux != "do"
                and (
                    helps.text in ("been", "have" if aux == "do" else "")
                    or (helps.text not in closed() and form_of(helps, self.lexicon) & wanted)
                )
            ):
                return False
        first = not clause.aux
        if first and not clause.subject and not clause.focus:
            self.inverted = True
        present = word in words("grammar", "present") or word in ("would", "could", "have", "has")
        self.set(
            aux=aux,
            present=present and (first or (clause.present and aux == "be" and word != "been")),
        )
        return self.advance()

    def embedded(self) -> bool:
        word, clause = self.peek(), self.clause
        if word == "because" and self.peek(1):
            self.set(purpose=self.rest(1))
            return True
        if word in ("if", "whether"):
            return self.embed() if clause.verbs else self.advance()
        after_noun = self.peek(-1) not in closed() and self.last_phrase() is not None
        after_noun = (
            after_noun
            and self.peek(-1) not in words("grammar", "idle")
            and self.last_phrase_ends_here()
        )
        if word == "that" and self.peek(1):
            following = self.words[self.at + 1]
            finite = (
                form_of(following, self.lexicon) & (Form.PAST | Form.THIRD)
                and following.text not in self.lexicon.names
            )
            if after_noun and (
                finite or following.text in _SUBJECTS or label("auxiliaries", following.text)
            ):
                return self.relative(1)
            if clause.verbs and following.text in (*_SUBJECTS, "the"):
                return self.embed()
        if word in ("you", "he", "she") and after_noun and self.at + 1 < len(self.words):
            following = self.words[self.at + 1]
            finite = form_of(following, self.lexicon) & Form.PAST or following.text in (
                "were",
                "was",
            )
            if (
                finite
                and (clause.verbs or clause.focus or clause.aux)
                and clause.asked is not self.last_phrase()
            ):
                return self.relative(0)
        return False

    def embed(self) -> bool:
        if self.clause.mentions and self.clause.mentions[-1].pronoun == "it":
            self.set(mentions=self.clause.mentions[:-1])
        left = [word.text for word in self.words[self.at :] if is_content(word.text, self.lexicon)]
        if not (self.clause.focus or self.clause.aux or self.clause.topic) and (
            topics := [*filter(None, map(self.topic_of, left))]
        ):
            self.set(
                topic=topics[0],
                verbs=(),
                mentions=(),
                focus=Focus.THEME if "what" in (w.text for w in self.words) else None,
            )
        times = tuple(("", word.point) for word in self.words[self.at :] if word.point)
        self.set(content=tuple(left), times=self.clause.times or times)
        self.at = len(self.words)
        return True

    def relative(self, skip: int) -> bool:
        head, clause = self.last_phrase(), self.clause
        if head is None:
            return self.advance()
        end = len(self.words)
        if head is clause.subject and clause.aux == "do":  # the main verb is still to come
            verbs = [
                n
                for n in range(self.at + skip + 2, end)
                if self.words[n].text not in closed()
                and form_of(self.words[n], self.lexicon) & Form.BASE
            ]
            end = verbs[-1] if verbs else end
        inner = parse(self.words[self.at + skip : end], self.lexicon, self.depth + 1)
        self.at = end
        self.replace_last(replace(head, relative=inner))
        return True

    def verb(self) -> bool:
        word, clause = self.words[self.at], self.clause
        infinitive = word.text == "to" and self.at + 1 < len(self.words)
        if infinitive:
            following = self.words[self.at + 1]
            if not verb_phrases.after_to(following, self.peek(2), self.lexicon):
                return False
            if clause.verbs or clause.mentions or not (clause.subject or clause.focus):
                self.set(purpose=replace(self.rest(1), mood=Mood.STATEMENT))
                return True
            return self.advance()
        form = form_of(word, self.lexicon)
        if not form & self.wanted() or not verb_phrases.acts_as_verb(
            self.words, self.at, form, clause, self.lexicon
        ):
            return False
        if (
            self.link
            and clause.verbs
            and not (senses().get(clause.verbs[0]) == "be" and self.link != "for")
        ):
            link, self.link = self.link, ""
            self.set(purpose=replace(self.rest(), link="about" if link in ("about", "of") else ""))
            return True
        self.link = ""
        verbs, self.words, link = verb_phrases.read(self.words, self.at, self.lexicon)
        self.at += 1
        if phase := label("phases", verbs[-1]):
            if verbs == ("stop",) and self.peek() in ("for", "off"):
                verbs = ("be",)
            elif len(verbs) == 1 and verbs[0] not in self.lexicon.actions:
                self.add_mark(phase)
                return True
        self.link = link
        if topic := self.topic_of(word.text):
            if verbs[-1] not in self.lexicon.actions:
                self.set(topic=topic, present=clause.present or bool(form & Form.THIRD))
                if form & Form.THIRD and not (clause.subject or clause.focus):
                    self.set(subject=Mention("he", pronoun="person"))
                return True
        ongoing = bool(form & Form.GERUND)
        self.passive = clause.aux == "be" and bool(form & Form.PARTICIPLE) and not ongoing
        mine = clause.subject is not None and clause.subject.pronoun == "you"
        if verbs[-1] in words("verbs", "intransitive") or (
            verbs[-1] in ("park", "leave", "return") and mine
        ):
            self.passive = False
        if clause.aux == "be" and word.text in words("grammar", "states"):
            self.passive = False
            self.set(qualities=(*clause.qualities, word.text))
            return True
        simple = not clause.aux and clause.subject and not form & (Form.PAST | Form.GERUND)
        present = bool(form & Form.THIRD and (simple or (clause.focus and not clause.aux))) or (
            clause.present and clause.aux != "have"
        )
        if verbs[-1] == "have" and word.text in ("have", "has") and not clause.aux:
            present = True
        self.set(verbs=verbs, ongoing=ongoing, present=present and not self.passive)
        return True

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

    def mark(self) -> bool:
        word = self.peek()
        ordinals = table("grammar")["ordinals"]
        if (word in ordinals and word not in self.lexicon.names) or word in ("second", "third"):
            self.set(pick=int(ordinals.get(word) or {"second": 1, "third": 2}.get(word, 0)))
            return self.advance()
        if word == "no" and not self.at:
            return self.advance()
        if mark := label("marks", word):
            self.add_mark(mark)
            self.link = "" if mark == "then" else self.link
            return self.advance()
        return (
            word in words("grammar", "idle")
            and not is_content(word, self.lexicon)
            and self.advance()
        )

    def preposition(self) -> bool:
        word, clause = self.peek(), self.clause
        if word not in words("grammar", "prepositions"):
            return False
        stranded = self.link and (word in ("at", "on", "in") or self.time_ahead(1))
        if (
            stranded
            and self.link in ("with", "to", "about", "from", "for")
            and not self.time_ahead(0)
        ):
            self.strand()
        keeps = self.link in (
            "between",
            "from",
            "after",
            "before",
            "until",
            "and",
            "around",
            "about",
        ) and self.time_ahead(1)
        self.link = self.link if keeps else "from" if (self.link, word) == ("out", "of") else word
        if word == "besides" or (word == "without" and clause.verbs):
            self.add_mark("else" if word == "besides" else "negated")
        return self.advance()

    def strand(self) -> None:
        if self.clause.asked and not self.clause.asked.link:
            self.set(asked=replace(self.clause.asked, link=self.link))

    def pronoun(self) -> bool:
        word = self.peek()
        pronoun = label("pronouns", word)
        if not pronoun:
            return False
        if word in words("grammar", "determiners") and self.opens_phrase():
            return False
        existential = word == "there" and self.peek(1) in (
            "a",
            "an",
            "any",
            "anyone",
            "someone",
            "anything",
        )
        if not existential:
            self.add(Mention(word, pronoun=pronoun))
        return self.advance()

    def opens_phrase(self) -> bool:
        """Whether "that" or "her" has a noun after it."""
        skipped = words("grammar", "plain") | {
            "same",
            "other",
            "first",
            "second",
            "last",
            "particular",
        }
        if not is_content(self.peek(1), self.lexicon):
            return self.peek(1) in skipped and bool(self.peek(2))
        following, clause = self.words[self.at + 1], self.clause
        if clause.subject or clause.verbs or self.link:
            return not (
                form_of(following, self.lexicon) & Form.PAST
                and not thesaurus.is_noun(following.text)
            )
        if not clause.aux and not form_of(following, self.lexicon) & Form.FINITE:
            return True
        wanted = Form.ANY if clause.aux in ("do", "modal") else self.wanted()
        person = (
            category(singular(following.text)) == "person" and following.text not in known_verbs()
        )
        if (
            not form_of(following, self.lexicon) & wanted
            or following.text in self.lexicon.names
            or person
        ):
            return True
        after = self.words[self.at + 2 : self.at + 3]
        return bool(named_classes(following.text)) and any(
            form_of(w, self.lexicon) & wanted for w in after
        )

    def noun_phrase(self) -> bool:
        determiner = ""
        while self.peek() in words("grammar", "determiners"):
            determiner = determiner or self.peek()
            self.at += 1
            while self.at < len(self.words) and self.peek() != "back" and self.mark():
                pass
        if not (is_content(self.peek(), self.lexicon) or (determiner and self.peek() == "back")):
            if determiner and self.peek() != "of" and not self.time_ahead(0):
                self.link = ""
            return bool(determiner)
        first = self.clause.subject is None and not self.clause.verbs and not self.link
        end = phrase_end(self.words, self.at, self.lexicon, self.ends_phrase(first))
        run, self.at = self.words[self.at : end], end
        self.noun(run, determiner)
        return True

    def ends_phrase(self, subject: bool) -> Form:
        if self.clause.verbs:
            return Form.GERUND
        if self.clause.aux in ("do", "modal"):
            return Form.ANY
        return Form.GERUND | Form.PARTICIPLE if self.clause.aux else Form.FINITE | Form.GERUND

    def noun(self, run: list[Word], determiner: str) -> None:
        found = mentions(run, determiner, self.lexicon)
        topic = self.topic_of(run[-1].text)
        topic = (
            ""
            if topic == "job"
            and determiner in ("the", "that")
            and self.clause.focus is not Focus.THEME
            else topic
        )
        owned = determiner in ("your", "his", "her", "their", "its")
        said = [part for word in run for part in unjoined(word.text)]
        if topic and self.lexicon.find(said)[1] < SYNONYM:
            self.set(topic=self.clause.topic or topic)
            owner = [w for w in run[:-1] if w.text != "'s" and not self.topic_of(w.text)]
            found = (
                [
                    m
                    for m in mentions(owner, determiner, self.lexicon)
                    if not (m.strange and _all_adjectives(owner))
                ]
                if owner
                else []
            )
            if not found and owned:
                pronoun = {"your": "you", "his": "he", "her": "she", "their": "they", "its": "it"}[
                    determiner
                ]
                found = [Mention(determiner, pronoun=pronoun)]
            self.link = ""
        elif found[0].strange and not found[0].name and self.quality(run, determiner):
            self.set(qualities=(*self.clause.qualities, *(word.text for word in run)))
            found, self.link = [], ""
        for mention in found:
            self.add(mention)

    def quality(self, run: list[Word], determiner: str) -> bool:
        if run[0].text.isdecimal() and self.clause.topic:
            return True
        parts = lemmas(run[-1].text)
        plain = "NOUN" not in parts or (
            self.clause.aux == "be" and not self.clause.verbs and not self.link
        )
        return not determiner and plain and bool({"ADJ", "ADV"} & parts.keys())

    def topic_of(self, word: str) -> str:
        own = next((t for t in self.lexicon.topics if singular(t) == singular(word)), "")
        return labels("nouns", "topics").get(word, own)

    # Noun phrases as they are gathered

    def add(self, mention: Mention) -> None:
        clause, last = self.clause, self.last_phrase()
        mention = replace(mention, link=mention.link or self.link)
        self.link = ""
        self.phrase_ended = self.at
        if last and last.ids and mention.link in _TAILS and self.joins(last, mention):
            return
        if (
            clause.subject is None
            and not clause.verbs
            and not mention.link
            and mention.pronoun != "there"
        ):
            self.set(subject=mention)
        else:
            self.set(mentions=(*clause.mentions, mention))

    def joins(self, head: Mention, tail: Mention) -> bool:
        """Takes "behind the mall" as part of the name of an alley that is called so."""
        said = tail.words.lower().replace("'s", "").split()
        described = tail.link in ("for", "of") or not tail.ids
        fitting = tuple(key for key in head.ids if self.lexicon.holds(key, said, described))
        things = self.lexicon.world.entities[head.ids[0]].kind is Kind.THING
        if not fitting or tail.pronoun or self.lexicon.vehicles.intersection(head.ids):
            return False
        if things and tail.link in ("from", "at", "in") and len(head.ids) == 1:
            return False
        self.replace_last(
            replace(
                head,
                ids=fitting,
                words=f"{head.words} {tail.link} {tail.said}",
                deeds=(),
                owners=tail.ids,
            )
        )
        return True

    def last_phrase(self) -> Mention | None:
        return self.clause.phrases[-1] if self.clause.phrases else None

    phrase_ended = -1

    def last_phrase_ends_here(self) -> bool:
        return self.phrase_ended == self.at

    def replace_last(self, mention: Mention) -> None:
        if self.clause.mentions:
            self.set(mentions=(*self.clause.mentions[:-1], mention))
        else:
            self.set(subject=mention)

    def finished(self) -> Clause:
        self.strand()
        clause = self.clause
        if self.link == "at" and not clause.focus and clause.verbs and not clause.mentions:
            clause = replace(clause, focus=Focus.TIME, mood=Mood.QUESTION)  # "Left at?"
        ending = self.peek(-2), self.peek(-1)
        dating = ending[1] in ("on", "around", "between") or ending in (
            ("at", "about"),
            ("at", "like"),
        )
        if (
            clause.verbs
            and clause.subject
            and clause.subject.ids
            and not clause.aux
            and not clause.mentions
            and not clause.focus
        ):
            self.passive = (
                self.lexicon.world.entities[clause.subject.ids[0]].kind is not Kind.PERSON
                and senses().get(clause.verbs[-1]) is None
            )
        if (
            clause.subject
            and clause.subject.pronoun in ("he", "she")
            and not (clause.verbs or clause.aux or clause.topic)
            and clause.mentions
        ):
            clause = replace(clause, aux="be", present=True)  # "He a friend?"
        if clause.purpose and clause.purpose.options:
            clause = replace(
                clause, options=clause.purpose.options, purpose=replace(clause.purpose, options=())
            )
        if (
            ending[1] == "the"
            or (
                dating
                and (clause.focus is Focus.PLACE or clause.times)
                and not any(link == "from" for link, _ in clause.times)
            )
            or (
                (
                    ending[1] == "at"
                    and clause.verbs
                    and clause.focus in (Focus.AGENT, Focus.THEME)
                    and senses().get(clause.verbs[0]) == "do"
                )
                or ending == ("with", "at")
            )
        ):
            clause = replace(clause, marks=clause.marks | {"cut"})
        if self.passive:
            clause = _active(clause)
        if (
            "told" in clause.marks
            and clause.phrases
            and not (clause.focus or clause.verbs or clause.aux or clause.topic)
        ):
            return replace(clause, focus=Focus.ACCOUNT, subject=None, mentions=clause.phrases)
        if clause.mood is Mood.FRAGMENT:
            clause = replace(clause, mood=_mood(clause, self.inverted, self.words, self.lexicon))
        if not (clause.verbs or clause.aux or clause.focus) and clause.subject:
            clause = replace(clause, subject=None, mentions=clause.phrases)
        if clause.aux in ("be", "have") and not clause.verbs:
            clause = replace(clause, verbs=(clause.aux,))
        return clause


def _all_adjectives(run: Sequence[Word]) -> bool:
    return all(
        "ADJ" in lemmas(word.text)
        or (not lemmas(word.text).get("NOUN") and word.text in words("grammar", "plain"))
        for word in run
    )


def _active(clause: Clause) -> Clause:
    doer = next((m for m in clause.mentions if m.link == "by"), None)
    last = clause.options[-1].mentions if clause.options else ()
    if doer is None and (doer := next((m for m in last if m.link == "by"), None)):
        clause = replace(
            clause,
            options=tuple(
                replace(o, mentions=tuple(m for m in o.mentions if m is not doer))
                for o in clause.options
            ),
        )
    if clause.focus is Focus.AGENT and clause.asked and clause.asked.link == "by":
        clause = replace(clause, focus=Focus.SUBJECT)
    others = (m for m in clause.phrases if m is not doer)
    return replace(
        clause,
        subject=doer and replace(doer, link=""),
        mentions=tuple(others),
        marks=clause.marks | {"passive"},
    )


def _mood(clause: Clause, inverted: bool, piece: Sequence[Word], lexicon: Lexicon) -> Mood:
    subject, passive = clause.subject, "passive" in clause.marks
    if subject and subject.pronoun == "i" and (clause.verbs or clause.aux):
        return Mood.ASIDE
    if inverted:
        headless = not subject and (
            "negated" in clause.marks or clause.verbs or not clause.mentions
        )
        return Mood.ASIDE if headless and not passive else Mood.QUESTION
    if (subject or passive) and (clause.verbs or clause.aux or clause.topic):
        return Mood.STATEMENT
    if clause.verbs and not clause.ongoing and not subject:
        first = next((word for word in piece if form_of(word, lexicon)), piece[0])
        return Mood.ASIDE if form_of(first, lexicon) & Form.BASE else Mood.FRAGMENT
    return Mood.FRAGMENT
