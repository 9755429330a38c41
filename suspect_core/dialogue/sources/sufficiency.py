"""Whether the events that fit a question hold the kind of thing that it asks for."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Event, Kind
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.nouns import MOVING
from suspect_core.dialogue.sources.lines import untold
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import content
from suspect_core.english.verbs import class_of, meanings
from suspect_core.moves.move import Move
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import occasions
from suspect_core.query.model import Answer, Focus
from suspect_core.resources.wordlists import label, words
from suspect_core.speech.aloud import is_rest
from suspect_core.speech.answers import motives
from suspect_core.speech.beats import LONG
from suspect_core.speech.sentences import addressees


def holds_answer(question: Question, move: Move, answer: Answer, mind: Mind) -> bool:
    world, gist, events = mind.world, move.gist, answer.events
    if question.subject and question.having(Slot.EXCLUDED) and not gist.sense:  # "anyone else"
        return any(event.subject != world.suspect or event.agents for event in events)
    if question.topic is Topic.ACCOMPLICE and mind.crime in events and not question.entities:
        return any(map(mind.companions, events))
    things, moved = question.of_kind(Kind.THING, world), gist.sense in ("leave", "return")
    match answer.query.focus:
        case Focus.COUNT if gist.asked not in ("", "time", "occasion"):
            themes = (world.entities[key].speech for event in events for key in event.themes)
            single = (each for each in themes if each.startswith(("a ", "an ")))
            return bool(label("role nouns", gist.asked)) or any(
                gist.asked in stems(s) for s in single
            )
        case Focus.END if question.subject and question.subject.kind(world) is Kind.PERSON:
            return not gist.sense or any(map(world.attends, events))  # he saw no more than it
        case Focus.VERIFY if moved and (
            gist.subject != "I" or not (question.nouns or question.sense == "leave")
        ):
            return any(event.destination for event in events)
        case Focus.VERIFY if question.subject and gist.sense == "meet":
            return any(world.company(event) and world.attends(event) for event in events) or (
                "you" not in stems(question.part.text)
            )
        case Focus.VERIFY if question.subject and gist.sense == "be" and not question.nouns[1:]:
            return question.subject.kind(world) not in (Kind.THING, Kind.PLACE)
        case Focus.PLACE:
            return _tells_where(question, move, answer, mind)
        case Focus.AGENT:
            alone = all(map(world.attends, events)) and (gist.sense or class_of(gist.verb).mutual)
            return any(addressees(e, world) for e in events) or bool(
                alone and not question.strangers
            )
        case Focus.SUBJECT:
            to_him = gist.indirect or "you" in stems(question.part.text)
            turned = to_him and all(e.subject == world.suspect and not e.agents for e in events)
            return not (gist.sense or turned) and any(event.subject for event in events)
        case Focus.REASON:
            return _tells_why(question, move, events, mind)
        case Focus.MANNER if question.verb in words("verbs", "inward"):
            return any(e.manners and class_of(e.action) in meanings("enter") for e in events)
        case Focus.MANNER if gist.sense in ("have", *MOVING) and things:
            return any(event.destination for event in events)  # a tool is no way to carry a thing
        case Focus.MANNER:
            reworded = not gist.sense and gist.verb not in (event.action for event in events)
            bare = not any(event.details for event in events) and not gist.indirect
            return any(e.manners for e in events) or (reworded and bare and bool(question.entities))
        case Focus.THEME:
            return question.intent is Intent.ASK_WHAT and _tells_what(question, move, events, mind)
        case Focus.ACCOUNT if question.intent is not Intent.ASK_ACCOUNT:
            timely = (
                question.period.timings
                or question.verb
                or any(r.deeds or r.events for r in question.nouns)
            )
            fresh = not {event.id for event in events} <= set(mind.context.last_events)
            fresh = fresh or any(untold(mind, events=[event.id for event in events]))
            return bool(timely) and fresh and all(event.subject for event in events)
        case Focus.ACCOUNT:
            return any(event.subject for event in events)
    return True


def _tells_where(question: Question, move: Move, answer: Answer, mind: Mind) -> bool:
    """“Where at home?” is not answered by "at home", nor "where did he go?" by where he was."""
    world, events, sense = mind.world, answer.events, move.gist.sense
    if not move.gist.asked and all(event.place in answer.query.places for event in events):
        return False
    if asks_where_kept(question) and class_of(events[-1].action).name in words("verbs", "taking"):
        return False
    kind, span = question.subject and question.subject.kind(world), move.gist.span
    if kind is Kind.THING and sense == "be" and span and span.length > LONG:
        return False  # he had it for some of that time at most
    if sense in MOVING and not any(e.destination or world.attends(e) for e in events):
        return False
    return any(event.place and (event.subject or kind is not Kind.PERSON) for event in events)


def asks_where_kept(question: Question) -> bool:
    lay = question.subject and question.timed and question.sense == "be"
    put = not question.subject and question.verb in words("verbs", "keeping")
    whence = question.having(Slot.SOURCE) or "from" in stems(question.part.text)
    return question.intent is Intent.ASK_WHERE and bool(lay or put) and not whence


def _tells_why(question: Question, move: Move, events: Sequence[Event], mind: Mind) -> bool:
    """What he did at a place says why he was there, unless he has only just told it."""
    if move.gist.said:
        return bool(motives(move.gist.said, mind.world))
    if move.gist.sense == "leave":
        return len(occasions(events)) == 1 and any(event.reasons for event in events[-2:])
    if move.gist.sense == "return" and not question.nouns:
        return any(event.destination and event.reasons for event in events)
    visit = move.gist.sense in ("be", *MOVING, "meet") and bool(question.entities)
    visit = visit and any(event.subject for event in events)
    visit = visit and not any(event.destination for event in events)
    fresh = mind.context.last_events != tuple(event.id for event in events)
    return any(e.reasons for e in events) or (visit and fresh and not all(map(is_rest, events)))


def _tells_what(question: Question, move: Move, events: Sequence[Event], mind: Mind) -> bool:
    """“Which film?” is not answered by "a film", nor "what was in it?" by what he did with it."""
    gist, world, context = move.gist, mind.world, mind.context
    about = question.topic is Topic.CONVERSATION or all(class_of(e.action).topical for e in events)
    if question.subject and question.topic is Topic.CONVERSATION:
        about = all(class_of(event.action).topical for event in events)
        if not about:
            return False
    if gist.sense and not (about and question.sense == "be") and not (gist.asked and question.verb):
        return False
    named = {key for each in question.referents if each.slot is not Slot.ASKED for key in each.ids}
    new = [key for event in events for key in (*event.themes, *event.manners) if key not in named]
    if gist.asked and any(content(world.entities[key].speech) <= {gist.asked} for key in new):
        return False
    if all(content(world.entities[key].speech) <= {*class_of("eat").nouns} for key in new):
        return False
    again = set(new) <= set(context.last_spoken) and question.topic in (
        Topic.MEDIA,
        Topic.FOOD,
        Topic.DRINK,
    )
    return bool(new) and not again
