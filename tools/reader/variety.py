"""Makes each pass over the corpus a new one: other fillers, slips of the finger, longer turns."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from suspect_core.moves.reading import CHALLENGES, QUESTIONS, Intent, Part, Phrase, Slot, Topic

_SWAPPED = (Slot.TIME, Slot.PLACE, Slot.GOAL, Slot.SOURCE, Slot.COMPANY, Slot.EVIDENCE)
_OPENERS = ("so ", "ok ", "and ", "right, ", "well, ", "now, ", "but ", "okay so ", "um ")
_FILLERS = ("um, ", "like, ", "you know, ", "er ", "uh ")
# Only before one of these can a listener hear a new part begin with no mark at all.
_NEW_CLAUSE = re.compile(r"(?:wh\w+|how|did|were|was|do|can|tell|you|i|we)\b", re.IGNORECASE)
_FRAGMENTS = (Intent.FOLLOW_UP, Intent.NONSENSE, Intent.REMARK)


class Variety:
    def __init__(self, parts: Sequence[Part], dice: Random) -> None:
        self._parts, self._dice = parts, dice
        self._asking = [part for part in parts if part.intent.value.startswith("ask_w")]
        self._fillers: dict[tuple[Slot, bool], list[str]] = defaultdict(list)
        for phrase in (phrase for part in parts for phrase in part.phrases):
            if " " in phrase.text or phrase.text.istitle():  # and so no "it", "after" or "anyone"
                self._fillers[phrase.slot, phrase.text.istitle()].append(phrase.text)

    def varied(self, part: Part) -> Part:
        dice, text, phrases, done = self._dice, "", [], 0
        if dice.random() < 0.1 and part.intent in QUESTIONS | CHALLENGES:
            text = dice.choice(_OPENERS)
        for phrase in part.phrases:
            text += self.mistyped(part.text[done : phrase.start])
            text += dice.choice(_FILLERS) if text.endswith(" ") and dice.random() < 0.015 else ""
            filler = self.mistyped(self._filler(phrase, part))
            phrases.append(Phrase(filler, phrase.slot, len(text)))
            text, done = text + filler, phrase.start + len(phrase.text)
        ending = self.mistyped(part.text[done:])
        # A question mark is all that tells "You were alone?" from a statement, and players drop it.
        if (chance := dice.random()) < 0.25:
            ending = ending.rstrip("?.! ") if text or ending.strip("?.! ") else ending
        elif chance < 0.35 and (text + ending)[-1].isalnum():
            ending += "?" if part.intent.value.startswith(("ask", "verify")) else "."
        return replace(part, text=text + ending, phrases=tuple(phrases))

    def turn(self) -> tuple[Part, list[int]]:
        """Several parts as one message, and where each begins."""
        pool = self._asking if self._dice.random() < 0.3 else self._parts
        first, *others = map(self.varied, self._dice.sample(pool, self._dice.choice((2, 2, 3))))
        text, phrases, starts, last = first.text, list(first.phrases), [0], first
        for part in others:
            text = self._joined(text, last, part)
            starts.append(len(text))
            phrases += [replace(each, start=each.start + len(text)) for each in part.phrases]
            text, last = text + part.text, part
        return replace(first, text=text, phrases=tuple(phrases)), starts

    def mistyped(self, text: str) -> str:
        def slip(word: re.Match[str]) -> str:
            said = word[0]
            if self._dice.random() > 0.02:
                return said
            at = self._dice.randrange(1, len(said) - 1)
            swapped = said[:at] + said[at + 1] + said[at] + said[at + 2 :]
            return self._dice.choice((swapped, said[:at] + said[at + 1 :]))

        text = text.replace("'", "") if self._dice.random() < 0.1 else text
        return re.sub(r"[A-Za-z]{4,}", slip, text)

    def _filler(self, phrase: Phrase, part: Part) -> str:
        named = phrase.text.istitle() and phrase.slot in (Slot.OBJECT, Slot.SUBJECT)
        free = named or (
            phrase.slot in _SWAPPED and part.topic is Topic.NONE and " " in phrase.text
        )
        if not free or self._dice.random() > 0.3:
            return phrase.text
        return self._dice.choice(self._fillers[phrase.slot, phrase.text.istitle()] or [phrase.text])

    def _joined(self, text: str, last: Part, part: Part) -> str:
        audible = _NEW_CLAUSE.match(part.text) and part.intent not in _FRAGMENTS
        if audible and last.intent is not Intent.NONSENSE and self._dice.random() < 0.6:
            both_ask = all(each.intent.value.startswith("ask") for each in (last, part))
            joints = (
                (" and ", ", and ", " and ", ", ")
                if both_ask
                else (", ", ", ", " ", " - ", " but ")
            )
            joint = self._dice.choice(joints)
            ends_in_phrase = last.phrases and last.text.endswith(last.phrases[-1].text)
            return (text if ends_in_phrase else text.rstrip("?.!, ")) + joint
        return f"{text}. " if text[-1].isalnum() else f"{text} "
