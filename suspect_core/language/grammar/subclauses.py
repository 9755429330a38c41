"""Steps for clauses within a clause."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.language.grammar.noun_phrases import is_content
from suspect_core.language.grammar.reader import Reader
from suspect_core.language.grammar.verb_phrases import Form, form_of
from suspect_core.language.wordlists import among, label
from suspect_core.language.words import closed
from suspect_core.query.model import Focus


def subclause(r: Reader) -> bool:
    word, following, clause = r.peek(), r.peek(1), r.clause
    if word == "because" and following:
        r.clause = replace(clause, purpose=r.rest(1))
        return True
    if word in ("if", "whether"):
        return embed(r) if clause.verbs else r.advance()
    after_noun = r.phrase_end == r.at and r.peek(-1) not in closed()
    if word == "that":
        finite = r.form(1) & Form.FINITE and following not in r.lexicon.names
        if after_noun and (
            finite or among(following, "subjects") or label("auxiliaries", following)
        ):
            return relative(r, 1)
        return (
            bool(clause.verbs) and (among(following, "subjects") or following == "the") and embed(r)
        )
    past = r.form(1) & Form.PAST or following in ("were", "was")
    begun = clause.verbs or clause.focus or clause.aux
    return bool(word in ("you", "he", "she") and after_noun and past and begun) and relative(r, 0)


def embed(r: Reader) -> bool:
    """Of "...that it had arrived" only the words are kept, to choose among events."""
    clause, left = r.clause, r.words[r.at :]
    content = tuple(word.text for word in left if is_content(word.text, r.lexicon))
    times = clause.times or tuple(("", word.point) for word in left if word.point)
    dummy = [mention.pronoun for mention in clause.mentions[-1:]] == ["it"]
    clause = replace(
        clause, content=content, times=times, mentions=clause.mentions[: -1 if dummy else None]
    )
    topic = next(filter(None, map(r.topic_of, content)), "")
    if topic and not (
        clause.focus or clause.aux or clause.topic
    ):  # "The car you took was worth what?"
        asks = any(word.text == "what" for word in left)
        clause = replace(
            clause, topic=topic, verbs=(), mentions=(), focus=Focus.THEME if asks else None
        )
    r.clause, r.at = clause, len(r.words)
    return True


def relative(r: Reader, skip: int) -> bool:
    head, start, end = r.clause.phrases[-1], r.at + skip, len(r.words)
    if head is r.clause.subject and r.clause.aux == "do":  # the main verb is still to come
        verbs = (
            n for n in range(end - 1, start + 1, -1) if form_of(r.words[n], r.lexicon) & Form.BASE
        )
        end = next((n for n in verbs if r.words[n].text not in closed()), end)
    r.clause = r.clause.swapping(head, replace(head, relative=r.inner(r.words[start:end])))
    r.at = end
    return True
