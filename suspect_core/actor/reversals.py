"""Whether a line turns the script about with the script's own words, or with their opposites."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from suspect_core.actor.clauses import Clause, clauses, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.tagging import Word
from suspect_core.actor.vocabulary import is_a, opposed, same
from suspect_core.english.inflection import lemmas
from suspect_core.english.sentences import sentences


def reverses(line: str, cue: Cue) -> bool:
    said = [word for clause in clauses(line) if not clause.asks for word in clause.words]
    written = words_in(cue.script)
    new, old = {*_parts(clauses(line))}, {*_parts(clauses(cue.script))}
    return (
        _has_an_opposite(said, written)
        or _makes_an_aim_a_deed(said, written)
        or _makes_a_habit_a_deed(line, cue)
        or _finds_company(line, cue)
        or any((stem, role, not mine) in old for stem, role, mine in new - old)
        or any(_changes_a_light_verb(clause, line, cue) for clause in clauses(line))
    )


def _has_an_opposite(said: list[Word], written: list[Word]) -> bool:
    """Idle words have many senses, so one of those must stand in the other's very place."""
    own, kept = {word.stem for word in written}, {word.stem for word in said}
    return any(
        new.denied == old.denied
        and ("idle" not in (new.kind, old.kind) or _beside(new, said) & _beside(old, written))
        and opposed(new.stem, old.stem)
        for new in said
        for old in written
        if new.stem not in own and old.stem not in kept and old.stem != "no"
    )


def _beside(word: Word, words: list[Word]) -> set[str]:
    return {b.stem if a is word else a.stem for a, b in pairwise(words) if a is word or b is word}


def _makes_an_aim_a_deed(said: list[Word], written: list[Word]) -> bool:
    """As "It bought the firm" does of "It tried to buy the firm"."""
    runs = zip(written, written[1:], written[2:], strict=False)
    aims = {c.stem for a, b, c in runs if b.stem == "to" and a.stem not in ("use", "something")}
    aims -= {b.stem for a, b in pairwise(written) if a.stem != "to"}
    done = (b for a, b in pairwise(said) if b.past and a.stem in ("i", "he", "she", "it"))
    return any(word.stem in aims for word in done)


def _makes_a_habit_a_deed(line: str, cue: Cue) -> bool:
    """As "I was joking" does of "I like a joke"."""
    written = clauses(cue.script)
    if any(each.past for each in written) or not any(each.finite for each in written):
        return False
    nouns = {w.stem for each in written for w in each.content if w.kind != "verb"}
    told = (each for each in clauses(line) if each.text.startswith("i was ") and not each.asks)
    return any(w.kind == "verb" and w.stem in nouns for each in told for w in each.words[2:3])


def _finds_company(line: str, cue: Cue) -> bool:
    """It puts him with somebody of whom the script speaks only apart from him."""
    own = ("i", "me", "we", "us", "with")
    written = [words_in(each) for text in (cue.script, *cue.claimed) for each in sentences(text)]
    near = {w.stem for each in written if any(w.stem in own for w in each) for w in each}
    apart = {w.stem for each in written for w in each if w.kind in ("person", "name")} - near
    told = (c for c in clauses(line) if c.words[0].stem == "i" and not (c.asks or c.negated))
    return not any(is_a("others", stem) for stem in near) and any(
        word.stem == "with" and apart & {w.stem for w in clause.words[at + 1 : at + 4]}
        for clause in told
        for at, word in enumerate(clause.words)
    )


def _passives(clause: Clause) -> Iterator[str]:
    """What is done to him: "I was paid", "It was paid to me"."""
    words = clause.words
    for at, (one, deed) in enumerate(pairwise(words)):
        after = [word.stem for word in words[at + 2 : at + 4]]
        to_him = after in (["to", "me"], ["from", "me"]) or (at == 1 and words[0].stem == "i")
        if one.stem == "be" and deed.past and deed.kind == "verb" and to_him:
            yield deed.stem


def _parts(said: Sequence[Clause]) -> Iterator[tuple[str, str, bool]]:
    """Who does each deed, has it done to them or owns each thing: he himself, or another."""
    for clause in (each for each in said if not each.asks):
        undergone = {*_passives(clause)}
        yield from ((deed, "doer", False) for deed in undergone)
        words = [word for word in clause.words if not is_a("before deeds", word.stem)]
        for one, following in pairwise(words):
            if one.stem in ("my", "his", "her"):
                yield following.stem, "owner", one.stem == "my"
            if _is_a_deed(one) and following.stem in ("me", "him", "her"):
                yield one.stem, "object", following.stem == "me"
                yield from [(one.stem, "doer", False)] * (following.stem == "me")
            another = one.stem in ("he", "she", "nobody") or one.kind in ("name", "person")
            he = one.stem == "i" and following.stem not in undergone
            if _is_a_deed(following) and (another or he):
                yield following.stem, "doer", not another
                yield following.stem, "doer", not another or "with me" in clause.text


def _is_a_deed(word: Word) -> bool:
    return "VERB" in lemmas(word.stem) and word.kind != "name" and not is_a("professing", word.stem)


def _changes_a_light_verb(clause: Clause, line: str, cue: Cue) -> bool:
    """As "I went home" does "I was at home", and "I made errors" does "I corrected errors"."""
    own, kept = ({word.stem for word in words_in(text)} for text in (cue.script, line))
    new = [w for w in clause.words if w.stem not in own and not is_a("grammar", w.stem)]
    stems = {word.stem for word in clause.content}
    written = (each for each in clauses(cue.script) if stems & {w.stem for w in each.content})
    verbs = [w for each in written for w in each.words if w.past or w.kind == "verb"]
    if {w.stem for w in verbs} == {"be"} and clause.text.startswith("i "):
        return any(word.past and is_a("moving", word.stem) for word in new)
    if len(new) != 1 or not (is_a("light", new[0].stem) and new[0].doer and new[0].past):
        return False
    if is_a("professing", new[0].stem) or any(same(new[0].stem, w.stem) for w in verbs):
        return False
    return any(w.kind != "idle" and w.stem not in kept for w in verbs)
