"""Replies where no event fits. A secret and a thing that never was get the same ones."""

from __future__ import annotations

from suspect_core.affect.abuse import repeatable
from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.dialogue.move import Act, Said
from suspect_core.language.inflection import gerund
from suspect_core.language.wordlists import words as listed_words
from suspect_core.query.engine import role_of
from suspect_core.query.index import hull, occasions
from suspect_core.query.model import Condition, Focus, Operator
from suspect_core.speech import times
from suspect_core.speech.accounts import FULL, deeds, whereabouts
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import continued, names, sentence

_ELSE = {Role.AGENT: "nobody else", Role.PLACE: "nowhere else"}
_PLAIN_SENSES = ("be", "do", "happen")


def no(draft: Draft) -> Said:
    """To a question that asks for yes or no."""
    gist = draft.gist
    if (blank := _blank(draft)) is not None:
        return blank
    if gist.sense == "know" and gist.subject != "I":
        return draft.said(draft.line("not mine"), Act.UNKNOWN)
    if draft.move.strange and gist.present:
        closed = gist.sense == "know"
        if gist.sense == "have" and not gist.name:
            return draft.said(draft.line("no", _full_denial(draft)), Act.UNKNOWN)
        return draft.said(
            draft.line("no", strange(draft)) if closed else strange(draft), Act.UNKNOWN
        )
    if gist.present and gist.sense != "have" and not draft.answer.instead:
        return draft.said(draft.line("no event"), Act.UNKNOWN)
    correction = _correction(draft)
    if gist.choice:
        return draft.said(f"Neither. {correction}".strip())
    if correction and _role_missed(draft) is Role.TIME and gist.span and not gist.span.instant:
        correction = f"{draft.line('not then', _asked_time(gist.span))} {correction}"
    text = draft.line("no", continued(correction or _plain_denial(draft), draft.world))
    names_stranger = draft.move.strange and (gist.name or gist.sense in ("be", "go", "know"))
    ever = draft.move.strange and draft.move.clause and "ever" in draft.move.clause.marks
    return draft.said(
        f"{text} {strange(draft)}" if names_stranger else text, Act.UNKNOWN if ever else Act.ANSWER
    )


def unknown(draft: Draft) -> Said:
    """To a question whose premise is false, or that asks what he does not know."""
    gist = draft.gist
    if (blank := _blank(draft)) is not None:
        return blank
    besides = next((c for c in draft.query.conditions if c.operator is Operator.EXCEPT), None)
    if besides and gist.sense == "go" and draft.answer.instead and _pinned_place(draft, besides):
        return draft.said(draft.line("stayed", _correction(draft)))
    if besides and besides.role not in (Role.SUBJECT, Role.ACTION) and not draft.move.strange:
        text = draft.line(_ELSE.get(besides.role or Role.THEME, "nothing else"))
        return draft.said(f"{text} {_correction(draft)}".strip())
    if draft.move.strange and (gist.sense or gist.name or not gist.verb or gist.subject != "I"):
        return draft.said(strange(draft), Act.UNKNOWN)
    if draft.query.focus is Focus.AGENT and gist.sense == "meet" and not gist.rest:
        return draft.said(_full_denial(draft))
    if gist.subject != "I" and _role_missed(draft) is not Role.TIME:
        return draft.said(draft.line("not mine"), Act.UNKNOWN)
    denial = _full_denial(draft) if _denies_a_deed(draft) else draft.line("no event")
    if draft.move.strange and draft.move.strange[0].split()[-1] not in denial:
        denial = strange(draft)  # or he would deny more than was asked
    return draft.said(f"{denial} {_correction(draft)}".strip(), Act.UNKNOWN)


def _denies_a_deed(draft: Draft) -> bool:
    gist, subject = draft.gist, draft.move.clause and draft.move.clause.subject
    if gist.subject != "I" or gist.present or not gist.verb or gist.sense in ("do", "happen"):
        return False
    return gist.sense != "be" or not subject or subject.pronoun == "you"


def _pinned_place(draft: Draft, besides: Condition) -> bool:
    return besides.role is Role.PLACE and draft.answer.missed == besides


