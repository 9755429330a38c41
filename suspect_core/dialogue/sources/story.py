"""His story: where he was, with whom, and each deed that could matter to a case."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.linking.pointers import PERSONAL
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.nouns import MOVING
from suspect_core.dialogue.sources.lines import untold
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category
from suspect_core.english.sentences import content
from suspect_core.english.verbs import class_of, meanings
from suspect_core.moves.move import Move, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Answer, Condition, Focus, Operator
from suspect_core.reader.meaning import bearing, likeness
from suspect_core.resources.wordlists import label, words
from suspect_core.speech import calendar
from suspect_core.speech.aloud import is_rest
from suspect_core.speech.answers import BY_FOCUS, motives
from suspect_core.speech.draft import DEED
from suspect_core.speech.phrases import sentence
from suspect_core.speech.sentences import addressees, narrate

BEDTIME = 21
GRAVE = 90  # an incriminatory score
MOST_OCCASIONS = 6  # events told where the question names no time
SHORTLIST, PARAPHRASE = 3, 0.8  # events put to the judge, and how sure it must be
BORNE_OUT = 0.125  # how sure it must be of an event that fits only loosely
ANSWERS = 0.4  # and of one that has nothing of the question's verb
EVENT = "what happened"  # the heading under which it has learnt events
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
_TIMED = (Focus.TIME, Focus.END, Focus.DURATION, Focus.COUNT)
_UNTIMED = tuple(role for role in Role if role is not Role.TIME)


def told(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """From the events that fit, if they hold what is asked for."""
    events, focus = answer.events, answer.query.focus
    if not events or not _is_about_events(question, move, answer):
        return None
    if not _holds_answer(question, move, answer, mind):
        return None
    least = BORNE_OUT if move.gist.sense else ANSWERS
    loose = _is_loose(question, move, answer, mind.world)
    if loose and _likeliest(move, events, mind)[0] < least:
        return None
    events = _coming_or_going(events, move, focus) or events
    said = BY_FOCUS[focus](mind.draft(move, answer), events)
    details = [event.details for event in events if event.details and event.details in said.text]
    agrees = not question.negated if focus is Focus.VERIFY else None
    return replace(said, recited=tuple(details), agrees=agrees)


def paraphrased(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """An event that the question puts in words of its own, found by meaning."""
    world = mind.world
    other_word = has_another_word(answer, mind)
    if not (question.entities or other_word) or not question.verb:
        return None
    if question.period.timings or (question.polar and not other_word):
        return None
    if question.topic in (Topic.OPINION, Topic.ORIGIN, Topic.FEELING, Topic.RELATIONSHIP):
        return None
    named = [Condition(Operator.EQUAL, values=(key,)) for key in question.entities]
    events = answer.instead if other_word else select(named, world)
    score, event = _likeliest(move, [event for event in events if event.subject], mind)
    if event is None or score < PARAPHRASE:
        return None
    draft = mind.draft(move, Answer(answer.query))
    asked = {Intent.ASK_WHERE: Role.PLACE, Intent.ASK_WHY: Role.REASON}.get(question.intent)
    roles = {*DEED, Role.MANNER, *filter(None, [asked])}
    timed = answer.query.focus in _TIMED
    return draft.said(
        sentence(f"{draft.clause(event, roles)} {calendar.roughly(event.span, world) * timed}")
    )


def has_another_word(answer: Answer, mind: Mind) -> bool:
    """Whether the deed is there, and only a noun that names nothing in the case is not.

    Until he has confessed, that noun may be the very thing that he denies.
    """
    missed = answer.missed
    worded = missed is not None and missed.operator is Operator.WORDS and missed.role is None
    return worded and mind.confessed


def _likeliest(move: Move, events: Sequence[Event], mind: Mind) -> tuple[float, Event | None]:
    """The event that best answers the question, with how sure the judge is."""
    events = events[-4 * MOST_OCCASIONS :]
    texts = [narrate(event, mind.world, _UNTIMED) for event in events]
    ranked = sorted(zip(likeness(move.text, texts), texts, range(len(texts)), strict=True))
    judged = [(bearing(move.text, EVENT, text), events[at]) for _, text, at in ranked[-SHORTLIST:]]
    return max(judged, key=lambda pair: pair[0], default=(0.0, None))


def _is_loose(question: Question, move: Move, answer: Answer, world: World) -> bool:
    """Whether the events were found by a noun alone, whatever the question's verb says."""
    gist, focus, conditions = move.gist, answer.query.focus, answer.query.conditions
    actions = {event.action for event in answer.events}
    if not question.verb or question.verb in actions or focus in (Focus.ACCOUNT, Focus.ACTION):
        return False
    if not gist.sense and any(each.role is Role.ACTION for each in conditions):
        idle = {class_of(action).name for action in actions} <= words("verbs", "everyday")
        return idle and question.verb in words("verbs", "vague") and not question.entities
    operators = {each.operator for each in conditions}
    worded = Operator.WORDS in operators and Operator.JOURNEY not in operators
    handled = any(r.kind(world) is Kind.THING for r in question.having(Slot.OBJECT))
    light = gist.sense in ("have", "use") or (gist.sense == "leave" and handled)
    return gist.indirect or light or worded or focus is Focus.MANNER


