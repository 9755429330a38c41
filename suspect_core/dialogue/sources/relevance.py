"""Whether a question is one that events can answer at all."""

from __future__ import annotations

from suspect_core.case.model import GRAVE
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.linking.pointers import PERSONAL
from suspect_core.dialogue.question import Question
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category
from suspect_core.english.sentences import content
from suspect_core.english.tokens import split
from suspect_core.moves.move import Move
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.model import Answer, Focus, Operator
from suspect_core.resources.wordlists import words

BEDTIME = 21
MOST_OCCASIONS = 6  # events told where the question names no time
# A question on one of these is about events like any other.
OF_EVENTS = (Topic.NONE, Topic.ALIBI, Topic.ACCOMPLICE, Topic.CRIME, Topic.CULPRIT, Topic.ORIGIN)
# On these, an event says when, where and with whom.
_OF_OCCASIONS = (
    Topic.PHONE,
    Topic.CONVERSATION,
    Topic.ROUTE,
    Topic.MEDIA,
    Topic.VANTAGE,
    Topic.CROWD,
)
TIMED = (Focus.TIME, Focus.END, Focus.DURATION, Focus.COUNT)


def is_about_events(question: Question, move: Move, answer: Answer) -> bool:
    sense, topic, focus = move.gist.sense, question.topic, answer.query.focus
    supposed = question.part.auxiliary == "would" and not question.timed  # not "would you tell me"
    unreal = supposed and focus in (Focus.ACTION, Focus.THEME)
    if unreal or (focus is Focus.VERIFY and _asks_more(question)):
        return False
    if topic.value in words("nouns", "personal") and not question.period.timings:
        return not (sense or question.present) and focus not in TIMED and bool(question.entities)
    lasting = question.present or ("been" in split(question.part.text) and not question.timed)
    if lasting and focus is Focus.DURATION and sense in ("have", "be"):
        return False  # "How long have you had it?"
    bare = not (question.nouns or question.having(Slot.ASKED)) and question.sense in ("be", "have")
    if focus is Focus.COUNT and bare and stems(question.part.text).isdisjoint(("time", "often")):
        return False  # "How many were there?"
    subject = question.subject
    if asks_whose(question) or (subject and subject.pointer in PERSONAL and not subject.ids):
        return False
    some = subject and (subject.pointer == "something" or not (subject.definite or subject.pointer))
    if question.polar and sense == "be" and some:  # "Was there a guard?"
        return False
    if topic is Topic.SLEEP:
        return _is_about_sleep(question, answer)
    loose = sense or move.gist.indirect or focus is Focus.PLACE
    if topic is Topic.ORIGIN and question.verb.partition(" ")[0] in ("get", "come") and loose:
        return False  # to have used a thing does not say where he got it
    if topic is Topic.OPINION and not question.polar:
        return False
    if topic is Topic.ACCOMPLICE and question.verb in ("put", "have"):
        return False
    in_on_it = topic is Topic.ACCOMPLICE and not question.verb and subject and subject.ids
    if in_on_it or (question.verb in ("help", "assist") and subject):  # company is not help
        return any(event.incriminatory >= GRAVE for event in answer.events)
    if topic is Topic.ACCOMPLICE and question.intent is Intent.ASK_DOER and not question.verb:
        return False  # "Whose idea was it?"
    if question.intent is Intent.ASK_WHERE and question.strangers and not question.verb:
        return False  # "Whereabouts in the garden?"
    if topic is Topic.CARRYING and all(each.pointer for each in question.nouns):
        return any(event.manners for event in answer.events) and question.polar
    if question.polar and not any(event.subject for event in answer.events):
        # Of a deed that he has only been told of, he can confirm no more than that it happened.
        return (
            topic is not Topic.SIGHT and not (sense and question.having(*PLACES)) and sense != "go"
        )
    if not sense:  # it names the very deed
        return not move.gist.indirect or topic in (*OF_EVENTS, *_OF_OCCASIONS)
    pinned = any(c.span or c.operator is Operator.EVENT for c in answer.query.conditions)
    if sense == "know" or (
        not pinned and not question.entities and len(answer.events) > MOST_OCCASIONS
    ):
        return False
    if question.present and question.intent not in (Intent.ASK_ABOUT, Intent.ASK_ACCOUNT):
        owns = sense == "have" and question.polar
        return bool(question.entities) and (owns or sense in ("meet", "go"))
    if topic in OF_EVENTS or (topic is Topic.FATE and question.period.timings):
        return True
    if topic is Topic.ROUTE and focus not in TIMED:
        return any(event.destination for event in answer.events)
    if topic in _OF_OCCASIONS and focus in (*TIMED, Focus.PLACE, Focus.AGENT):
        return topic is not Topic.CROWD or any(event.agents for event in answer.events)
    dealing = sense in ("have", "use", "meet") and bool(question.entities)
    return (dealing or (sense == "meet" and topic is Topic.SIGHT)) and focus not in (
        Focus.THEME,
        Focus.MANNER,
    )


def asks_whose(question: Question) -> bool:
    """An event says who did a thing, and not who owns it."""
    kinds = {category(each.head) for each in question.having(Slot.ASKED)}
    return question.intent in (Intent.ASK_DOER, Intent.ASK_WHO) and bool(kinds - {"person"})


def _asks_more(question: Question) -> bool:
    """Whether a yes would affirm something that is in none of the query's conditions."""
    part, subject, said = question.part, question.subject, split(question.part.text)
    if part.said(Slot.QUALITY):
        return question.verb != "sleep"
    if not question.sense:
        return False
    amounts = part.said(Slot.NUMBER, Slot.LENGTH) and not question.period.minutes
    if amounts or (question.sense == "do" and question.period.link == "before"):
        return True
    vague = any(each.pointer in ("something", "somewhere") for each in question.referents)
    if question.sense in ("be", "happen") and vague and not part.said(Slot.EXCLUDED):
        return True
    if "there" in said and not (question.verb or question.entities or question.having(*PLACES)):
        return not any(each.pointer == "someone" or each.deeds for each in question.referents)
    unread = content(part.text) - content(" ".join(phrase.text for phrase in part.phrases))
    return (
        bool(subject and (subject.deeds or subject.events))
        and not question.verb
        and len(unread) > 1
    )


def _is_about_sleep(question: Question, answer: Answer) -> bool:
    """A long rest at home says that he slept, but neither how well nor when he went to bed."""
    if answer.query.focus is Focus.VERIFY:
        plain = all(len(text.split()) == 1 for text in question.part.said(Slot.VERB))
        return plain and question.verb == "sleep"
    if answer.query.focus in (Focus.PLACE, Focus.AGENT):
        return not question.sense
    return not question.sense and all(
        e.action == "sleep" or e.span.begin.hour >= BEDTIME for e in answer.events
    )
