"""Completes a fragment from the question before it."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.amendment import amended
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.follow_ups import DENIED, PASSING, PINNED, follow_up, opens_a_subject
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import THERE, Unclear, kind_of
from suspect_core.language.clause import YOU, Clause, Mention, Mood
from suspect_core.query.model import Focus


def completed(clause: Clause, context: Context, world: World) -> Clause:
    """Raises Unclear if there is nothing to complete it from."""
    whole = next((one for one in clause.options if one.subject and one.verbs), None)
    if whole and clause.subject and not clause.verbs:  # "Did Ann or Bob buy it?"
        return replace(clause, verbs=whole.verbs, mentions=whole.mentions, times=whole.times)
    if "cut" in clause.marks and clause.focus and not clause.dated:
        raise Unclear(Lack.DAY)
    last = context.last_clause
    clause = _without_dummies(clause, last, world)
    if last and context.last_query is None and (picked := _picked(clause, last, world)):
        return picked
    if last and last.verbs and _asks_the_same(clause):
        again = amended(last, Clause(times=clause.times), world)
        return replace(again, focus=None, marks=frozenset())
    if clause.verbs or clause.topic or clause.focus is Focus.ACCOUNT or "order" in clause.marks:
        return _with_subject(clause)
    if clause.focus:
        return _question_word(clause, context, world)
    return _fragment(clause, context, world)


def _without_dummies(clause: Clause, last: Clause | None, world: World) -> Clause:
    """Drops the words that only prop up a fragment: "was it Ann?" says no more than "Ann?"."""
    said = [m for m in clause.phrases if m.pronoun not in ("it", "that")]
    bare = clause.verb in ("", "be") and not clause.times
    if bare and not clause.focus and said and all(m.words[:1].isdecimal() for m in said):
        sums = tuple(said[0].words.split())  # "Ten grand, was it?"
        return replace(clause, topic="value", qualities=sums, subject=None, mentions=(), aux="be")
    dummy = clause.verb == "be" and clause.subject is not None and clause.subject not in said
    people = (m for m in said if m.name or m.pronoun == "you" or kind_of(m, world) is Kind.PERSON)
    if last and dummy and not clause.focus and any(not mention.link for mention in people):
        return replace(clause, subject=None, verbs=(), aux="")
    if bare and clause.focus and clause.pick is not None and not clause.phrases:
        return replace(clause, verbs=())  # "Where was the first time?"
    if clause.verbs:
        return clause
    if clause.purpose and clause.purpose.focus:  # "To go where?"
        return replace(clause.purpose, mood=Mood.QUESTION, text=clause.text)
    ordinal = clause.link or clause.pick is not None or "again" in clause.marks
    if ordinal and [m.pronoun for m in clause.mentions] == ["one"]:  # "The one after that?"
        return replace(clause, mentions=())
    if clause.marked("start", "end") and not (clause.focus or clause.times):
        return (
            replace(clause, verbs=("be",)) if clause.subject else replace(clause, focus=Focus.TIME)
        )
    return clause


def _picked(clause: Clause, last: Clause, world: World) -> Clause | None:
    """The answer to his own "which one?", by its position or by the place where it is."""
    doubtful = next((mention for mention in last.phrases if mention.ids[1:]), None)
    if doubtful is None or clause.verbs or clause.focus or clause.topic:
        return None
    named = {*clause.entities}
    meant = [key for key in doubtful.ids if not named.isdisjoint(world.around(key))]
    if clause.pick is not None and clause.pick < len(doubtful.ids):
        meant = [doubtful.ids[clause.pick]]
    if len(meant) != 1:
        return None
    return replace(last.swapping(doubtful, replace(doubtful, ids=(*meant,))), text=clause.text)


def _asks_the_same(clause: Clause) -> bool:
    """As in "Did you do that on Tuesday too?"."""
    return (
        clause.verb == "do"
        and clause.points("it", "that")
        and bool(clause.times)
        and not clause.focus
    )


def _with_subject(clause: Clause) -> Clause:
    """He is the subject, unless the question word is."""
    if clause.subject or not clause.verbs or "passive" in clause.marks or clause.sense == "happen":
        return clause
    if clause.focus is Focus.AGENT and clause.asked_link == "by":
        return replace(clause.with_marks("passive"), focus=Focus.SUBJECT)
    others = tuple(m for m in clause.mentions if (m.pronoun, m.link) != ("you", "with"))
    if clause.focus is Focus.AGENT and others != clause.mentions:  # "Who travelled with you?"
        return replace(clause, subject=YOU, mentions=others, asked=Mention("", link="with"))
    fronted = clause.mood is Mood.QUESTION and "in situ" not in clause.marks and not clause.ongoing
    who = clause.focus is Focus.AGENT and not clause.asked_link
    return (
        clause if fronted and (who or clause.focus is Focus.THEME) else replace(clause, subject=YOU)
    )


def _question_word(clause: Clause, context: Context, world: World) -> Clause:
    last = context.last_clause
    if clause.aux == "do" and clause.mine and not (clause.mentions or clause.text.endswith("?")):
        raise Unclear(Lack.QUESTION)  # broken off: "when did you"
    if last and "things" in clause.marks and not clause.asked_noun:
        return _how_many(clause, last, context)
    if last and clause.times and clause.focus is Focus.TIME and not clause.link:
        on_that_day = amended(last, Clause(times=clause.times), world)  # "Tuesday at what time?"
        return replace(on_that_day, focus=Focus.TIME, text=clause.text)
    named = tuple(m for m in clause.others if m.pronoun not in ("it", "that"))
    verb = "do" if clause.focus is Focus.THEME else "be"
    own = replace(clause, subject=YOU, mentions=named, verbs=(verb,))
    if clause.link or (clause.times and not (last and "switch" in clause.marks)):
        return own
    if named:  # "Where the inn?" is "where is the inn?"
        if clause.focus in (Focus.THEME, Focus.AGENT):
            return replace(own, subject=None, verbs=("be",))
        return own
    if last is None:
        raise Unclear(Lack.QUESTION)
    whereabouts = last.mine and last.sense in ("be", "go") and last.focus is Focus.PLACE
    if whereabouts and context.last_events and clause.focus in (Focus.END, Focus.DURATION):
        return replace(own, mentions=(THERE,))
    return _refocused(clause, last, context)


def _refocused(clause: Clause, last: Clause, context: Context) -> Clause:
    again = replace(
        last,
        text=clause.text,
        words=clause.words,
        mood=Mood.QUESTION,
        focus=clause.focus,
        asked=clause.asked,
        marks=(last.marks - PASSING - {"things", "people"}) | clause.marks,
        options=(),
        pick=clause.pick,
    )
    led_to_events = context.last_events and not (DENIED in last.marks or last.topic or last.present)
    if led_to_events and clause.pick is None and clause.focus is not Focus.COUNT:
        return again.with_marks(PINNED)
    return replace(again, times=()) if clause.focus in (Focus.TIME, Focus.COUNT) else again


def _how_many(clause: Clause, last: Clause, context: Context) -> Clause:
    asked = Clause(clause.text, Mood.QUESTION, focus=Focus.COUNT, subject=YOU, verbs=last.verbs)
    if any(mention.link == "to" for mention in last.mentions):  # "Trips to the inn. How many?"
        places = tuple(mention for mention in last.mentions if not mention.deeds)
        return replace(asked, verbs=("go",), mentions=places, times=clause.times)
    if context.last_events and not any(mention.deeds for mention in last.mentions):
        return asked.with_marks(PINNED, "things")
    return replace(asked, mentions=last.mentions, times=clause.times)


def _fragment(clause: Clause, context: Context, world: World) -> Clause:
    last, asked = context.last_clause, replace(clause, mood=Mood.QUESTION)
    if "alone" in clause.marks or clause.points("someone"):
        return replace(asked, subject=YOU, verbs=("be",))
    if clause.options and all(option.verbs for option in clause.options):
        first, *others = clause.options  # "The car: bought or rented?"
        return replace(asked, subject=YOU, verbs=first.verbs, options=tuple(others))
    if last and "again" in clause.marks and not clause.mentions and not clause.times:
        return _once_more(clause, last)
    of_event = [mention for mention in clause.mentions if mention.deeds or mention.events]
    qualified = clause.options or clause.mentions[1:] or clause.times
    if of_event and last and last.focus and "and" in clause.marks and clause.mentions[1:]:
        return replace(asked, verbs=("be",), focus=last.focus)  # "How long...? And the ride home?"
    if of_event and (qualified or of_event[0].determiner == "any"):
        return replace(asked, verbs=("be",))
    if clause.link not in ("", "at") and not clause.mentions and not (last and clause.options):
        return _step(asked, last)
    if last and not opens_a_subject(clause, last, context, world):
        return follow_up(clause, last, context, world)
    if clause.phrases or clause.times:
        return replace(clause, focus=Focus.ACCOUNT, subject=None, mentions=clause.phrases)
    raise Unclear(Lack.QUESTION)


def _step(clause: Clause, last: Clause | None) -> Clause:
    """“And after that?” asks where he went if that was the last question, and else what he did."""
    opposite = last is not None and {last.link, clause.link} == {"before", "after"}
    anchor = clause.anchor or (last.anchor if last and opposite else None)
    going = last is not None and last.focus is Focus.PLACE and last.sense == "go"
    focus, verb = (Focus.PLACE, "go") if going else (Focus.THEME, "do")
    return replace(clause, focus=focus, subject=YOU, verbs=(verb,), anchor=anchor)


def _once_more(clause: Clause, last: Clause) -> Clause:
    """“And back?” asks the same of the way back, and “the time before?” of another occasion."""
    last = replace(
        last, marks=last.marks - PASSING - {PINNED}, times=(), pick=None, text=clause.text
    )
    if clause.link:
        return replace(last.with_marks("again"), link=clause.link, anchor=None)
    turned = (
        replace(m, link="from") if m.link == "to" or m.pronoun == "there" else m
        for m in last.mentions
    )
    verbs = ("travel",) if last.sense == "go" else last.verbs
    return replace(last.with_marks("again"), verbs=verbs, mentions=tuple(turned))
