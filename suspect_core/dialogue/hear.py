"""Decides what in a message asks about the story, and what is only talk."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from suspect_core.case.talk import Gesture
from suspect_core.case.world import World
from suspect_core.dialogue.amendment import amended
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.ranking import NEVER, SURE, is_remark, strength
from suspect_core.language import thesaurus, tokens
from suspect_core.language.clause import Clause, Mood
from suspect_core.language.grammar.gathering import gathered
from suspect_core.language.grammar.sentences import clauses
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.times import assembled
from suspect_core.talk.graph import ASIDE
from suspect_core.talk.matcher import CERTAIN, LIKELY, Match
from suspect_core.utterance import Utterance

__all__ = ["Clause", "hear"]

MOST_QUESTIONS = 4  # answered in one reply
Matching = Callable[[str], "Match | None"]
# These count even when a question or a greeting comes with them.
_WEIGHTY = (
    Gesture.RIGHTS,
    Gesture.LAWYER,
    Gesture.THREAT,
    Gesture.DEAL,
    Gesture.INSULT,
    Gesture.INTRODUCTION,
    Gesture.SUMMARY,
)
_PARTING = (Gesture.THANKS, Gesture.CLOSING, Gesture.STOP, Gesture.GREETING)
_SLIGHT = (Gesture.ACKNOWLEDGEMENT, Gesture.CHAT)
_LEAD = 0.2  # of a weighty remark over another, and of another over a slight one


def hear(
    utterance: Utterance, world: World, context: Context, match_talk: Matching
) -> tuple[Clause, ...]:
    """The questions come first, so that a yes or no opens the reply."""
    match = cache(match_talk)
    parts = clauses(utterance, lexicon_of(world))
    parts = [replace(p, mood=Mood.ASIDE) if is_remark(p, world) else p for p in parts]
    story = _story(gathered(parts, world.suspect), context, world, match)
    if not any(clause.mood is Mood.QUESTION or clause.times for clause in story) and _takes_leave(
        parts, match
    ):
        story = []
    if any("repeat" in p.marks for p in parts) and not any(c.entities or c.times for c in story):
        talk = match(utterance.text)
        other = talk and talk.node != ASIDE and talk.gesture is not Gesture.REPEAT
        if not (talk and other and talk.score >= CERTAIN):
            return (Clause(utterance.text, marks=frozenset({"repeat"})),)
    if not story:
        main = _talk(utterance, parts, match)
        others = _weighty(parts, [main], match)
        return (*(other for other in others if other.node != main.node), main)[-2:]
    questions = [one for clause in story for one in _each(clause, world)]
    return (*questions[-MOST_QUESTIONS:], *_weighty(parts, story, match)[:1])


def _story(asked: list[Clause], context: Context, world: World, match: Matching) -> list[Clause]:
    ranked = [(strength(clause, context, world), clause) for clause in asked]
    least = min(LIKELY, max((score for score, _ in ranked), default=NEVER))

    def holds(score: float, clause: Clause) -> bool:
        talk = None if score in (SURE, NEVER) else match(clause.text)
        if talk and talk.node == ASIDE and score >= LIKELY:
            return True
        return score > NEVER and score >= least and (talk is None or talk.score < score)

    story: list[Clause] = []
    for score, clause in ranked:
        if holds(score, clause) or (story and _leans_on(clause, story[-1])):
            story.append(clause)
    return story


def _leans_on(clause: Clause, earlier: Clause) -> bool:
    """In "what did you take, and what is it worth?", "it" is an answer not yet given."""
    pointing = clause.points("it", "he", "she", "there", "they")
    return clause.text == earlier.text and clause.focus is not None and pointing


def _weighty(parts: Sequence[Clause], taken: Sequence[Clause], match: Matching) -> list[Clause]:
    """From sentences that ask nothing, and from remarks tacked on to a question."""
    answered = {clause.text for clause in taken}
    loose = (p.words if p.text in answered else p.text for p in parts if _may_be_talk(p, answered))
    matches = ((text, match(text)) for text in dict.fromkeys(loose) if " " in text)
    return [
        Clause(text, Mood.TALK, node=talk.node)
        for text, talk in matches
        if talk and talk.score >= LIKELY and talk.gesture in _WEIGHTY
    ]


def _may_be_talk(part: Clause, answered: set[str]) -> bool:
    if part.text not in answered:
        return not part.entities
    return part.mood is Mood.ASIDE or (
        any(mention.strange for mention in part.phrases[-1:]) and not part.verbs
    )


def _talk(utterance: Utterance, parts: Sequence[Clause], match: Matching) -> Clause:
    def weight(found: tuple[Match, str]) -> float:
        gesture = found[0].gesture
        return found[0].score + _LEAD * ((gesture in _WEIGHTY) - (gesture in _SLIGHT))

    texts = dict.fromkeys(
        [
            utterance.text,
            *(part.words for part in parts if part.words and not part.phrases),
            *(part.text for part in reversed(parts)),
        ]
    )
    matches = [(talk, text) for text in texts if (talk := match(text))]
    mentions = tuple(mention for part in parts for mention in part.phrases if mention.ids)
    if matches:
        talk, text = max(matches, key=weight)
        return Clause(text, Mood.TALK, mentions=mentions, node=talk.node)
    said = [word for word in tokens.split(utterance.text) if word.isalpha()]
    english = len(said) > 1 and sum(map(thesaurus.is_word, said)) * 3 >= len(said)
    return Clause(utterance.text, Mood.TALK, mentions=mentions, node=ASIDE if english else None)


def _each(clause: Clause, world: World) -> Iterator[Clause]:
    """“On Monday and Tuesday” and “Ann and Bob” ask twice."""
    first = replace(clause, also=())
    if clause.also and not first.times and not clause.also[-1].subject:
        first = replace(first, times=clause.also[-1].times)
    whens = assembled(first.times)
    for when in whens if len(whens) > 1 else ():
        ending = (("to", when.end),) if when.end else ()
        yield replace(first, times=((when.bound, when.start), *ending))
    if len(whens) == 1:
        yield first
    for part in clause.also:
        if part.phrases or part.verbs or part.topic or part.purpose:
            yield replace(amended(first, part, world), text=clause.text, premises=())


def _takes_leave(parts: Sequence[Clause], match: Matching) -> bool:
    """“That completes the picture. Thanks for your help.” is about no picture."""
    matches = (match(text) for text in {part.text for part in parts})
    return any(
        talk and talk.score >= LIKELY and talk.gesture in _PARTING for talk in matches
    ) and not any(p.subject and p.subject.pronoun == "you" and p.entities for p in parts)
