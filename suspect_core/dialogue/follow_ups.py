"""Completes "And on Tuesday?" and "What about her?" from the question before."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.world import World
from suspect_core.dialogue.linking.periods import points
from suspect_core.dialogue.linking.phrases import PLACES, referent
from suspect_core.english.nouns import category
from suspect_core.english.sentences import content, words
from suspect_core.moves.context import Context
from suspect_core.moves.reading import Intent, Part, Phrase, Slot, Topic
from suspect_core.query.model import Focus

MOST_WORDS = 5  # that matter, in a remark that only names a subject
_NOUNS = (Slot.OBJECT, Slot.SUBJECT, Slot.COMPANY, *PLACES, Slot.MEANS, Slot.EVIDENCE)
_TIMES = (Slot.ANCHOR, Slot.ANCHOR_VERB, Slot.TIME, Slot.PICK)
# Another time can be put into these. After any other question it asks what he did then.
_TIMELY = (Intent.ASK_WHERE, Intent.ASK_WHO, Intent.ASK_DOING, Intent.ASK_ACCOUNT, Intent.VERIFY)
_OPEN = (Intent.ASK_WHAT, Intent.ASK_DOING, Intent.ASK_ACCOUNT, Intent.ASK_ABOUT, Intent.ASK_MORE)
_OF_WHAT_WAS_TOLD = (Topic.CONFIRM, Topic.CERTAINTY, Topic.RELATIONSHIP, Topic.MONEY, Topic.ACCESS)


def completed(part: Part, context: Context, world: World) -> Part:
    last = context.last_part
    asked_back = last is not None and context.last_query is None
    if part.intent is Intent.ASK_MORE and not part.phrases and _was_cut_short(context):
        return replace(part, intent=Intent.ASK_ACCOUNT, phrases=(Phrase("after", Slot.TIME),))
    bare = part.intent.name.startswith("ASK_") and not (part.phrases or part.auxiliary)
    bare = bare and part.intent not in _OPEN and len(words(part.text)) <= 3
    if last and bare and context.last_query and context.last_query.about:
        return _carried_on(part, last)
    left = last is not None and last.intent is Intent.ASK_UNTIL
    if left and part.intent is Intent.ASK_WHERE and [p.text for p in part.phrases] == ["go"]:
        return replace(part, phrases=(*part.phrases, Phrase("after", Slot.TIME)))
    # "Let's talk about Thursday" asks for Thursday.
    names_subject = (
        part.intent is Intent.REMARK and len(part.phrases) == 1 and not part.said(Slot.VERB)
    )
    names_subject = names_subject and len(content(part.text)) <= MOST_WORDS
    if part.intent is not Intent.FOLLOW_UP and not names_subject:
        return part
    last = last if asked_back or not names_subject else None
    times = [phrase for phrase in part.phrases if phrase.slot is Slot.TIME]
    nouns = [phrase for phrase in part.phrases if phrase.slot in _NOUNS]
    if last and nouns and last.topic is Topic.CULPRIT:  # "What about the cook?"
        return replace(
            part,
            intent=Intent.VERIFY,
            topic=last.topic,
            phrases=(replace(nouns[0], slot=Slot.OBJECT),),
        )
    if last and nouns and (swapped := _swapped(last, nouns[0], world)):
        return _merged(part, swapped, times)
    if nouns:
        phrases = tuple(replace(p, slot=Slot.OBJECT) if p is nouns[0] else p for p in part.phrases)
        return replace(part, intent=Intent.ASK_ABOUT, phrases=phrases)
    if not times:
        return replace(part, intent=Intent.VERIFY if part.phrases else Intent.ASK_MORE)
    if last and (asked_back or _takes_time(last, times)):
        return _merged(part, last, times)
    return replace(part, intent=Intent.ASK_DOING, topic=Topic.NONE)


def _carried_on(part: Part, last: Part) -> Part:
    """After a fact of his life, "Since when?" is about that, and not the event told before it."""
    said = words(last.text)
    rest = said[said.index(last.auxiliary) :] if last.auxiliary in said else said
    text = " ".join((*words(part.text), *rest)).capitalize() + "?"
    topic = last.topic if part.topic is Topic.NONE else part.topic
    return replace(last, text=text, intent=part.intent, topic=topic, confidence=part.confidence)


def _was_cut_short(context: Context) -> bool:
    query = context.last_query
    account = query is not None and query.focus in (Focus.ACCOUNT, Focus.ACTION)
    return account and len(context.last_events) > 2


def _takes_time(last: Part, times: list[Phrase]) -> bool:
    ordinal = all(phrase.text.endswith(" time") for phrase in times)  # "And the second time?"
    deed = last.intent is Intent.VERIFY and last.topic not in _OF_WHAT_WAS_TOLD
    return ordinal or deed or (last.intent in _TIMELY and bool(last.said(Slot.TIME)))


def _merged(part: Part, last: Part, times: list[Phrase]) -> Part:
    if times:
        kept = [p for p in last.phrases if p.slot not in _TIMES]
        last = replace(last, phrases=(*kept, *_hours_kept(last, times), *times))
    intent = Intent.VERIFY if last.intent in (Intent.ASSERT, Intent.QUOTE) else last.intent
    return replace(last, intent=intent, confidence=part.confidence, start=part.start)


def _hours_kept(last: Part, times: list[Phrase]) -> list[Phrase]:
    """After "on Monday at four", "and on Tuesday?" is about four o'clock too."""
    old = [phrase for phrase in last.phrases if phrase.slot is Slot.TIME]
    before, now = ([point for _, point in points(each)[0]] for each in (old, times))
    one_hour = sum(point.clock is not None for point in before) == 1
    return old if one_hour and now and not any(point.timed for point in now) else []


def _swapped(last: Part, new: Phrase, world: World) -> Part | None:
    """The last question with the new phrase in place of one of its kind."""
    found = referent(new, world)
    for old in (phrase for phrase in reversed(last.phrases) if phrase.slot in _NOUNS):
        was = referent(old, world)
        vague = {"someone": "person", "somewhere": "place", "he": "person", "she": "person"}
        vague |= {"it": "thing", "that": "thing", "something": "thing", "there": "place"}
        sort = "person" if was.name else category(was.head) if was.strange else None
        kind = was.kind(world) or sort or vague.get(was.pointer)
        if kind and kind == (found.kind(world) or ("person" if found.name else None)):
            # "The northern one" chooses among what the old phrase named.
            chosen = [key for key in found.ids if key in was.ids] if found.head == "one" else []
            text = world.entities[chosen[0]].speech if chosen else new.text
            phrases = tuple(replace(p, text=text) if p is old else p for p in last.phrases)
            return replace(last, text=last.text.replace(old.text, text), phrases=phrases)
    return None
