"""Turns what he has just said into claims for the ledger."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.deception.ledger import Claim, Ledger, Telling, Verdict, gist, joined
from suspect_core.deception.lore import DETERMINERS, words
from suspect_core.deception.parts import asked_role, asked_span, filling, is_part_of, only
from suspect_core.deception.story import Story
from suspect_core.deception.timeline import Timeline, common
from suspect_core.english.inflection import past, stem
from suspect_core.moves.move import Act, Move, Said, Source, Told
from suspect_core.query.engine import role_of, run
from suspect_core.query.index import occasions
from suspect_core.query.model import Answer, Condition, Focus, Operator, Query
from suspect_core.speech import calendar, times
from suspect_core.speech.phrases import is_kind, located, name, names, sentence
from suspect_core.speech.sentences import clause, reasons

_YES_OR_NO = re.compile(r"^(?:yes|no)\b[,.]? ?(?=I\b|[a-z]+\b(?<!one))", re.IGNORECASE)
_PRONOUNS = {
    Kind.PERSON: re.compile(r"\b(?:him|her(?=\W*$| (?:on|at|in)\b))\b"),
    Kind.THING: re.compile(r"\bit\b(?!')"),
    Kind.PLACE: re.compile(r"\bthere\b(?!')"),
}
_OF_A_DEED = frozenset({Role.ACTION, Role.THEME, Role.MANNER, Role.REASON})
_TIMED = (Focus.TIME, Focus.END, Focus.DURATION, Focus.ACCOUNT)  # he gives the event's own times
_MINUTE = timedelta(minutes=1)
_ANYONE = ("", "anyone", "anybody", "someone", "somebody")
_EMPTY = DETERMINERS | {"i", "me", "be", "do", "have", "know", "it", "that", "of", "to", "at", "in"}


def tellings(said: Said, query: Query | None, story: Story, ledger: Ledger) -> Iterator[Claim]:
    """His claims about events and facts, each with all that he has said on its matter before."""
    world = story.world
    asked = {asked_role(query), *(role_of(c, world) for c in query.conditions)} if query else set()
    follows_up = query is not None and any(c.operator is Operator.EVENT for c in query.conditions)
    ends = _lone_ends(said, story) if query and query.focus in (Focus.TIME, Focus.END) else {}
    for told in said.told:
        event = story.events.get(told.event)
        # What he knows only from the interviewer is no claim of his.
        if event and event.subject and ends.get(event.id, event.span):
            span = ends.get(event.id) or _span(event, told, query)
            claim = _telling(story, event, _roles(event, told, asked), span)
            if old := ledger.earlier(claim, follows_up):
                claim = replace(_telling(story, event, *joined(old, claim)), id=old.id)
            yield claim
    for key, topic in said.facts:
        if fact := world.entities[key].facts.get(topic):
            lie, mistaken = falsehood(story, key, topic)
            about = f"About {name(key, world)}: " if key != world.suspect else ""
            yield Claim(
                world.suspect, about + fact.text, fact=(key, topic), lie=lie, mistaken=mistaken
            )


def falsehood(story: Story, key: str, topic: str) -> tuple[bool, bool]:
    """Whether what he would say of a fact is a lie, and whether it is a mistake."""
    true = story.dossier.truth.entities[key].facts.get(topic)
    if true is None:  # he made it up, as a way out
        return True, False
    false = not is_part_of(story.world.entities[key].facts[topic].text, true.text)
    return false and not true.mistaken, false and true.mistaken


def verdict(
    said: Said, move: Move, answer: Answer | None, meant: Query | None, story: Story
) -> Claim | None:
    """His denial, or the sum that he gave."""
    world, span = story.world, asked_span(move.query)
    if answer and answer.yes and said.source is Source.STORY and said.told:
        sums = answer.query.focus in (Focus.COUNT, Focus.DURATION) or answer.query.pick is not None
        found = Verdict((answer.query,), gist(answer)) if sums else None
    elif said.denies:
        queries = dict.fromkeys(filter(None, (move.query, meant, _dealings(meant, world))))
        denied = tuple(query for query in queries if not gist(run(query, world)))
        found = Verdict(denied) if denied and not said.facts else None
    else:
        found = None
    if found is None:
        return None
    # "No, I was at home" needs no second note to say where he was not.
    text = _denial(said, move, world)
    tacit = bool(found.gist or (span and said.told)) or not _names_its_matter(text, move, world)
    claim = Claim(world.suspect, text, span, verdict=found, tacit=tacit)
    return _if_mistaken(claim, story) or replace(claim, lie=_is_false(claim, story))


def secrets_behind(claim: Claim, story: Story) -> list[Event]:
    """The secrets that a claim keeps out of sight, whether or not its words are true."""
    truth = story.dossier.truth
    if claim.telling:
        event = claim.telling.event
        if not truth.attends(story.events.get(event.id, event)):
            return []
        excused = story.behind(story.events.get(event.id, event), claim.span)
        return list(dict.fromkeys((*excused, *story.hidden_during(claim.span or event.span))))
    queries = claim.verdict.queries if claim.verdict else ()
    denied = dict.fromkeys(event for query in queries for event in run(query, truth).events)
    return list(filter(story.hides, denied))


def without_yes_or_no(text: str) -> str:
    return sentence(_YES_OR_NO.sub("", text))


def worded(
    event: Event, roles: Collection[Role], span: Span | None, world: World, aloud: bool = False
) -> str:
    """Those parts of an event as one sentence. The time is in full, unless it is said aloud."""
    his = event.subject == world.suspect
    if his and Role.ACTION not in roles:
        company = world.company(event) if Role.AGENT in roles else ()
        parts = ["I was"]
        parts += [located(event.place, world)] if event.place and Role.PLACE in roles else []
        parts += [f"with {names(company, world)}"] if company else []
    else:
        parts = [clause(event, world, set(roles) - {Role.TIME, Role.REASON})]
    if his and Role.AGENT in roles and not (world.company(event) or event.agents):
        parts.append("on my own")
    if span:
        parts.append(calendar.roughly(span, world) if aloud else times.spoken(span))
    if Role.REASON in roles and event.reasons:
        parts.append(reasons(event.reasons))
    return sentence(" ".join(parts))


def _dealings(meant: Query | None, world: World) -> Query | None:
    """To call someone a stranger is to deny having had anything to do with them."""
    if meant is None or meant.about is None or meant.about in world.entities:
        return None
    parties = (Condition(Operator.EQUAL, values=(key,)) for key in (world.suspect, meant.about))
    return Query(Focus.VERIFY, tuple(parties))


def _roles(event: Event, told: Told, asked: Collection[Role | None]) -> tuple[Role, ...]:
    """To name no company is to claim to have been alone only if he was asked about it."""
    roles = {role for role in told.roles if filling(event, role) or role in asked}
    if roles & _OF_A_DEED or event.destination or roles.isdisjoint((Role.PLACE, Role.AGENT)):
        roles.add(Role.ACTION)
    return tuple(role for role in Role if role in roles - {Role.TIME} or role is Role.SUBJECT)


def _span(event: Event, told: Told, query: Query | None) -> Span | None:
    """To say where he was at four commits him to four o'clock, and not to the whole night."""
    asked = told.span or asked_span(query)
    if query and asked and asked.overlaps(event.span) and query.focus not in _TIMED:
        return common(event.span, asked)
    return event.span if Role.TIME in told.roles else None


