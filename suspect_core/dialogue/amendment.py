"""Puts a fragment's words into a clause, each in place of its like."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.references import EVENT, kind_of
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.times import Point
from suspect_core.query.model import Focus

_Times = tuple[tuple[str, Point], ...]


def amended(clause: Clause, part: Clause, world: World) -> Clause:
    if part.subject and (part.verbs or part.topic):  # "Was the key lent, or did you steal it?"
        it = next((mention for mention in part.mentions if mention.pronoun == "it"), None)
        thing = next((m for m in clause.phrases if kind_of(m, world) is Kind.THING), None)
        return part.swapping(it, replace(thing, link=it.link)) if it and thing else part
    phrases = part.phrases
    if part.verbs:  # "Did you keep the car or sell it?"
        phrases = tuple(
            m for m in phrases if m.pronoun not in ("it", "they") or not clause.mentions
        )
        shared = [] if phrases else [m for m in clause.mentions if m.link or not part.sense]
        if part.points("it", "they") and any(not mention.link for mention in shared):
            shared = [mention for mention in shared if not mention.link]
        clause = replace(
            clause, verbs=part.verbs, mentions=(*shared,), marks=clause.marks - {"alone"}
        )
    for mention in phrases:
        clause = _swapped(clause, mention, world)
    if part.times:
        clause = replace(clause, times=_retimed(clause.times, part.times), link="", anchor=None)
    if part.link:
        clause = replace(clause, link=part.link, anchor=part.anchor or clause.anchor)
    if "alone" in part.marks:
        clause = replace(clause, mentions=tuple(m for m in clause.mentions if m.link != "with"))
    return replace(
        clause,
        marks=(clause.marks - {"alone"} if phrases else clause.marks) | part.marks,
        pick=clause.pick if part.pick is None else part.pick,
        purpose=part.purpose or clause.purpose,
        qualities=part.qualities or clause.qualities,
        topic=part.topic or clause.topic,
        options=(),
        also=(),
    )


def counterpart(clause: Clause, new: Mention, world: World) -> Mention | None:
    """The phrase in the clause whose place the new one would take."""
    kind = kind_of(new, world) or (Kind.PERSON if new.name else None)
    of_facts = bool(clause.topic) or clause.present or clause.focus is Focus.ACCOUNT
    tests: tuple[Callable[[Mention], object], ...] = (
        lambda old: old.strange and old.link == new.link,
        lambda old: old.strange or (not old.ids and old.is_pronoun and old.pronoun[:4] != "some"),
        lambda old: kind and kind_of(old, world) is kind and old.link == new.link,
        lambda old: kind and kind_of(old, world) is kind,
        lambda old: new.deeds and (old.deeds or (old.pronoun == EVENT and not new.link)),
        lambda old: kind is None and old.link == new.link and old is not clause.subject,
        lambda old: of_facts and not new.link,
        lambda old: old.pronoun in ("someone", "something"),
        lambda old: old.deeds and not old.ids and kind is Kind.THING and not new.link,
    )
    others = [m for m in clause.others if m.pronoun != EVENT or new.deeds]
    return next((old for test in tests for old in others if test(old)), None)


def _swapped(clause: Clause, new: Mention, world: World) -> Clause:
    old = counterpart(clause, new, world)
    if old is not None:
        return clause.swapping(
            old, new if old is clause.subject else replace(new, link=new.link or old.link)
        )
    if clause.topic and clause.mine and not new.link:  # "Where do you live? And Ann?"
        return replace(clause, subject=new)
    return clause.with_mentions(new)


def _retimed(old: _Times, new: _Times) -> _Times:
    """A new day keeps the old hour, and a new hour the old day."""
    points = [point for _, point in new]
    hours = tuple((link, point.undated()) for link, point in old if point.undated().timed)
    if points == [Point(half=points[0].half)]:  # "I meant pm"
        return tuple((link, _in_half(point, points[0].half)) for link, point in old)
    if not any(point.timed for point in points):
        return (*hours, ("", points[0]), *new[1:])
    if not any(point.dated or point.delta for point in points):
        days = [(link, p.untimed()) for link, p in old if p.dated and p.step is None]
        return (*days[:1], *new)
    # "At eleven?" "Which day?" "Monday morning."
    lacked_day = not any(point.dated for _, point in old)
    return (*hours, *new) if lacked_day and not any(p.clock or p.delta for p in points) else new


def _in_half(point: Point, half: str | None) -> Point:
    if point.clock is None:
        return replace(point, part=None)
    return replace(point, clock=point.clock % (12 * 60), half=half, part=None)
