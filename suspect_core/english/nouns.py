"""What nouns mean: the lists in data/nouns.yml, and the thesaurus beyond those."""

from __future__ import annotations

from collections import defaultdict
from functools import cache

from suspect_core.english import thesaurus
from suspect_core.english.inflection import singular
from suspect_core.resources.wordlists import labels, listed, table, words

# How surely a word names an entity.
OWN, SYNONYM, DESCRIPTION, KIND, GUESS = 4.0, 3.0, 2.5, 2.0, 1.0


def key(phrase: str) -> str:
    return " ".join(singular(word) for word in phrase.split())


@cache
def _listed() -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for row in table("nouns")["same"]:
        same, _, broader = row.partition(">")
        others = {key(word): KIND for word in listed(broader)}
        others |= {key(word): SYNONYM for word in listed(same)}
        for word in listed(same):
            found[key(word)] |= others
    return found


def synonyms(noun: str) -> list[str]:
    return [word for word, sureness in _listed().get(noun, {}).items() if sureness == SYNONYM]


def other_names(noun: str) -> dict[str, float]:
    """What else people may call a thing of this name, and how surely."""
    vague = words("nouns", "vague")
    found = {key(word): GUESS for word in thesaurus.names_for(noun, 2) if word not in vague}
    found |= {key(word): KIND for word in thesaurus.names_for(noun, 0) if word not in vague}
    ends = (word for word in thesaurus.kinds(noun, 3) if word[2:] and noun.endswith(word))
    found |= dict.fromkeys(ends, KIND)  # a hacksaw is a saw
    return found | _listed().get(noun, {})


def category(noun: str) -> str:
    """Person, place or thing; nothing for a noun such as "step", which no case would list."""
    if noun in labels("nouns", "categories"):
        return labels("nouns", "categories")[noun]
    kinds = thesaurus.kinds(noun)
    rows = table("nouns")["broadest"]
    return next(
        (name for name in rows if kinds & set(listed(rows[name]))), "" if kinds else "thing"
    )


def worded(text: str) -> tuple[str, ...]:
    """Each word that matters with its synonyms, as the values of a condition on words."""
    skipped = {
        word for name in ("plain", "titles", "determiners") for word in words("grammar", name)
    }
    said = [
        singular(word) for word in text.lower().replace("'s", "").split() if word not in skipped
    ]
    return tuple("|".join(dict.fromkeys((word, *synonyms(word)))) for word in said) or (text,)
