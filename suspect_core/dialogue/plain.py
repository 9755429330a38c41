"""Several intents can be one question. This gives each such question a single form."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from suspect_core.english.inflection import stems
from suspect_core.english.tokens import split
from suspect_core.moves.reading import Intent, Part, Phrase, Slot, Tone, Topic
from suspect_core.resources.wordlists import words

_ASKING = (Intent.ASK_WHAT, Intent.VERIFY, Intent.ASK_ABOUT, Intent.ASK_ACCOUNT)
_TIMES = (Slot.TIME, Slot.ANCHOR, Slot.ANCHOR_VERB)
_DAY_PART = re.compile(r"\b(?:that|last) (?:night|evening|morning|afternoon)\b")
_HUNG = re.compile(r"(.+ (?:before|after)) (the [a-z]+)$")
_ELSE = re.compile(r"(any\w+|some\w+) (else)$", re.IGNORECASE)
_INVOLVED = re.compile(r"\b(?:any|some)thing to do with (?:it|this)\b")
_IT = Phrase("it", Slot.OBJECT)


def plain(part: Part) -> Part:
    part = _with_time(replace(part, phrases=tuple(chain(*map(_divided, part.phrases)))))
    intent, slots = part.intent, {phrase.slot for phrase in part.phrases}
    verbs, asked = (stems(" ".join(part.said(slot))) for slot in (Slot.VERB, Slot.ASKED))
    if intent is Intent.ACCUSE and verbs - {"do", "commit"}:  # it names a deed of its own
        asks = part.auxiliary and not part.text.lower().startswith("you")
        return replace(part, intent=Intent.VERIFY if asks else Intent.ASSERT, tone=Tone.ACCUSING)
    if part.topic is Topic.MOTIVE and part.said(Slot.OBJECT) == ["that"]:  # "Why would anyone?"
        return replace(part, intent=Intent.DOUBT, phrases=())
    if intent is Intent.ASK_WHAT and _asks_what_for(part, verbs):
        return replace(part, intent=Intent.ASK_WHY, topic=Topic.NONE)
    if part.topic is Topic.ALIBI and "alibi" in stems(part.text) and intent in _ASKING:
        times = tuple(phrase for phrase in part.phrases if phrase.slot in _TIMES)
        return replace(part, intent=Intent.ASK_WHERE, phrases=times, auxiliary="were")
    if (
        intent is Intent.ASK_UNTIL
        and part.text.lower().startswith("when")
        and part.confidence < 0.8
    ):
        return replace(part, intent=Intent.ASK_WHEN)
    if intent is Intent.SUMMARY and slots and part.text.endswith("?"):
        return replace(part, intent=Intent.STILL_STORY)
    if intent is Intent.VERIFY and part.said(Slot.SUBJECT) and _INVOLVED.search(part.text):
        who = tuple(phrase for phrase in part.phrases if phrase.slot is Slot.SUBJECT)
        return replace(part, topic=Topic.ACCOMPLICE, phrases=who)
    if part.topic is Topic.RELATIONSHIP and "you know" in part.text.lower() and verbs == {"know"}:
        known = (
            replace(p, slot=Slot.OBJECT) if p.slot is Slot.SUBJECT else p for p in part.phrases
        )
        part = replace(part, phrases=tuple(known)) if intent is Intent.VERIFY else part
    still_has = "still" in stems(part.text) and verbs & {"have", "get"} and Slot.OBJECT in slots
    if still_has and intent is Intent.VERIFY and part.topic is Topic.NONE:
        return replace(part, topic=Topic.FATE)
    if _asks_for_a_fact(part):
        return replace(part, topic=Topic.NONE)
    anything = not stems(part.text).isdisjoint(("any", "anyone", "anybody", "anything"))
    either = anything or part.auxiliary in ("have", "has")  # will do
    if intent is Intent.ASK_CHOICE and (either or part.text.rstrip("?. ").endswith(" or not")):
        return replace(part, intent=Intent.VERIFY)
    if part.topic is Topic.INTRODUCTION and intent is Intent.VERIFY and verbs == {"meet"}:
        return replace(part, topic=Topic.NONE)
    if part.topic is Topic.QUARREL and verbs & {"see", "hear"}:
        return replace(part, topic=Topic.SIGHT)
    earlier = part.text.rstrip("?. ").endswith(" before") and part.auxiliary in ("have", "has")
    if intent is Intent.VERIFY and earlier and verbs & words("verbs", "grave"):
        return replace(part, topic=Topic.RECORD, phrases=())
    if intent is Intent.ASK_WHY and not slots and "not" in stems(part.text):
        return replace(part, intent=Intent.WHY_NOT)
    if "accomplice" in stems(part.text) and part.topic is Topic.NONE and intent is Intent.VERIFY:
        return replace(part, topic=Topic.ACCOMPLICE)
    if part.topic is Topic.FEELING and any(name.istitle() for name in part.said(Slot.OBJECT)):
        return replace(part, topic=Topic.OPINION)
    if part.topic is Topic.HABIT and part.auxiliary in ("have", "had") and Slot.PICK in slots:
        return replace(part, topic=Topic.NONE)  # "Have you ever...?" asks for one time, not a habit
    if part.topic is Topic.SIGHT and part.auxiliary == "can":
        return replace(part, topic=Topic.VANTAGE)
    if goals := [
        p for p in part.phrases if p.slot is Slot.SOURCE and f" for {p.text}" in part.text
    ]:
        onward = (replace(p, slot=Slot.GOAL) if p in goals else p for p in part.phrases)
        return replace(part, phrases=tuple(onward))  # "leave for the coast"
    if part.topic is Topic.RELATIONSHIP and verbs == {"see"} and part.auxiliary == "did":
        return replace(part, topic=Topic.SIGHT)
    unmarked = slots <= {*_TIMES, Slot.PLACE} and "see" in split(part.text)
    if intent in (Intent.ASK_WHAT, Intent.ASK_WHO) and unmarked and part.auxiliary == "did":
        seeing = Phrase("see", Slot.VERB, part.start + part.text.lower().index("see"))
        return replace(part, topic=Topic.SIGHT, phrases=(seeing, *part.phrases))
    bare = not slots & {Slot.VERB, Slot.ASKED, Slot.OBJECT} and part.topic is not Topic.ACCOMPLICE
    if intent is Intent.ASK_DOER and bare:
        return replace(part, intent=Intent.ASK_WHO)
    if intent is Intent.ASK_WHERE and verbs and part.said(Slot.SOURCE) == ["there"]:
        onward = (
            replace(p, text="after", slot=Slot.TIME) if p.slot is Slot.SOURCE else p
            for p in part.phrases
        )
        return replace(part, phrases=tuple(onward))
    if intent is Intent.ASK_WHO and slots == {Slot.SUBJECT}:  # "Who was he?"
        return replace(part, intent=Intent.ASK_ABOUT)
    if intent is Intent.ASK_WHAT and not verbs and (at := part.text.lower().find("happened")) > 0:
        happening = Phrase("happened", Slot.VERB, part.start + at)
        return replace(part, phrases=(*part.phrases, happening))
    if intent is Intent.ASK_WHAT and not verbs:
        if asked & words("grammar", "sorts") or (not slots and part.topic is Topic.NONE):
            rest = tuple(phrase for phrase in part.phrases if phrase.slot is not Slot.ASKED)
            return replace(part, intent=Intent.ASK_ABOUT, phrases=rest or (_IT,))
        if slots <= {Slot.PLACE, Slot.TIME} and part.auxiliary not in ("is", "was", "are"):
            return replace(part, intent=Intent.ASK_DOING)
    return part


def _asks_for_a_fact(part: Part) -> bool:
    """“When?” and “where were you really?” are plain questions, whatever their topic seems."""
    if part.intent in (Intent.ASK_WHERE, Intent.ASK_WHEN) and len(part.text.split()) < 3:
        return part.topic is not Topic.NONE and not part.phrases
    if part.intent is Intent.ASK_WHERE:
        return part.topic in (Topic.REALLY, Topic.DISTANCE)
    named = part.intent in (Intent.ASK_WHAT, Intent.ASK_WHO) and bool(part.said(Slot.VERB))
    return named and part.topic is Topic.REALLY and part.said(Slot.VERB) != ["happened"]


def _divided(phrase: Phrase) -> tuple[Phrase, ...]:
    """The reader may take "anything else" or "an hour before the fire" for one phrase."""
    if phrase.slot is Slot.TIME and (found := _HUNG.match(phrase.text)):
        rest = Slot.ANCHOR
    elif found := _ELSE.match(phrase.text):
        rest = Slot.EXCLUDED
    else:
        return (phrase,)
    return replace(phrase, text=found[1]), Phrase(found[2], rest, phrase.start + found.start(2))


def _with_time(part: Part) -> Part:
    """“That night” is a time, even where the reader has marked none."""
    found = None if part.said(Slot.TIME) else _DAY_PART.search(part.text)
    if found is None or any(found[0] in phrase.text for phrase in part.phrases):
        return part
    time = Phrase(found[0], Slot.TIME, part.start + found.start())
    return replace(part, phrases=(*part.phrases, time))


def _asks_what_for(part: Part, verbs: frozenset[str]) -> bool:
    """“What were you watching it for?” asks why, but “what were you looking for?” does not."""
    said = [word for word in split(part.text) if word.isalpha()]
    return said[-1:] == ["for"] and bool(verbs) and verbs.isdisjoint(words("verbs", "with for"))
