"""Binds a clause's pronouns to entities, or to the events last told."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Event, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.referents import candidates
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import category
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator

EVENT = "event"  # the pronoun of a mention that stands for the events last told
THERE = Mention("there", pronoun="there")
_LACKS = {"he": Lack.PERSON, "she": Lack.PERSON, "person": Lack.PERSON, "there": Lack.PLACE}
_POINTING = ("he", "she", "person", "they", "it", "that", "there", "one")
_INDEFINITE = {Lack.PERSON: "someone", Lack.PLACE: "somewhere", Lack.THING: "something"}


class Unclear(Exception):
    """The question cannot be answered until the interviewer says more."""

    def __init__(self, lack: Lack, options: tuple[str, ...] = ()) -> None:
        self.lack, self.options = lack, options


def last_events(context: Context, world: World) -> tuple[Event, ...]:
    return select([Condition(Operator.EVENT, values=context.last_events)], world)


def kind_of(mention: Mention, world: World) -> Kind | None:
    return next((world.entities[key].kind for key in mention.ids if key in world.entities), None)


def bound(clause: Clause, context: Context, world: World) -> Clause:
    """Raises Unclear if a pronoun has nothing to refer to."""
    subject = clause.subject and _bound(clause.subject, clause, context, world)
    mentions = tuple(_bound(mention, clause, context, world) for mention in clause.mentions)
    return replace(clause, subject=subject, mentions=mentions)


def _bound(mention: Mention, clause: Clause, context: Context, world: World) -> Mention:
    if mention.pronoun == "you":
        return replace(mention, ids=(world.suspect,))
    if mention.ids or mention.relative or mention.pronoun not in _POINTING:
        return _still_known(mention, world)
    if stranger := _stranger(mention, clause):
        return replace(stranger, link=mention.link)
    if mention.pronoun == "one":
        return _still_known(replace(mention, ids=_same_sort(context)), world)
    if _means_event(mention, clause) and context.last_events:
        return replace(mention, pronoun=EVENT)
    taken = {key for other in clause.phrases if len(other.ids) == 1 for key in other.ids}
    ids = tuple(key for key in candidates(mention, clause, context, world) if key not in taken)
    if ids:
        return replace(mention, ids=ids, spare=lexicon_of(world).contents(ids[:1]), described=True)
    if mention.pronoun in ("it", "that") and context.last_events:
        return replace(mention, pronoun=EVENT)
    lack = _LACKS.get(mention.pronoun, Lack.THING)
    # "The man" and "the goods" can do without a referent, where "him" and "it" cannot.
    descriptive = not mention.is_pronoun and (lack is not Lack.THING or clause.others[1:])
    if descriptive or (clause.topic and clause.entities):
        return replace(mention, pronoun=_INDEFINITE[lack])
    raise Unclear(lack)


def _still_known(mention: Mention, world: World) -> Mention:
    """A clause from an earlier turn may name what a revised story no longer holds."""
    ids, spare, owners = (
        tuple(key for key in keys if key in world.entities)
        for keys in (mention.ids, mention.spare, mention.owners)
    )
    return replace(mention, ids=ids, spare=spare, owners=owners)


def _stranger(mention: Mention, clause: Clause) -> Mention | None:
    """In "your son, did he help?", "he" is as strange as the son."""
    if not mention.is_pronoun or mention.pronoun == "there":
        return None
    personal = mention.pronoun in ("he", "she")
    earlier = [p for p in clause.premises[-2:] if not p.entities and (personal or not p.verbs)]
    for other in (*(m for premise in earlier for m in premise.phrases), *clause.phrases[:1]):
        sort = "person" if other.name else category(other.head)
        definite = other.name or other.determiner in ("your", "the")
        if other.strange and definite and sort and personal == (sort == "person"):
            return other
    return None


def _same_sort(context: Context) -> tuple[str, ...]:
    earlier = context.last_clause
    nouns = (*earlier.mentions, earlier.asked) if earlier else ()
    return next((m.ids for m in nouns if m and m.ids and not m.link), context.last_thing[:1])


def _means_event(mention: Mention, clause: Clause) -> bool:
    """“It” is the deed in “why did you do it”, and a thing in “why did you sell it”."""
    if mention.pronoun not in ("it", "that") or clause.topic:
        return False
    if mention.link in ("with", "about", "for") and clause.focus is not Focus.ACCOUNT:
        return clause.marked("start", "end") and not clause.verbs
    if mention is not clause.subject or not clause.verbs:
        return clause.sense in ("do", "be") or not clause.verbs
    if clause.sense != "be":
        timed = clause.focus in (Focus.DURATION, Focus.END) or clause.marked("start", "end")
        return clause.sense in ("happen", "do") or timed
    asks_what = clause.present and clause.focus in (Focus.PLACE, Focus.THEME, Focus.AGENT)
    equated = not clause.focus and any(
        not (m.link or m.pronoun or m.deeds) for m in clause.mentions
    )
    return clause.asked_link == "about" or not (asks_what or equated or clause.qualities)
