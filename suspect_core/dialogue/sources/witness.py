"""What he saw others do."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.english.sentences import continued
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.speech.accounts import FULL
from suspect_core.speech.aloud import Tense
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import sentence


def asks_if_he_saw(question: Question, mind: Mind) -> bool:
    people = question.of_kind(Kind.PERSON, mind.world)
    return question.polar and question.verb == "see" and bool(people) and not question.subject


def asks_whom_he_saw(question: Question) -> bool:
    seeing = question.verb in class_of("notice").same and not question.subject
    return seeing and question.intent is Intent.ASK_WHO


def witnessed(question: Question, when: Span | None, mind: Mind) -> Said | None:
    """What others did before his eyes, or what his own events say that he saw."""
    world, draft = mind.world, mind.telling(*question.entities * question.polar)
    strange = any(each.slot not in PLACES for each in question.strangers)
    if strange or question.part.said(Slot.PICK) == ["again"]:
        return None
    timed = when and (
        question.period.timings or (not question.entities and question.topic is Topic.SIGHT)
    )
    conditions = [Condition(Operator.BETWEEN, span=when)] if timed else []
    named = [r.ids for r in question.nouns if r.ids and r.slot not in PLACES]
    if question.intent is Intent.ASK_CHOICE and named:
        named = [tuple(key for ids in named for key in ids)]
    conditions += [Condition(Operator.EQUAL, values=ids) for ids in named]
    seen = [e for e in select(conditions, world) if e.subject and _saw(e, world)]
    if not named and (question.having(*PLACES) or question.anchor):
        moments = [span for span in (when, mind.crime and mind.crime.span) if span]
        seen = [event for event in seen if any(map(event.span.overlaps, moments))]
    if question.topic in (Topic.UNUSUAL, Topic.CULPRIT):
        seen = sorted(seen, key=lambda event: -event.incriminatory)[
            : 1 + (question.topic is Topic.UNUSUAL)
        ]
        seen = [event for event in seen if event.incriminatory or question.topic is Topic.UNUSUAL]
    if not seen or (
        question.topic is Topic.SOUND
        and not question.entities
        and not any(class_of(e.action).topical for e in seen)
    ):
        return None
    texts: list[str] = []
    for event in sorted(seen[:FULL], key=lambda each: each.span):
        draft.tell([event], (Role.TIME,))
        draft.name(event.subject or "")
        texts += [sentence(_seen(draft, event, question, not texts)), event.details]
    text = " ".join(filter(None, texts))
    said = draft.said(continued("Yes,", text) if question.polar and not question.negated else text)
    return replace(said, agrees=not question.negated)


def _seen(draft: Draft, event: Event, question: Question, first: bool) -> str:
    known = draft.is_here(event) or event.place in question.entities
    roles = (*DEED, Role.MANNER, *[Role.PLACE] * (first and not known))
    if not first:
        return f"later {draft.clause(event, roles)}"
    hour = draft.hour(event.span.begin)
    sense = "heard" if class_of(event.action).topical else "saw"
    if question.topic in (Topic.SIGHT, Topic.SOUND) or question.verb == "see":
        return f"I {sense} {draft.clause(event, roles, Tense.BASE)}, {hour}"
    return f"{draft.clause(event, roles)} {hour}"


def _saw(event: Event, world: World) -> bool:
    """What he has only been told of has no witnesses."""
    return world.suspect in event.witnesses and not world.attends(event)
