"""Completes a fragment from the question before it."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import EVENT, Unclear, kind_of, sense_of
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.times import Point
from suspect_core.query.model import Focus

PINNED = "pinned"  # the mark of a question about the very events last told
DENIED = "denied"  # the mark of a question that led to no event, so that "when?" has none
YOU = Mention("you", pronoun="you")
THERE = Mention("there", pronoun="there")
_PASSING = frozenset(
    {"repair", "switch", "tag", "negated", "else", "cut", "alone", "start", "end", DENIED}
)
_ASKS_FOR = {
    Kind.PERSON: (Focus.AGENT, Focus.SUBJECT),
    Kind.PLACE: (Focus.PLACE,),
    Kind.THING: (Focus.THEME, Focus.MANNER),
}


def completed(clause: Clause, context: Context, world: World) -> Clause:
    if "cut" in clause.marks and not any(point.dated for _, point in clause.times) and clause.focus:
        raise Unclear(Lack.DAY)
    last = context.last_clause
    clause = _without_dummy(clause, last, world)
    with_him = [m for m in clause.mentions if m.pronoun == "you" and m.link == "with"]
    if with_him and clause.focus is Focus.AGENT and not clause.subject:  # "Who travelled with you?"
        others = tuple(m for m in clause.mentions if m not in with_him)
        clause = replace(clause, subject=YOU, mentions=others, asked=Mention("", link="with"))
    same = [m for m in clause.mentions if m.pronoun in ("it", "that")]
    if (
        last
        and last.verbs
        and clause.verbs == ("do",)
        and same
        and clause.times
        and not clause.focus
    ):
        return replace(
            amended(last, Clause(times=clause.times), world), focus=None, marks=frozenset()
        )
    if (
        clause.pick is not None
        and clause.verbs == ("be",)
        and not clause.phrases
        and not clause.times
        and clause.focus
    ):
        clause = replace(clause, verbs=())  # "Where was the first time?"
    if clause.purpose and clause.purpose.focus and not clause.verbs:  # "To go where?"
        clause = replace(clause.purpose, mood=Mood.QUESTION, text=clause.text)
    if (
        clause.marks & {"start", "end"}
        and not clause.verbs
        and clause.mentions
        and not clause.focus
        and clause.subject
    ):
        return replace(clause, verbs=("be",))
    if clause.marks & {"start", "end"} and not (
        clause.focus or clause.verbs or clause.phrases or clause.times
    ):
        clause = replace(clause, focus=Focus.TIME)
    if clause.verbs or clause.topic or (clause.focus is Focus.ACCOUNT) or "order" in clause.marks:
        return _with_subject(clause)
    if (
        clause.focus
        and clause.aux == "do"
        and clause.subject
        and clause.subject.pronoun == "you"
        and not clause.text.endswith("?")
        and not clause.mentions
    ):
        raise Unclear(Lack.QUESTION)  # broken off: "when did you"
    if clause.focus:
        return _question_word(clause, last, context, world)
    if "alone" in clause.marks or any(m.pronoun == "someone" for m in clause.mentions):
        return replace(clause, subject=YOU, verbs=("be",), mood=Mood.QUESTION)
    if [m.pronoun for m in clause.mentions] == ["one"] and (
        clause.link or clause.pick is not None or "again" in clause.marks
    ):
        clause = replace(clause, mentions=())
    if clause.options and all(option.verbs for option in clause.options) and not clause.verbs:
        first, *others = clause.options  # "The car: bought or rented?"
        return replace(clause, subject=YOU, verbs=first.verbs, options=tuple(others))
    if last and "again" in clause.marks and not clause.mentions and not clause.times:
        return _once_more(clause, last)
    if any(m.deeds or m.events for m in clause.mentions) and (
        clause.options
        or clause.mentions[1:]
        or clause.times
        or clause.mentions[0].determiner == "any"
    ):
        return replace(clause, verbs=("be",), mood=Mood.QUESTION)
    if (
        clause.link
        and clause.link != "at"
        and not clause.mentions
        and (last is None or not clause.options)
    ):
        return _step(clause, last)
    if last is None or _changes_subject(clause, last, context, world):
        if clause.phrases or clause.times:
            return replace(clause, focus=Focus.ACCOUNT, subject=None, mentions=clause.phrases)
        raise Unclear(Lack.QUESTION)
    return _follow_up(clause, last, context, world)


def amended(clause: Clause, part: Clause, world: World) -> Clause:
    """The clause with the part's words in place of their like."""
    if part.subject and (part.verbs or part.topic):
        return part
    if part.verbs:
        part = replace(
            part,
            mentions=tuple(
                m for m in part.mentions if m.pronoun not in ("it", "they") or not clause.mentions
            ),
        )
        kept = tuple(m for m in clause.mentions if m.link and not part.mentions)
        shared = clause.mentions if not part.mentions and sense_of(part) == "" else kept
        clause = replace(clause, verbs=part.verbs, mentions=shared, marks=clause.marks - {"alone"})
    for mention in part.phrases:
        clause = _swapped(clause, mention, world)
    if part.times:
        clause = replace(clause, times=_retimed(clause.times, part.times), link="", anchor=None)
    if part.link:
        clause = replace(clause, link=part.link, anchor=part.anchor or clause.anchor)
    if "alone" in part.marks:
        clause = replace(clause, mentions=tuple(m for m in clause.mentions if m.link != "with"))
    return replace(
        clause,
        marks=(clause.marks - {"alone"} if part.mentions else clause.marks) | part.marks,
        pick=clause.pick if part.pick is None else part.pick,
        purpose=part.purpose or clause.purpose,
        qualities=part.qualities or clause.qualities,
        topic=part.topic or clause.topic,
        options=(),
        also=(),
    )


