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
from suspect_core.english.inflection import lemma, past, plain, stems
from suspect_core.english.nouns import synonyms
from suspect_core.english.numbers import counted_in, number_words
from suspect_core.english.sentences import content, words
from suspect_core.english.verbs import exact_classes
from suspect_core.moves.reading import Intent, Slot, Topic

_NEGATED = re.compile(
    r"(?:\b(?:no|not|never|nothing|nobody|neither|none)|n't)\b"
    r".*?(?=[,.;]| but | and | so | until |$)"
)
_DOERS = ("i", "we", "he", "she", "they")
_SAID = (Slot.QUALITY, Slot.ALONE, Slot.NUMBER)


def verdict(question: Question, about: str, text: str, world: World) -> bool | None:
    """`about` is the heading of the sentence, such as "me, debts"."""
    if not question.polar or question.intent is Intent.ASK_CHOICE:
        return None
    if question.having(Slot.EXCLUDED) or any(r.pointer == "someone" for r in question.referents):
        return False if _excludes(question, text) else None
    if _has_another_doer(question, text, world):
        return None
    yes = _by_words(question, about, text, world)
    return None if yes and _leaves_open(question, text) else yes


def _by_words(question: Question, about: str, text: str, world: World) -> bool | None:
    lower = plain(text)
    denied, affirmed = stems(" ".join(_NEGATED.findall(lower))), stems(_NEGATED.sub("", lower))
    if _has_rival(question, text, world) or (question.sense == "know" and "know" in denied):
        return False
    named = lexicon_of(world).within(text)
    asked = _asked(question, about, world)
    unnamed = [each for each, ids in asked if {*ids}.isdisjoint(named)]
    if unnamed and all(each & denied for each in unnamed):
        return False
    gainsaid = any(each & denied for each, _ in asked)
    if gainsaid or ((unnamed or (asked and not denied)) and all(e & affirmed for e in unnamed)):
        return None if gainsaid else True
    # "Any debts?" of the fact on debts is settled by how that fact begins.
    on_topic = len(unnamed) == 1 and "," in about and unnamed[0] & stems(about.split(",")[-1])
    if on_topic and _NEGATED.search(re.split(r"[,.;]", lower)[0]):
        return False
    counted = not number_words().isdisjoint(words(text)) or any(map(str.isdigit, text))
    has_one = counted or question.topic is Topic.HOBBY
    return True if on_topic and has_one and not question.part.said(Slot.QUALITY) else None


def _excludes(question: Question, text: str) -> bool:
    """“Nobody” or “the only one” answers “anyone else?”, where it is said of the same thing."""
    said = stems(text)
    asked = content(" ".join(question.part.said(Slot.VERB, Slot.OBJECT))) - {"else"}
    others = question.having(Slot.EXCLUDED) or "else" in stems(question.part.text)
    none = ("nobody", "nothing", "only") if others else ("nobody", "nothing")
    return bool(asked & said) and not said.isdisjoint(none) and "but" not in said


def _has_another_doer(question: Question, text: str, world: World) -> bool:
    """That the shop sells such things does not say that he sold one."""
    said = [word.partition("'")[0] for word in words(text)]
    at = next((at for at, word in enumerate(said) if lemma(word) == question.verb), 1)
    doer = next((word for word in reversed(said[:at]) if word in _DOERS), "")
    if question.subject:
        return question.subject.kind(world) is Kind.PERSON and doer == "i"
    if not question.verb or question.sense or question.passive:
        return False
    his = question.present or not stems(text).isdisjoint(("i", "we", "me", "my"))
    return not his or doer in ("he", "she", "they")


def _leaves_open(question: Question, text: str) -> bool:
    """A deed only meant, a thing that is over, or what is so of another, earns no yes."""
    meant = rf"\b(?:to|would|might|will) {re.escape(question.verb or '-')}\b"
    asked, said = stems(question.part.text), stems(text)
    undone = re.search(meant, plain(text)) and not re.search(meant, plain(question.part.text))
    undone = undone and question.part.auxiliary not in ("do", "does", "will", "would", "can")
    on_him = question.subject and "you" in asked and said.isdisjoint(("i", "me", "my", "we", "us"))
    first = lemma(text.split()[1]) if text.startswith("I ") else ""
    passing = question.part.auxiliary == "do" and question.sense != "know"  # knowledge lasts
    over = passing and first and text.startswith(f"I {past(first)} ")
    return bool(undone or on_him or over or "nothing" in asked - said)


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
    figures = counted_in(" ".join(question.part.said(Slot.NUMBER)))
    if figures and (given := counted_in(text.rstrip("."))):
        return {*figures}.isdisjoint(given)
    named = [world.around(key) for key in lexicon_of(world).within(text)]
    towns = [each.ids[0] for each in question.having(Slot.PLACE) if each.ids and not each.pointer]
    types = {world.entities[town].type for town in towns} - {""}
    rivals = [chain for chain in named if world.entities[chain[-1]].type in types]
    return bool(rivals) and not any(town in chain for chain in named for town in towns)
