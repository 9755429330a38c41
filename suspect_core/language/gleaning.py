"""A second reading for a sentence that the grammar tangled: only the words that it knows."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import singular
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.mentions import mentions
from suspect_core.language.noun_phrases import is_content
from suspect_core.language.nouns import category
from suspect_core.language.verb_phrases import base_of
from suspect_core.language.verbs import class_of, exact_classes, senses
from suspect_core.language.wordlists import labels, words
from suspect_core.language.words import Word
from suspect_core.query.model import Focus

_POINTING = ("he", "she", "it", "there")
_LONGEST = 3  # words in a name


def gleaned(clause: Clause, lexicon: Lexicon) -> Clause | None:
    """None if the sentence names a thing that he does not know, or holds nothing that he does."""
    said = clause.words.split()
    found: list[Mention] = []
    verbs: list[str] = []
    topic, at = "", 0
    while at < len(said):
        word, before = said[at], said[at - 1] if at else ""
        mention, size = _named(said[at : at + _LONGEST], lexicon)
        verb = _deed(word, lexicon)
        if verb and not (mention and before in words("grammar", "determiners")):
            verbs.append(verb)
            size = 1
        elif mention:
            found.append(replace(mention, link=_link(said[:at])))
        elif word in labels("nouns", "topics"):
            topic = topic or labels("nouns", "topics")[word]
        elif labels("grammar", "pronouns").get(word) in _POINTING:
            found.append(
                Mention(word, link=_link(said[:at]), pronoun=labels("grammar", "pronouns")[word])
            )
        elif (
            before in words("grammar", "determiners")
            and is_content(word, lexicon)
            and category(singular(word)) in ("thing", "place")
        ):
            return None
        at += size
    if not verbs and not (found and (topic or clause.focus)):
        return None
    named = [mention for mention in found if not mention.pronoun]
    asking = labels("grammar", "question words")
    focus = clause.focus or next(
        (Focus(asking[w]) for w in said if w in asking and w not in ("who", "which")), None
    )
    return Clause(
        clause.text,
        clause.mood,
        focus=focus,
        asked=clause.asked and replace(clause.asked, words=""),
        subject=Mention("you", pronoun="you") if "you" in said and not topic else None,
        verbs=tuple(verbs[-1:]) or ("be",),
        mentions=tuple(m for m in found if not (named and m.pronoun == "it")),
        topic="" if verbs and focus not in (Focus.THEME, None) else topic,
        times=clause.times,
        marks=clause.marks & {"start", "end", "else", "alone", "again"} | {"passive"},
        pick=clause.pick,
    )


def _named(said: list[str], lexicon: Lexicon) -> tuple[Mention | None, int]:
    for size in range(len(said), 0, -1):
        if all(is_content(word, lexicon) or word == "'s" for word in said[:size]):
            found = mentions([Word(word) for word in said[:size]], "the", lexicon)
            if (
                len(found) == 1
                and (found[0].ids or found[0].events)
                and (
                    size == 1 or lexicon.holds(found[0].ids[0], said[:size], True)
                    if found[0].ids
                    else True
                )
            ):
                return found[0], size
    return None, 1


def _deed(word: str, lexicon: Lexicon) -> str:
    """The verb, if the word names a kind of deed that the case has."""
    verb = base_of(word, lexicon) if is_content(word, lexicon) else ""
    if verb in senses() or (verb in words("verbs", "vague") and verb not in lexicon.actions):
        return ""
    done = {class_of(action).name for action in lexicon.actions}
    return (
        verb if verb in lexicon.actions or any(f.name in done for f in exact_classes(verb)) else ""
    )


def _link(before: list[str]) -> str:
    earlier = (
        word for word in reversed(before[-2:]) if word not in words("grammar", "determiners")
    )
    word = next(earlier, "")
    return word if word in words("grammar", "prepositions") else ""
