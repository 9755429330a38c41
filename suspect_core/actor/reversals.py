"""Whether a line turns the script about with its own words, which the model may overlook."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from suspect_core.actor.clauses import Clause, clauses, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.tagging import Word
from suspect_core.actor.vocabulary import is_a
from suspect_core.english.inflection import lemmas
from suspect_core.english.sentences import sentences


def reverses(line: str, cue: Cue) -> bool:
    new, old = {*_parts(clauses(line))}, {*_parts(clauses(cue.script))}
    return (
        any((stem, role, not mine) in old for stem, role, mine in new - old)
        or _makes_a_habit_a_deed(line, cue)
        or _runs_answers_together(line, cue)
        or any(_makes_a_stay_a_move(clause, cue) for clause in clauses(line))
    )


def _runs_answers_together(line: str, cue: Cue) -> bool:
    """As "I spent an hour at the pub" does "An hour. I went to the pub"."""
    return len(sentences(line)) + line.count(";") < min(cue.answers, len(sentences(cue.script)))


def _makes_a_stay_a_move(clause: Clause, cue: Cue) -> bool:
    """As "I went home" does of "I was at home"."""
    own, stems = {w.stem for w in words_in(cue.script)}, {w.stem for w in clause.content}
    written = (each for each in clauses(cue.script) if stems & {w.stem for w in each.content})
    verbs = {w.stem for each in written for w in each.words if w.past or w.kind == "verb"}
    moves = any(w.past and is_a("moving", w.stem) and w.stem not in own for w in clause.words)
    return verbs == {"be"} and clause.text.startswith("i ") and moves


def _makes_a_habit_a_deed(line: str, cue: Cue) -> bool:
    """As "I was joking" does of "I like a joke"."""
    written = clauses(cue.script)
    if any(each.past for each in written) or not any(each.finite for each in written):
        return False
    nouns = {w.stem for each in written for w in each.content if w.kind != "verb"}
    told = (each for each in clauses(line) if each.text.startswith("i was ") and not each.asks)
    return any(w.kind == "verb" and w.stem in nouns for each in told for w in each.words[2:3])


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
