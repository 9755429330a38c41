"""Whether a line takes for granted what only the question says."""

from __future__ import annotations

import re

from suspect_core.actor.clauses import Clause, clauses, verdict_of, words_in
from suspect_core.actor.cue import Cue
from suspect_core.actor.vocabulary import is_a
from suspect_core.actor.warrants import pleads_ignorance, sources_of, stands_for
from suspect_core.english.sentences import content, sentences

_GIVES_A_REASON = re.compile(r"\b(?:because|as I|since I)\b")


def fills_a_blank(line: str, cue: Cue) -> bool:
    """Where the script tells nothing, a model supplies the question's words, a reason or more."""
    if cue.factual:
        return False
    own = content(" ".join((cue.script, *cue.persona.address)))
    return (
        bool(content(line) & content(cue.answered) - own)
        or bool(_GIVES_A_REASON.search(line) and not _GIVES_A_REASON.search(cue.script))
        or len(sentences(line)) > len(sentences(cue.script))
    )


def grants_a_premise(line: str, cue: Cue) -> bool:
    """A yes or a no may be spelt out in the question's words, but a no must not affirm its deed."""
    asked, sources = {word.stem for word in words_in(cue.asked)}, sources_of(cue)
    if (verdict := verdict_of(cue.script)) is not None:
        denied = asked - {
            word.stem for word in words_in(cue.script, *cue.claimed) if not word.denied
        }
        deeds = (w for w in words_in(line) if w.kind == "verb" and w.past and not w.denied)
        return not verdict and any(word.stem in denied for word in deeds)
    return any(
        _is_an_afterthought(clause, line, cue) or _joins_two_stories(clause, cue)
        for clause in clauses(line)
        for word in clause.content
        if word.stem in asked and word.kind not in ("other", "time", "figure")
        if not any(stands_for(word, each) for each in sources)
    )


def _is_an_afterthought(clause: Clause, line: str, cue: Cue) -> bool:
    """It is a statement in a further sentence, after the whole script."""
    written, said = ([clauses(each) for each in sentences(text)] for text in (cue.script, line))
    further = (each.text for sentence in said[len(written) :] for each in sentence)
    stated = clause.finite and not (clause.asks or pleads_ignorance(clause))
    return stated and said[: len(written)] == written and clause.text in further


def _joins_two_stories(clause: Clause, cue: Cue) -> bool:
    """The script tells of deeds of its own, and the clause of the question's deed and matter."""
    asked, written = words_in(cue.asked), words_in(cue.script)
    first = clauses(cue.script)[:1]
    if not any(w.past and w.kind == "verb" for each in first for w in each.words[1:2]):
        return False
    shared = {w.stem for w in asked} & {w.stem for w in written if w.kind != "idle"}
    new = {w.stem for w in asked} - {w.stem for w in written}
    deeds = (w for w in clause.words if w.past and w.stem in new and not is_a("grammar", w.stem))
    return not (shared or clause.asks or clause.negated) and any(deeds)
