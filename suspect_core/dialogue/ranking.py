"""How strongly a clause is about the story, as the score that small talk needs to beat it."""

from __future__ import annotations

from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.guesswork import is_concrete, is_definite, is_garbled
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import sense_of
from suspect_core.dialogue.resolve import resolve
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.language.wordlists import labels
from suspect_core.query.engine import run
from suspect_core.query.model import Focus
from suspect_core.talk.matcher import CERTAIN, LIKELY

NEVER = -1.0
LAST_RESORT = 0.0  # better only than no match at all
SURE = 2.0


def is_remark(part: Clause, world: World) -> bool:
    """Whether a piece of a message is plainly not put to him: "where was I", "it's a cold day"."""
    if part.mood is Mood.FRAGMENT and not _dated(part):
        return (bool(part.aux) and not part.subject) or any(
            m.determiner == "my" for m in part.phrases
        )
    if part.topic or _dated(part):
        return False
    if _names(part, world):
        mine = part.subject is not None and part.subject.determiner in ("my", "our")
        return mine and part.mood is Mood.STATEMENT
    if any(mention.pronoun == "i" for mention in part.phrases):
        return (
            part.present
            or part.aux == "modal"
            or part.mood is not Mood.QUESTION
            or not _to_him(part)
        )
    pointing = any(mention.pronoun in ("he", "she", "someone") for mention in part.phrases)
    return (
        part.mood is Mood.STATEMENT
        and not pointing
        and (part.present or not _to_him(part))
        and not any(m.name for m in part.phrases)
    )


def strength(clause: Clause, context: Context, world: World) -> float:
    asks = clause.mood is Mood.QUESTION
    timely = not clause.present and clause.aux != "modal"
    put = (
        asks
        or _to_him(clause)
        or _names(clause, world)
        or (clause.mood is Mood.FRAGMENT and not clause.verbs)
    )
    if (_dated(clause) and put and (timely or clause.focus)) or (
        asks and timely and _names(clause, world)
    ):
        return SURE
    definite = any(is_definite(verb, world) for verb in clause.verbs)
    if (
        clause.mood is Mood.FRAGMENT
        and [m.ids for m in clause.phrases] == [(world.suspect,)]
        and not clause.marks & {"and", "switch"}
    ):
        return NEVER
    if (
        clause.mood is Mood.STATEMENT
        and not timely
        and _to_him(clause)
        and not _names(clause, world)
        and not clause.topic
    ):
        return NEVER
    if (
        clause.mood is Mood.STATEMENT
        and not _to_him(clause)
        and clause.subject
        and clause.subject.pronoun in ("someone", "that")
    ):
        return NEVER
    if clause.mood is Mood.STATEMENT and not (
        definite
        or _names(clause, world)
        or clause.topic
        or clause.marks & {"alone"}
        or any(
            m.pronoun in ("he", "she", "there", "someone", "it")
            and m.words in labels("grammar", "pronouns")
            for m in clause.mentions
        )
    ):
        return NEVER
    if clause.mood is Mood.STATEMENT and clause.aux == "modal" and not _names(clause, world):
        return NEVER
    if (
        clause.mood is Mood.STATEMENT
        and not _to_him(clause)
        and clause.present
        and not (
            (clause.subject and clause.subject.ids)
            or (clause.subject and clause.subject.pronoun in ("he", "she"))
            or clause.topic
        )
    ):
        return NEVER
    move = resolve(clause, context, world)
    answer = run(move.query, world) if move.query else None
    garbled = is_garbled(clause, world)
    if (
        answer
        and (answer.yes or answer.topics)
        and not (garbled and not _names(clause, world) and not asks)
    ):
        return _when_found(clause, garbled, world)
    if move.gist.lack in (Lack.THING, Lack.PLACE, Lack.DAY, Lack.QUESTION) and not asks:
        return LAST_RESORT if clause.text.endswith("?") or clause.link else NEVER
    if move.gist.lack in (Lack.THING, Lack.PLACE) and clause.present and not clause.focus:
        return LAST_RESORT
    if any(
        mention.name and mention.words[:1].isupper() and mention.words in clause.text
        for mention in clause.phrases
    ):
        return (
            CERTAIN
            if asks
            else LAST_RESORT
            if _to_him(clause) or clause.mood is Mood.FRAGMENT
            else NEVER
        )
    if clause.topic or (
        asks and sense_of(clause) in ("have", "know") and _to_him(clause) and clause.mentions
    ):
        return LIKELY if garbled else CERTAIN
    if clause.mood is Mood.FRAGMENT:
        return _of_fragment(clause, context, world)
    if (
        clause.mood is Mood.FRAGMENT
        and clause.text.endswith("?")
        and clause.mentions
        and all(m.strange and is_concrete(m) and " " in m.words for m in clause.mentions)
    ):
        return LIKELY
    if (
        asks
        and clause.focus is Focus.THEME
        and context.last_events
        and len(clause.phrases) > 1
        and all(m.strange and m.determiner == "the" for m in clause.phrases)
    ):
        return LIKELY
    if asks and clause.focus and clause.entities and not _to_him(clause):
        return CERTAIN
    if (
        asks
        and clause.focus
        and any(
            m.strange
            and is_concrete(m)
            and m.determiner in ("your", "the")
            and m.link in ("of", "")
            for m in clause.phrases
        )
        and _to_him(clause) | any(m.determiner == "your" for m in clause.phrases)
    ):
        return CERTAIN if timely else LIKELY
    if garbled:
        return (
            LAST_RESORT
            if (asks and timely) or (_names(clause, world) and (asks or _to_him(clause)) and timely)
            else NEVER
        )
    if not timely:
        return (
            LIKELY
            if _names(clause, world)
            else LAST_RESORT
            if asks and not (_to_him(clause) and clause.verbs and not sense_of(clause))
            else NEVER
        )
    if not asks and not (clause.mentions or clause.marks & {"alone"}):
        return NEVER
    return (
        CERTAIN
        if _to_him(clause) and (clause.mentions or clause.focus) and "passive" not in clause.marks
        else LIKELY
        if asks or _names(clause, world)
        else LAST_RESORT
    )


