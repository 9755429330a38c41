"""Puts the pieces of a message together again as the questions that it asks."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.language import tokens
from suspect_core.language.clause import Clause, Mood
from suspect_core.language.grammar import label, parse
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.nouns import category
from suspect_core.language.segments import pieces
from suspect_core.language.verb_phrases import Form, form_of
from suspect_core.language.wordlists import labels
from suspect_core.language.words import Word, read
from suspect_core.query.model import Focus
from suspect_core.utterance import Utterance

LONGEST = 12  # sentences; only the last of a longer message are read


def clauses(utterance: Utterance, lexicon: Lexicon) -> list[Clause]:
    """One for each piece, in order. Each has the text of its sentence."""
    found: list[Clause] = []
    for sentence in tokens.sentences(utterance.text)[-LONGEST:]:
        said = read(sentence, utterance, lexicon)
        cut = pieces(said, lexicon)
        # "Right" is a tag only at the end.
        cut = [piece for piece in cut if piece is cut[-1] or [w.text for w in piece] != ["istrue"]]
        cut = [piece for at, piece in enumerate(cut) if not _is_comment(cut, at, lexicon)]
        asks = [
            piece[0].text != "and"
            and any(
                label("question words", w.text) or label("auxiliaries", w.text) for w in piece[:2]
            )
            for piece in cut
        ]
        parsed = [
            _parsed(piece, len(cut) > 1, any(asks[at + 1 :]), lexicon)
            for at, piece in enumerate(cut)
        ]
        for clause in parsed or [Clause(words=" ".join(word.text for word in said))]:
            tag = ("tag" in clause.marks or _is_tag(clause)) and not _has_body(clause)
            same = bool(found) and (found[-1].text == sentence or "tag" in clause.marks)
            if tag and same and not clause.focus:
                stated = [
                    n
                    for n, c in enumerate(found)
                    if c.text == found[-1].text and c.mood is Mood.STATEMENT
                ]
                at = stated[-1] if stated and found[-1].mood is Mood.FRAGMENT else -1
                found[at] = _tagged(found[at], clause)
            else:
                found.append(_asked(replace(clause, text=sentence), len(cut) == 1))
    return found


def _parsed(piece: list[Word], among_others: bool, fronted: bool, lexicon: Lexicon) -> Clause:
    texts = [word.text for word in piece if word.text not in ("and", "so", "but", "then")]
    if fronted and texts[:1] == ["when"] and texts[2:] and not label("auxiliaries", texts[1]):
        piece = [Word("while") if word.text == "when" else word for word in piece]
    clause = parse(_with_question_word(piece), lexicon)
    clause = replace(clause, words=" ".join(word.text for word in piece))
    head = clause.subject
    # "Who is the man who sold it?" asks who sold it.
    cleft = clause.verbs == ("be",) and head and head.relative and not clause.mentions
    if cleft and head and head.relative and clause.focus in (Focus.AGENT, Focus.THEME):
        if not head.deeds and (
            head.pronoun or head.described or not category(head.words.rpartition(" ")[2])
        ):
            return replace(
                head.relative, focus=clause.focus, mood=Mood.QUESTION, asked=clause.asked
            )
    if "order" in clause.marks:
        return replace(clause, mood=Mood.QUESTION)
    if (
        clause.anchor and clause.anchor.focus and not clause.focus
    ):  # "After you left, you did what?"
        asked = clause.anchor
        clause = replace(
            clause,
            focus=asked.focus,
            asked=asked.asked,
            mood=Mood.QUESTION,
            anchor=replace(asked, focus=None, asked=None, link=""),
        )
    told = clause.mentions[0] if clause.mentions else None
    if (
        head
        and head.pronoun in ("that", "it")
        and clause.verbs == ("be",)
        and told
        and told.relative
        and not clause.focus
    ):
        inner = told.relative  # "That's the car you took"
        return replace(
            inner,
            mood=clause.mood,
            marks=clause.marks,
            words=clause.words,
            mentions=(replace(told, relative=None), *inner.mentions),
        )
    dummy = (
        head and head.pronoun in ("that", "it") and clause.verbs == ("be",) and not clause.mentions
    )
    if dummy and clause.times and clause.mood is Mood.STATEMENT and clause.present:
        return Clause(
            times=clause.times, marks=frozenset({"repair"} if not among_others else ())
        )  # "Monday, that's the 3rd"
    return clause


def _is_tag(clause: Clause) -> bool:
    bare = clause.verbs in ((), ("be",), ("have",)) and not clause.focus and not clause.topic
    return clause.mood is Mood.QUESTION and bare and bool(clause.subject and clause.subject.pronoun)


def _has_body(clause: Clause) -> bool:
    real_verb = clause.verbs not in ((), ("be",), ("have",))
    said = clause.mentions or clause.times or clause.topic or clause.qualities or clause.link
    return bool(real_verb or said or clause.marks & {"alone", "order"})


def gathered(parts: list[Clause], suspect: str) -> list[Clause]:
    """The questions, each with the fragments that complete it and the premises before it."""
    parts = [_without_vocative(part, suspect) if len(parts) > 1 else part for part in parts]
    heads = _heads(parts)
    found: list[Clause] = []
    start = 0
    for number, head in enumerate(heads):
        clause = parts[head]
        end = next(
            (n for n in range(head + 1, len(parts)) if parts[n].text != clause.text), len(parts)
        )
        end = min([end, *heads[number + 1 :]]) if number + 1 < len(heads) else len(parts)
        before, after = parts[start:head], parts[head + 1 : end]
        for part in reversed(before):
            clause = _with_earlier(clause, part)
        for part in after:
            clause = _with_later(clause, part)
        found.append(clause)
        start = end
    return _sharing_bodies(found)


def _heads(parts: list[Clause]) -> list[int]:
    for moods in ((Mood.QUESTION,), (Mood.STATEMENT,), (Mood.FRAGMENT,)):
        heads = [n for n, part in enumerate(parts) if part.mood in moods and _says_something(part)]
        if moods == (Mood.STATEMENT,):
            heads = [n for n in heads if parts[n].verbs != ("do",) or parts[n].mentions]
        if moods != (Mood.QUESTION,) and heads:
            return heads[-1:] if moods == (Mood.STATEMENT,) else [_fullest(parts, heads)]
        if heads := [n for n in heads if not _abandoned(parts, n, heads)]:
            return heads
    return []


def _fullest(parts: list[Clause], heads: list[int]) -> int:
    return next(
        (n for n in heads if parts[n].mentions or parts[n].verbs or parts[n].topic), heads[0]
    )


def _says_something(part: Clause) -> bool:
    return bool(
        part.focus
        or _has_body(part)
        or part.aux
        or part.pick is not None
        or part.purpose
        or part.marks & {"else", "tag", "start", "end", "then", "again"}
    )


def _abandoned(parts: list[Clause], at: int, heads: list[int]) -> bool:
    """A question broken off and begun again, or taken back."""
    part, later = parts[at], [parts[n] for n in heads if n > at]
    if not later:  # "To keep it or to sell it? Which?"
        return part.words == "which" and at > 0 and bool(parts[at - 1].options)
    broken = (
        not _has_body(part)
        and not part.marks & {"start", "end"}
        and (
            part.focus in (None, later[0].focus)
            or (part.focus is Focus.THEME and not part.aux and len(heads) > 2)
        )
    )
    rephrased = (
        part.text == later[0].text
        and not part.focus
        and not later[0].focus
        and "and" not in later[0].marks
    )
    rephrased = rephrased or (
        not later[0].marks & {"and"}
        and (part.focus, part.topic, part.verbs, part.times)
        == (later[0].focus, later[0].topic, later[0].verbs, later[0].times)
        and bool(part.topic)
    )
    return broken or rephrased or (part.focus == later[0].focus and "repair" in later[0].marks)


def _without_vocative(part: Clause, suspect: str) -> Clause:
    if part.mood is Mood.FRAGMENT and part.mentions and not part.verbs:
        called = [
            m
            for m in part.mentions
            if (suspect in m.ids and not m.link)
            or (
                m.pronoun in ("he", "she")
                and not m.determiner
                and not m.link
                and not label("pronouns", m.words)
            )
        ]
        return replace(part, mentions=tuple(m for m in part.mentions if m not in called))
    return part


def _with_earlier(clause: Clause, part: Clause) -> Clause:
    if part.mood is not Mood.FRAGMENT or (
        part.verbs and not part.link and part.mentions and clause.verbs
    ):
        return replace(clause, premises=(part, *clause.premises))
    led = bool(part.mentions and part.mentions[0].link)
    linked = tuple(m for m in part.mentions if led and m.link and not m.strange)
    if clause.mood is Mood.FRAGMENT:
        linked = tuple(mention for mention in part.mentions if not mention.strange)
    topics = tuple(m for m in part.mentions if m not in linked and m.pronoun not in ("that", "it"))
    if topics:
        topic = replace(part, mentions=topics, link="", anchor=None)
        clause = replace(clause, premises=(topic, *clause.premises))
    dated = any(point.dated or point.clock is not None for _, point in part.times) or not (
        part.qualities or any(m.strange for m in part.mentions)
    )
    return replace(
        clause,
        times=(*(part.times if dated else ()), *clause.times),
        mentions=(*clause.mentions, *linked),
        link=clause.link or part.link,
        anchor=clause.anchor or part.anchor,
        marks=clause.marks | (part.marks & {"repair", "switch", "else"}),
    )


def _with_later(clause: Clause, part: Clause) -> Clause:
    if part.mood is not Mood.FRAGMENT and not (part.options and "order" in clause.marks):
        return clause
    if part.options or (clause.options and "order" in clause.marks and not part.times):
        if (
            clause.pick is not None or {"longer", "shorter"} & {*clause.qualities}
        ) and clause.focus:  # "Who did you see first, Ann or Bob?"
            clause = replace(clause, marks=clause.marks | {"order"})
        if "order" in clause.marks or not clause.focus:
            options = (*clause.options, replace(part, options=()), *part.options)
            doer = [m for m in options[-1].mentions if m.link == "by" and "passive" in clause.marks]
            subject = replace(doer[0], link="") if doer else clause.subject
            return replace(
                clause,
                subject=subject,
                options=tuple(
                    replace(o, mentions=tuple(m for m in o.mentions if m not in doer))
                    for o in options
                ),
            )
        return replace(clause, marks=clause.marks | {"choice"})
    known = tuple(m for m in part.mentions if m.ids or m.events or (m.deeds and m.determiner))
    kept = clause.mentions
    if known and not known[0].link:  # "Did you sell it, the painting?"
        pronoun = next((m for m in kept if m.pronoun in ("it", "he", "she", "that")), None)
        kept = tuple(m for m in kept if m is not pronoun)
    return replace(
        clause,
        times=(*clause.times, *part.times),
        mentions=(*kept, *known),
        link=clause.link or part.link,
        anchor=clause.anchor or part.anchor,
        marks=clause.marks | (part.marks - {"cut", "negated", "repeat"}),
        pick=part.pick if clause.pick is None else clause.pick,
        topic=clause.topic or (part.topic if clause.mood is Mood.FRAGMENT else ""),
        also=(*clause.also, *(part.also if part.topic else ())),
    )


def _sharing_bodies(found: list[Clause]) -> list[Clause]:
    """ "When and where did you buy it?" asks two things of one event."""
    for at in range(len(found) - 2, -1, -1):
        clause, following = found[at], found[at + 1]
        bare = clause.focus and not _has_body(clause) and not clause.subject and not clause.verbs
        if bare and following.text == clause.text and following.focus and _has_body(following):
            found[at] = replace(
                following, focus=clause.focus, asked=clause.asked, premises=clause.premises
            )
    return found


def _tagged(clause: Clause, tag: Clause) -> Clause:
    if clause.mood is Mood.FRAGMENT and tag.subject and not clause.verbs:  # "A friend, is he?"
        clause = replace(clause, subject=tag.subject, verbs=tag.verbs, present=tag.present)
    if tag.aux == "modal" and not clause.aux:  # "Take care, won't you?"
        return replace(clause, mood=Mood.ASIDE)
    asks = clause.mood is Mood.STATEMENT or (clause.mood is Mood.FRAGMENT and clause.verbs)
    return replace(
        clause, mood=Mood.QUESTION if asks else clause.mood, marks=clause.marks | {"tag"}
    )


def _asked(clause: Clause, whole: bool) -> Clause:
    """A question mark makes a question of "See anyone?"."""
    headless = clause.mood in (Mood.ASIDE, Mood.FRAGMENT) and not clause.subject and not clause.aux
    dated = any(point.dated for _, point in clause.times) and not clause.entities
    request = clause.mood is Mood.ASIDE or (
        clause.aux == "modal" and clause.present and not clause.focus
    )
    if request and dated and any(m.pronoun == "i" for m in clause.mentions):
        return Clause(
            clause.text, Mood.QUESTION, Focus.ACCOUNT, times=clause.times
        )  # "Brief me on Monday"
    if clause.mood is Mood.STATEMENT and clause.text.endswith("?") and whole:
        return replace(clause, mood=Mood.QUESTION, marks=clause.marks | {"tag"})
    if whole and headless and (clause.verbs or clause.topic) and clause.text.endswith("?"):
        return replace(clause, mood=Mood.QUESTION)
    return clause


def _with_question_word(piece: list[Word]) -> list[Word]:
    """Notes such as "departure time" and "items bought" ask with a noun."""
    texts = [word.text for word in piece]
    asked = labels("grammar", "asking nouns")
    full = (
        any(label(s, t) for t in texts for s in ("question words", "auxiliaries"))
        or "you" in texts
        or "i" in texts
    )
    nouns = [
        at
        for at, text in enumerate(texts)
        if text in asked
        and (
            not at
            or texts[at - 1]
            not in ("that", "this", "same", "last", "first", "second", "a", "any", "whole")
        )
    ]
    if texts[-2:] == ["end", "time"] and "start" not in texts:
        return [Word("untilwhen"), *piece[:-2]]
    if (
        full
        or not nouns
        or len(texts) > 7
        or (
            nouns[0]
            and texts[nouns[0] - 1] == "the"
            and (texts[0] not in ("tell", "and", "the") or texts[nouns[0]] == "people")
        )
    ):
        return piece
    rest = (
        w
        for at, w in enumerate(piece)
        if at not in nouns
        and w.text not in ("tell", "and")
        and not (at + 1 in nouns and w.text in ("the", "your"))
        and not (at - 1 in nouns and w.text in ("of", "for"))
    )
    rest = [*rest]
    if (
        nouns[-1] + 2 < len(texts)
        and texts[nouns[-1] + 1] == "of"
        and not texts[nouns[-1] + 2].endswith("ing")
        and rest[:1] == [piece[nouns[-1] + 2]]
    ):
        rest.insert(0, Word("the"))
    opening = asked[texts[nouns[0]]] if {"start", "end"} - set(texts) else "howlong"
    return [*map(Word, opening.split()), *rest]


def _is_comment(cut: list[list[Word]], at: int, lexicon: Lexicon) -> bool:
    """ "The cook, who misses nothing, says..." asks nothing about who misses nothing."""
    first, *rest = cut[at]
    inner = 0 < at < len(cut) - 1 and first.text in ("who", "which") and bool(rest)
    return inner and bool(
        form_of(rest[0], lexicon) & Form.THIRD or (first.text == "which" and rest[0].text == "is")
    )