def _lone_ends(said: Said, story: Story) -> dict[str, Span | None]:
    """To say when he came commits him to that moment, and to nothing of the stay that followed.

    Of each stay of which he gave one end alone: the moment, by event, or None for the other events.
    """
    told = Timeline(story.events[each.event] for each in said.told if each.event in story.events)
    ends: dict[str, Span | None] = {}
    for stay in occasions(told.events):
        first, last = stay[0], max(stay, key=lambda event: event.span.end)
        came, left = (_gives_time(said.text, at) for at in (first.span.begin, last.span.end))
        if came != left:
            event = first if came else last
            moment = event.span.begin if came else max(last.span.begin, last.span.end - _MINUTE)
            ends |= dict.fromkeys(each.id for each in stay)
            ends[event.id] = Span(moment, moment if came else last.span.end)
    return ends


def _gives_time(text: str, moment: datetime) -> bool:
    return bool(re.search(rf"(?<![\w:]){re.escape(times.clock(moment))}\b", text, re.IGNORECASE))


def _telling(story: Story, event: Event, roles: tuple[Role, ...], span: Span | None) -> Claim:
    text = worded(event, roles, span, story.world)
    claim = Claim(story.world.suspect, text, span, Telling(only(event, roles), roles))
    lie = bool(story.lies_in(event, span)) and _is_false(claim, story)
    return _if_mistaken(claim, story) or replace(claim, lie=lie)


