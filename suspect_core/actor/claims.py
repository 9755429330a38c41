"""Whether a clause claims something that the script does not, though each word may pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from suspect_core.actor.clauses import Clause, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import is_negative
from suspect_core.actor.liberties import is_paraphrase
from suspect_core.actor.tagging import ME, OTHER, Word
from suspect_core.actor.vocabulary import is_a, same
from suspect_core.actor.warrants import pleads_ignorance
from suspect_core.reader.meaning import likeness

RESTATED = 0.42  # the likeness of a clause to the script, the question or a claim that it repeats


def is_a_bare_claim(clause: Clause, line: str, cue: Cue) -> bool:
    """Idle words can say much together: "No, I gave it to him." """
    if clause.asks or (_is_hedged(clause.words) and _is_hedged(words_in(cue.script))):
        return False
    if _answers_for_an_evasion(clause, cue) or _is_surplus(clause, line, cue):
        return True
    agreed = clauses(cue.answered) if verdict_of(cue.script) else ()
    written = [each for each in (*clauses(cue.script), *agreed) if each.negated == clause.negated]
    own = {word.stem for each in written for word in each.words}
    own |= {"be", "do", "have"} if agreed else set()
    content = [word.stem for word in clause.content if word.kind != "other"]
    if {*_light_deeds(clause)} <= own or any(same(a, b) for a in content for b in own):
        return False
    if (written or verdict_of(cue.script) is None) and is_paraphrase(clause, line, cue):
        return False
    if clause.negated:
        return _is_a_new_denial(clause, written, cue)
    return not any(each.past == clause.past and not each.content[1:] for each in written)


def _is_a_new_denial(clause: Clause, written: Sequence[Clause], cue: Cue) -> bool:
    """To say that it was not so is no way to say that he does not know."""
    if cue.factual and not is_negative(cue.script):
        return True
    if pleads_ignorance(clause) or clause.short_answer:
        return False
    if verdict_of(cue.script) is None and not cue.factual:
        return clause.past and not any(each.past for each in written)
    deeds = {*_light_deeds(clause)} - {word.stem for word in words_in(cue.script, cue.answered)}
    absent = "be" in deeds and clause.text.startswith("i was")
    return absent or any(not is_a("professing", each) for each in deeds)


def _is_surplus(clause: Clause, line: str, cue: Cue) -> bool:
    """It tells of the past, and other clauses say each part of the script better."""
    if not (clause.past and clause.words[0].stem in ("i", "we", "he", "she", "it")):
        return False
    written = [each.text for each in clauses(cue.script)]
    others = [each.text for each in clauses(line) if each is not clause]
    if clause.short_answer or not (written and others):
        return False
    likes = likeness(clause.text, written)
    if max(*likes, *likeness(clause.text, [cue.answered, *cue.claimed])) >= RESTATED:
        return False
    return all(
        max(likeness(each, others)) > like for each, like in zip(written, likes, strict=True)
    )


def _answers_for_an_evasion(clause: Clause, cue: Cue) -> bool:
    """It says what somebody did, where the script tells nothing of the kind."""
    subject = clause.words[0].stem
    told = any(
        word.past and not word.denied and (subject == "i" or word.doer == OTHER)
        for word in words_in(cue.script)
    )
    tells = clause.past and not clause.negated and subject in ("i", "he", "she")
    return tells and not (told or cue.factual or verdict_of(cue.script))


def _is_hedged(words: Sequence[Word]) -> bool:
    return any(is_a("possibly", word.stem) for word in words)


def _light_deeds(clause: Clause) -> Iterator[str]:
    """Light verbs that tell of the past, or that he does to somebody or something."""
    following = (*clause.text.split()[1:], "")
    for word, after in zip(clause.words, following, strict=True):
        done_to = word.doer == ME and is_a("objects", after)
        done_to = done_to or clause.text.split()[:1] in (["he"], ["she"])
        if is_a("light", word.stem) and (word.past or done_to) and not _goes_on(word, after):
            yield word.stem


def _goes_on(word: Word, after: str) -> bool:
    return word.stem == "be" and after.endswith("ing") and not after.endswith("thing")
