"""Ties one noun phrase to the people, places, things and deeds of a World."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import Lexicon, lexicon_of
from suspect_core.english import thesaurus
from suspect_core.english.inflection import lemma, lemmas, singular
from suspect_core.english.nouns import DESCRIPTION, KIND, OWN, SYNONYM, category, key
from suspect_core.english.numbers import counted_in
from suspect_core.english.tokens import split, standard
from suspect_core.english.verbs import known_verbs, named_classes
from suspect_core.moves.reading import Phrase, Slot
from suspect_core.reader.meaning import likeness
from suspect_core.resources.wordlists import among, label, words

SAME_MEANING = 0.78  # of a phrase and a name; two rooms of one house come to about 0.6
PLACES = (Slot.PLACE, Slot.GOAL, Slot.SOURCE)
INDEFINITE = ("someone", "something", "somewhere")
_WHOSE = {"your": "you", "his": "he", "him": "he", "her": "she"}
EVENT = "event"  # the pointer of a phrase that stands for the events last told


@dataclass(frozen=True)
class Referent:
    said: str  # as the interviewer put it
    slot: Slot
    words: tuple[str, ...] = ()  # without determiners, and with slips mended
    ids: tuple[str, ...] = ()  # the entities that it may name, the likeliest first
    owners: tuple[str, ...] = ()  # entities named beside its head: "the inn's alarm"
    events: tuple[str, ...] = ()  # those that the writer called so
    deeds: tuple[str, ...] = ()  # the verbs whose doing it names: "sell" for "the sale"
    pointer: str = ""  # a label under pronouns or pointers in english/data/grammar.yml
    whose: str = ""  # the pronoun of its owner: "his job"
    name: bool = False  # it looks like a proper name
    definite: bool = True

    @property
    def strange(self) -> bool:
        return not (self.ids or self.events or self.deeds or self.pointer)

    @property
    def head(self) -> str:
        return singular(self.words[-1]) if self.words else ""

    def kind(self, world: World) -> Kind | None:
        return world.entities[self.ids[0]].kind if self.ids else None


def mended(word: str, known: Collection[str]) -> str:
    """No word of the language is changed, and no longer name becomes a shorter one."""
    if word in known or len(word) < 4 or not word.isalpha() or thesaurus.is_word(word):
        return word
    near = process.extract(
        word, sorted(known), scorer=OSA.distance, score_cutoff=1 + (len(word) > 7)
    )
    fitting = (
        found
        for found, _, _ in near
        if found[0] == word[0]
        and (len(word) > 4 or len(found) > 4 or sorted(found) == sorted(word))
    )
    return next(fitting, word)


def referent(phrase: Phrase, world: World) -> Referent:
    lexicon = lexicon_of(world)
    spelt = [w for w in standard(split(phrase.text), lexicon.names) if w != ","]
    while len(spelt) > 1 and among(spelt[0], "prepositions"):
        del spelt[0]
    if spelt[1:2] == ["of"] and spelt[2:] and among(spelt[0], "portions"):  # "all of the money"
        del spelt[:2]
    if spelt[1:] and spelt[0] in ("all", "both") and not label("pronouns", spelt[1]):
        del spelt[0]
    if pronoun := _pronoun(spelt):
        ids = (world.suspect,) * (pronoun == "you")
        return Referent(phrase.text, phrase.slot, (*spelt,), ids, pointer=pronoun)
    determiner = spelt[0] if len(spelt) > 1 and among(spelt[0], "determiners") else ""
    said = [mended(word, lexicon.words) for word in spelt[bool(determiner) :]]
    cut = next(
        (at for at, word in enumerate(said) if 0 < at < len(said) - 1 and among(word, "tails")),
        len(said),
    )
    core, tail = said[:cut], [word for word in said[cut + 1 :] if not among(word, "determiners")]
    base = Referent(
        phrase.text, phrase.slot, (*core,), definite=determiner not in ("a", "an", "any", "some")
    )
    base = replace(base, whose=_WHOSE.get(determiner or "".join(tail[:1]), ""))
    if not core or among(core[-1], "determiners"):
        return replace(base, pointer="nothing")
    if len(core) > 1 and core[-1] == "'s":
        core, base = core[:-1], replace(base, words=(*core[:-1],))
    found = _named(base, tail, determiner, lexicon) or _deed(base, tail, lexicon)
    if found:
        return found
    # "A man called Ann's brother" and "one Ann Reed" name whom they end with.
    outright = [
        key for key in lexicon.within(" ".join(said)) if world.entities[key].speech.istitle()
    ]
    if outright and lexicon.holds(outright[-1], said[-1:]) and {"called", "named", "one"} & {*said}:
        return replace(base, ids=(outright[-1],))
    pointer = label("pointers", base.head)
    own = determiner in _WHOSE and pointer in ("he", "she")  # "your boy" is a son
    if own or (among(base.head, "weak pointers") and determiner not in ("this", "that")):
        pointer = ""
    if pointer and not tail and not _owners(core[:-1], lexicon):
        vague = {"it": "something", "there": "somewhere"}.get(pointer, "someone")
        return replace(base, pointer=pointer if base.definite else vague)
    foreign = (
        not determiner
        and "'s" not in core
        and any(
            w.isalpha()
            and not lemmas(w)
            and not label("pronouns", w)
            and not among(w, "prepositions", "determiners")
            and (
                len(core) > 1
                or not category(w)
                or not thesaurus.is_word(w)
                or category(w) == "person"
            )
            for w in core
        )
    )
    marked = phrase.start > 0 and core[-1].title() in phrase.text
    base = replace(base, name=marked or (foreign and not counted_in(" ".join(core))))
    owners = _owners(core[:-1], lexicon) or _owners(tail, lexicon)
    # An unknown surname makes another person, whatever the first name.
    return replace(base, owners=() if base.name else owners, ids=_alike(base, lexicon))


def _pronoun(spelt: list[str]) -> str:
    """“Anyone at all” is anyone, but “her house” and “that night” are no pronouns."""
    pronoun = label("pronouns", spelt[0]) if spelt else "something"
    alone = (
        len(spelt) <= 1 or pronoun in INDEFINITE or spelt[-1] in ("2", "both", "all", "you", "them")
    )
    return pronoun if alone else ""


def _named(base: Referent, tail: list[str], determiner: str, lexicon: Lexicon) -> Referent | None:
    core, world = list(base.words), lexicon.world
    ids, sureness = lexicon.find(core, marked=base.said[1:] != base.said[1:].lower())
    if base.head == "one" and core[1:]:  # "the northern one"
        ids, sureness = lexicon.holding(core[:-1]), OWN
    if tail:
        ids = tuple(each for each in ids if lexicon.holds(each, tail, described=True)) or (
            () if _owners(tail, lexicon) and len(ids) == 1 and sureness < OWN else ids
        )
    if not ids:
        return None
    place = world.entities[ids[0]].kind is Kind.PLACE
    # A loose name for a place may be another room of the same building.
    if (
        place
        and sureness < SYNONYM
        and sureness != DESCRIPTION
        and not lexicon.is_type(ids, base.head)
    ):
        return None
    if sureness < OWN and (label("pointers", base.head) or _deed(base, tail, lexicon)):
        return None
    if (
        sureness < KIND
        and base.definite
        and category(base.head) != "thing"
        and not lexicon.is_type(ids, base.head)
    ):
        return None
    if determiner in ("his", "her", "their") and ids == (world.home,):
        return None
    named = tuple(lexicon.event_names.get(key(" ".join(core)), ()))
    spare = lexicon.contents(ids) if base.definite else lexicon.spare(base.head)
    deeds = _deeds(core, lexicon) if len(core) == 1 or named else ()
    return replace(base, ids=tuple(dict.fromkeys((*ids, *spare))), events=named, deeds=deeds)


def _deed(base: Referent, tail: list[str], lexicon: Lexicon) -> Referent | None:
    core = list(base.words)
    events = tuple(lexicon.event_names.get(key(" ".join(core)), ()))
    deeds = _deeds(core, lexicon)
    if not (events or deeds) or (base.whose and base.head == "job"):
        return None
    owners = _owners(core[:-1], lexicon) or _owners(tail, lexicon)
    return replace(base, events=events, deeds=deeds, owners=owners)


def _deeds(said: list[str], lexicon: Lexicon) -> tuple[str, ...]:
    noun, doing = singular(said[-1]), lemma(said[-1])
    classes = named_classes(key(" ".join(said[-2:]))) or named_classes(noun)
    verbs = [each.same[0] for each in classes]
    if said[-1].endswith("ing") and doing != said[-1] and category(noun) not in ("thing", "place"):
        verbs += [doing] * (doing in lexicon.actions or doing in known_verbs())
    derived = (noun, *(() if category(noun) else thesaurus.doings(noun)))
    verbs += [verb for verb in sorted(lexicon.actions) if verb in derived]
    return tuple(dict.fromkeys(verbs))


def _owners(said: list[str], lexicon: Lexicon) -> tuple[str, ...]:
    owner = said[: said.index("'s")] if "'s" in said else said
    ids, sureness = lexicon.find(owner) if owner else ((), 0.0)
    return ids if sureness >= SYNONYM else ()


def _alike(base: Referent, lexicon: Lexicon) -> tuple[str, ...]:
    """By meaning, where spelling has failed. Names that sound alike are different people."""
    if (
        base.name
        or "'s" in base.words
        or not words("grammar", "restrictive").isdisjoint(base.words)
    ):
        return ()
    entities = lexicon.common_nouns
    scores = likeness(f"the {' '.join(base.words)}", [name for name, _ in entities])
    best = max(zip(scores, entities, strict=True), default=None)
    return (best[1][1],) if best and best[0] >= SAME_MEANING else ()