def _if_mistaken(claim: Claim, story: Story) -> Claim | None:
    if not story.mistakes or claim.holds(story.dossier.truth, story.dossier.timeline):
        return None
    believed = claim.holds(story.believed, Timeline(story.believed.events))
    return replace(claim, mistaken=True) if believed else None


def _is_false(claim: Claim, story: Story) -> bool:
    dossier = story.dossier
    return not story.proven.clean and not claim.holds(dossier.truth, dossier.timeline)


def _denial(said: Said, move: Move, world: World) -> str:
    """A sentence that can be understood without its question."""
    text, asked = _spelt_out(without_yes_or_no(said.text), move, world), move.gist
    if said.source is Source.NOTHING and move.strange:
        return sentence(f"I don't know {move.strange[0]}")
    if not asked.verb or move.query is None:
        return text
    time = times.spoken(asked.span) if asked.span else ""
    if said.act is Act.UNKNOWN and time and not (asked.rest or said.told):
        return sentence(f"I don't remember what I did {time}")
    if asked.subject.lower() in _ANYONE:
        deed = f"nobody {'was' if asked.verb == 'be' else past(asked.verb)}"
    else:
        deed = f"{asked.subject} " + ("wasn't" if asked.verb == "be" else f"didn't {asked.verb}")
    hedge = "" if asked.subject == "I" else "as far as I know,"
    why = any(condition.role is Role.REASON for condition in move.query.conditions)
    denial = sentence(f"{hedge} {deed} {asked.rest} {time} {'for that reason' * why}".strip())
    return _spelt_out(denial, move, world)


def _names_its_matter(text: str, move: Move, world: World) -> bool:
    """Whether a denial says what it denies, as "Not that I know of" does not."""
    asked, query = move.gist, move.query
    keys = [value for c in query.conditions for value in c.values] if query else []
    keys += [query.about] if query and query.about else []
    matter = [name(key, world) if key in world.entities else key for key in keys]
    matter += [
        *move.strange,
        asked.verb,
        asked.rest,
        times.spoken(asked.span) if asked.span else "",
    ]
    return not ({*map(stem, words(" ".join(matter)))} - _EMPTY).isdisjoint(map(stem, words(text)))


def _spelt_out(text: str, move: Move, world: World) -> str:
    """With a name for each pronoun that can stand for only one entity."""
    conditions = move.query.conditions if move.query else ()
    keys = {c.values[0] for c in conditions if len(c.values) == 1} - {world.suspect}
    for kind, pronoun in _PRONOUNS.items():
        meant = [key for key in keys if is_kind(key, kind, world)]
        if len(meant) == 1 and name(meant[0], world) not in text:
            named = (located if kind is Kind.PLACE else name)(meant[0], world)
            text = named.join(pronoun.split(text, maxsplit=1))
    return text
