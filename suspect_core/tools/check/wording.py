"""Finds words that a suspect could not say well, or would not understand when they come back."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from suspect_core.case.diagnostics import Code
from suspect_core.case.document import slug
from suspect_core.case.model import Case, Event, Fact, Kind, Suspect
from suspect_core.case.talk import PLACEHOLDER, TalkNode
from suspect_core.english.inflection import lemmas
from suspect_core.english.thesaurus import is_verb, is_word
from suspect_core.resources.shipped import shipped
from suspect_core.resources.wordlists import table
from suspect_core.tools.check.fault import Fault

_WORD = re.compile(r"(?<![\w'’])[^\W\d_]{4,}(?!\w|['’]t\b)")  # not "didn" of "didn't", nor "4th"
_DEFINE = "Check its spelling, or define it as a person, place, thing or synonym."
_MISLEADING = re.compile(r"\b(yes|no|not|never)\b|n['’]t\b|\d", re.IGNORECASE)
_ARTICLE = re.compile(r"^(the|an?)-")


def check_wording(case: Case) -> Iterator[Fault]:
    events = (
        *case.events,
        *(event for suspect in case.suspects for event in (*suspect.cover, *suspect.fallback)),
    )
    for event in events:
        yield from _action(event.action, ("event", event.id))
    for suspect in case.suspects:
        for number, excuse in enumerate(suspect.excuses):
            if excuse.action:
                yield from _action(excuse.action, ("excuse", f"{suspect.id}/{number}"))
    yield from _strange_words(case, events)
    yield from _shared_names(case)
    named = {
        slug(entity.speech): entity.speech
        for entity in case.entities.values()
        if entity.kind is not Kind.THING or entity.facts
    }
    yield from _talk(case.talk, named)
    for suspect in case.suspects:
        yield from _habits(suspect, named)


def _action(action: str, where: tuple[str, str]) -> Iterator[Fault]:
    verb = action.partition(" ")[0]
    bases = lemmas(verb).get("VERB", ())
    if verb in bases or is_verb(verb):
        return
    fix = f"Write '{bases[0]}'." if bases else "Check its spelling, or use a commoner verb."
    message = f"'{verb}' is not a base verb that the suspect knows, so replies may be odd. {fix}"
    yield Fault(Code.UNKNOWN_WORD, where, message)


def _strange_words(case: Case, events: Iterable[Event]) -> Iterator[Fault]:
    """Players repeat what they read and hear, so each word of it should mean something to him."""
    names = [n for e in case.entities.values() for n in (e.name, e.speech, e.type, *e.synonyms)]
    names += [name for suspect in case.suspects for name in suspect.calls.values()]
    names += [name for event in events for name in event.names]
    known = set(_WORD.findall(" ".join(names).lower()))
    defined = sorted(known)
    for where, text in _prose(case, events):
        for word in dict.fromkeys(_WORD.findall(text)):
            if word.lower() in known or _is_english(word.lower()):
                continue
            known.add(word.lower())
            near = process.extractOne(word.lower(), defined, scorer=OSA.distance, score_cutoff=1)
            # The thesaurus lacks many adjectives, so only names and slips in names are reported.
            if near or word[0].isupper():
                fix = f"Did you mean '{near[0]}'?" if near else _DEFINE
                message = f"A suspect would not understand a question about '{word}'. {fix}"
                yield Fault(Code.UNKNOWN_WORD, where, message)


def _prose(case: Case, events: Iterable[Event]) -> Iterator[tuple[tuple[str, str], str]]:
    yield ("case", "briefing"), case.briefing.text
    for key, entity in case.entities.items():
        yield ("entity", key), _said(entity.facts)
    for suspect in case.suspects:
        lines = (*map(_said, suspect.knows.values()), *(c.text for c in suspect.confessions))
        yield ("entity", suspect.id), " ".join(lines)
    for event in events:
        yield ("event", event.id), " ".join((*event.reasons, event.details))
    for reason, motive in case.motives.items():
        yield ("motive", reason), motive


def _said(facts: Mapping[str, Fact]) -> str:
    return " ".join(f"{fact.text} {fact.cover or ''}" for fact in facts.values())


def _is_english(word: str) -> bool:
    return is_word(word) or not _ordinary_words().isdisjoint((word, word.removesuffix("s")))


@cache
def _ordinary_words() -> frozenset[str]:
    tables = [
        *map(table, ("grammar", "words", "times")),
        shipped("tools/check/ordinary_words.yml"),
    ]
    return frozenset(re.findall("[a-z]+", str(tables)))


def _shared_names(case: Case) -> Iterator[Fault]:
    owners: dict[str, str] = {}
    for key, entity in case.entities.items():
        other = owners.setdefault(_ARTICLE.sub("", slug(entity.speech)), key)
        if other != key:
            yield Fault(
                Code.AMBIGUOUS_NAME,
                ("entity", key),
                f"'{other}' is called '{entity.speech}' too, so no question can tell the two "
                "apart. Add a word to one name.",
            )


def _habits(suspect: Suspect, named: Mapping[str, str]) -> Iterator[Fault]:
    """They are put round any answer, so nothing in them may pass for part of it."""
    for text in (*suspect.persona.address, *suspect.persona.phrases):
        said = f"-{slug(text)}-"
        if _MISLEADING.search(text) or any(f"-{key}-" in said for key in named):
            yield Fault(
                Code.TALK_STATES_FACT,
                ("persona", suspect.id),
                f"'{text}' could be taken for part of an answer. Leave yes, no, negations, "
                "numbers and the case's names out of it.",
            )


def _talk(nodes: Iterable[TalkNode], named: Mapping[str, str]) -> Iterator[Fault]:
    for node in nodes:
        said = slug(PLACEHOLDER.sub("", " ".join(node.replies)))
        facts = [name for key, name in named.items() if f"-{key}-" in f"-{said}-"]
        if stated := [*facts, *re.findall(r"\d+", said)]:
            yield Fault(
                Code.TALK_STATES_FACT,
                ("talk", node.id),
                f"A reply mentions '{stated[0]}'. Talk is outside the cover story and could "
                "contradict it. Put this in an event or a fact instead.",
            )
        yield from _talk(node.children, named)
