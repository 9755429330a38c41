"""Whether a line still says what the script does."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

from suspect_core.actor.clauses import Clause, clauses, owns_up, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.tagging import ME, OTHER, Word
from suspect_core.actor.vocabulary import has_new, is_a
from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.resources.wordlists import label


def admits(line: str, cue: Cue) -> bool:
    """By a word such as "stole", or in a set phrase."""
    given = f"{cue.script} {cue.answered}" if verdict_of(cue.script) else cue.script
    own = {word.stem for word in words_in(given)}
    new = [(w, each) for each in clauses(line) for w in each.words if w.stem not in own]
    grave = any(is_a("grave", w.stem) and not (w.denied or each.asks) for w, each in new)
    if grave and not any(is_a("grave", stem) for stem in own):
        return True
    if any(is_a("counsel", word.stem) for word, _ in new):
        return True
    agrees = verdict_of(cue.script) is not True and has_new("agreements", line, given)
    written = words_in(cue.script)
    owned = any(is_a("owning", word.stem) or owns_up(word) for word in written)
    owned = owned or any(each.short_answer and not each.negated for each in clauses(cue.script))
    return agrees or (has_new("admissions", line, given) and not owned)


def qualifies(line: str, cue: Cue) -> bool:
    """As "not any more" and "for part of it" do, which give up what they seem to keep."""
    name = "hedged denials" if verdict_of(cue.script) is False else "qualifiers"
    timeless = not any(word.kind in ("time", "figure") for word in words_in(cue.script))
    names = (name, "qualifiers", *["spans"] * timeless)
    return any(has_new(each, line, cue.script) for each in names)


def changes_the_speaker(line: str, cue: Cue) -> bool:
    """It says "You were at home" or "He was at home" for "I was at home", or the like."""
    written, own = clauses(cue.script), {word.stem for word in words_in(cue.script)}
    subjects = {_subject(each) for each in written}
    doers = {word.doer for word in words_in(cue.script)}
    others = OTHER in doers or ME not in doers or "he" in own or "him" in own or "his" in own
    for clause in (each for each in clauses(line) if not each.asks):
        subject, stems = _subject(clause), [word.stem for word in clause.words]
        shared = own & {word.stem for word in clause.content if word.kind != "other"}
        if subject == "you" and "you" not in subjects and (shared or clause.past):
            return True
        if subject in ("he", "she") and shared and not others:
            return True
        if "your" not in own and any(a == "your" and b in shared for a, b in pairwise(stems)):
            return True
    return False


def _subject(clause: Clause) -> str:
    """The pronoun that opens it, unless it only says what someone would or could do."""
    said = [word for word in clause.text.split() if not is_a("joints", word)]
    return said[0] if said[1:] and label("auxiliaries", said[1]) != "modal" else ""


def changes_the_answer(line: str, cue: Cue) -> bool:
    wanted, given = verdict_of(cue.script), verdict_of(line)
    new = _answers(line) - _answers(cue.script)
    if wanted is not None:
        return given is not wanted or bool(new - {wanted})
    if cue.improvise or not cue.polar:
        return False
    return True in new or (False in new and not _is_negative(cue.script))


def _answers(text: str) -> set[bool]:
    """Each yes and no in it, with those such as "I did"."""
    said = [each for each in clauses(text) if not each.asks]
    short = {not each.negated for each in said if each.short_answer}
    return short | {found for each in said if (found := verdict_of(each.text)) is not None}


def _is_negative(text: str) -> bool:
    return any(each.negated for each in clauses(text))


def drops(line: str, cue: Cue) -> bool:
    if cue.script.endswith("?") and "?" not in line:
        return True
    said = {word.stem for word in words_in(line, cue.asked)}
    days = {w.stem for w in words_in(cue.script) if w.kind == "time" and not w.stem.endswith(".m")}
    kept = _keeps_figures(line, cue) and _keeps_names(line, cue) and _keeps_doubt(line, cue)
    return not kept or (cue.factual and not days <= said)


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
    if (cue.unsure and _is_negative(cue.script)) or any(
        is_a("possibly", word.stem) for word in written[:4]
    ):
        own = any(c.negated and _subject(c) not in ("he", "she", "they") for c in clauses(line))
        hedged = any(is_a("hedges", word.stem) or is_a("possibly", word.stem) for word in said)
        return own or hedged or "?" in line or verdict_of(line) is False
    if not cue.factual or any(map(_doubts, written)):
        return True
    return not any(map(_doubts, said)) or _is_negative(cue.script)


def _doubts(word: Word) -> bool:
    return is_a("knowing", word.stem) and word.denied
