"""His story: where he was, with whom, and each deed that could matter. What is not in it, he denies."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import SURE, Question
from suspect_core.dialogue.search.deeds import MOVING, is_definite
from suspect_core.dialogue.search.scopes import is_bare
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category
from suspect_core.english.sentences import continued
from suspect_core.english.verbs import class_of, meanings
from suspect_core.moves.move import Act, Move, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.model import Answer, Focus, Operator
from suspect_core.resources.wordlists import label
from suspect_core.speech import denials
from suspect_core.speech.answers import BY_FOCUS, motives
from suspect_core.speech.draft import Draft
from suspect_core.speech.phrases import sentence
from suspect_core.speech.sentences import addressees

MOST_OCCASIONS = 6  # events told where the question names no time
# A question on one of these may still be about an event like any other.
_OF_EVENTS = (Topic.NONE, Topic.ALIBI, Topic.ACCOMPLICE, Topic.CRIME, Topic.CULPRIT, Topic.ORIGIN)
_TIMED = (Focus.TIME, Focus.END, Focus.DURATION, Focus.COUNT)


def told(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """From the events that fit, if they hold what is asked for."""
    events, focus = answer.events, answer.query.focus
    if not events or not _is_about_events(question, move, events):
        return None
    if not _holds_answer(question, move, focus, events, mind):
        return None
    said = BY_FOCUS[focus](Draft(move, answer, mind.world, mind.wording_seed), events)
    details = [event.details for event in events if event.details and event.details in said.text]
    said = replace(said, recited=tuple(details), agrees=True if focus is Focus.VERIFY else None)
    if question.negated and said.text.startswith("Yes,"):
        return replace(
            said,
            text=continued(mind.line("but"), sentence(said.text.removeprefix("Yes,"))),
            agrees=False,
        )
    return said


def denied(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """Only what his story would have held, and only on a reading that he is sure of."""
    if answer.events:
        return None
    draft = Draft(move, answer, mind.world, mind.wording_seed)
    plain = question.topic in _OF_EVENTS and not question.part.said(Slot.QUALITY)
    if plain and (text := denials.blank(draft)):
        return replace(draft.said(text, Act.UNKNOWN), denies=True)
    if question.part.confidence < SURE or not is_closed(question, move, mind):
        return None
    correction = denials.correction(draft)
    if question.intent is Intent.ASK_CHOICE:
        text = f"{mind.line('neither')} {correction}"
    elif question.negated:
        text = mind.line("agreed")
    elif question.polar:
        text = _no(question, move, correction, mind)
    else:
        text = f"{_false_premise(question, move, answer, mind)} {correction}"
    act = Act.ANSWER if question.polar or _asks_else(answer) else Act.UNKNOWN
    return replace(draft.said(text.strip(), act), denies=True, agrees=question.negated)


def is_closed(question: Question, move: Move, mind: Mind) -> bool:
    """Whether the question is of the kind that a case would settle."""
    if move.accusing and not question.present or question.intent is Intent.ACCUSE:
        return True
    if question.present or question.part.said(Slot.QUALITY):
        return False
    sense, people = move.gist.sense, question.of_kind(Kind.PERSON, mind.world)
    anyone = any(each.pointer == "someone" or each.name for each in question.referents)
    if question.topic in (Topic.SIGHT, Topic.CROWD, Topic.PHONE, Topic.CONVERSATION):
        return bool(people or anyone) and (sense == "meet" or is_definite(question.verb))
    if question.topic not in (*_OF_EVENTS, Topic.CARRYING, Topic.FATE):
        return False
    if not sense:
        return is_definite(question.verb) or bool(
            question.entities and meanings(question.verb) and question.polar
        )
    if sense in ("be", *MOVING):
        placed = question.having(*PLACES) or sense != "be" and question.polar
        return (
            bool(placed or people or anyone or question.part.said(Slot.ALONE))
            or is_bare(question)
            and not question.nouns
        )
    if sense == "meet":
        return (
            bool(people or anyone)
            or question.intent is Intent.ASK_WHO
            or any(category(r.head) == "person" for r in question.strangers)
        )
    return (
        bool(question.nouns)
        and sense != "know"
        and (question.polar or bool(question.strangers and sense == "happen"))
    )


def _is_about_events(question: Question, move: Move, events: Sequence[Event]) -> bool:
    query, sense = move.query, move.gist.sense
    pinned = query is not None and any(
        c.span or c.operator is Operator.EVENT for c in query.conditions
    )
    if (
        question.part.said(Slot.QUALITY)
        and move.gist.verb != "sleep"
        and query
        and query.focus is Focus.VERIFY
    ):
        return False
    if sense == "know" or (
        question.present
        and sense
        and not question.polar
        and question.intent not in (Intent.ASK_ABOUT, Intent.ASK_ACCOUNT)
    ):
        return False
    if sense and not pinned and len(events) > MOST_OCCASIONS and not question.entities:
        return False
    if question.topic in _OF_EVENTS:
        return not (
            question.present and sense and question.polar and question.intent is not Intent.ACCUSE
        )
    if question.present and sense:
        return False
    if question.topic is Topic.SIGHT:
        return not sense or (sense == "meet" and question.intent is not Intent.ASK_WHAT)
    if question.topic is Topic.ROUTE:
        return any(event.destination for event in events)
    if question.topic is Topic.CROWD:
        return question.intent is Intent.ASK_WHO and any(event.agents for event in events)
    return not sense or bool(
        question.entities and question.polar and sense in ("have", "use", "meet")
    )


def _holds_answer(
    question: Question, move: Move, focus: Focus, events: Sequence[Event], mind: Mind
) -> bool:
    world, gist = mind.world, move.gist
    his = all(map(world.attends, events))
    if focus in _TIMED:
        counted = (
            focus is not Focus.COUNT
            or gist.asked in ("", "time", "occasion")
            or label("role nouns", gist.asked)
        )
        things = (world.entities[key].speech for event in events for key in event.themes)
        return bool(counted) or any(
            s.startswith(("a ", "an ")) and gist.asked in stems(s) for s in things
        )
    if focus is Focus.PLACE:
        return any(event.place for event in events)
    if focus is Focus.AGENT:
        nobody = his and (
            gist.sense or question.part.said(Slot.VERB) and class_of(gist.verb).mutual
        )
        return any(addressees(event, world) for event in events) or bool(
            nobody and not question.strangers
        )
    if focus is Focus.SUBJECT:
        return not gist.sense or not question.verb or any(e.subject is None for e in events)
    if focus is Focus.REASON:
        visit = (
            gist.sense in ("be", *MOVING, "meet")
            and bool(question.entities)
            and not all(class_of(e.action).name == "rest" for e in events)
        )
        return (
            bool(motives(gist.said, world))
            if gist.said
            else any(e.reasons for e in events)
            or (visit and not mind.context.last_events == tuple(e.id for e in events))
        )
    if focus is Focus.MANNER:
        return (
            any(event.manners for event in events)
            or gist.indirect
            or (
                not gist.sense
                and gist.verb not in (e.action for e in events)
                and not any(e.details for e in events)
                and bool(question.entities)
            )
        )
    if focus is Focus.THEME:
        return question.intent is Intent.ASK_WHAT and _tells_what(question, move, events, mind)
    if focus is Focus.ACCOUNT and question.intent is not Intent.ASK_ACCOUNT:
        timely = question.period.timings or any(r.deeds or r.events for r in question.nouns)
        return question.intent is Intent.ASK_ABOUT and bool(timely)
    return True


def _tells_what(question: Question, move: Move, events: Sequence[Event], mind: Mind) -> bool:
    """“Which film?” is not answered by "a film", nor "what was in it?" by what he did with it."""
    if move.gist.sense and not question.having(Slot.ASKED):
        return False
    named = {key for each in question.referents if each.slot is not Slot.ASKED for key in each.ids}
    new = [key for event in events for key in (*event.themes, *event.manners) if key not in named]
    if question.topic is Topic.CONVERSATION and any(event.details for event in events):
        return bool(new) and not set(new) <= set(mind.context.last_named)
    asked = move.gist.asked
    bare = [
        key for key in new if stems(mind.world.entities[key].speech) - {"a", "an", "the"} <= {asked}
    ]
    generic = question.topic in (Topic.MEDIA, Topic.FOOD) and set(new) <= set(
        mind.context.last_named
    )
    return bool(new) and not bare and not generic


def _no(question: Question, move: Move, correction: str, mind: Mind) -> str:
    if question.intent is Intent.ACCUSE:
        return mind.line("innocent")
    if correction:
        return (
            continued("No,", correction)
            if not correction.startswith("That was")
            else f"{mind.line('not then')} {correction}"
        )
    if mind.in_full and move.gist.subject == "I" and move.gist.rest:
        verb = "wasn't" if move.gist.verb == "be" else f"didn't {move.gist.verb}"
        return sentence(f"I {verb} {move.gist.rest}")
    if move.gist.subject != "I" and move.gist.subject not in ("anyone", "anybody"):
        return mind.line("not so")
    stranger = next((each for each in question.strangers if each.name), None)
    auxiliary = question.part.auxiliary
    key = (
        "no was"
        if move.gist.verb == "be"
        else "no have"
        if auxiliary in ("have", "has")
        else "no did"
    )
    text = mind.line(
        "no crime" if move.accusing else "no nobody" if move.gist.subject != "I" else key
    )
    known = (
        stranger is None
        or stranger.head in lexicon_of(mind.world).words
        or stranger.head in stems(mind.heard)
    )
    return text if known else f"{text} {mind.line('strange name')}"


def _asks_else(answer: Answer) -> bool:
    return any(each.operator is Operator.EXCEPT for each in answer.query.conditions)


def _false_premise(question: Question, move: Move, answer: Answer, mind: Mind) -> str:
    gist, focus = move.gist, answer.query.focus
    if _asks_else(answer):
        return mind.line(
            {Focus.AGENT: "nobody else", Focus.PLACE: "nowhere else"}.get(focus, "nothing else")
        )
    if gist.subject != "I" or focus is Focus.SUBJECT:
        return mind.line("not mine")
    if focus is Focus.AGENT and not question.nouns:
        return mind.line("nobody")
    if answer.missed and answer.missed.span:
        return mind.line("not then")
    if gist.verb == "be" or not question.verb:
        return mind.line("was not" if question.nouns else "never happened")
    if question.strangers or not gist.rest or len(question.nouns) > 1:
        return mind.line("did not")
    return sentence(f"I didn't {gist.verb} {gist.rest}")
