"""Whether a line still says what the script does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from suspect_core.actor.clauses import Word, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.vocabulary import is_a, near, phrases, same
from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.english.tokens import split
from suspect_core.reader.meaning import likeness

KEPT_NOUNS, KEPT_WORDS = 0.7, 0.5  # shares of those in a script that tells of his story
SAME_DRIFT = 0.2  # the likeness of a line to any other script


def admits(line: str, cue: Cue) -> bool:
    """In a set phrase. Words such as "stole" are additions."""
    said, written = (f" {' '.join(split(text))} " for text in (line, cue.script))
    agrees = verdict_of(cue.script) is True
    new = (p for p in phrases("admissions") if f" {p} " in said and f" {p} " not in written)
    return any(not (agrees and {*p.split()} <= {*_AGREEING, *split(cue.asked)}) for p in new)


_AGREEING = ("i", "it", "that", "is", "was", "are", "you", "right", "true", "did", "there")


def changes_the_answer(line: str, cue: Cue) -> bool:
    wanted, given = verdict_of(cue.script), verdict_of(line)
    short = {not each.negated for each in clauses(line) if each.short_answer and not each.asks}
    own = {not each.negated for each in clauses(cue.script) if each.short_answer}
    bare = {verdict_of(each.text) for each in clauses(line)} - {None}
    own |= {verdict_of(each.text) for each in clauses(cue.script)}  # type: ignore[arg-type]
    if wanted is not None:
        return given is not wanted or bool((short | bare) - own - {wanted})
    if cue.improvise or not cue.polar:
        return False
    return bool((short | bare) - own - ({False} if is_negative(cue.script) else set()))


def is_negative(text: str) -> bool:
    return any(each.negated for each in clauses(text))


def drops(line: str, cue: Cue) -> bool:
    said, given = words_in(line), {word.stem for word in words_in(cue.asked)}
    wanted = [word for word in words_in(cue.script) if word.stem not in given]
    if cue.script.endswith("?") and "?" not in line:
        return True
    if not (_keeps_figures(line, cue) and _keeps_names(line, cue) and _keeps_doubt(line, cue)):
        return True
    if not cue.factual:
        return likeness(line, [cue.script])[0] < SAME_DRIFT
    days = (w for w in wanted if w.kind == "time" and not w.stem.endswith(".m"))
    nouns = [w for w in wanted if w.kind in ("person", "place", "thing")]
    words = [w for w in wanted if w.kind not in ("idle", "other", "time", "figure", "name")]
    return (
        _share(list(days), said) < 1
        or _share(nouns, said) < KEPT_NOUNS
        or _share(words, said) < KEPT_WORDS
    )


def _share(wanted: Sequence[Word], said: Sequence[Word]) -> float:
    stems = {word.stem for word in wanted}
    return sum(_is_met(stem, said) for stem in stems) / len(stems) if stems else 1


def _is_met(stem: str, said: Sequence[Word]) -> bool:
    if stem == "alone" and any(word.stem in ("nobody", "anyone", "soul") for word in said):
        return True
    content = (word for word in said if word.kind != "idle")
    return any(same(stem, w.stem) for w in said) or any(near(stem, w.stem) for w in content)


def _keeps_figures(line: str, cue: Cue) -> bool:
    wanted, said, given = (
        [figure.value for clause in clauses(text) for figure in clause.figures]
        for text in (cue.script, line, cue.asked)
    )
    return _in_order(wanted, said, given)


def _keeps_names(line: str, cue: Cue) -> bool:
    """In their order too, or who paid whom could change, and where he went first."""
    world, within = cue.world, lexicon_of(cue.world).within
    given = (*within(cue.asked), world.suspect)
    for kind in (Kind.PERSON, Kind.PLACE):
        wanted = [key for key in within(cue.script) if world.entities[key].kind is kind]
        named = [key for key in wanted if not world.entities[key].speech.islower()]
        spare = {*given, *wanted} - ({*named} - {*given})
        if not _in_order(wanted, within(line), spare):
            return False
    names = {word.stem for word in words_in(cue.script) if word.kind == "name"}
    known = " ".join(world.entities[key].speech for key in within(cue.script))
    return names <= {word.stem for word in words_in(line, cue.asked, known)}


def _in_order(wanted: Sequence[str], said: Sequence[str], spare: Iterable[str]) -> bool:
    """Those that are spare may be left out."""
    kept = [each for each in dict.fromkeys(wanted) if each in said or each not in {*spare}]
    return kept == [each for each in dict.fromkeys(said) if each in wanted]


def _keeps_doubt(line: str, cue: Cue) -> bool:
    """He neither finds an answer that he lacked, nor loses one that he had."""
    said, written = words_in(line), words_in(cue.script)
    if cue.unsure:
        return is_negative(line) or "?" in line or any(is_a("hedges", w.stem) for w in said)
    if not cue.factual or any(map(_doubts, written)):
        return True
    return not any(map(_doubts, said)) or is_negative(cue.script)


def _doubts(word: Word) -> bool:
    return is_a("knowing", word.stem) and word.denied
