"""A yes needs the event's own doer and object, and another occasion for "again" or "before"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Event
from suspect_core.dialogue.linking.pointers import PERSONAL
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.inference import infer
from suspect_core.dialogue.sources.lines import line_of, recite, written
from suspect_core.dialogue.sources.polarity import is_negated
from suspect_core.english.inflection import lemma, past, stems
from suspect_core.english.sentences import contains
from suspect_core.english.tokens import split
from suspect_core.english.verbs import class_of, known_verbs
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import occasions
from suspect_core.resources.wordlists import label


def instead_of_yes(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """For events that fit the query, and not the question. He denies none of them."""
    if not (question.polar and events) or question.negated:
        return None
    if question.intent is Intent.ACCUSE:
        return mind.nothing("unconfirmed") if _casts_him_as_victim(question) else None
    if _asks_if_seen(question):
        seen = Question(replace(question.part, topic=Topic.CONFIRM), question.verb)
        return infer(seen, events, None, mind)
    if question.sense or question.subject or question.intent is not Intent.VERIFY:
        return None
    if _is_reflexive(question) and all({*e.themes} - {mind.world.suspect} for e in events):
        hurts = [f"{past(question.verb)} {own}" for own in ("my", "myself")]
        told = (line for line in written(mind) if not is_negated(line.text))
        lines = [line for line in told if any(contains(line.text, each) for each in hurts)]
        return recite(lines[:1], mind) if lines else mind.inferred("not recalled")
    if _wants_another(question, events, mind):
        own = prose.answered(question, (), mind, (), denies=True)
        if own and own.recited and not (line := line_of(own, mind)).event:
            return own if own.agrees is False else recite([line], mind)
        everyday = not any(event.incriminatory for event in events)
        return mind.inferred("not counted" if everyday else "nothing untold")
    return None


def _around_him(question: Question) -> tuple[list[str], list[str]]:
    """The pronouns before "you", and the words after it."""
    said = split(question.part.text)
    if "you" not in said:
        return [], []
    at = said.index("you")
    return [label("pronouns", word) for word in said[:at]], said[at + 1 :]


def _casts_him_as_victim(question: Question) -> bool:
    """“She cheated you”, and not "she saw you take it"."""
    before, after = _around_him(question)
    goes_on = any(lemma(word) in known_verbs() or word in ("did", "were") for word in after[:-1])
    return len(before) > 1 and before[-2] in (*PERSONAL, "they") and not goes_on


def _asks_if_seen(question: Question) -> bool:
    seeing = question.verb in ("see", *class_of("notice").same)
    return seeing and _around_him(question)[0][-2:-1] == ["someone"]


def _is_reflexive(question: Question) -> bool:
    """“Did you burn yourself?”, and not "did you burn it yourself?"."""
    objects = [each for each in question.having(Slot.OBJECT) if each.pointer != "you"]
    verbs = question.part.said(Slot.VERB)
    return not objects and any(contains(question.part.text, f"{v} yourself") for v in verbs)


def _wants_another(question: Question, events: Sequence[Event], mind: Mind) -> bool:
    if len(occasions(events)) > 1 or question.timed:
        return False
    said = split(question.part.text)
    told = all(e.id in mind.ground.deeds or (e == mind.crime and mind.confessed) for e in events)
    further = "again" in stems(" ".join(question.part.said(Slot.PICK))) or "else" in said
    return said[-1:] == ["before"] or (further and told)
