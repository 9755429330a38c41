"""Chooses among a question's readings: the first that some event bears out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue import arguments
from suspect_core.dialogue.arguments import Reading, worded
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.deeds import MOVING, Deed, deeds
from suspect_core.dialogue.references import bound
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.verbs import exact_classes
from suspect_core.language.wordlists import words
from suspect_core.query.engine import run
from suspect_core.query.index import occasions, select
from suspect_core.query.model import Condition, Focus, Operator, Query

MOST_READINGS = 24  # of each deed


@dataclass(frozen=True)
class Found:
    deed: Deed
    conditions: Reading  # without the time
    span: Span | None = None
    events: tuple[Event, ...] = ()


def between(span: Span | None) -> Reading:
    return (Condition(Operator.BETWEEN, span=span),) if span else ()


def search(
    clause: Clause,
    spans: Sequence[Span | None],
    context: Context,
    world: World,
    more: Reading = (),
    favoured: frozenset[str] = frozenset(),
    only: Deed | None = None,
) -> Found:
    """A reading that meets a favoured event wins. With no match, the nearest miss is kept."""
    every = [(deed, (*conditions, *more)) for deed, conditions in _readings(clause, context, world)]
    every = [one for one in every if only in (None, one[0])] or every
    # The case's own verb, said of its own things, means nothing looser.
    own = [
        one
        for one in every
        if clause.verbs
        and clause.entities
        and any(c.role is Role.ACTION and clause.verbs[-1] in c.values for c in one[1])
    ]
    if (
        clause.verbs
        and clause.verbs[-1] in lexicon_of(world).actions
        and any(select(one[1], world) for one in own)
    ):
        every = [one for one in every if one in own or one[0].sense]
    plain_verb = bool(clause.verbs) and clause.verbs[0] not in words("verbs", "vague")
    hit: Found | None = None
    open_ended = any((len(m.ids) > 1 and m.pronoun) or m.deeds for m in clause.phrases)
    for span in spans:
        for deed, conditions in every:
            if hit and hit.deed == deed and (deed.sense in MOVING or not open_ended):
                continue
            if hit and plain_verb and clause.verbs[0] in hit.deed.frame.same and deed != hit.deed:
                continue
            events = select((*conditions, *between(span)), world)
            if (
                clause.pick
                and len(occasions(events)) <= clause.pick
                and any(m.deeds for m in clause.phrases)
            ):
                continue
            if events and (not favoured or any(event.id in favoured for event in events)):
                return Found(deed, conditions, span, events)
            hit = hit or (Found(deed, conditions, span, events) if events else None)
        if hit:
            return hit
    span = spans[0]
    untimed = (reading for reading in every if span and select(reading[1], world))
    literal = [
        r
        for r in every
        if r[0].sense or not r[0].frame.same or {*clause.verbs} & {*r[0].frame.same}
    ]
    near = (r for r in literal if run(Query(Focus.VERIFY, (*r[1], *between(span))), world).instead)
    deed, conditions = next(untimed, None) or next(near, every[0])
    return Found(deed, conditions, span)


def _readings(clause: Clause, context: Context, world: World) -> Iterator[tuple[Deed, Reading]]:
    pointing = [
        m for m in clause.phrases if m.pronoun not in ("", "they", "one") and len(m.ids) > 1
    ]
    # Every sense of the verb is tried with a pronoun's likeliest referent before the next.
    for rank in range(max((len(m.ids) for m in pointing), default=1)):

        def narrowed(m: Mention, rank: int = rank) -> Mention:
            return replace(m, ids=m.ids[rank:][:1] or m.ids[:1]) if m in pointing else m

        subject = clause.subject and narrowed(clause.subject)
        yield from _of_referents(
            replace(clause, subject=subject, mentions=tuple(map(narrowed, clause.mentions))),
            context,
            world,
        )


def _of_referents(clause: Clause, context: Context, world: World) -> Iterator[tuple[Deed, Reading]]:
    asked = clause.asked
    phrases = [*clause.phrases, *([asked] if asked and asked.words and not asked.pronoun else [])]
    for deed in deeds(clause, world):
        plain = (
            replace(m, link="") if m.link == deed.particle in ("by", "of", "into") else m
            for m in phrases
        )
        slots = [arguments.readings(m, deed, clause, context, world) for m in plain]
        slots += [_purposes(clause.purpose, context, world)] if clause.purpose else []
        for choice in islice(product(*slots), MOST_READINGS):
            conditions = (*deed.conditions, *(condition for one in choice for condition in one))
            yield deed, tuple(dict.fromkeys(conditions))


def _purposes(purpose: Clause, context: Context, world: World) -> list[Reading]:
    """ "To sell it" is the event's reason, or else what he did in it."""
    purpose = bound(purpose, context, world)
    verb = purpose.verbs[0] if purpose.verbs else ""
    same = [word for frame in exact_classes(verb) for word in frame.same]
    wanted = ["|".join(dict.fromkeys((*purpose.verbs, *same)))] if verb not in ("", "be") else []
    for mention in purpose.mentions:
        heads = (world.entities[key].speech.split()[-1] for key in mention.ids)
        if not mention.pronoun:
            wanted.append("|".join((worded(mention.words)[-1], *heads)))
    role = Role.THEME if purpose.link == "about" else Role.REASON
    told = (Condition(Operator.WORDS, role, (*wanted, *purpose.qualities)),)
    done = (one for deed, one in _readings(purpose, context, world) if deed.sense in ("", "meet"))
    return [told, *islice((one for one in done if select(one, world)), 2 * (role is Role.REASON))]
