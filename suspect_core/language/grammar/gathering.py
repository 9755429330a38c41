"""Puts the pieces of a message together again as the questions that it asks."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.grammar.parse import active
from suspect_core.query.model import Focus

_ASKING_MARKS = ("else", "tag", "start", "end", "then", "again")


def gathered(parts: list[Clause], suspect: str) -> list[Clause]:
    """The questions, each with the fragments that complete it and the premises before it."""
    parts = [_without_vocative(part, suspect) for part in parts] if parts[1:] else parts
    heads = _heads(parts)
    found: list[Clause] = []
    start = 0
    for head, following in zip(heads, [*heads[1:], None], strict=False):
        clause = parts[head]
        same = (at for at in range(head, following or 0) if parts[at].text == clause.text)
        end = len(parts) if following is None else max(same) + 1
        for part in reversed(parts[start:head]):
            clause = _with_earlier(clause, part)
        for part in parts[head + 1 : end]:
            clause = _with_later(clause, part)
        found.append(clause)
        start = end
    return _sharing_bodies(found)


def _without_vocative(part: Clause, suspect: str) -> Clause:
    def calls_him(mention: Mention) -> bool:
        familiar = mention.pronoun in ("he", "she") and not (
            mention.determiner or mention.is_pronoun
        )
        return not mention.link and (suspect in mention.ids or familiar)

    if part.mood is not Mood.FRAGMENT or part.verbs:
        return part
    return replace(part, mentions=tuple(m for m in part.mentions if not calls_him(m)))


def _heads(parts: list[Clause]) -> list[int]:
    """Every question; without one, the last statement; without that, the fullest fragment."""

    def of(mood: Mood) -> list[int]:
        return [at for at, part in enumerate(parts) if part.mood is mood and _says_something(part)]

    asked = of(Mood.QUESTION)
    if kept := [at for at in asked if not _is_abandoned(parts, at, asked)]:
        return kept
    stated = [at for at in of(Mood.STATEMENT) if parts[at].verb != "do" or parts[at].mentions]
    fragments = of(Mood.FRAGMENT)
    full = [at for at in fragments if parts[at].mentions or parts[at].verbs or parts[at].topic]
    return stated[-1:] or full[:1] or fragments[:1]


def _says_something(part: Clause) -> bool:
    asks = part.focus or part.aux or part.purpose or part.pick is not None
    return bool(asks) or part.has_body or part.marked(*_ASKING_MARKS)


def _is_abandoned(parts: list[Clause], at: int, heads: list[int]) -> bool:
    """A question broken off and begun again, put another way, or taken back."""
    part, later = parts[at], next((parts[n] for n in heads if n > at), None)
    if later is None:  # "To keep it or to sell it? Which?"
        return part.words == "which" and at > 0 and bool(parts[at - 1].options)
    if not part.has_body and not part.marked("start", "end"):
        filler = part.focus is Focus.THEME and not part.aux and len(heads) > 2
        if filler or part.focus in (None, later.focus):
            return True
    if part.focus != later.focus or "and" in later.marks:
        return part.focus == later.focus and "repair" in later.marks
    same_breath = part.focus is None and (part.text == later.text or not part.entities)
    return (
        same_breath or "repair" in later.marks or (bool(part.topic) and part.topic == later.topic)
    )


def _with_earlier(clause: Clause, part: Clause) -> Clause:
    """“On Monday, at the inn” completes the question; “the gun.” only sets its scene."""
    if part.mood is not Mood.FRAGMENT or (
        part.verbs and part.mentions and clause.verbs and not part.link
    ):
        return replace(clause, premises=(part, *clause.premises))
    known = [mention for mention in part.mentions if not mention.strange]
    if clause.mood is not Mood.FRAGMENT:
        known = [mention for mention in known if mention.link and part.mentions[0].link]
    topics = tuple(m for m in part.mentions if m not in known and m.pronoun not in ("that", "it"))
    scene = (replace(part, mentions=topics, link="", anchor=None),) if topics else ()
    timed = part.dated or part.clocked or not (part.qualities or part.strangers)
    return replace(
        clause.with_mentions(*known),
        premises=(*scene, *clause.premises),
        times=(*(part.times if timed else ()), *clause.times),
        link=clause.link or part.link,
        anchor=clause.anchor or part.anchor,
        marks=clause.marks | (part.marks & {"repair", "switch", "else"}),
    )


def _with_later(clause: Clause, part: Clause) -> Clause:
    ordering = "order" in clause.marks
    if part.options and (part.mood is Mood.FRAGMENT or ordering):
        return _with_options(clause, part)
    if part.mood is not Mood.FRAGMENT:
        return clause
    known = [m for m in part.mentions if m.ids or m.events or (m.deeds and m.determiner)]
    pronouns = [m for m in clause.mentions if m.pronoun in ("it", "he", "she", "that")]
    replaced = pronouns[:1] if known and not known[0].link else []  # "Did you sell it, the car?"
    return replace(
        clause,
        times=(*clause.times, *part.times),
        mentions=(*(m for m in clause.mentions if m not in replaced), *known),
        link=clause.link or part.link,
        anchor=clause.anchor or part.anchor,
        marks=clause.marks | (part.marks - {"cut", "negated", "repeat"}),
        pick=part.pick if clause.pick is None else clause.pick,
        topic=clause.topic or (part.topic if clause.mood is Mood.FRAGMENT else ""),
        also=(*clause.also, *(part.also if part.topic else ())),
    )


def _with_options(clause: Clause, part: Clause) -> Clause:
    compares = clause.pick is not None or not {"longer", "shorter"}.isdisjoint(clause.qualities)
    if clause.focus and not compares and "order" not in clause.marks:
        return clause.with_marks("choice")  # "Which station, Dover or Deal?" is "which station?"
    clause = replace(clause, options=(*clause.options, replace(part, options=()), *part.options))
    if clause.focus:
        return clause.with_marks("order")
    return active(clause) if "passive" in clause.marks and not clause.subject else clause


def _sharing_bodies(found: list[Clause]) -> list[Clause]:
    """“When and where did you buy it?” asks two things of one event."""
    for at in range(len(found) - 2, -1, -1):
        clause, after = found[at], found[at + 1]
        bare = clause.focus and not (clause.has_body or clause.subject or clause.verbs)
        if bare and after.text == clause.text and after.focus and (after.has_body or after.others):
            found[at] = replace(
                after, focus=clause.focus, asked=clause.asked, premises=clause.premises
            )
    return found
