"""Decides what in a message asks about the story, and what is only talk."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Enum

from suspect_core.case.talk import Gesture
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.ellipsis import amended
from suspect_core.dialogue.references import sense_of
from suspect_core.language import thesaurus, tokens
from suspect_core.language.clause import Clause, Mood
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.message import clauses, gathered
from suspect_core.language.times import Point, When, assembled
from suspect_core.language.verbs import known_verbs
from suspect_core.talk.matcher import CERTAIN, LIKELY, Match
from suspect_core.utterance import Utterance

__all__ = ["Clause", "hear"]

MOST_QUESTIONS = 4  # answered in one reply
ASIDE = "aside"  # the node for talk that no other node fits
Matching = Callable[[str], "Match | None"]
# He reacts to these even when a question comes with them.
_WEIGHTY = (Gesture.RIGHTS, Gesture.LAWYER, Gesture.THREAT, Gesture.DEAL, Gesture.INSULT)


class _Grip(float, Enum):
    """How well a reading holds, as the score that a match of talk needs to beat it."""

    NONE = -1.0
    WEAK = 0.0
    FAIR = LIKELY
    GOOD = CERTAIN
    SURE = 2.0


def hear(
    utterance: Utterance, world: World, context: Context, match_talk: Matching
) -> tuple[Clause, ...]:
    parts = clauses(utterance, lexicon_of(world))
    asked = [(_grip(c, context, world), c) for c in gathered(parts, world.suspect)]
    best = max((grip for grip, _ in asked), default=_Grip.NONE)
    if best < _Grip.SURE and any("repeat" in part.marks for part in parts):
        return (Clause(utterance.text, marks=frozenset({"repeat"})),)
    story = [
        clause
        for grip, clause in asked
        if grip >= min(best, _Grip.FAIR) and _holds(grip, clause, match_talk)
    ]
    if not story:
        return (_talk(utterance, parts, match_talk),)
    others = dict.fromkeys(
        p.text for p in parts if all(p.text != c.text for c in story) and not p.entities
    )
    weighty = (
        Clause(text, Mood.TALK, node=match.node)
        for text in others
        if len(text.split()) > 2
        and (match := match_talk(text))
        and match.score >= LIKELY
        and match.gesture in _WEIGHTY
    )
    questions = [one for clause in story for one in _each(clause, world)]
    return (*questions[-MOST_QUESTIONS:], *list(weighty)[:1])


def _holds(grip: _Grip, clause: Clause, match_talk: Matching) -> bool:
    if grip in (_Grip.SURE, _Grip.NONE):
        return grip is _Grip.SURE
    match = match_talk(clause.text)
    return match is None or match.score < grip


def _grip(clause: Clause, context: Context, world: World) -> _Grip:
    phrases = [m for m in clause.phrases if m.pronoun != "you" and m.ids != (world.suspect,)]
    strange = [mention for mention in phrases if mention.strange]
    named = any(m.ids or m.events or m.deeds for m in phrases) or bool(clause.anchor)
    dated = any(p.dated and p.shift != 0 or p.clock is not None or p.delta for _, p in clause.times)
    verb = any(v in known_verbs() or v in lexicon_of(world).actions for v in clause.verbs)
    to_him = any(mention.pronoun == "you" for mention in clause.phrases)
    asks = clause.mood is Mood.QUESTION
    if any(m.pronoun == "i" for m in clause.phrases) and not named and not dated:
        return _Grip.NONE if clause.present or clause.aux == "modal" or not asks else _Grip.WEAK
    if clause.mood is Mood.FRAGMENT:
        if strange and not (named or dated or clause.options):
            follows = context.last_clause and (
                strange[0].link
                or clause.marks & {"repair", "switch", "and"}
                or strange[0].name
                and strange[0].words[0].isupper()
                and len(clause.text.split()) < 4
                and context.last_query is None
            )
            return _Grip.WEAK if follows else _Grip.NONE
        if clause.qualities and not (
            named or dated or context.last_query and context.last_query.about
        ):
            return _Grip.NONE
        return (
            _Grip.SURE
            if dated or clause.link
            else _Grip.GOOD
            if named or clause.topic or clause.marks - {"tag"}
            else _Grip.FAIR
        )
    if clause.topic and not clause.verbs[1:]:
        return (
            _Grip.SURE if named else _Grip.FAIR if strange and not strange[0].name else _Grip.GOOD
        )
    if clause.present or (clause.aux == "modal" and not dated):
        if named and not strange:
            return _Grip.SURE if not to_him or sense_of(clause) == "know" or dated else _Grip.GOOD
        if strange and strange[0].name or (named and asks):
            return _Grip.FAIR
        if not asks:
            return _Grip.NONE
        if any(m.pronoun in ("he", "she", "it", "that", "they", "there") for m in phrases):
            return _Grip.FAIR if strange or clause.qualities else _Grip.GOOD
        return (
            _Grip.WEAK
            if sense_of(clause) in ("know", "have", "be") or clause.focus and not clause.verbs
            else _Grip.NONE
        )
    if named or dated:
        return _Grip.SURE if asks or to_him else _Grip.FAIR
    if not asks and not to_him:
        return _Grip.WEAK if phrases and not strange else _Grip.NONE
    if strange:
        return _Grip.GOOD if verb and (to_him or strange[0].name) else _Grip.WEAK
    if clause.verbs and not verb or clause.qualities:
        return _Grip.FAIR
    return (
        _Grip.SURE
        if context.last_events
        and clause.focus
        and not clause.times
        and clause.focus.value != "account"
        else _Grip.GOOD
    )


def _talk(utterance: Utterance, parts: list[Clause], match_talk: Matching) -> Clause:
    """The one remark that he answers: the last that matters, or else the best matched."""
    texts = list(dict.fromkeys([*(part.text for part in parts), utterance.text]))
    matches = [(match, text) for text in reversed(texts) if (match := match_talk(text))]
    mentions = tuple(mention for part in parts for mention in part.phrases if mention.ids)
    if matches:
        match, text = max(
            matches,
            key=lambda m: (
                m[0].score
                + 0.2 * (m[0].gesture in _WEIGHTY)
                - 0.2 * (m[0].gesture in (Gesture.ACKNOWLEDGEMENT, Gesture.CHAT))
            ),
        )
        return Clause(text, Mood.TALK, mentions=mentions, node=match.node)
    said = [word for word in tokens.split(utterance.text) if word.isalpha()]
    english = len(said) > 1 and sum(thesaurus.is_word(word) for word in said) * 3 >= len(said)
    return Clause(utterance.text, Mood.TALK, mentions=mentions, node=ASIDE if english else None)


def _each(clause: Clause, world: World) -> Iterator[Clause]:
    """ "On Monday and Tuesday" and "Ann and Bob" ask twice."""
    first = replace(clause, also=())
    if clause.also and not first.times and not clause.also[-1].subject:
        first = replace(first, times=clause.also[-1].times)
    whens = assembled(first.times)
    for when in whens if len(whens) > 1 else ():
        yield replace(first, times=_parts(when))
    if len(whens) == 1:
        yield first
    for part in clause.also:
        if part.phrases or part.verbs or part.topic or part.purpose:
            yield replace(amended(first, part, world), text=clause.text, premises=())


def _parts(when: When) -> tuple[tuple[str, Point], ...]:
    return ((when.bound, when.start), *((("to", when.end),) if when.end else ()))
