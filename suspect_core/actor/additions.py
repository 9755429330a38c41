"""What no line may bring in, whatever the entailment model makes of it."""

from __future__ import annotations

from suspect_core.actor.clauses import Clause, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.tagging import Word
from suspect_core.actor.vocabulary import grouped, has_new, is_a
from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import sentences
from suspect_core.moves.record import Fault
from suspect_core.resources.wordlists import label

_EXACT = ("name", "figure", "time")  # kinds of word that have no synonyms
_PEOPLE = ("name", "person", "other")


def fault_of_addition(line: str, cue: Cue) -> Fault | None:
    if any(_moves_a_figure(clause, cue) for clause in clauses(line)):
        return Fault.CONTRADICTS
    known = _known(cue)
    adds = (
        any(_is_particular(word, cue) for word in words_in(line) if word.stem not in known)
        or _names_something_new(line, cue)
        or _gives_a_reason(line, cue)
        or _affirms_what_it_denies(line, cue)
    )
    return Fault.ADDS if adds else None


def _known(cue: Cue) -> set[str]:
    """The words of the turn, with his pet phrases and the other names of what the script names."""
    named = [cue.world.entities[key] for key in lexicon_of(cue.world).within(cue.script)]
    others = (text for each in named for text in (each.speech, *each.synonyms))
    own = (*cue.persona.address, *cue.persona.phrases)
    stems = {word.stem for word in words_in(cue.script, cue.answered, *own, *others)}
    return stems.union(*(grouped("halves").get(stem, ()) for stem in stems))


def _is_particular(word: Word, cue: Cue) -> bool:
    """A name, figure or time, or a "we" or "someone" where the script gives him no company."""
    if is_a("company", word.stem) and not word.denied:
        return not any(each.kind in _PEOPLE and not each.denied for each in words_in(cue.script))
    return word.kind in _EXACT


def _gives_a_reason(line: str, cue: Cue) -> bool:
    """Other than the one fact with which the script answers a "why"."""
    asked = "why" in {word.stem for word in words_in(cue.answered)}
    given = asked and cue.factual and len(sentences(cue.script)) == 1
    return has_new("reasons", line, cue.script) and not given


def _affirms_what_it_denies(line: str, cue: Cue) -> bool:
    """As "No, I was alone when I sent it" does the deed that was asked about."""
    if verdict_of(cue.script) is not False:
        return False
    stated = {word.stem for word in words_in(cue.script) if not word.denied}
    denied = stems(cue.asked) - stated
    told = (word for clause in clauses(line) if not clause.asks for word in clause.words)
    deeds = (w for w in told if w.past and not (w.denied or label("auxiliaries", w.stem)))
    return any(word.stem in denied for word in deeds)


def _names_something_new(line: str, cue: Cue) -> bool:
    """Of the cover. A name may be an idle word, such as Will, so it needs its capital."""
    within = lexicon_of(cue.world).within
    known = within(" ".join((cue.script, cue.asked, *cue.claimed, *cue.notes)))
    entities = (cue.world.entities[key] for key in within(line) if key not in known)
    return any(
        name in line
        for each in entities
        for name in each.speech.split()[0 if each.kind is Kind.PERSON else -1 :]
        if name.istitle() or (each.kind is not Kind.PERSON and name not in cue.script)
    )


def _moves_a_figure(clause: Clause, cue: Cue) -> bool:
    """Gives it another unit or bound, or takes one from the question to end something by."""
    for figure in clause.figures:
        script, claimed, asked = (
            [f for each in clauses(text) for f in each.figures if f.value == figure.value]
            for text in (cue.script, " ".join(cue.claimed), cue.asked)
        )
        known = script or claimed or asked
        if known and not any(map(figure.fits, known)):
            return True
        if not script and figure.bound not in ("", "at", *(f.bound for f in asked)):
            return True
    return False
