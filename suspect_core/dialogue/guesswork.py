"""Finds the event meant by a figure of speech, where the literal reading fits none.

Only words that no case could hold are passed over: "your next step", "toddle off". A word for a
thing, a person, a place or a definite deed stays a condition, so a false premise stays false.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Event, Role
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.references import sense_of
from suspect_core.language import thesaurus
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import lemma, singular, stem
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import category, synonyms
from suspect_core.language.verbs import (
    class_of,
    exact_classes,
    known_verbs,
    loose_classes,
    named_classes,
    senses,
)
from suspect_core.language.wordlists import words
from suspect_core.query.conditions import holders, says, wording
from suspect_core.query.index import occasions
from suspect_core.query.model import Focus

_ASKED = {
    Focus.MANNER: Role.MANNER,
    Focus.REASON: Role.REASON,
    Focus.AGENT: Role.AGENT,
    Focus.THEME: Role.THEME,
}
_POINTING = ("he", "she", "person", "it", "that", "there", "they", "one", "event")


@dataclass(frozen=True)
class _Clues:
    named: tuple[frozenset[str], ...]  # the event must have an entity of each
    pointed: tuple[frozenset[str], ...]
    deeds: frozenset[str]  # names of verb classes
    words: tuple[str, ...]
    needed: tuple[str, ...]  # words that name no entity, but that the event must hold


def is_concrete(mention: Mention) -> bool:
    """Whether strange words stand for something that a case could have held."""
    head = singular(mention.words.lower().rpartition(" ")[2])
    if mention.name:
        return True
    misread_verb = not mention.determiner and not mention.link and lemma(head) in known_verbs()
    return (
        bool(category(head))
        and not misread_verb
        and (thesaurus.is_noun(head) or not thesaurus.is_word(head))
    )


def is_definite(verb: str, world: World) -> bool:
    """ "Stab" is a definite deed; "get" and "toddle" are not."""
    listed = (
        bool(exact_classes(verb))
        or verb in lexicon_of(world).actions
        or verb in words("verbs", "definite")
    )
    return listed and verb not in words("verbs", "vague") and verb not in senses()


def is_garbled(clause: Clause, world: World) -> bool:
    """Whether the clause has words that mean nothing to him in any case."""
    verbs = (v in known_verbs() or v in lexicon_of(world).actions for v in clause.verbs)
    strange = (mention for mention in clause.phrases if mention.strange)
    unknown_verb = bool(clause.verbs) and not any(verbs) and not clause.entities
    return unknown_verb or not all(map(is_concrete, strange))


def loosened(clause: Clause, world: World) -> Clause | None:
    """The clause without its figurative nouns, and with a plain verb for an unknown one."""
    if clause.present and not clause.focus:
        return None
    definite = any(is_definite(verb, world) for verb in clause.verbs[:1])
    mine = bool(clause.subject and clause.subject.pronoun == "you")

    def idle(mention: Mention) -> bool:
        if mention.pronoun in ("you", "i") and mention is not clause.subject:
            return mine or mention.pronoun == "i"
        if mention.link == "over" and mention.deeds:  # "over lunch"
            return True
        bare_object = mention.link in ("", "for", "about") and mention is not clause.subject
        kept = bare_object and (definite or clause.focus is None)
        return mention.strange and not is_concrete(mention) and not kept

    mentions = tuple(mention for mention in clause.mentions if not idle(mention))
    subject, verbs = clause.subject, clause.verbs
    if subject and idle(subject):
        if clause.focus is None:
            return None
        if (
            subject.determiner != "your"
            and clause.verbs == ("be",)
            and clause.focus in (Focus.AGENT, Focus.THEME)
        ):
            return None
        subject = Mention("you", pronoun="you", ids=(world.suspect,))
        verbs = ("do",) if clause.focus is Focus.THEME else verbs
    objects = [m for m in mentions if not m.link and m.pronoun != "there" and m.words != "home"]
    if clause.focus and verbs and not definite and verbs[-1] not in senses() and not objects:
        onward = clause.link or (clause.asked and clause.asked.link == "to")
        verbs = ("go",) if clause.focus is Focus.PLACE and onward else ("do",)
    qualities = (
        () if clause.focus and (clause.verbs != ("be",) or clause.times) else clause.qualities
    )
    plain = replace(clause, subject=subject, verbs=verbs, mentions=mentions, qualities=qualities)
    return None if plain == clause else plain


def guessed(
    clause: Clause, events: Sequence[Event], context: Context, world: World
) -> tuple[Event, ...]:
    """Those of the events that best fit what was understood of the clause."""
    clues = _clues(clause, world)
    if clues is None:
        return ()
    fitting = [e for e in events if all(not _parts(e, world).isdisjoint(g) for g in clues.named)]
    fitting = [event for event in fitting if says(wording(event, None, world), clues.needed)]
    scored = [(_score(event, clause, clues, context, world), event) for event in fitting]
    best = max((score for score, _ in scored), default=0.0)
    chosen = tuple(event for score, event in scored if score == best)
    role = _ASKED.get(clause.focus or Focus.VERIFY)
    if (
        len(occasions(chosen)) != 1
        or len(chosen) > 3
        or (role and not holders(chosen[0], role, world) and role is not Role.THEME)
    ):
        return ()
    by_deed = class_of(chosen[0].action).name in clues.deeds
    pointed = sum(not _parts(chosen[0], world).isdisjoint(group) for group in clues.pointed)
    worded = overlap(clues.words, chosen[0], world)
    if clause.focus is None:  # a yes needs more than a likely guess
        plain = not is_garbled(clause, world) and len(clues.named) + pointed < 2
        return (
            chosen
            if not plain
            and not any(m.pronoun == "you" and m.link for m in clause.mentions)
            and by_deed + len(clues.named) + pointed + bool(worded) >= 2
            and pointed == len(clues.pointed)
            else ()
        )
    told = chosen[0].id in context.last_events and pointed == len(clues.pointed)
    return (
        chosen
        if by_deed or clues.named or clues.needed or pointed or worded or told or clause.times
        else ()
    )


def overlap(said: Sequence[str], event: Event, world: World) -> int:
    """How many of the words, or their like, are in the telling of the event."""
    found = wording(event, None, world)

    def alike(word: str) -> list[str]:
        frames = (*exact_classes(stem(word)), *loose_classes(stem(word)))
        vague = stem(word) in words("verbs", "vague") - {"come", "find"}
        return [
            word,
            *synonyms(word),
            *(one for f in frames if not vague for one in (*f.same, *f.nouns)),
        ]

    return sum(says(found, ["|".join(alike(word))]) for word in said)


def _clues(clause: Clause, world: World) -> _Clues | None:
    lexicon = lexicon_of(world)
    if (
        clause.pick
        or (
            clause.verbs == ("be",)
            and clause.subject
            and clause.subject.strange
            and clause.focus is Focus.AGENT
        )
        or (sense_of(clause) == "know" and not clause.content)
    ):
        return None
    mentions = list(_all_mentions(clause))
    if (
        any(is_definite(verb, world) for verb in clause.verbs[:1])
        and not any(m.strange for m in mentions)
        and not clause.content
        and not clause.purpose
    ):
        return None
    if (
        (clause.qualities and not clause.focus)
        or (clause.subject and clause.subject.pronoun == "they")
        or any(m.link == "about" and m.strange for m in mentions)
    ):
        return None
    named, pointed, said = [], [], [*clause.content]
    needed: list[str] = []
    verbs = [*clause.verbs, *(clause.purpose.verbs if clause.purpose else ())]
    for mention in mentions:
        if mention.strange and is_concrete(mention):
            if (
                not says(lexicon.told, mention.words.lower().replace("'s", "").split())
                or mention.name
            ):
                return None
            needed += mention.words.lower().replace("'s", "").split()
            continue
        group = frozenset((*mention.ids, *mention.spare, *lexicon.about(mention.ids)))
        if mention.pronoun in _POINTING and mention.ids:
            pointed.append(group)
        elif mention.ids and mention.pronoun != "you" and not mention.deeds:
            named.append(group)
        named += [frozenset((*mention.owners, *lexicon.about(mention.owners)))] * bool(
            mention.owners and mention.strange
        )
        verbs += mention.deeds
        said += mention.words.lower().split() if mention.strange else ()
    verbs += [lemma(word) for word in said]
    frames = {
        f.name
        for v in verbs
        for f in (*exact_classes(v), *loose_classes(v), *named_classes(v), class_of(v))
    }
    definite = {
        f.name
        for v in clause.verbs[:1]
        if is_definite(v, world)
        for f in (*exact_classes(v), *loose_classes(v), class_of(v))
    }
    if (
        definite
        and definite.isdisjoint(class_of(action).name for action in lexicon.actions)
        and not clause.content
    ):
        return None
    # "When did you abscond with it?" must get the same denial as "did you abscond with it?".
    unknown = clause.verbs and clause.verbs[0] not in known_verbs()
    if (
        unknown
        and clause.focus in (None, Focus.TIME)
        and any(m.ids and not m.link and not m.pronoun for m in clause.mentions)
        and len(named) + len(pointed) < 2
    ):
        return None
    return _Clues(
        tuple(named),
        tuple(pointed),
        frozenset(frames),
        tuple(
            [*said, *(v for v in verbs if v not in senses() and v not in words("verbs", "vague"))]
        ),
        tuple(needed),
    )


def _all_mentions(clause: Clause) -> Iterator[Mention]:
    yield from (mention for mention in clause.phrases if mention.link != "besides")
    if clause.asked and clause.asked.words:
        yield clause.asked
    if clause.purpose:
        yield from _all_mentions(clause.purpose)


def _parts(event: Event, world: World) -> set[str]:
    return set(holders(event, None, world))


def _score(event: Event, clause: Clause, clues: _Clues, context: Context, world: World) -> float:
    role = _ASKED.get(clause.focus or Focus.VERIFY)
    last = context.last_time
    near = last is not None and abs(event.span.begin - last.begin).total_seconds() <= 3 * 3600
    return (
        3 * (class_of(event.action).name in clues.deeds)
        + 2 * sum(not _parts(event, world).isdisjoint(group) for group in clues.pointed)
        + 2 * overlap(clues.words, event, world)
        + 2.5 * bool(role and holders(event, role, world))
        + 1.5 * (event.id in context.last_events)
        + 1 * near
    )


def is_tangled(clause: Clause, world: World) -> bool:
    """Whether the grammar may have taken the sentence apart wrongly."""
    if any(is_definite(verb, world) for verb in clause.verbs[:1]) and "passive" not in clause.marks:
        return False
    if (
        any(m.name for m in clause.phrases)
        or clause.anchor
        or clause.qualities
        or ("negated" in clause.marks and clause.present)
    ):
        return False
    nested = (
        clause.content
        or (clause.purpose and not sense_of(clause))
        or any(m.relative for m in clause.phrases)
    )
    jumbled = (
        sum(not m.link and not m.ids for m in clause.mentions) > 1
        or any(m.strange and m.words.count(" ") > 1 for m in clause.phrases)
        or any(m.strange and m.owners and not m.determiner for m in clause.phrases)
    )
    return bool(nested or jumbled or is_garbled(clause, world))
