"""Links the words of a noun phrase to what they name."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.language import thesaurus
from suspect_core.language.clause import Mention
from suspect_core.language.inflection import lemma, lemmas, singular
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.nouns import KIND, OWN, category, key
from suspect_core.language.verbs import known_verbs, named_classes
from suspect_core.language.wordlists import among, label
from suspect_core.language.words import Word, parts, unjoined

_LONGEST_OWNER = 3  # words


def mentions(run: Sequence[Word], determiner: str, lexicon: Lexicon) -> list[Mention]:
    """Usually one. "Give Ann money" and "the bank robbery" hold two."""
    shown = " ".join(word.spelt or " ".join(unjoined(word.text)) for word in run)
    base = Mention(shown.replace(" 's", "'s"), determiner)
    if whole := _linked(base, run, lexicon):
        return [whole]
    for cut in range(min(len(run) - 1, _LONGEST_OWNER), 0, -1):
        first = _linked(Mention(" ".join(parts(run[:cut])), determiner), run[:cut], lexicon)
        if first and first.ids and (pair := _pair(first, run[cut:], base, lexicon)):
            return pair
    return [_general(base, run, lexicon) or _stranger(base, run)]


def _linked(base: Mention, run: Sequence[Word], lexicon: Lexicon) -> Mention | None:
    said = parts(run)
    ids, sureness = lexicon.find(said, marked=any(word.spelt for word in run))
    pointer = _pointer(said[-1])
    plain = all(_is_adjective(word) and not lexicon.holds_all([word]) for word in said[:-1])
    if pointer and plain and (sureness < OWN or pointer in ("he", "she")):
        return None
    if ids == (lexicon.world.home,):
        ids = _whose_home(base, said, sureness, lexicon)
    events = tuple(lexicon.event_names.get(key(" ".join(said)), ()))
    compound = len(said) > 1 and not named_classes(key(" ".join(said)))
    deeds = () if compound and (not ids or lexicon.holds(ids[0], said)) else _deeds(said, lexicon)
    ids = () if deeds and sureness < KIND else ids
    if not (ids or events or deeds):
        return None
    loosely = ids and len(said) == 1 and said != ["home"] and base.determiner != "your"
    spare = [other for other in lexicon.spare(said[0]) if other not in ids] if loosely else []
    spare += lexicon.contents(ids)
    return replace(
        base, ids=ids, spare=(*spare,), events=events, deeds=deeds, described=sureness < OWN
    )


def _whose_home(
    base: Mention, said: list[str], sureness: float, lexicon: Lexicon
) -> tuple[str, ...]:
    """“Her house” is never his own, and “the big house” seldom is."""
    home = lexicon.world.home or ""
    others = tuple(other for other in lexicon.spare(said[-1]) if other != home)
    if base.determiner in ("his", "her", "their"):
        return others
    unlike = sureness < OWN and not lexicon.holds(home, said[:-1])
    return others if unlike and others else (home,)


def _pair(first: Mention, run: Sequence[Word], base: Mention, lexicon: Lexicon) -> list[Mention]:
    """A known name, and more words after it."""
    owns = run[0].text == "'s"
    rest = run[owns:]
    if not rest:
        return [first]
    second, kind = mentions(rest, "the", lexicon)[-1], lexicon.world.entities[first.ids[0]].kind
    if second.deeds or second.events:
        return [replace(second, ids=()), replace(first, link="of")]
    if owns:
        named_after = not set(lexicon.about(first.ids)).isdisjoint(second.ids)
        return [
            replace(second, words=base.words) if named_after else replace(base, owners=first.ids)
        ]
    if first.described and not (second.ids or (second.pronoun and kind is Kind.PERSON)):
        return []
    if second.pronoun:  # "a Dover man", "this Smith character"
        return [
            replace(first, link="from")
            if kind is Kind.PLACE and second.pronoun in ("he", "she")
            else first
        ]
    if kind is not Kind.PERSON:
        return [replace(base, owners=first.ids)]
    surname = rest[0].spelt or not (second.ids or thesaurus.is_word(rest[0].text))
    return [] if surname else [first, replace(second, determiner="")]


def _general(base: Mention, run: Sequence[Word], lexicon: Lexicon) -> Mention | None:
    """Words that name no entity, and still are not strange."""
    said, noun = parts(run), base.head
    if all(map(_is_adjective, said[:-1])):
        if deeds := _deeds(said, lexicon):
            return replace(base, deeds=deeds)
        if pointer := _pointer(said[-1]):
            return replace(base, pronoun=pointer)
    if base.determiner == "the" and "ADJ" in lemmas(base.words) and (only := lexicon.holder(noun)):
        return replace(base, ids=only, described=True)  # "the original"
    if said[1:] == ["one"] and (only := lexicon.holder(said[0])):
        return replace(base, ids=only, described=True)  # "the fake one"
    if any(word.spelt for word in run):
        return None
    pointing = base.determiner in ("that", "this")
    if (pointing or among(noun, "epithets")) and category(noun) == "person":  # "that crook"
        return replace(base, pronoun="person")
    abstract = thesaurus.is_noun(noun) and not category(noun)
    return replace(base, pronoun="that") if pointing and abstract else None


def _deeds(said: list[str], lexicon: Lexicon) -> tuple[str, ...]:
    noun, doing = singular(said[-1]), lemma(said[-1])
    named = named_classes(key(" ".join(said[-2:]))) or named_classes(noun)
    verbs = [verb_class.same[0] for verb_class in named]
    gerund = (
        said[-1].endswith("ing") and doing != said[-1] and category(noun) not in ("thing", "place")
    )
    if gerund and not verbs and (doing in lexicon.actions or doing in known_verbs()):
        verbs.append(doing)
    derived = (noun, *(() if category(noun) else thesaurus.doings(noun)))
    verbs += [v for v in sorted(lexicon.actions) if v in derived or noun in (f"{v}ment", f"{v}al")]
    return tuple(dict.fromkeys(verbs))


def _stranger(base: Mention, run: Sequence[Word]) -> Mention:
    """A name is given back without the words before it: "your brother Tobias"."""
    names = [word for word in run if word.spelt or not thesaurus.is_word(word.text)]
    titled = among(run[0].text, "titles") and len(run) > 1
    spelt = run[-1] in names and run[-1].text[0].isalpha()
    if not spelt or not (titled or base.determiner in ("", "your")):
        return base
    kept = [word for word in run[run.index(names[0]) :] if not among(word.text, "titles")]
    shown = " ".join(word.spelt or " ".join(unjoined(word.text)).title() for word in kept)
    return replace(base, words=shown.replace(" 'S", "'s") or base.words, determiner="", name=True)


def _is_adjective(word: str) -> bool:
    return among(word, "plain") or (thesaurus.is_word(word) and not thesaurus.is_noun(word))


def _pointer(noun: str) -> str:
    return label("pointers", noun) or label("pointers", singular(noun))