def _without_dummy(clause: Clause, last: Clause | None, world: World) -> Clause:
    """ "Was it James?" after "Who sold it?" says no more than "James?"."""
    dummy = clause.subject and clause.subject.pronoun in ("it", "that") and not clause.focus
    named = [
        m
        for m in clause.mentions
        if not m.link and (m.name or m.pronoun == "you" or kind_of(m, world) is Kind.PERSON)
    ]
    sums = [m.words for m in clause.phrases if m.words[:1].isdecimal()]
    if (
        sums
        and len(sums) == len([m for m in clause.phrases if m.pronoun not in ("it", "that")])
        and clause.verbs in ((), ("be",))
        and not clause.focus
    ):
        return replace(
            clause,
            topic="value",
            qualities=tuple(sums[0].split()),
            subject=None,
            mentions=(),
            aux="be",
        )  # "Ten grand, was it?"
    if last and dummy and clause.verbs == ("be",) and named:
        return replace(clause, subject=None, verbs=(), aux="")
    return clause


def _with_subject(clause: Clause) -> Clause:
    asks_subject = clause.focus in (Focus.AGENT, Focus.THEME) and not clause.ongoing
    stranded = bool(clause.asked and clause.asked.link) and clause.focus is Focus.AGENT
    if clause.subject or not clause.verbs or "passive" in clause.marks:
        return clause
    if clause.asked and clause.asked.link == "by" and clause.focus is Focus.AGENT:
        return replace(clause, focus=Focus.SUBJECT, marks=clause.marks | {"passive"})
    if (
        asks_subject
        and not stranded
        and clause.mood is Mood.QUESTION
        and "in situ" not in clause.marks
    ) or sense_of(clause) == "happen":
        return clause
    return replace(clause, subject=YOU)


def _question_word(clause: Clause, last: Clause | None, context: Context, world: World) -> Clause:
    phrases = tuple(m for m in clause.phrases if m.pronoun not in ("you", "it", "that"))
    own = replace(
        clause,
        subject=YOU,
        mentions=phrases,
        verbs=("do" if clause.focus is Focus.THEME else "be",),
    )
    if "things" in clause.marks and not (clause.asked and clause.asked.words) and last:
        if not any(m.link == "to" or m.deeds for m in last.mentions) and context.last_events:
            return replace(
                last,
                focus=Focus.COUNT,
                marks=clause.marks | {PINNED},
                mentions=(),
                subject=YOU,
                asked=None,
            )
        return replace(
            last,
            focus=Focus.COUNT,
            times=clause.times,
            marks=frozenset({"ever"}),
            text=clause.text,
            mentions=tuple(m for m in last.mentions if not m.deeds)
            if any(m.link == "to" for m in last.mentions)
            else last.mentions,
            verbs=("go",) if any(m.link == "to" for m in last.mentions) else last.verbs,
        )
    if (
        clause.times and clause.focus is Focus.TIME and last and not clause.link
    ):  # "Tuesday at what time?"
        return replace(
            amended(last, Clause(times=clause.times), world), focus=Focus.TIME, text=clause.text
        )
    if clause.link or (clause.times and not (last and "switch" in clause.marks)):
        return own
    if phrases:
        return (
            own
            if clause.focus not in (Focus.THEME, Focus.AGENT)
            else replace(own, subject=None, verbs=("be",))
        )
    if last is None:
        raise Unclear(Lack.QUESTION)
    marks = (last.marks - _PASSING - {"things", "people"}) | clause.marks
    again = replace(
        last,
        focus=clause.focus,
        asked=clause.asked,
        marks=marks,
        mood=Mood.QUESTION,
        text=clause.text,
        words=clause.words,
        options=(),
        pick=clause.pick,
    )
    staying = sense_of(last) in ("be", "go") and last.subject and last.subject.pronoun == "you"
    placed = staying and last.focus is Focus.PLACE and clause.focus in (Focus.END, Focus.DURATION)
    if placed and context.last_events:
        return replace(own, mentions=(THERE,))
    if (
        not context.last_events
        or clause.pick is not None
        or clause.focus is Focus.COUNT
        or DENIED in last.marks
        or (last.topic or last.present)
    ):
        return replace(again, times=()) if clause.focus in (Focus.TIME, Focus.COUNT) else again
    return replace(again, marks=marks | {PINNED})


