"""Gives a part its one form: its phrases and topic are mended, and then its intent."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.dialogue.plain.phrases import TIMES, slots_in, verbs_in, with_phrases
from suspect_core.dialogue.plain.topics import with_topic
from suspect_core.english.inflection import stems
from suspect_core.english.tokens import split, standard
from suspect_core.moves.reading import Intent, Part, Phrase, Slot, Tone, Topic
from suspect_core.resources.wordlists import label, words

_ASKING = (Intent.ASK_WHAT, Intent.VERIFY, Intent.ASK_ABOUT, Intent.ASK_ACCOUNT)
_NOBODY = ("someone", "you", "i")  # in particular: "Why would anyone do that?"
_IT = Phrase("it", Slot.OBJECT)


def plain(part: Part) -> Part:
    part = with_topic(with_phrases(part))
    if part.intent is Intent.ACCUSE and verbs_in(part) - {"do", "commit"}:  # a deed of its own
        asks = part.auxiliary and not part.text.lower().startswith("you")
        return replace(part, intent=Intent.VERIFY if asks else Intent.ASSERT, tone=Tone.ACCUSING)
    anyone = all(label("pronouns", each.lower()) in _NOBODY for each in part.said(Slot.SUBJECT))
    if part.topic is Topic.MOTIVE and part.said(Slot.OBJECT) == ["that"] and anyone:
        return replace(part, intent=Intent.DOUBT, phrases=())
    if part.topic is Topic.ALIBI and "alibi" in stems(part.text) and part.intent in _ASKING:
        times = tuple(phrase for phrase in part.phrases if phrase.slot in TIMES)
        return replace(part, intent=Intent.ASK_WHERE, phrases=times, auxiliary="were")
    return _what(part) if part.intent is Intent.ASK_WHAT else replace(part, intent=_intent(part))


def _intent(part: Part) -> Intent:
    intent, slots, text = part.intent, slots_in(part), part.text.lower()
    if intent is Intent.ASK_UNTIL and text.startswith("when") and part.confidence < 0.8:
        return Intent.ASK_WHEN
    if intent is Intent.SUMMARY and slots and text.endswith("?"):
        return Intent.STILL_STORY
    if intent is Intent.ASK_CHOICE and _either_will_do(part):
        return Intent.VERIFY
    if intent is Intent.ASK_WHY and not slots and "not" in stems(text):
        return Intent.WHY_NOT
    if intent in (Intent.VERIFY, Intent.ASSERT) and _reproaches(part):
        return Intent.WHY_NOT
    if intent is Intent.HYPOTHETICAL and text.startswith("how do you "):
        return Intent.EXPLAIN
    if intent is Intent.ASK_DOER and part.topic is not Topic.ACCOMPLICE:
        return intent if slots & {Slot.VERB, Slot.ASKED, Slot.OBJECT} else Intent.ASK_WHO
    if intent is Intent.ASK_WHO and slots == {Slot.SUBJECT}:  # "Who was he?"
        return Intent.ASK_ABOUT
    return intent


def _reproaches(part: Part) -> bool:
    """“Couldn't you have sold up?” asks why he did not."""
    said = " ".join(standard(split(part.text)))
    deed = part.topic is Topic.NONE and verbs_in(part) - {"see", "hear", "know"}
    return bool(deed) and any(each in said for each in words("challenges", "of reproach"))


def _either_will_do(part: Part) -> bool:
    anything = not stems(part.text).isdisjoint(("any", "anyone", "anybody", "anything"))
    or_not = part.text.rstrip("?. ").endswith(" or not")
    ever = part.auxiliary in ("have", "has") and not part.said(Slot.MEANS)
    return anything or or_not or ever


def _what(part: Part) -> Part:
    slots = slots_in(part)
    if verbs_in(part) == {"notice"} and Slot.OBJECT in slots and " about " in part.text:
        rest = tuple(phrase for phrase in part.phrases if phrase.slot is Slot.OBJECT)
        return replace(part, intent=Intent.ASK_ABOUT, topic=Topic.NONE, phrases=rest)
    if verbs_in(part):
        return replace(part, intent=Intent.ASK_WHY, topic=Topic.NONE) if _what_for(part) else part
    sort = stems(" ".join(part.said(Slot.ASKED))) & words("grammar", "sorts")
    if sort or (not slots and part.topic is Topic.NONE):
        rest = tuple(phrase for phrase in part.phrases if phrase.slot is not Slot.ASKED)
        return replace(part, intent=Intent.ASK_ABOUT, phrases=rest or (_IT,))
    if slots <= {Slot.PLACE, Slot.TIME} and part.auxiliary not in ("is", "was", "are"):
        return replace(part, intent=Intent.ASK_DOING)
    return part


def _what_for(part: Part) -> bool:
    """“What were you watching it for?” asks why, but “what were you looking for?” does not."""
    said = [word for word in split(part.text) if word.isalpha()]
    return said[-1:] == ["for"] and verbs_in(part).isdisjoint(words("verbs", "with for"))
