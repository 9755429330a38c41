"""Chooses among a question's readings: the first that some event bears out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.dialogue.events import arguments
from suspect_core.dialogue.events.deeds import Deed, deeds
from suspect_core.dialogue.events.question import MOVING, Question, Reading, between
from suspect_core.dialogue.references import bound
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import worded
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


def search(
    question: Question,
    spans: Sequence[Span | None] = (None,),
    more: Reading = (),
    favoured: frozenset[str] = frozenset(),
    only: Deed | None = None,
) -> Found:
    """A reading that meets a favoured event wins. With no match, the nearest miss is kept."""
    every = [replace(one, conditions=(*one.conditions, *more)) for one in _readings(question)]
    every = _literal_if_possible(
        [one for one in every if only in (None, one.deed)] or every, question
    )
    for span in spans:
        if hit := _first_hit(every, span, favoured, question):
            return hit
    return replace(_nearest_miss(every, spans[0], question), span=spans[0])


def _first_hit(
    every: list[Found], span: Span | None, favoured: frozenset[str], question: Question
) -> Found | None:
    clause, hit = question.clause, None
    for one in every:
        if hit and not _rivals(one, hit, clause):
            continue
        events = select((*one.conditions, *between(span)), question.world)
        too_few = clause.pick and len(occasions(events)) <= clause.pick and question.names_deed
        if events and not too_few:
            found = replace(one, span=span, events=events)
            if not favoured or any(event.id in favoured for event in events):
                return found
            hit = hit or found
    return hit


def _rivals(one: Found, hit: Found, clause: Clause) -> bool:
    """Whether the context may prefer a later reading to one that has already matched."""
    if one.deed == hit.deed:
        open_ended = any((m.pronoun and len(m.ids) > 1) or m.deeds for m in clause.phrases)
        return open_ended and one.deed.sense not in MOVING
    return clause.verb in words("verbs", "vague") or clause.verb not in hit.deed.frame.same


def _literal_if_possible(every: list[Found], question: Question) -> list[Found]:
    """The case's own verb, said of its own things, means nothing looser."""
    clause = question.clause
    verb = clause.verbs[-1] if clause.verbs else ""
    definite = lexicon_of(question.world).actions - words("verbs", "vague")
    if not clause.others or verb not in definite:
        return every
    own = [one for one in every if verb in one.deed.frame.same and clause.mine]
    if any(select(one.conditions, question.world) for one in own):
        return [one for one in every if one in own or one.deed.sense]
    return every


def _nearest_miss(every: list[Found], span: Span | None, question: Question) -> Found:
    world, verbs = question.world, {*question.clause.verbs}

    def has_correction(one: Found) -> bool:
        literal = one.deed.sense or not verbs.isdisjoint(one.deed.frame.same)
        query = Query(Focus.VERIFY, (*one.conditions, *between(span)))
        return bool(literal and run(query, world).instead)

    at_another_time = (one for one in every if span and select(one.conditions, world))
    return next(at_another_time, None) or next(filter(has_correction, every), every[0])


def _readings(question: Question) -> Iterator[Found]:
    """Every sense of the verb is tried with a pronoun's likeliest referent before the next."""
    clause = question.clause
    pointing = [m for m in clause.phrases if m.pronoun not in ("", "they", "one") and m.ids[1:]]

    def referring(mention: Mention, rank: int) -> Mention:
        if mention not in pointing:
            return mention
        return replace(mention, ids=mention.ids[rank : rank + 1] or mention.ids[:1])

    for rank in range(max((len(mention.ids) for mention in pointing), default=1)):
        subject = clause.subject and referring(clause.subject, rank)
        mentions = tuple(referring(mention, rank) for mention in clause.mentions)
        yield from _combined(question.reworded(replace(clause, subject=subject, mentions=mentions)))


def _combined(question: Question) -> Iterator[Found]:
    clause, asked = question.clause, question.clause.asked
    phrases = [*clause.phrases, *([asked] if asked and asked.words and not asked.pronoun else [])]
    purposes = [_purposes(clause.purpose, question)] if clause.purpose else []
    for deed in deeds(question):
        unlinked = deed.particle if deed.particle in ("by", "of", "into") else None
        plain = (replace(m, link="") if m.link == unlinked else m for m in phrases)
        slots = [arguments.readings(mention, deed, question) for mention in plain]
        for choice in islice(product(*slots, *purposes), MOST_READINGS):
            conditions = (*deed.conditions, *(condition for one in choice for condition in one))
            yield Found(deed, tuple(dict.fromkeys(conditions)))


def _purposes(purpose: Clause, question: Question) -> list[Reading]:
    """“To sell it” is the event's reason, or else what he did in it."""
    world = question.world
    purpose = bound(purpose, question.context, world)
    same = (word for frame in exact_classes(purpose.verb) for word in frame.same)
    wanted = (
        [] if purpose.verb in ("", "be") else ["|".join(dict.fromkeys((*purpose.verbs, *same)))]
    )
    for mention in (mention for mention in purpose.mentions if not mention.pronoun):
        heads = (world.entities[key].speech.split()[-1] for key in mention.ids)
        wanted.append("|".join((worded(mention.words)[-1], *heads)))
    values = (*wanted, *purpose.qualities)
    if purpose.link == "about":
        return [(Condition(Operator.WORDS, Role.THEME, values),)]
    inner = (one for one in _readings(question.reworded(purpose)) if one.deed.sense in ("", "meet"))
    done = (one.conditions for one in inner if select(one.conditions, world))
    return [(Condition(Operator.WORDS, Role.REASON, values),), *islice(done, 2)]