def _step(clause: Clause, last: Clause | None) -> Clause:
    """ "And after that?" asks where again if that was the last question, and else what he did."""
    opposite = last and {last.link, clause.link} == {"before", "after"}
    anchor = clause.anchor or (last.anchor if last and opposite else None)
    where = last and last.focus is Focus.PLACE and sense_of(last) == "go"
    verbs = last.verbs if last and where else ("do",)
    focus = Focus.PLACE if where else Focus.THEME
    return replace(clause, focus=focus, subject=YOU, verbs=verbs, anchor=anchor, mood=Mood.QUESTION)


def _changes_subject(clause: Clause, last: Clause, context: Context, world: World) -> bool:
    """A bare name opens a new subject unless the last question has a place for it."""
    if clause.times and not clause.mentions and not clause.options:
        if (
            not clause.text.endswith("?")
            and not clause.marks & {"and", "switch", "repair"}
            and context.last_query
            and not any(p.clock is not None or p.delta for _, p in clause.times)
            and len(clause.text.split()) > 3
        ):
            return True
        of_others = bool(
            last.subject and last.subject.pronoun not in ("you", EVENT) and last.subject.strange
        )
        return bool(
            last.topic
            or last.present
            or "whole" in clause.marks
            or of_others
            or ("passive" in last.marks and not context.last_events)
        )
    if not clause.mentions or clause.options or context.last_query is None:
        return False
    mention = clause.mentions[0]
    if mention.link or "repair" in clause.marks or _fills_focus(mention, last, world):
        return False
    return _like(last, mention, world) is None


def _fills_focus(mention: Mention, last: Clause, world: World) -> bool:
    kind = kind_of(mention, world)
    if last.topic or last.present:
        return False
    return (
        last.focus in _ASKS_FOR[kind]
        if kind
        else last.focus in (Focus.AGENT, Focus.THEME, Focus.MANNER)
    )


def _follow_up(clause: Clause, last: Clause, context: Context, world: World) -> Clause:
    marks = last.marks - _PASSING if context.last_query else last.marks - {"cut"}
    last = replace(
        last, marks=marks | (last.marks & {"alone"}), text=clause.text, mood=Mood.QUESTION
    )
    fresh = bool(clause.marks & {"repair", "switch", "and"}) or context.last_query is None
    guess = bool(clause.options) or (
        not fresh
        and (
            any(
                _fills_focus(m, last, world) or (m.link and _like(last, m, world) is None)
                for m in clause.mentions
            )
            or (bool(clause.times) and last.focus in (Focus.TIME, Focus.END))
            or bool(clause.purpose)
        )
    )
    if guess and not last.topic:
        placed = any(part.mentions[1:] for part in (clause, *clause.options))
        if placed and clause.options:
            return replace(clause, subject=YOU, verbs=("be",), mood=Mood.QUESTION)
        pinned = {PINNED} if context.last_events and not placed else set()
        own = replace(last, focus=None, asked=None, marks=last.marks | pinned)
        if pinned:
            own = replace(
                own,
                mentions=(),
                times=(),
                link="",
                anchor=None,
                pick=None,
                subject=Mention("it", pronoun=EVENT),
                verbs=("be",),
                marks=frozenset(),
            )
        for mention in clause.mentions if pinned else ():
            own = replace(own, mentions=(*own.mentions, mention))
        return replace(
            amended(own, replace(clause, mentions=()) if pinned else clause, world),
            options=clause.options,
        )
    unpinned = replace(last, marks=last.marks - {PINNED})
    if (
        clause.times
        and (last.focus or (any(p.delta for _, p in clause.times) and sense_of(last) == "be"))
        and context.last_query
    ):
        loose = sense_of(last) in ("do", "be")
        timing = last.focus in (Focus.TIME, Focus.END, Focus.DURATION) and not any(
            p.timed for _, p in clause.times
        )
        named = tuple(
            m
            for m in last.mentions
            if m.pronoun != EVENT
            and (
                timing
                or (
                    m.pronoun != "there"
                    and not (loose and (m.pronoun or last.focus is Focus.ACCOUNT))
                )
            )
        )
        unpinned = replace(
            unpinned,
            mentions=named,
            subject=YOU if last.subject and last.subject.pronoun == EVENT else last.subject,
        )
        stepped = any(point.delta for _, point in clause.times) and last.focus is not Focus.PLACE
        if (
            last.focus in (Focus.TIME, Focus.END, Focus.DURATION) and not named and sense_of(last)
        ) or stepped:
            unpinned = replace(unpinned, mentions=(), subject=YOU)
            unpinned = replace(unpinned, focus=Focus.THEME, verbs=("do",), asked=None, times=())
    if clause.pick is not None:
        unpinned = replace(unpinned, link="", anchor=None)
    return replace(amended(unpinned, clause, world), options=clause.options)