def _when_found(clause: Clause, garbled: bool, world: World) -> float:
    if clause.topic or (
        _names(clause, world) and not _to_him(clause) and clause.mood is Mood.QUESTION
    ):
        return CERTAIN + 0.1
    if clause.present or clause.aux == "modal":
        return (
            CERTAIN
            if not garbled
            and sense_of(clause) in ("know", "have", "be")
            and clause.phrases[1:] + ((clause.focus,) if clause.focus else ())
            else LAST_RESORT
            if garbled
            else LIKELY
        )
    if clause.focus:
        bare = not (clause.verbs or clause.phrases)
        return LIKELY if garbled else SURE if bare and clause.text.endswith("?") else CERTAIN
    stated = (
        clause.link
        or clause.mood is Mood.QUESTION
        or "again" in clause.marks
        or any(is_definite(v, world) for v in clause.verbs)
    )
    return (
        CERTAIN
        if (_names(clause, world) or stated) and not garbled
        else LIKELY
        if clause.mentions or "alone" in clause.marks
        else LAST_RESORT
        if clause.text.endswith("?")
        else NEVER
    )


def _of_fragment(clause: Clause, context: Context, world: World) -> float:
    strange = [mention for mention in clause.phrases if mention.strange]
    continues = bool(clause.marks & {"repair", "switch", "and"} or clause.options or clause.link)
    if _names(clause, world) or (
        not strange and not clause.qualities and (continues or not clause.verbs)
    ):
        return (
            CERTAIN
            if continues or clause.text.endswith("?")
            else LIKELY
            if clause.mentions or clause.marks - {"tag", "again"} or clause.pick is not None
            else NEVER
        )
    follows = context.last_clause is not None and all(map(is_concrete, strange))
    return (
        LAST_RESORT
        if follows and strange and (continues or strange[0].link or clause.text.endswith("?"))
        else NEVER
    )


def _names(clause: Clause, world: World) -> bool:
    def named(mention: Mention) -> bool:
        himself = world.suspect in mention.ids and clause.mood is not Mood.QUESTION
        return (
            bool(mention.ids or mention.events or (mention.deeds and mention.determiner))
            and not himself
        )

    return (
        any(map(named, clause.phrases))
        or bool(clause.anchor and clause.anchor.phrases)
        or bool(clause.purpose and clause.purpose.entities)
    )


def _dated(clause: Clause) -> bool:
    points = [point for _, point in clause.times]
    return any(
        (p.dated and p.shift not in (0, 1) and not p.period) or p.clock is not None or p.delta
        for p in points
    )


def _to_him(clause: Clause) -> bool:
    return any(mention.pronoun == "you" for mention in clause.phrases)
