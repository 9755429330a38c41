"""Steps for the words that say when, and for the small words around a clause."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.language.grammar.reader import Reader
from suspect_core.language.wordlists import among, label, table

_TAKES_ANCHOR = ("before", "after", "while", "until", "since", "when")
_RANGE_LINKS = ("between", "from", "after", "before", "until", "and", "around", "about")
_STRANDED = ("with", "to", "about", "from", "for")


def time(r: Reader) -> bool:
    point = r.word().point
    if point is None:
        return False
    onward = r.peek(1) in ("onwards", "onward")
    link = "from" if onward else r.link or ("like" if r.peek(-1) == "like" else "")
    r.clause = replace(r.clause, times=(*r.clause.times, (link, point)))
    r.link = ""
    r.advance()
    counted = bool(point.step or point.delta)
    if counted and r.peek() in ("it", "this", "that") and not r.peek(1):
        return r.advance()
    # "The day after the sale", "the night of the fire".
    relative = counted or point.step == 0 or (point.part and not point.dated)
    begun = counted or r.clause.subject or r.clause.focus or r.clause.aux
    opens = begun and r.peek() in ("the", "your", "you", "that", "he", "she")
    follows = opens or r.peek() == "of" or (point.delta and r.peek().endswith("ing"))
    if relative and follows and r.peek(1) and not r.time_ahead(1):
        r.clause = replace(r.clause, link="at", anchor=r.rest(r.peek() == "of"))
    return True


def anchor(r: Reader) -> bool:
    word, following = r.peek(), r.peek(1)
    link = _link(r)
    if not link:
        return False
    if following == "or" and label("links", r.peek(2)):  # "before or after"
        r.mark("order")
        return r.advance(2)
    if word not in ("before", "after") and label("question words", following):
        return r.advance()  # "during how long"
    if r.time_ahead(1) and word not in ("later", "earlier", "next"):
        r.link = "" if link == "while" else link
        return r.advance()
    r.clause = replace(r.clause, link=link)
    bare = following in ("", "or", "been") or label("question words", following)
    if bare or word not in (*_TAKES_ANCHOR, "between"):
        return r.advance()
    if following in ("that", "this", "then") and not (r.is_content(2) or among(r.peek(2), "plain")):
        return r.advance(2)
    inner = r.rest(1)
    r.clause = replace(r.clause, anchor=replace(inner, options=()), options=inner.options)
    return True


def _link(r: Reader) -> str:
    word, clause = r.peek(), r.clause
    if word == "when":
        begun = clause.focus or clause.verbs or (clause.aux and clause.subject)
        return "while" if begun and r.peek(1) else ""
    if word == "between":  # two events, and not two hours or two people
        left = [w.text for w in r.words[r.at :]]
        return word if "and" in left and "you" not in left and not r.time_ahead(1) else ""
    return "" if (word, r.peek(1)) == ("next", "to") else label("links", word)


def conjunction(r: Reader) -> bool:
    word, clause = r.peek(), r.clause
    if word not in ("and", "or"):
        return False
    begun = (
        clause.phrases
        or clause.verbs
        or clause.times
        or clause.topic
        or clause.link
        or clause.marks
    )
    ranged = any(link in ("between", "from") for link, _ in clause.times)
    with_him = word == "and" and (r.peek(-1) == "you" or (r.peek(1) == "you" and not clause.verbs))
    if clause.times and r.time_ahead(1) and (word == "and" or ranged):
        r.link = word
    elif begun and r.peek(1) and not with_him:
        other = r.rest(1)
        parts = (replace(other, options=(), also=()), *other.options, *other.also)
        r.clause = replace(clause, options=parts) if word == "or" else replace(clause, also=parts)
        return True
    elif word == "and" and not r.at:
        r.mark("and")
    return r.advance()


def mark(r: Reader) -> bool:
    word, ordinals = r.peek(), table("grammar")["ordinals"]
    if word in ordinals and word not in r.lexicon.names:
        r.clause = replace(r.clause, pick=int(ordinals[word]))
    elif name := label("marks", word):
        r.mark(name)
        r.link = "" if name == "then" else r.link
    elif not (among(word, "idle") and not r.is_content()) and (word != "no" or r.at):
        return False
    return r.advance()


def preposition(r: Reader) -> bool:
    word = r.peek()
    if not among(word, "prepositions"):
        return False
    if (
        r.link in _STRANDED
        and (word in ("at", "on", "in") or r.time_ahead(1))
        and not r.time_ahead(0)
    ):
        strand(r)
    if not (r.link in _RANGE_LINKS and r.time_ahead(1)):
        r.link = "from" if (r.link, word) == ("out", "of") else word
    if word == "besides":
        r.mark("else")
    return r.advance()


def strand(r: Reader) -> None:
    """A preposition with no noun belongs to the question word: "who were you with?"."""
    if r.clause.asked and not r.clause.asked.link:
        r.clause = replace(r.clause, asked=replace(r.clause.asked, link=r.link))