def _coming_or_going(events: Sequence[Event], move: Move, focus: Focus) -> tuple[Event, ...]:
    """Of the stays that reach into the time asked about, those that begin or end in it."""
    span, sense = move.gist.span, move.gist.sense
    if not span or sense not in MOVING or focus not in (Focus.TIME, Focus.END):
        return ()
    edges = (
        (run, hull(run).end if focus is Focus.END else hull(run).begin) for run in occasions(events)
    )
    return tuple(event for run, moment in edges if span.holds(moment) for event in run)


def _is_about_events(question: Question, move: Move, answer: Answer) -> bool:
    sense, topic, focus = move.gist.sense, question.topic, answer.query.focus
    if focus is Focus.VERIFY and question.part.said(Slot.QUALITY) and question.verb != "sleep":
        return False
    if topic.value in words("nouns", "personal") and not question.period.timings:
        return not (sense or question.present) and focus not in _TIMED and bool(question.entities)
    if question.present and focus is Focus.DURATION and sense in ("have", "be"):
        return False  # "How long have you had it?"
    if focus is Focus.VERIFY and not question.verb and len(_unread(question)) > 1:
        return False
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
    if topic is Topic.ROUTE and focus not in _TIMED:
        return any(event.destination for event in answer.events)
    if topic in _OF_OCCASIONS and focus in (*_TIMED, Focus.PLACE, Focus.AGENT):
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


def _unread(question: Question) -> frozenset[str]:
    """Words in no phrase, of a question whose subject is not he. A yes would affirm them too."""
    read = content(" ".join(phrase.text for phrase in question.part.phrases))
    impersonal = question.subject and (question.subject.deeds or question.subject.events)
    return frozenset(content(question.part.text) - read if impersonal else ())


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


def _holds_answer(question: Question, move: Move, answer: Answer, mind: Mind) -> bool:
    world, gist, events = mind.world, move.gist, answer.events
    if question.subject and question.having(Slot.EXCLUDED) and not gist.sense:  # "anyone else"
        return any(event.subject != world.suspect or event.agents for event in events)
    match answer.query.focus:
        case Focus.COUNT if gist.asked not in ("", "time", "occasion"):
            things = (world.entities[key].speech for event in events for key in event.themes)
            single = (each for each in things if each.startswith(("a ", "an ")))
            return bool(label("role nouns", gist.asked)) or any(
                gist.asked in stems(s) for s in single
            )
        case Focus.END if question.subject and question.subject.kind(world) is Kind.PERSON:
            return not gist.sense or any(map(world.attends, events))  # he saw no more than it
        case Focus.VERIFY if question.subject and gist.sense == "meet":
            return any(world.company(event) and world.attends(event) for event in events) or (
                "you" not in stems(question.part.text)
            )
        case Focus.VERIFY if question.subject and gist.sense == "be" and not question.nouns[1:]:
            return question.subject.kind(world) not in (Kind.THING, Kind.PLACE)
        case Focus.PLACE:
            person = question.subject and question.subject.kind(world) is Kind.PERSON
            return any(event.place and (event.subject or not person) for event in events)
        case Focus.AGENT:
            alone = all(map(world.attends, events)) and (gist.sense or class_of(gist.verb).mutual)
            return any(addressees(e, world) for e in events) or bool(
                alone and not question.strangers
            )
        case Focus.SUBJECT:
            return not gist.sense and any(event.subject for event in events)
        case Focus.REASON:
            return _tells_why(question, move, events, mind)
        case Focus.MANNER if question.verb in words("verbs", "inward"):
            return any(e.manners and class_of(e.action) in meanings("enter") for e in events)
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


def _tells_why(question: Question, move: Move, events: Sequence[Event], mind: Mind) -> bool:
    """What he did at a place says why he was there, unless he has only just told it."""
    if move.gist.said:
        return bool(motives(move.gist.said, mind.world))
    if move.gist.sense == "leave":
        return len(occasions(events)) == 1 and any(event.reasons for event in events[-2:])
    visit = move.gist.sense in ("be", *MOVING, "meet") and bool(question.entities)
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
    again = set(new) <= set(context.last_spoken) and question.topic in (
        Topic.MEDIA,
        Topic.FOOD,
        Topic.DRINK,
    )
    return bool(new) and not again
