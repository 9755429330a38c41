"""Links the words of a noun phrase to what they name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.language import thesaurus
from suspect_core.language.clause import Mention
from suspect_core.language.inflection import lemma, lemmas, singular
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.nouns import DESCRIPTION, OWN, category, key
from suspect_core.language.verbs import known_verbs, named_classes
from suspect_core.language.wordlists import labels, words
from suspect_core.language.words import Word, unjoined

_OTHERS = ("his", "her", "their")


def mentions(run: Sequence[Word], determiner: str, lexicon: Lexicon) -> list[Mention]:
    """Usually one. "Give James money" and "the gallery robbery" hold two."""
    said = [part for word in run for part in unjoined(word.text)]
    marked = any(word.spelt for word in run)
    shown = " ".join(word.spelt or " ".join(unjoined(word.text)) for word in run)
    base = Mention(shown.replace(" 's", "'s"), determiner)
    if (whole := _linked(base, said, marked, lexicon)) is not None:
        return [whole]
    for cut in range(len(run) - 1, 0, -1):
        first = mentions(run[:cut], determiner, lexicon) if cut < 4 else []
        if (
            len(first) == 1
            and first[0].ids
            and (
                not first[0].described
                or run[cut].text == "'s"
                or mentions(run[cut:], "", lexicon)[0].ids
                or _deeds(said, lexicon)
            )
            and (pair := _pair(first[0], run[cut:], base, lexicon))
        ):
            return pair
    deeds = _deeds(said, lexicon)
    if deeds and all(_adjective(word) for word in said[:-1]):
        return [replace(base, deeds=deeds)]
    pointer = _pointer(said[-1])
    if pointer and all(_adjective(word) for word in said[:-1]):
        return [replace(base, pronoun=pointer)]
    # "The original" for the original will.
    if (
        len(said) == 1
        and determiner == "the"
        and "ADJ" in lemmas(said[0])
        and (only := lexicon.holder(said[0]))
    ):
        return [replace(base, ids=only, described=True)]
    epithet = determiner in ("that", "this") or singular(said[-1]) in words("grammar", "epithets")
    if epithet and category(singular(said[-1])) == "person" and not marked:
        return [replace(base, pronoun="person")]
    if (
        determiner in ("that", "this")
        and not marked
        and thesaurus.is_noun(said[-1])
        and not category(singular(said[-1]))
    ):
        return [replace(base, pronoun="that")]
    return [_stranger(base, run, said)]


def _linked(base: Mention, said: list[str], marked: bool, lexicon: Lexicon) -> Mention | None:
    pointer = _pointer(said[-1])
    ids, sureness = lexicon.find(said, marked)
    if (
        pointer
        and all(map(_adjective, said[:-1]))
        and not any(lexicon.holds_all([w]) for w in said[:-1])
        and (sureness < OWN or pointer in ("he", "she"))
    ):
        return None
    if (
        (base.determiner in _OTHERS or (said[:-1] and sureness < OWN))
        and ids == (lexicon.world.home,)
        and not lexicon.holds(ids[0], said[:-1] or ["his"])
    ):
        ids = tuple(key for key in lexicon.spare(said[-1]) if key != ids[0]) or (
            () if base.determiner in _OTHERS else ids
        )
        if not ids:
            return None
    events = tuple(lexicon.event_names.get(key(" ".join(said)), ()))
    deeds = (
        _deeds(said, lexicon)
        if len(said) == 1
        or (ids and not lexicon.holds(ids[0], said))
        or named_classes(key(" ".join(said)))
        else ()
    )
    if deeds and sureness < DESCRIPTION - 0.5:
        ids = ()
    if not (ids or events or deeds):
        return None
    spare = (
        tuple(k for k in lexicon.spare(said[-1]) if k not in ids)
        if ids and len(said) == 1 and said != ["home"] and base.determiner != "your"
        else ()
    )
    return replace(
        base,
        ids=ids,
        spare=(*spare, *lexicon.contents(ids)),
        events=events,
        deeds=deeds,
        described=sureness < OWN,
    )


def _pair(first: Mention, run: Sequence[Word], base: Mention, lexicon: Lexicon) -> list[Mention]:
    possessive = run[0].text == "'s"
    rest = run[possessive:]
    if not rest:
        return [first]
    second = mentions(rest, "the", lexicon)[-1]
    if second.pronoun and not possessive:
        if (
            second.pronoun in ("he", "she")
            and lexicon.world.entities[first.ids[0]].kind is Kind.PLACE
        ):
            return [replace(first, link="from")]  # "a Dover man"
        return [first]  # "this Miller character"
    if second.deeds or second.events:
        return [replace(second, ids=()), replace(first, link="of")]
    person = lexicon.world.entities[first.ids[0]].kind is Kind.PERSON
    if possessive and second.ids and set(lexicon.about(first.ids)) & set(second.ids):
        return [replace(second, words=base.words)]
    if person and not possessive and second.ids and not second.name and not rest[0].spelt:
        return [first, replace(second, determiner="")]
    if person and not possessive and (rest[0].spelt or not thesaurus.is_word(rest[0].text)):
        return []
    if person and not possessive and not first.described:
        return [first, replace(second, determiner="")]
    return [replace(base, owners=first.ids)]


def _deeds(said: list[str], lexicon: Lexicon) -> tuple[str, ...]:
    noun = singular(said[-1])
    named = named_classes(key(" ".join(said[-2:]))) or named_classes(noun)
    verbs = [verb_class.same[0] for verb_class in named]
    doing = lemma(said[-1])
    if said[-1].endswith("ing") and doing != said[-1] and not verbs:
        known = doing in lexicon.actions or doing in known_verbs()
        verbs += [doing] if known and doing != "paint" and doing != "build" else []
    verbs += [verb for verb in lexicon.actions if noun in (f"{verb}ment", f"{verb}al")]
    doings = () if category(noun) else thesaurus.doings(noun)
    verbs += [verb for verb in (noun, *doings) if verb in lexicon.actions]
    return tuple(dict.fromkeys(verbs))


def _adjective(word: str) -> bool:
    return (not thesaurus.is_noun(word) and thesaurus.is_word(word)) or word in words(
        "grammar", "plain"
    )


def _stranger(base: Mention, run: Sequence[Word], said: list[str]) -> Mention:
    """A name is given back without the words before it: "your brother Tobias"."""
    titles = words("grammar", "titles")
    names = [word for word in run if word.spelt or not thesaurus.is_word(word.text)]
    titled = said[0] in titles and len(said) > 1
    is_name = (
        run[-1] in names
        and run[-1].text[:1].isalpha()
        and (titled or base.determiner in ("", "your"))
    )
    if not is_name:
        return base
    start = 0 if titled else run.index(names[0])
    shown = " ".join(
        word.spelt or word.text.title() for word in run[start:] if word.text not in titles
    )
    return replace(base, words=shown.replace(" 'S", "'s"), determiner="", name=True)


def _pointer(noun: str) -> str:
    pointers = labels("grammar", "pointers")
    return pointers.get(noun) or pointers.get(singular(noun), "")
