"""Topics that a question's words settle, whatever the reader thought."""

from __future__ import annotations

import re
from dataclasses import replace

from suspect_core.dialogue.plain.phrases import verbs_in
from suspect_core.english.inflection import stems
from suspect_core.moves.reading import Intent, Part, Slot, Topic
from suspect_core.resources.wordlists import words

_INVOLVED = re.compile(r"\b(?:any|some)thing to do with (?:it|this)\b")


def with_topic(part: Part) -> Part:
    if part.intent is Intent.VERIFY and (settled := _yes_or_no(part)):
        return settled
    return replace(part, topic=Topic.NONE if _asks_for_a_fact(part) else _topic(part))


def _yes_or_no(part: Part) -> Part | None:
    verbs, said = verbs_in(part), stems(part.text)
    if part.said(Slot.SUBJECT) and _INVOLVED.search(part.text):
        who = tuple(phrase for phrase in part.phrases if phrase.slot is Slot.SUBJECT)
        return replace(part, topic=Topic.ACCOMPLICE, phrases=who)
    earlier = part.text.rstrip("?. ").endswith(" before") and part.auxiliary in ("have", "has")
    if earlier and (verbs & words("verbs", "grave") or verbs == {"do"}):
        return replace(part, topic=Topic.RECORD, phrases=())
    if part.topic is Topic.INTRODUCTION and verbs == {"meet"}:
        return replace(part, topic=Topic.NONE)
    if verbs == {"act"} and part.said(Slot.ALONE):
        return replace(part, phrases=tuple(p for p in part.phrases if p.slot is not Slot.VERB))
    if part.topic is not Topic.NONE:
        return None
    if "still" in said and verbs & {"have", "get"} and part.said(Slot.OBJECT):
        return replace(part, topic=Topic.FATE)
    return replace(part, topic=Topic.ACCOMPLICE) if "accomplice" in said else None


def _topic(part: Part) -> Topic:
    topic, verbs = part.topic, verbs_in(part)
    if topic is Topic.QUARREL and verbs & {"see", "hear"}:
        return Topic.SIGHT
    if topic is Topic.RELATIONSHIP and verbs == {"see"} and part.auxiliary == "did":
        return Topic.SIGHT
    if topic is Topic.FEELING and any(name.istitle() for name in part.said(Slot.OBJECT)):
        return Topic.OPINION
    if topic is Topic.HABIT and part.auxiliary in ("have", "had") and part.said(Slot.PICK):
        return Topic.NONE  # "Have you ever...?" asks for one time, not a habit
    return Topic.VANTAGE if topic is Topic.SIGHT and part.auxiliary == "can" else topic


def _asks_for_a_fact(part: Part) -> bool:
    """“When?” and “where were you really?” are plain questions, whatever their topic seems."""
    if part.intent in (Intent.ASK_WHERE, Intent.ASK_WHEN) and len(part.text.split()) < 3:
        return not part.phrases
    if part.intent is Intent.ASK_WHERE:
        return part.topic in (Topic.REALLY, Topic.DISTANCE)
    if part.intent in (Intent.ASK_DOING, Intent.ASK_ACCOUNT) and part.said(Slot.TIME):
        return part.topic is Topic.REALLY
    named = part.intent in (Intent.ASK_WHAT, Intent.ASK_WHO) and bool(part.said(Slot.VERB))
    return named and part.topic is Topic.REALLY and part.said(Slot.VERB) != ["happened"]
