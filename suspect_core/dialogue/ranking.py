"""How strongly a clause is about the story, as the score that small talk needs to beat it."""

from __future__ import annotations

from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.figures import is_definite, is_garbled
from suspect_core.dialogue.move import Lack, Move
from suspect_core.dialogue.resolve import resolve
from suspect_core.language.clause import Clause, Mention, Mood
from suspect_core.query.engine import run
from suspect_core.talk.matcher import CERTAIN, LIKELY

NEVER = -1.0
LAST_RESORT = 0.0  # better only than no match at all
FIRM = 0.9
SURE = 2.0
_CONTINUES = ("repair", "switch", "and")


def is_remark(part: Clause, world: World) -> bool:
    """Whether a piece of a message is plainly not put to him: "where was I", "it's a cold day"."""
    if part.topic and part.words.startswith("my ") and not part.points("you"):
        return True  # "My name is..."
    if _timed(part) or (part.topic and part.mood is not Mood.FRAGMENT):
        return False
    if part.mood is Mood.FRAGMENT:
        headless = bool(part.aux) and not part.subject
        return headless or any(mention.determiner == "my" for mention in part.phrases)
    stated = part.mood is Mood.STATEMENT
    if _names(part, world):
        return stated and part.subject is not None and part.subject.determiner in ("my", "our")
    if part.points("i"):
        return not (part.mood is Mood.QUESTION and _past(part) and part.points("you"))
    personal = part.points("he", "she", "someone") or any(m.name for m in part.phrases)
    return stated and not personal and (part.present or not part.points("you"))


def strength(clause: Clause, context: Context, world: World) -> float:
    asks, names = clause.mood is Mood.QUESTION, _names(clause, world)
    of_event = clause.subject is not None and bool(clause.subject.deeds)
    put = asks or names or of_event or clause.points("you") or not clause.verbs
    if (_timed(clause) and put and (_past(clause) or clause.focus)) or (
        asks and names and _past(clause)
    ):
        return SURE
    if clause.mood is Mood.STATEMENT and not _alleges(clause, world):
        return NEVER
    move = resolve(clause, context, world)
    answer = run(move.query, world) if move.query else None
    found = answer is not None and (answer.yes or bool(answer.topics))
    if clause.mood is Mood.FRAGMENT:
        return _of_fragment(clause, move, found, world)
    if asks:
        return _of_answered(clause, world) if found else _of_unanswered(clause, move, world)
    if not found and (move.query is None or (is_garbled(clause, world) and not names)):
        return NEVER
    if is_garbled(clause, world) or (not found and "passive" in clause.marks):
        return LIKELY if found else LAST_RESORT
    plain = names or (is_definite(clause, world) and bool(clause.mentions))
    return CERTAIN if plain and (found or clause.mine) else LIKELY


def _alleges(clause: Clause, world: World) -> bool:
    """Whether a statement says something of the case that he could grant or deny."""
    subject, names = clause.subject, _names(clause, world)
    if clause.topic:
        return True
    if not _past(clause):
        of_someone = subject is not None and (bool(subject.ids) or subject.pronoun in ("he", "she"))
        return of_someone or (names and clause.points("you"))
    if subject and subject.pronoun in ("someone", "that") and not clause.points("you"):
        return False
    pointing = any(
        m.is_pronoun and m.pronoun in ("he", "she", "there", "someone", "it")
        for m in clause.mentions
    )
    return names or pointing or is_definite(clause, world) or "alone" in clause.marks


def _of_answered(clause: Clause, world: World) -> float:
    if clause.topic or (_names(clause, world) and not clause.points("you")):
        return FIRM
    if is_garbled(clause, world):
        return LIKELY if _past(clause) else LAST_RESORT
    if not _past(clause):
        if not (clause.focus or clause.entities or clause.points("you", "he", "she", "it")):
            return LAST_RESORT
        static = clause.sense in ("know", "have", "be") and (clause.focus or clause.phrases[1:])
        return CERTAIN if static else LIKELY
    bare = clause.focus and not (clause.verbs or clause.phrases) and clause.text.endswith("?")
    return SURE if bare else CERTAIN


def _of_unanswered(clause: Clause, move: Move, world: World) -> float:
    """A secret is a strange word to him, so a plain question with one must get a plain denial."""
    garbled = is_garbled(clause, world)
    if move.gist.lack in (Lack.THING, Lack.PLACE, Lack.DAY, Lack.TIME) and clause.present:
        return LAST_RESORT
    owning = clause.mine and clause.sense in ("have", "know") and bool(clause.mentions)
    capitalised = any(m.name and m.words in clause.text for m in clause.phrases)
    if capitalised or (owning and not garbled and clause.aux != "modal"):
        return SURE if clause.mine and clause.sense == "know" and capitalised else FIRM
    if clause.topic or (clause.focus and clause.entities and not clause.points("you")):
        return LIKELY if garbled and clause.topic else CERTAIN
    definite = [m for m in clause.strangers if m.concrete and m.determiner in ("your", "the")]
    his = clause.points("you") or any(mention.determiner == "your" for mention in definite)
    if clause.focus and definite and (his or definite[1:]):
        return CERTAIN if _past(clause) and his else LIKELY
    if not _past(clause):
        chatty = garbled or (clause.points("you") and clause.verbs and not clause.sense)
        return LIKELY if _names(clause, world) and not garbled else NEVER if chatty else LAST_RESORT
    if garbled:
        return LAST_RESORT
    direct = clause.points("you") and (clause.mentions or clause.focus)
    return CERTAIN if direct and "passive" not in clause.marks else LIKELY


def _of_fragment(clause: Clause, move: Move, found: bool, world: World) -> float:
    asks = clause.text.endswith("?")
    continues = clause.marked(*_CONTINUES) or bool(clause.options or clause.link)
    only_him = [world.suspect in m.ids or m.pronoun == "you" for m in clause.phrases] == [True]
    if only_him and not (continues or (asks and clause.points("you"))):
        return NEVER
    if clause.topic:
        return FIRM if found else CERTAIN
    if move.query is None:
        return (
            CERTAIN
            if asks and not clause.strangers
            else LAST_RESORT
            if asks or clause.link
            else NEVER
        )
    if clause.strangers and not _names(clause, world):
        follows = asks or continues or bool(clause.strangers[0].link)
        return LAST_RESORT if follows and not is_garbled(clause, world) else NEVER
    if is_garbled(clause, world) or (clause.qualities and not _names(clause, world)):
        return LIKELY if found and clause.entities else LAST_RESORT if asks else NEVER
    if continues or asks or "again" in clause.marks:
        return CERTAIN
    meaningful = clause.mentions or clause.marks - {"tag"} or clause.pick is not None
    return LIKELY if meaningful else NEVER


def _past(clause: Clause) -> bool:
    return not clause.present and clause.aux != "modal"


def _names(clause: Clause, world: World) -> bool:
    """Whether it names anything of the case."""

    def named(mention: Mention) -> bool:
        if world.suspect in mention.ids and clause.mood is not Mood.QUESTION:
            return False
        return bool(mention.ids or mention.events or (mention.deeds and mention.determiner))

    inner = (clause.anchor and clause.anchor.phrases) or (
        clause.purpose and clause.purpose.entities
    )
    return bool(inner) or any(map(named, clause.phrases))


def _timed(clause: Clause) -> bool:
    """“Today” and “lately” are as common in small talk."""
    days = (p.dated and p.shift not in (0, 1) and not p.period for _, p in clause.times)
    return clause.clocked or any(days)
