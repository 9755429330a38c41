"""One part of a message, with its phrases tied to a World and to what is under discussion."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.periods import Period, period
from suspect_core.dialogue.linking.phrases import INDEFINITE, PLACES, Referent, referent
from suspect_core.dialogue.linking.pointers import PERSONAL, bound
from suspect_core.dialogue.linking.verbs import implied, verb_of
from suspect_core.english.inflection import lemma, participle, past, stems
from suspect_core.english.tokens import split
from suspect_core.english.verbs import senses
from suspect_core.moves.context import Context
from suspect_core.moves.reading import FoundTime, Intent, Part, Phrase, Slot, Topic
from suspect_core.resources.wordlists import labels, table, words

SURE = 0.5  # a less confident reading gets no denial
POLAR = (Intent.VERIFY, Intent.ASSERT, Intent.QUOTE, Intent.ACCUSE, Intent.ASK_CHOICE)
_NOUNS = (Slot.SUBJECT, Slot.OBJECT, Slot.COMPANY, *PLACES, Slot.MEANS, Slot.EXCLUDED, Slot.ASKED)
_OF_DEEDS = (Intent.ASK_ACCOUNT, Intent.ASK_WHEN, Intent.ASK_DURATION, Intent.ASK_UNTIL)
_OF_THINGS = (Topic.FATE, Topic.ORIGIN, Topic.LOOKS, Topic.DISTANCE, Topic.ACCESS, Topic.PROCEEDS)


@dataclass(frozen=True)
class Question:
    part: Part
    verb: str = ""  # its base form, with the particle if that changes the meaning
    referents: tuple[Referent, ...] = ()
    period: Period = field(default_factory=Period)
    anchor: Question | None = None  # "...after you left the inn"

    @property
    def intent(self) -> Intent:
        return self.part.intent

    @property
    def topic(self) -> Topic:
        return self.part.topic

    @property
    def polar(self) -> bool:
        return self.intent in POLAR

    @property
    def sense(self) -> str:
        """Of a light verb, as in english/data/verbs.yml. No verb at all is "be"."""
        verb, slots = self.verb, {phrase.slot for phrase in self.part.phrases}
        lasts = verb == "take" and self.intent is Intent.ASK_DURATION
        if not verb or lasts or verb in words("verbs", "starting") | words("verbs", "ending"):
            return "be"
        travels = slots & {Slot.GOAL, Slot.SOURCE, Slot.PLACE} and Slot.OBJECT not in slots
        if travels and verb == "get" and self.intent is Intent.ASK_WHEN and Slot.GOAL in slots:
            return "arrive"
        return (
            "go" if travels and verb in ("get", "make", "travel", "hit") else senses().get(verb, "")
        )

    @property
    def present(self) -> bool:
        """Whether it asks how things are, and not what happened."""
        perfect = self.part.auxiliary in ("have", "has") and self.sense not in ("have", "know")
        clipped = not self.part.auxiliary and "been" in split(self.part.text)
        if (perfect or clipped) and self.intent is Intent.ASK_DURATION:  # "How long have you...?"
            return not self.period.timings
        said = self.part.said(Slot.VERB) if self.verb else ()
        told = any(text.lower() == past(self.verb) != self.verb for text in said)
        told = told and not self.passive  # "What is it made of?"
        now = self.part.auxiliary in words("grammar", "present") and not (perfect or told)
        heads = {text.lower().split()[0] for text in said if not self.part.auxiliary}
        now = now or any(
            each.endswith("s") and lemma(each) != each for each in heads
        )  # "Who runs it?"
        return self.period.link in ("now", "habit") or (now and not self.period.timings)

    @property
    def timed(self) -> bool:
        return bool(self.period.timings or self.anchor)

    @property
    def passive(self) -> bool:
        said = self.part.said(Slot.VERB) if self.verb else ()
        done = any(text.lower() == participle(self.verb) for text in said)
        return done and self.part.auxiliary in ("was", "were", "is", "are")

    @property
    def subject(self) -> Referent | None:
        """None if it is he."""
        return next((r for r in self.having(Slot.SUBJECT) if r.pointer != "you"), None)

    @property
    def nouns(self) -> list[Referent]:
        """What it names, apart from him, "anyone" and the noun of "which...?"."""
        general = (*INDEFINITE, "you", "i")
        named = (r for r in self.referents if r.slot not in (Slot.ASKED, Slot.EXCLUDED))
        return [each for each in named if each.pointer not in general]

    @property
    def strangers(self) -> list[Referent]:
        return [each for each in self.nouns if each.strange]

    @property
    def entities(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(k for r in self.nouns for k in (*r.ids[:1], *r.owners[:1])))

    @property
    def negated(self) -> bool:
        return self.intent in (Intent.ASSERT, Intent.QUOTE) and bool(self.part.said(Slot.NEGATION))

    @property
    def pick(self) -> int | None:
        """Which occasion: 0 the first, -1 the last."""
        ordinals = table("grammar")["ordinals"]
        times = [text for text in self.part.said(Slot.TIME) if text.endswith(" time")]
        said = split(" ".join((*self.part.said(Slot.PICK), *times)))
        said += [word for each in self.nouns if each.deeds for word in each.words]
        return next((int(ordinals[word]) for word in said if word in ordinals), None)

    def having(self, *slots: Slot) -> list[Referent]:
        return [each for each in self.referents if each.slot in slots]

    def of_kind(self, kind: Kind, world: World) -> list[Referent]:
        return [each for each in self.nouns if each.kind(world) is kind]


def linked(part: Part, context: Context, world: World, times: Sequence[FoundTime] = ()) -> Question:
    said = _in(part, Slot.TIME, Slot.LENGTH)
    if said[1:] and " or " in part.text[said[-2].start - part.start : said[-1].start - part.start]:
        said.insert(-1, Phrase("or", Slot.TIME))
    question = Question(
        part,
        verb_of(part.said(Slot.VERB), world) or implied(part),
        period=period(said, context.last_time, world, times),
    )
    anchor, when = _in(part, Slot.ANCHOR, Slot.ANCHOR_VERB), question.period
    if not (anchor or when.timings or when.minutes):  # "at dinner" names an event
        anchor = [p for p in _in(part, Slot.TIME) if _names_event(p, world)]
    if anchor and when.timings:  # in "after dinner on Monday", the "after" is the dinner's
        own = [p for p in _in(part, Slot.TIME) if p.text.lower() not in labels("times", "links")]
        dated = period(own, context.last_time, world, times)
        links = (labels("times", "links").get(text.lower()) for text in part.said(Slot.TIME))
        question = replace(question, period=replace(dated, link=next(filter(None, links), "")))
    if anchor:
        slots = {Slot.ANCHOR: Slot.OBJECT, Slot.TIME: Slot.OBJECT, Slot.ANCHOR_VERB: Slot.VERB}
        phrases = tuple(replace(phrase, slot=slots[phrase.slot]) for phrase in anchor)
        question = replace(
            question, anchor=linked(Part("", Intent.ASK_WHEN, phrases=phrases), context, world)
        )
    found = [referent(phrase, world) for phrase in _in(part, *_NOUNS)]
    found = [each for each in found if each.pointer != "nothing"]
    unset = part.intent is Intent.ASK_ACCOUNT and not context.last_events
    if not question.verb and (unset or (part.said(Slot.ASKED) and any(r.ids for r in found))):
        found = [r for r in found if r.pointer != "it"]  # "Take me through it." "Whose barn is it?"
    if _is_embedded(part, question.verb):
        found = [replace(r, slot=Slot.OBJECT) if r.slot is Slot.SUBJECT else r for r in found]
    found += _unmarked_subject(part, world)
    inside = [each for each in found if each.said.lower() in words("grammar", "inward")]
    if inside or (question.verb in words("verbs", "inward") and not found):  # "Did you go in?"
        found = [each for each in found if each not in inside]
        found.append(Referent("there", inside[0].slot if inside else Slot.GOAL, pointer="there"))
    if any({r.pointer, r.whose} & {*PERSONAL} and _means_victim(question, r) for r in found):
        victims = lexicon_of(world).find(["victim"])[0]
        context = replace(context, last_person=(*victims, *context.last_person), last_stranger="")
    referents = (bound(r, found, _means_event(question, r), context, world) for r in found)
    return replace(question, referents=tuple(referents))


def _is_embedded(part: Part, verb: str) -> bool:
    """In “did you check he was breathing?” the doer is "you"."""
    own = [p for p in _in(part, Slot.VERB, Slot.QUALITY) if not verb or verb in stems(p.text)][:1]
    before = part.text[: own[0].start - part.start] if own else ""
    return "you" in split(before) and all(p.start > own[0].start for p in _in(part, Slot.SUBJECT))


def _unmarked_subject(part: Part, world: World) -> list[Referent]:
    """The reader can miss a name that it has never seen. With no "you", it is who is meant."""
    if part.said(Slot.SUBJECT) or not part.auxiliary or "you" in stems(part.text):
        return []
    marked = lexicon_of(world).within(" ".join(phrase.text for phrase in part.phrases))
    named = (world.entities[key] for key in lexicon_of(world).within(part.text))
    others = (e for e in named if e.kind is Kind.PERSON and e.id not in (*marked, world.suspect))
    return [Referent(e.speech, Slot.SUBJECT, (e.speech.lower(),), (e.id,)) for e in others][:1]


def points_of(part: Part) -> Iterator[Part]:
    """A statement of several deeds is as many points, and two names are two questions."""
    starts = [_clause_start(part, verb) for verb in _in(part, Slot.VERB)]
    # "You were at home and never left" has two, though "were" is no phrase.
    joined = starts and part.text[: starts[0] - part.start].endswith(" and ")
    starts = starts if joined and part.phrases[0].start < starts[0] else starts[1:]
    if part.intent in (Intent.ASSERT, Intent.QUOTE) and starts:
        cuts = [0, *starts, part.start + len(part.text)]
        for start, end in pairwise(cuts):
            phrases = tuple(phrase for phrase in part.phrases if start <= phrase.start < end)
            text = part.text[max(0, start - part.start) : end - part.start]
            yield replace(part, text=text, phrases=phrases)
    elif part.intent in (Intent.ASK_ABOUT, Intent.VERIFY) and (names := _listed_names(part)):
        for name in names:
            yield replace(
                part, phrases=tuple(p for p in part.phrases if p is name or p not in names)
            )
    else:
        yield part


def _listed_names(part: Part) -> list[Phrase]:
    groups = (
        [p for p in _in(part, slot) if p.text.istitle()] for slot in (Slot.OBJECT, Slot.COMPANY)
    )
    return next((names for names in groups if len(names) > 1), [])


def _names_event(phrase: Phrase, world: World) -> bool:
    found = referent(phrase, world)
    return bool(found.deeds or found.events or (found.ids and not found.pointer))


def _clause_start(part: Part, verb: Phrase) -> int:
    own = (Slot.SUBJECT, Slot.NEGATION)
    before = [phrase for phrase in part.phrases if phrase.start < verb.start]
    return before[-1].start if before and before[-1].slot in own else verb.start


def _in(part: Part, *slots: Slot) -> list[Phrase]:
    return [phrase for phrase in part.phrases if phrase.slot in slots]


def _means_victim(question: Question, found: Referent) -> bool:
    """“How did he die?” and “who hit him?” are about the victim, whoever was named last."""
    said = stems(f"{found.said} {question.verb or question.part.text}")
    hurt = found.slot is Slot.OBJECT and question.verb in words("nouns", "harming")
    return (hurt and not found.whose) or bool(said & words("nouns", "death"))


def _means_event(question: Question, found: Referent) -> bool:
    """“It” is the deed in “why did you do it?”, and a thing in “why did you sell it?”."""
    if question.topic in _OF_THINGS or question.verb == "make":
        return False
    if question.verb == "do" or question.topic in (Topic.DECISION, Topic.REGRET, Topic.ACCOMPLICE):
        return True
    if question.intent in (Intent.ASK_AMOUNT, Intent.ASK_ABOUT) or question.present:
        return False
    timed = found.slot is Slot.SUBJECT and question.intent in _OF_DEEDS
    return timed or question.sense in ("be", "do", "happen")
