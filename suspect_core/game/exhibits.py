"""Finds the item that the interviewer speaks of. It is given only the items that are held."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from suspect_core.case.model import Evidence, Role
from suspect_core.deception.parts import cast
from suspect_core.game.casefile import CaseFile
from suspect_core.game.narration import item_name
from suspect_core.game.phrasing import content, pattern, stem_list, tidied
from suspect_core.language.verbs import class_of

PARAPHRASE = 0.6  # the share of a sentence's words that an item must bear out


@dataclass(frozen=True)
class _Profile:
    name: frozenset[str]
    labels: tuple[frozenset[str], ...]  # its name, its id and its synonyms
    marks: frozenset[str]  # the words in those that name nothing else in the case
    words: frozenset[str]  # all that it says


def item_named(text: str, items: Sequence[Evidence], file: CaseFile) -> Evidence | None:
    """The best fit to words that are known to name an item."""
    said = _said(text, file)
    fitting = [
        item
        for item, profile in _profiles(items, file)
        if said & profile.marks or (said and len(said & profile.words) >= PARAPHRASE * len(said))
    ]
    return _best(fitting, said, file)


def item_shown(sentence: str, items: Sequence[Evidence], file: CaseFile) -> Evidence | None:
    """The item that a sentence puts to him, unless it is an ordinary question or accusation."""
    text, said = tidied(sentence), _said(sentence, file)
    alleged, pointed = _alleges_proof(sentence), bool(pattern("points").search(text))
    asks = _is_question(sentence)
    # What comes first is where the proof is from; a later word may belong to something else.
    source = _said(" ".join([word for word in text.split() if _said(word, file)][:2]), file)

    def shown(profile: _Profile) -> bool:
        if said and said in profile.labels and said & profile.marks and not asks:
            return not text.startswith(("you ", "i "))
        if len(profile.name) > 1 and profile.name <= said and profile.name - _cast_words(file):
            return True
        borne_out = len(said & profile.words)
        marked = source & profile.marks or (said & profile.marks and 2 * borne_out >= len(said))
        if (alleged or pointed) and marked:
            return True
        enough = borne_out > 1 or any(said & label for label in profile.labels)
        return alleged and enough and borne_out >= PARAPHRASE * len(said)

    return _best([item for item, profile in _profiles(items, file) if shown(profile)], said, file)


def claims_proof(sentence: str) -> bool:
    """Whether it plainly tells him that there is proof against him. In doubt, it does not."""
    against_him = not {"you", "your"}.isdisjoint(tidied(sentence).split())
    return against_him and "?" not in sentence and _alleges_proof(sentence)


def _alleges_proof(sentence: str) -> bool:
    """Whether it speaks of witnesses or finds, as in "A neighbour saw you"."""
    text = tidied(sentence)
    found = pattern("alleges").search(text)
    own = text.startswith("you ") and found is not None and found.start() > 0
    return found is not None and not own and not _is_question(sentence)


def _is_question(sentence: str) -> bool:
    first = pattern("question").match(f"{tidied(sentence)} ")
    return first is not None and first.string[first.end()] in " '"


def _said(text: str, file: CaseFile) -> frozenset[str]:
    return content(text) - _suspects_words(file)


def _best(items: Sequence[Evidence], said: Collection[str], file: CaseFile) -> Evidence | None:
    """Of two that fit alike, the later is the one that was just found."""

    def score(item: Evidence) -> tuple[int, int]:
        profile = _profile(item, file)
        whole = max((len(label) for label in profile.labels if label.issubset(said)), default=0)
        hits = sum(len(group.intersection(said)) for group in (profile.marks, profile.words))
        return whole + hits, -len(profile.name.difference(said))

    return max(reversed(items), key=score, default=None)


def _profiles(items: Sequence[Evidence], file: CaseFile) -> list[tuple[Evidence, _Profile]]:
    return [(item, _profile(item, file)) for item in items]


@lru_cache(maxsize=4096)
def _profile(item: Evidence, file: CaseFile) -> _Profile:
    labels = tuple(_said(label, file) for label in (item_name(item), item.id, *item.synonyms))
    texts = [item.text]
    for proof in item.establishes:
        if event := file.events.get(proof.event or ""):
            entities = (file.case.entities[key] for key in cast(event, proof.roles))
            texts += [word for entity in entities for word in (entity.speech, *entity.synonyms)]
            texts += class_of(event.action).same if Role.ACTION in proof.roles else ()
    named = frozenset().union(*labels)
    marks = frozenset(w for w in named - _cast_words(file) - stem_list("generic") if w.isalpha())
    return _Profile(labels[0], labels, marks, named | _said(" ".join(texts), file))


@lru_cache(maxsize=32)
def _cast_words(file: CaseFile) -> frozenset[str]:
    """The words by which ordinary questions name the case's people, places, things and days."""
    entities = file.case.entities.values()
    names = (name for entity in entities for name in (entity.speech, *entity.synonyms))
    days = (f"{event.span.begin:%A %B} {event.action}" for event in file.case.events)
    return content(" ".join((*names, *days))) | stem_list("times")


@lru_cache(maxsize=32)
def _suspects_words(file: CaseFile) -> frozenset[str]:
    """Every item speaks of a lone suspect, so his name tells none from another."""
    return content(file.name(file.case.suspects[0].id)) if len(file.dossiers) == 1 else frozenset()
