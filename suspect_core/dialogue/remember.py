"""What an exchange leaves in the context: his words count as well as the interviewer's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import Referent, referent
from suspect_core.dialogue.linking.pointers import PERSONAL, counts_as
from suspect_core.dialogue.question import Question
from suspect_core.english.nouns import category
from suspect_core.english.sentences import content, fingerprint, sentences, words
from suspect_core.moves.context import Context
from suspect_core.moves.move import Act, Move, Said, Source
from suspect_core.moves.reading import QUESTIONS, Intent, Phrase, Slot
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator, Query
from suspect_core.resources.wordlists import label
from suspect_core.speech.answers import motives
from suspect_core.speech.sentences import addressees

RECALLED = 4  # entities of each kind
MOST_EVENTS = 12
MOST_RECITED = 40


def remember(context: Context, question: Question, move: Move, said: Said, world: World) -> Context:
    events = _told(said, world)
    strange = [each.said for each in question.strangers if not (events or each.whose in PERSONAL)]
    kept = "" if said.named or question.entities else context.last_stranger
    pointing = any(each.pointer for each in question.nouns) or not question.nouns
    general = not events and (said.facts or question.present)
    query = Query(Focus.FACT, about=world.suspect) if general else move.query
    context = replace(
        context,
        last_query=None if said.act is Act.CLARIFY else query or Query(Focus.FACT),
        last_part=question.part
        if question.intent in QUESTIONS - {Intent.REMARK}
        else context.last_part,
        last_stranger=strange[0] if strange else kept,
        last_denied=said.denies and not events,
        last_reasons=_reasons(move, said, events, world),
    )
    asked = move.gist.span if question.period.timings or question.anchor else None
    if events and said.source is not Source.PROSE:
        # What follows from a long stay is still about the moment that was asked about.
        when = context.last_time
        same = (
            said.source is Source.INFERENCE and not asked and when and hull(events).overlaps(when)
        )
        context = replace(context, last_time=when if same else _time(move, events))
    elif asked:
        context = replace(context, last_time=asked, last_events=())
    elif said.denies and not pointing:
        context = replace(
            context, last_events=(), last_time=None if move.accusing else context.last_time
        )
    elif events and not {e.id for e in events} <= set(context.last_events):
        context = replace(context, last_time=hull(events))
    # A shrug, or an opinion, leaves the matter in hand as it was.
    stays = said.source in (Source.NOTHING, Source.STANCE) or (
        said.source is Source.MADE_UP and not said.to_hand
    )
    return after(context, said, world, move.mentions, context.last_lines if stays else ())


def after(
    context: Context, said: Said, world: World, asked: Sequence[str] = (), kept: Sequence[str] = ()
) -> Context:
    """With all that he has just said in mind."""
    events = _told(said, world)
    parts = [
        key for e in reversed(events) for key in (*addressees(e, world), *e.themes, *e.manners)
    ]
    places = [event.destination or event.place or "" for event in reversed(events)]
    prose = " ".join(said.recited)
    spoken = dict.fromkeys((*said.named, *lexicon_of(world).within(prose)))
    new = [key for key in spoken if key not in asked]
    # Whom or what his story has just named is the subject now; a fact stays with its own subject.
    answers = new[::-1] if said.source in (Source.STORY, Source.INFERENCE) and len(new) <= 2 else []
    recited = [each for text in said.recited for each in dict.fromkeys((text, *sentences(text)))]
    people = named(Context(), (*asked, *new), world).last_person
    for role in () if people else _role_in(prose, world):
        new += role.ids[:1]
        context = replace(context, last_stranger=role.said if role.strange else "")
    return replace(
        named(context, (*answers, *asked, *new, *parts, *places), world),
        last_events=tuple(e.id for e in events[-MOST_EVENTS:]) or context.last_events,
        last_spoken=said.named,
        last_lines=tuple(dict.fromkeys((*said.recited, *said.to_hand, *kept)))[:MOST_EVENTS],
        recited=(*context.recited, *map(fingerprint, recited))[-MOST_RECITED:],
    )


def noted(context: Context, question: Question, events: Sequence[Event], world: World) -> Context:
    """For a remark that only sets the scene for what follows."""
    outright = lexicon_of(world).within(question.part.text)
    context = named(context, (*question.entities, *outright), world)
    spans = [span for timing in question.period.timings for span in timing.spans]
    if question.strangers or question.entities:
        context = replace(context, last_stranger=next((r.said for r in question.strangers), ""))
    his = [event for event in events if event.subject]
    if spans and not (question.verb and question.entities and len(occasions(his)) == 1):
        return replace(context, last_time=spans[0], last_events=(), last_denied=False)
    if len(occasions(his)) == 1 and (question.entities or question.verb):
        return replace(
            context, last_time=hull(his), last_events=tuple(e.id for e in his), last_denied=False
        )
    return context


def briefed(context: Context, heard: str, world: World) -> Context:
    """The person and the thing that the case is about can always be "he" and "it"."""
    case, had = named(Context(), lexicon_of(world).within(heard), world), context.last_thing
    things = tuple(dict.fromkeys((*had[:1], *case.last_thing[:1], *had[1:])))
    people = tuple(dict.fromkeys((*context.last_person, *case.last_person[:1])))
    return replace(context, last_person=people, last_thing=things)


def named(context: Context, keys: Iterable[str], world: World) -> Context:
    found = [k for k in dict.fromkeys(keys) if k in world.entities and k != world.suspect]
    if not found:
        return context

    def recent(kind: Kind, earlier: tuple[str, ...]) -> tuple[str, ...]:
        new = (k for k in found if counts_as(kind, world.entities[k]))
        return tuple(dict.fromkeys((*new, *earlier)))[:RECALLED]

    return replace(
        context,
        last_person=recent(Kind.PERSON, context.last_person),
        last_place=recent(Kind.PLACE, context.last_place),
        last_thing=recent(Kind.THING, context.last_thing),
        last_named=tuple(found[: 3 * RECALLED]),
    )


def _role_in(text: str, world: World) -> list[Referent]:
    """Someone whom he has called by no name, such as "my landlord", unless it is he."""
    said = words(text)
    for before, article, noun in zip(["", *said], said, said[1:], strict=False):
        other = article == "my" or (article in ("a", "the") and before not in ("am", "i'm", "was"))
        if other and category(noun) == "person" and not label("pointers", noun):
            return [referent(Phrase(f"the {noun}", Slot.OBJECT), world)]
    return []


def _told(said: Said, world: World) -> tuple[Event, ...]:
    return select([Condition(Operator.EVENT, values=tuple(t.event for t in said.told))], world)


def _time(move: Move, events: Sequence[Event]) -> Span:
    asked, runs = move.gist.span, occasions(events)
    told = hull(
        events if move.query and move.query.focus in (Focus.ACTION, Focus.ACCOUNT) else runs[-1]
    )
    if asked and asked.overlaps(told):
        return Span(max(asked.begin, told.begin), min(asked.end, told.end))
    kept = (
        [c.span for c in move.query.conditions if c.span and c.span.overlaps(told)]
        if move.query
        else []
    )
    return kept[0] if kept and kept[0].length < told.length else told


def _reasons(move: Move, said: Said, events: Sequence[Event], world: World) -> tuple[str, ...]:
    """The chain so far, so that the next "why?" can go one link deeper."""
    if move.gist.said:
        return (*move.gist.said, *motives(move.gist.said, world))
    explained = {told.event for told in said.told if Role.REASON in told.roles}
    reasons = (reason for event in events if event.id in explained for reason in event.reasons)
    return reasons_in(said.text, reasons)


def reasons_in(text: str, reasons: Iterable[str]) -> tuple[str, ...]:
    """He may have put a pronoun for a name."""
    spoken = content(text)
    return tuple(
        dict.fromkeys(r for r in reasons if 2 * len(content(r) & spoken) >= len(content(r)))
    )
