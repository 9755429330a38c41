"""Words that he will not say back."""

from __future__ import annotations

from suspect_core.english.sentences import word_list, words


def abusive(text: str) -> bool:
    coarse = not word_list("coarse").isdisjoint(words(text))
    hidden = any(stem in text.casefold() for stem in word_list("coarse_stems"))
    names = word_list("insulting")
    return (
        coarse
        or hidden
        or any(word.removesuffix("s") in names or word in names for word in words(text))
    )
