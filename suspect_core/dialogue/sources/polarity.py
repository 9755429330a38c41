"""Whether a sentence that bears on a question says yes or no to it.

A sentence with no yes or no before it is seldom wrong, and one with the wrong word is. So this
decides only where the sentence has the question's own words, or a rival to one of them.
"""

from __future__ import annotations

import re

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.question import Question
from suspect_core.english.inflection import plain, stems
from suspect_core.english.nouns import synonyms
from suspect_core.english.numbers import counted_in
from suspect_core.english.sentences import content
from suspect_core.english.verbs import exact_classes
from suspect_core.moves.reading import Intent, Slot

_NEGATED = re.compile(
    r"(?:\b(?:no|not|never|nothing|nobody|neither|none)|n't)\b"
    r".*?(?=[,.;]| but | and | so | until |$)"
)
_SAID = (Slot.QUALITY, Slot.ALONE, Slot.NUMBER)


def verdict(question: Question, about: str, text: str, world: World) -> bool | None:
    """`about` is the heading of the sentence, such as "me, debts"."""
    others = question.having(Slot.EXCLUDED) or any(
        r.pointer == "someone" for r in question.referents
    )
    if not question.polar or others or question.intent is Intent.ASK_CHOICE:
        return None
    if question.subject and question.subject.kind(world) is Kind.PERSON and text.startswith("I "):
        return None
    his_deed = question.subject is None and question.verb and not question.sense
    if his_deed and not question.present and stems(text).isdisjoint(("i", "we", "me", "my")):
        return None  # that the shop sells such things does not say that he sold one
    lower = plain(text)
    denied, affirmed = stems(" ".join(_NEGATED.findall(lower))), stems(_NEGATED.sub("", lower))
    if _has_rival(question, text, world) or (question.sense == "know" and "know" in denied):
        return False
    named, topic = (
        lexicon_of(world).within(text),
        stems(about.rpartition(",")[2]) if "," in about else set(),
    )
    asked = _asked(question, about, world)
    unnamed = [words for words, ids in asked if {*ids}.isdisjoint(named)]
    if unnamed and all(words & denied for words in unnamed):
        return False
    if asked and not denied and all(words & affirmed for words in unnamed):
        return True
    if any(words & denied for words, _ in asked):
        return None
    if unnamed and all(words & affirmed for words in unnamed):
        return True
    # "Any debts?" of the fact on debts is settled by how that fact begins.
    on_topic = len(unnamed) == 1 and unnamed[0] & topic
    if on_topic and _NEGATED.search(re.split(r"[,.;]", lower)[0]):
        return False
    return True if on_topic and not question.part.said(Slot.QUALITY) else None


def is_negated(text: str) -> bool:
    return bool(_NEGATED.search(plain(text)))


def _asked(question: Question, about: str, world: World) -> list[tuple[set[str], tuple[str, ...]]]:
    """For each thing that the question says, the words and the entities that would say it too."""
    found: list[tuple[set[str], tuple[str, ...]]] = []
    if question.verb and question.sense in ("", "meet", "use", "leave") and question.verb != "get":
        alike = (verb.split()[0] for each in exact_classes(question.verb) for verb in each.same)
        found.append(({question.verb.split()[0], *alike}, ()))
    for each in question.nouns:
        given = each.pointer or (each.ids and world.entities[each.ids[0]].speech in about)
        if not given:
            found.append((set(stems(" ".join((each.head, *synonyms(each.head))))), each.ids))
    states = content(" ".join(question.part.said(*_SAID)))
    return [*found, *(({word}, ()) for word in sorted(states))]


def _has_rival(question: Question, text: str, world: World) -> bool:
    """Another figure, or another town, where the question named one."""
    figures, given = (
        counted_in(" ".join(question.part.said(Slot.NUMBER))),
        counted_in(text.rstrip(".")),
    )
    if figures and given:
        return {*figures}.isdisjoint(given)
    named = [world.around(key) for key in lexicon_of(world).within(text)]
    towns = [each.ids[0] for each in question.having(Slot.PLACE) if each.ids and not each.pointer]
    rivals = [
        chain
        for chain in named
        for town in towns
        if world.entities[chain[-1]].type == world.entities[town].type != ""
    ]
    return bool(rivals) and not any(town in chain for chain in named for town in towns)