def _blank(draft: Draft) -> Said | None:
    """For a time of which he can tell nothing at all."""
    span, events = draft.gist.span, draft.world.events
    if span is None or not events or draft.answer.instead:
        return None
    known = Span(events[0].span.begin, max(event.span.end for event in events[-8:]))
    if not span.overlaps(known):
        first, last = times.day(known.begin), times.day(known.end - known.length / 1e6)
        period = first if first == last else f"{first} to {last}"
        return draft.said(draft.line("outside", period), Act.UNKNOWN)
    roles = {role_of(condition, draft.world) for condition in draft.query.conditions}
    if roles <= {None, Role.TIME} and draft.gist.subject == "I":
        return draft.said(draft.line("blank", _asked_time(span)), Act.UNKNOWN)
    return None


def _asked_time(span: Span) -> str:
    return times.spoken(span) if span.length.days or span.instant else "at that time"


def _role_missed(draft: Draft) -> Role | None:
    missed = draft.answer.missed
    return role_of(missed, draft.world) if missed else None


def _correction(draft: Draft) -> str:
    """What happened instead."""
    events, role, world = draft.answer.instead, _role_missed(draft), draft.world
    vague = draft.gist.verb in listed_words("verbs", "vague") and not draft.gist.sense
    if not events or (vague and role is Role.AGENT and len(draft.query.conditions) < 4):
        return ""
    mine = all(world.attends(event) for event in events)
    placed = draft.gist.sense in ("be", "go", "leave", "arrive", "return") and mine
    if role is Role.AGENT and (placed or draft.gist.sense in ("meet", "do")):
        draft.tell(events, (Role.AGENT,))
        company = [person for event in events for person in world.company(event)]
        return f"I was with {names(company, world)}." if company else draft.line("alone")
    if role is Role.TIME:
        draft.tell(events, (Role.TIME,))
        when = times.several([hull(run) for run in occasions(events)])
        if draft.gist.sense in ("be", "go", "meet"):
            return f"That was {when}."
        return sentence(f"{deeds(draft, events, DEED)} {when}")
    if placed and role in (Role.PLACE, None) and any(event.place for event in events):
        return sentence(f"I was {whereabouts(draft, events[:3])}")
    if len({event.action for event in events}) > FULL + 1:
        return ""
    roles = {*DEED, role or Role.TIME, *([Role.PLACE] if role is Role.ACTION else [])}
    if any(event.destination for event in events):
        roles.add(Role.PLACE)
    ongoing = role is Role.ACTION and bool(draft.gist.span and draft.gist.span.instant)
    text = sentence(deeds(draft, events, roles, ongoing))
    if role is Role.AGENT and not any(world.company(event) for event in events) and mine:
        return f"{text} {draft.line('alone')}"
    return text


def _plain_denial(draft: Draft) -> str:
    gist = draft.gist
    if gist.subject != "I":
        return draft.line("not so")
    if gist.sense == "be":
        return draft.line("was not")
    if not gist.verb or gist.sense in _PLAIN_SENSES:
        return draft.line("did not")
    return _full_denial(draft)


def _full_denial(draft: Draft) -> str:
    gist = draft.gist
    if not all(repeatable(word) for word in f"{gist.verb} {gist.rest}".split()):
        return "I didn't do anything like that."
    asked = draft.move.clause.asked if draft.move.clause else None
    blank = {Focus.AGENT: "anyone", Focus.THEME: "anything"}.get(draft.query.focus, "")
    blank = f"{asked.link} {blank}" if asked and blank else blank
    first = gist.rest.partition(" ")[0]
    if first in ("", "there") or first in listed_words("grammar", "prepositions"):
        rest = f"{blank} {gist.rest}".strip()
    else:
        rest = f"{gist.rest} {blank}".strip() if asked and asked.link else gist.rest
    when = _asked_time(gist.span) if gist.span else ""
    if gist.sense == "be":
        return sentence(f"I wasn't {rest or 'there'} {when}")
    if gist.present and gist.sense not in ("have", "know"):
        return sentence(f"I'm not {gerund(gist.verb)} {rest}")
    aux = "don't" if gist.present else "didn't"
    return sentence(f"I {aux} {gist.verb} {rest} {when}")


def strange(draft: Draft) -> str:
    words = draft.move.strange[0]
    if not all(repeatable(word) for word in words.split()):
        return draft.line("strange thing", draft.line("unspeakable"))
    return draft.line("strange name" if draft.gist.name else "strange thing", words)
