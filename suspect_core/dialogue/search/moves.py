"""The move that a question makes: of all its readings, the first that his story bears out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import EVENT, PLACES, Referent
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import Deed, deeds
from suspect_core.dialogue.search.scopes import Scope, is_bare, last_events, scopes
from suspect_core.moves.context import Context
from suspect_core.moves.move import Form, Gist, Move, SpeechAct
from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.query.engine import role_of, run
from suspect_core.query.index import occasions, select
from suspect_core.query.model import Condition, Focus, Operator, Query
from suspect_core.resources.wordlists import label
from suspect_core.speech.phrases import is_home, located, name, towards, turned

_FOCUSES = {
    Intent.ASK_WHERE: Focus.PLACE,
    Intent.ASK_WHEN: Focus.TIME,
    Intent.ASK_UNTIL: Focus.END,
    Intent.ASK_DURATION: Focus.DURATION,
    Intent.ASK_COUNT: Focus.COUNT,
    Intent.ASK_WHO: Focus.AGENT,
    Intent.ASK_DOER: Focus.SUBJECT,
    Intent.ASK_WHAT: Focus.THEME,
    Intent.ASK_WHY: Focus.REASON,
    Intent.ASK_HOW: Focus.MANNER,
    Intent.ASK_DOING: Focus.ACTION,
    Intent.ASK_AMOUNT: Focus.THEME,
    Intent.DOUBT: Focus.REASON,
    Intent.WHY_NOT: Focus.REASON,
    **dict.fromkeys((Intent.ASK_ACCOUNT, Intent.ASK_ABOUT, Intent.ASK_MORE), Focus.ACCOUNT),
}
_FORMS = {
    **dict.fromkeys((Intent.ASK_ACCOUNT, Intent.ASK_MORE, Intent.ASK_DOING), Form.OPEN),
    **dict.fromkeys((Intent.VERIFY, Intent.BAIT, Intent.STILL_STORY), Form.CLOSED),
    **dict.fromkeys((Intent.ASSERT, Intent.QUOTE, Intent.REMARK, Intent.DOUBT), Form.STATEMENT),
    Intent.ASK_CHOICE: Form.CHOICE,
}
_OF_OCCASIONS = (Focus.TIME, Focus.END, Focus.DURATION)


def move_of(question: Question, crime: Event | None, context: Context, world: World) -> Move:
    """`crime` is the deed that he was brought in for, as far as this World holds it."""
    options = list(_options(question)) if question.intent is Intent.ASK_CHOICE else [question]
    readings = [
        (each, *reading) for each in options for reading in _readings(each, crime, context, world)
    ]
    states = question.intent in (Intent.ASSERT, Intent.QUOTE, Intent.ACCUSE)
    move = Move(
        SpeechAct.ASSERTION if states else SpeechAct.QUESTION,
        question.part.text,
        _form(question),
        mentions=question.entities,
        strange=tuple(each.said for each in question.strangers),
        accusing=question.part.tone is Tone.ACCUSING or question.intent is Intent.ACCUSE,
        negated=question.negated,
    )
    if not readings:
        return replace(move, act=SpeechAct.INCOMPLETE)
    borne_out = (each for each in readings if run(each[-1], world).events)
    # What fits nowhere is denied as it was asked: at the time named, or else at any time.
    last = readings[-1][2]
    narrow = readings[0][2].named or is_bare(question)
    plain = (each for each in readings if narrow or each[2] == last)
    asked, deed, scope, query = next(borne_out, None) or next(plain)
    return replace(move, query=query, gist=_gist(asked, deed, scope, query, context, world))


def _readings(
    question: Question, crime: Event | None, context: Context, world: World
) -> Iterator[tuple[Deed, Scope, Query]]:
    focus = _focus(question)
    if _means_crime(question, context) and crime:
        his = (Condition(Operator.EQUAL, Role.SUBJECT, (world.suspect,)),)
        deed = Deed((*his, Condition(Operator.EQUAL, Role.ACTION, (crime.action,))))
        if question.intent is Intent.ASK_DOER:
            deed = Deed((Condition(Operator.EVENT, values=(crime.id,)),))
        themes = tuple(Condition(Operator.EQUAL, Role.THEME, (key,)) for key in crime.themes[:1])
        yield deed, Scope(), Query(focus, (*deed.conditions, *themes))
        return
    anchor = _anchor(question, crime, context, world)
    known = crime.span if crime and crime.span.length.days < 1 else None
    ways = list(deeds(question, world))
    for scope in scopes(question, anchor, known, context, world):
        for deed in ways:
            conditions = (*deed.conditions, *_others(question, deed, scope, context, world))
            yield deed, scope, Query(focus, (*conditions, *_timed(scope, focus)), pick=scope.pick)


def _means_crime(question: Question, context: Context) -> bool:
    pointing = all(
        each.pointer in (EVENT, "it", "that") or each.head == "crime" for each in question.nouns
    )
    did_it = question.verb == "do" and bool(question.nouns) and pointing
    blames = question.part.tone is Tone.ACCUSING or question.topic is Topic.CULPRIT
    return question.intent is Intent.ACCUSE or (did_it and (blames or not context.last_events))


def _focus(question: Question) -> Focus:
    focus = _FOCUSES.get(question.intent, Focus.VERIFY)
    asked = next((label("role nouns", each.head) for each in question.having(Slot.ASKED)), "")
    if (
        question.topic is Topic.ALIBI
        and (question.polar or focus is Focus.THEME)
        and not question.nouns
    ):
        return Focus.PLACE
    if focus is Focus.THEME and question.topic is Topic.ROUTE:
        return Focus.MANNER
    if focus is Focus.THEME and (asked or question.sense in ("do", "happen", "use")):
        return Focus(asked or ("manner" if question.sense == "use" else "action"))
    if focus is Focus.TIME and question.sense == "leave" and not question.having(Slot.GOAL):
        return Focus.END
    return focus


def _options(question: Question) -> Iterator[Question]:
    """Each of "by bus or by train?" as a question of its own."""
    if len(question.period.timings) > 1:
        for timing in question.period.timings:
            yield replace(question, period=replace(question.period, timings=(timing,)))
        return
    *rest, last = question.nouns or [None]
    rivals = [each for each in rest if last and each.slot is last.slot][-2:]
    if not last or not rivals:
        yield question
    for option in (*rivals, last) if last and rivals else ():
        kept = (r for r in question.referents if r is option or r not in (*rivals, last))
        yield replace(question, referents=tuple(kept))


def _anchor(
    question: Question, crime: Event | None, context: Context, world: World
) -> Sequence[Event]:
    if question.anchor is None:
        return ()
    move = move_of(question.anchor, crime, context, world)
    runs = occasions(run(move.query, world).events) if move.query else []
    return runs[0] if runs else ()


def _others(
    question: Question, deed: Deed, scope: Scope, context: Context, world: World
) -> tuple[Condition, ...]:
    """What "else", and "go out" with no place, leave out."""
    besides = any(not each.ids for each in question.having(Slot.EXCLUDED))
    away = deed.sense in ("go", "leave") and question.polar and not question.nouns
    told = last_events(context, world)
    if away:
        during = [Condition(Operator.BETWEEN, span=scope.span)] if scope.span else []
        there = select([*during, *deed.conditions[:1]], world) if during else told
        start = world.home if not context.last_place else context.last_place[0]
        start = there[0].place if there and not any(e.place == start for e in there) else start
        return (Condition(Operator.EXCEPT, Role.PLACE, (start,)),) if start else ()
    if not besides or not told:
        return ()
    pointers = {each.pointer for each in question.referents}
    if "someone" in pointers or question.intent in (Intent.ASK_WHO, Intent.ASK_DOER):
        return (
            Condition(
                Operator.EXCEPT, Role.AGENT, tuple(k for e in told for k in world.company(e))
            ),
        )
    if "somewhere" in pointers or question.intent is Intent.ASK_WHERE:
        return (Condition(Operator.EXCEPT, Role.PLACE, tuple(e.place for e in told if e.place)),)
    if deed.sense:
        return (Condition(Operator.EXCEPT, Role.ACTION, tuple(event.action for event in told)),)
    return (Condition(Operator.EXCEPT, Role.THEME, tuple(k for e in told for k in e.themes)),)


def _timed(scope: Scope, focus: Focus) -> tuple[Condition, ...]:
    if scope.events and not (focus in _OF_OCCASIONS and scope.span and len(scope.events) > 1):
        span = scope.span if focus not in _OF_OCCASIONS else None
        events = Condition(Operator.EVENT, values=scope.events)
        return (events, Condition(Operator.BETWEEN, span=span)) if span else (events,)
    operator = Operator.DURING if focus in _OF_OCCASIONS else Operator.BETWEEN
    return (Condition(operator, span=scope.span),) if scope.span else ()


def _form(question: Question) -> Form:
    form = _FORMS.get(question.intent, Form.PROBING)
    asks = question.part.text.endswith("?")
    if question.intent is Intent.ACCUSE:
        return Form.CLOSED if asks else Form.STATEMENT
    if question.intent is Intent.ASK_ABOUT and question.part.auxiliary not in ("is", "was", "are"):
        return Form.OPEN
    return Form.LEADING if form is Form.STATEMENT and asks else form


def _gist(
    question: Question, deed: Deed, scope: Scope, query: Query, context: Context, world: World
) -> Gist:
    stated = (
        c
        for c in query.conditions
        if c.operator is not Operator.EXCEPT or c.role is not Role.ACTION
    )
    roles = [role_of(each, world) for each in stated if scope.named or each.span is None]
    roles += [Role.MANNER] * (bool(question.having(Slot.MEANS)) or deed.sense in ("use", "have"))
    subject, timings = question.subject, question.period.timings
    action = next((c.values[-1] for c in deed.conditions if c.role is Role.ACTION), "be")
    named = (
        each for each in question.referents if each is not subject and each.slot is not Slot.ASKED
    )
    rest = [_echo(each, world) for each in named if each.slot is not Slot.EXCLUDED]
    themes = [
        name(c.values[0], world) for c in query.conditions if c.role is Role.THEME and c.values
    ]
    crime = not deed.sense and question.sense in ("do", "be") and bool(themes)
    again = question.intent is Intent.ASK_WHY and is_bare(question) and not scope.named
    return Gist(
        sense=deed.sense,
        verb=action if crime or not question.verb else question.verb,
        subject="I" if subject is None or subject.pointer == EVENT else _echo(subject, world),
        rest=" ".join(
            themes if crime else (*rest, *["alone"] * bool(question.part.said(Slot.ALONE)))
        ),
        span=scope.span if scope.named or scope.span and not scope.events else None,
        guessed=scope.named and any(timing.guessed for timing in timings),
        given=tuple(key for each in question.nouns if each.definite for key in each.ids[:1]),
        details=tuple(dict.fromkeys(role for role in roles if role)),
        asked=next((each.head for each in question.having(Slot.ASKED)), ""),
        choice=question.intent is Intent.ASK_CHOICE,
        indirect=deed.indirect,
        said=context.last_reasons if again or _repeats_reason(question, context) else (),
    )


def _repeats_reason(question: Question, context: Context) -> bool:
    """“To sell it.” “Why did you want to sell it?”"""
    verb = question.verb.partition(" ")[0]
    return bool(verb) and any(verb in reason.split() for reason in context.last_reasons[-1:])


def _echo(found: Referent, world: World) -> str:
    """A phrase as he would say it back, with its preposition."""
    key = found.ids[0] if found.ids else None
    if key and found.slot in PLACES and found.kind(world) is Kind.PLACE:
        if found.slot is Slot.SOURCE:
            return "home" if is_home(key, world) else name(key, world)
        return (towards if found.slot is Slot.GOAL else located)(key, world)
    link = {Slot.PLACE: "at", Slot.GOAL: "to", Slot.COMPANY: "with", Slot.MEANS: "with"}
    own = key and (found.pointer or world.entities[key].speech[:1].isupper())
    said = name(key, world, (key,)) if key and own else turned(found.said)
    return said if found.pointer == "somewhere" else f"{link.get(found.slot, '')} {said}".strip()