def _like(clause: Clause, mention: Mention, world: World) -> Mention | None:
    """The phrase in the clause whose place the mention would take."""
    kind = kind_of(mention, world) or (Kind.PERSON if mention.name else None)
    others = [m for m in clause.phrases if m.pronoun != "you"]
    tests = (
        lambda m: m.strange or (not m.ids and m.pronoun in ("he", "she", "it", "there", "that")),
        lambda m: kind is not None and kind_of(m, world) is kind and m.link == mention.link,
        lambda m: kind is not None and kind_of(m, world) is kind,
        lambda m: bool(mention.deeds and (m.deeds or (m.pronoun == EVENT and not mention.link))),
        lambda m: kind is None and m.link == mention.link and m is not clause.subject,
        lambda m: (
            bool(clause.topic or clause.present or clause.focus is Focus.ACCOUNT)
            and not mention.link
        ),
        lambda m: (
            m.pronoun in ("someone", "something")
            or (bool(m.deeds) and not m.ids and kind is Kind.THING and not mention.link)
        ),
    )
    return next((m for test in tests for m in others if test(m)), None)


def _swapped(clause: Clause, mention: Mention, world: World) -> Clause:
    old = _like(clause, mention, world)
    personal = clause.topic and clause.subject and clause.subject.pronoun == "you"
    if (old is not None and old is clause.subject) or (
        old is None and personal and not mention.link
    ):
        return replace(clause, subject=mention)
    if old is None:
        return replace(clause, mentions=(*clause.mentions, mention))
    new = replace(mention, link=mention.link or old.link)
    return replace(clause, mentions=tuple(new if m is old else m for m in clause.mentions))


def _retimed(
    old: tuple[tuple[str, Point], ...], new: tuple[tuple[str, Point], ...]
) -> tuple[tuple[str, Point], ...]:
    """A new day keeps the old hour."""
    if any(point.timed for _, point in new):
        hours = tuple((link, p.undated()) for link, p in old if p.clock is not None and not p.half)
        if (
            hours
            and not any(p.clock is not None or p.delta for _, p in new)
            and any(p.dated for _, p in new)
            and not any(p.dated for _, p in old)
        ):
            return (*hours, *new)
        dates = tuple((link, p.untimed()) for link, p in old if p.dated and p.step is None)
        keeps_day = not any(point.dated or point.delta for _, point in new)
        return (*dates[:1], *new) if keeps_day else new
    hours = ((link, p.undated()) for link, p in old if p.undated().timed)
    return (
        *hours,
        *(("", point) if n == 0 else (link, point) for n, (link, point) in enumerate(new)),
    )


def _once_more(clause: Clause, last: Clause) -> Clause:
    """ "And back?" asks the same of the way back, and "the time before?" of another occasion."""
    last = replace(
        last, marks=last.marks - _PASSING - {PINNED}, times=(), pick=None, text=clause.text
    )
    if clause.link:
        return replace(last, link=clause.link, anchor=None, marks=last.marks | {"again"})
    if last.focus is not Focus.VERIFY and sense_of(last) == "go":
        last = replace(last, verbs=("travel",))
    turned = (
        replace(m, link="from") if m.link == "to" or m.pronoun == "there" else m
        for m in last.mentions
    )
    return replace(last, mentions=tuple(turned))
