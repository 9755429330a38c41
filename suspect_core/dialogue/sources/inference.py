"""What follows from his story: who could confirm it, how he got in, where a thing is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.background import him
from suspect_core.dialogue.sources.kinds import has_the_kind
from suspect_core.dialogue.sources.lines import Line, recite, written
from suspect_core.dialogue.sources.witness import asks_if_he_saw, witnessed
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import content, continued
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Said, Source
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import words
from suspect_core.speech import calendar
from suspect_core.speech.accounts import FULL
from suspect_core.speech.aloud import is_rest
from suspect_core.speech.draft import DEED
from suspect_core.speech.phrases import is_kind, names, sentence
from suspect_core.speech.sentences import clause

_GETTING = ("buy", "obtain", "steal", "borrow", "rent", "win", "copy", "withdraw", "make")
_SEEING = (Topic.SIGHT, Topic.SOUND, Topic.UNUSUAL)


def infer(question: Question, scene: Sequence[Event], when: Span | None, mind: Mind) -> Said | None:
    """`scene` holds his events at the time in question, which is `when`."""
    topic, said = question.topic, None
    about_others = question.subject is not None and question.subject.kind(mind.world) is Kind.PERSON
    if asks_way_in(question):
        said = _way_in(mind)
    elif topic is Topic.CONFIRM and not (about_others and question.verb == "see"):
        said = _who_can_confirm(question, scene, mind)
    elif topic is Topic.CRIME and _asks_what_he_knows(question, mind):
        said = crime_told(mind, "crime told" + "?" * question.polar)
    elif (
        topic in _SEEING
        or asks_if_he_saw(question, mind)
        or (topic is Topic.CULPRIT and not question.polar and not mind.confessed)
    ):
        said = witnessed(question, when, mind)
    elif topic is Topic.FATE or (
        question.verb == "do" and question.intent in (Intent.ASK_WHAT, Intent.ASK_DOING)
    ):
        said = None if about_others else _fate(question, mind)
    elif topic is Topic.ORIGIN:
        said = _origin(question, mind)
    elif about_others and question.intent in (Intent.ASK_WHERE, Intent.ASK_DOING):
        said = witnessed(question, None, mind) if not question.period.timings else None
    return said and replace(said, source=Source.INFERENCE)


def _asks_what_he_knows(question: Question, mind: Mind) -> bool:
    other = (r for r in question.nouns if not (r.pointer or r.deeds or r.events))
    if any(each.head not in stems(mind.heard) | words("nouns", "matters") for each in other):
        return False
    if question.intent is Intent.ASK_CHOICE or (question.subject and question.subject.whose):
        return False
    return not question.polar or not stems(question.part.text).isdisjoint(("know", "hear", "aware"))


def asks_way_in(question: Question) -> bool:
    inside = question.verb == "get" and any("in" in r.said[:2] for r in question.having(Slot.GOAL))
    inward = inside or question.verb in words("verbs", "inward")
    return inward and question.intent is Intent.ASK_HOW and "touch" not in stems(question.part.text)


def acted_alone(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """“No, I was with the victim” would be true, and no answer."""
    asked = question.polar and question.part.said(Slot.ALONE) and not question.negated
    crime = next((each for each in events if each == mind.crime and mind.confessed), None)
    if not (asked and crime and mind.world.company(crime)) or mind.companions(crime):
        return None
    return replace(mind.inferred("acted alone"), agrees=True)


def stayed_outside(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """To have watched a building, or looked at its window, is not to have gone in."""
    goals = [each for each in question.part.phrases if each.slot is Slot.GOAL]
    before = (question.part.text[: each.start - question.part.start].split()[-1:] for each in goals)
    said = {word.lower() for word in (*question.part.said(Slot.GOAL), *chain(*before))}
    inward = question.verb in words("verbs", "inward") or said & words("grammar", "inward")
    if not (question.polar and inward and events) or question.subject:
        return None
    outside = all(_is_outside(event, mind) for event in events)
    return replace(mind.stance("outside"), agrees=question.negated) if outside else None


def _is_outside(event: Event, mind: Mind) -> bool:
    themes = [mind.world.entities[key] for key in event.themes]
    front = stems(" ".join(each.speech for each in themes)) & words("nouns", "ways in")
    looks = event.action in words("verbs", "looking")
    return looks and bool(front or any(each.kind is Kind.PLACE for each in themes))


def _way_in(mind: Mind) -> Said | None:
    """From the details of the deed that he has confessed."""
    crime = mind.crime
    if not (crime and crime.subject):
        return None
    own = (line for line in written(mind) if line.event == crime.id)
    lines = [line for line in own if stems(line.text) & words("nouns", "ways in")]
    return recite(lines[:1], mind) if lines else None


def crime_told(mind: Mind, key: str = "crime told") -> Said | None:
    crime, world = mind.crime, mind.world
    if crime is None:
        return None
    draft = mind.telling()
    when = calendar.part_of_day(crime.span, world)
    if crime.subject:
        return draft.said(sentence(f"{draft.clause(crime, (*DEED, Role.PLACE))} {when}"))
    draft.name(*crime.themes, *filter(None, [crime.place]))
    deed = f"{clause(crime, world, (*DEED, Role.PLACE))} {when}"
    return draft.said(mind.line(key, deed=deed.strip()))


def _who_can_confirm(question: Question, scene: Sequence[Event], mind: Mind) -> Said | None:
    world, draft = mind.world, mind.telling()
    places = {key for each in question.having(*PLACES) for key in each.ids}
    scene = [e for e in scene if not places or not places.isdisjoint(world.around(e.place))]
    # Of a whole evening, it is the hour of the crime that needs confirming.
    vital = [e for e in scene if mind.crime and e.span.overlaps(mind.crime.span)]
    scene = scene if question.period.timings else vital or scene
    if not scene:
        return None
    draft.tell(scene[:FULL], (Role.AGENT, Role.PLACE))
    company = [key for event in scene[:FULL] for key in mind.companions(event)]
    if company:
        key = "confirm who" + " yes" * question.polar
        return draft.said(mind.line(key, who=names(company, world)))
    private = all(event.place == world.home or is_rest(event) for event in scene)
    return draft.said(
        mind.line(("confirm alone" if private else "confirm strangers") + " no" * question.polar)
    )


def _thing(question: Question, mind: Mind) -> str | None:
    named = (key for each in question.nouns for key in each.ids)
    return next((key for key in named if is_kind(key, Kind.THING, mind.world)), None)


def _dealings(thing: str, mind: Mind) -> list[Event]:
    world = mind.world
    events = select([Condition(Operator.EQUAL, Role.THEME, (thing,))], world)
    return [event for event in events if event.subject == world.suspect]


def _gets(event: Event) -> bool:
    return class_of(event.action).name in _GETTING or event.action in _GETTING


def _fate(question: Question, mind: Mind) -> Said | None:
    thing, world = _thing(question, mind), mind.world
    draft = mind.telling(thing or "")
    if thing is None or (question.polar and question.sense != "have"):
        return None
    events = _dealings(thing, mind)
    if question.period.timings:
        return None
    if parted := [event for event in events if class_of(event.action).parts_with]:
        event = parted[-1]
        text = sentence(draft.clause(event, (*DEED, Role.PLACE)))
        holder = next(iter(world.company(event)), None)
        if holder and question.intent in (Intent.ASK_WHERE, Intent.ASK_DOER):
            text += " " + mind.line("has it", him=him(world.entities[holder]))
        return draft.said(continued("No,", text) if question.polar else text)
    if lines := [e for e in _on_its_fate(thing, mind) if has_the_kind(e, question, mind)]:
        return recite(lines[-1:], mind)
    uses = select([Condition(Operator.EQUAL, Role.MANNER, (thing,))], world)
    used = any(world.attends(event) for event in uses)
    used = used and words("verbs", "vehicles").isdisjoint(stems(world.entities[thing].speech))
    stolen = [event for event in events if class_of(event.action).name == "steal"]
    if stolen:
        return replace(mind.stance("fate withheld"), named=(thing,))
    if used and mind.crime in uses and question.intent in (Intent.ASK_WHAT, Intent.ASK_DOING):
        return replace(mind.stance("fate mislaid"), named=(thing,))
    if (
        (any(map(_gets, events)) or used or world.entities[thing].speech.startswith("my "))
        and question.topic is Topic.FATE
        and not (question.polar or any(event.incriminatory for event in (*uses, *events)))
    ):
        return replace(mind.stance("fate kept"), named=(thing,))
    return None


def _on_its_fate(thing: str, mind: Mind) -> list[Line]:
    """His sentences that say where he put it."""
    own, puts = content(mind.world.entities[thing].speech), words("verbs", "putting")
    return [e for e in written(mind) if e.event and own & stems(e.text) and puts & stems(e.text)]


def _origin(question: Question, mind: Mind) -> Said | None:
    thing = _thing(question, mind)
    draft = mind.telling(thing or "")
    gets = question.sense or question.verb == "get"
    whence = gets and question.intent in (Intent.ASK_WHERE, Intent.ASK_HOW)
    events = _dealings(thing, mind) if thing and whence else []
    got = [event for event in events if _gets(event)]
    return draft.said(sentence(draft.clause(got[0], (*DEED, Role.PLACE)))) if got else None
