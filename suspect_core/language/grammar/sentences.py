"""The clauses of a message, one for each piece of each sentence."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.language import tokens
from suspect_core.language.clause import Clause, Mood
from suspect_core.language.grammar.notes import with_question_word
from suspect_core.language.grammar.parse import parse
from suspect_core.language.grammar.segments import pieces
from suspect_core.language.grammar.verb_phrases import Form, form_of
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.nouns import category
from suspect_core.language.wordlists import label
from suspect_core.language.words import Word, read
from suspect_core.query.model import Focus
from suspect_core.utterance import Utterance

LONGEST = 12  # sentences; of a longer message only the last are read


def clauses(utterance: Utterance, lexicon: Lexicon) -> list[Clause]:
    """In order. Each has the text of its sentence."""
    found: list[Clause] = []
    for sentence in tokens.sentences(utterance.text)[-LONGEST:]:
        for clause in _of_sentence(sentence, utterance, lexicon):
            if found and _is_tag(clause) and (found[-1].text == sentence or "tag" in clause.marks):
                at = _tagged_one(found)
                found[at] = _tagged(found[at], clause)
            else:
                found.append(clause)
    return found


def _of_sentence(sentence: str, utterance: Utterance, lexicon: Lexicon) -> list[Clause]:
    said = read(sentence, utterance, lexicon)
    cut = pieces(said, lexicon)
    cut = [piece for at, piece in enumerate(cut) if not _is_comment(cut, at, lexicon)]
    if not cut:
        return [Clause(sentence, words=" ".join(word.text for word in said))]
    found = []
    for at, piece in enumerate(cut):
        fronted = _as_anchor(piece) if any(map(_opens_question, cut[at + 1 :])) else piece
        clause = _plain(parse(with_question_word(fronted), lexicon), alone=len(cut) == 1)
        clause = replace(clause, text=sentence, words=" ".join(word.text for word in piece))
        found.append(_asked(clause, alone=len(cut) == 1))
    return found


def _is_comment(cut: list[list[Word]], at: int, lexicon: Lexicon) -> bool:
    """“The cook, who misses nothing, says...” asks nothing. “Right” is a tag only at the end."""
    first, *rest = cut[at]
    if at == len(cut) - 1:
        opening = [word.text for word in cut[at][:2]]
        return at > 0 and opening == ["which", "is"] and len(rest) > 2 and not _offers(cut)
    if not rest:
        return first.text == "istrue"
    relative = at > 0 and first.text in ("who", "which")
    return relative and bool(
        form_of(rest[0], lexicon) & Form.THIRD or (first.text, rest[0].text) == ("which", "is")
    )


def _offers(cut: list[list[Word]]) -> bool:
    return any(word.text == "or" for piece in cut for word in piece)


def _opens_question(piece: list[Word]) -> bool:
    opening = (label("question words", w.text) or label("auxiliaries", w.text) for w in piece[:2])
    return piece[0].text != "and" and any(opening)


def _as_anchor(piece: list[Word]) -> list[Word]:
    """“When you left, where did you go?” asks only where."""
    texts = [word.text for word in piece if word.text not in ("and", "so", "but", "then")]
    if texts[0] != "when" or not texts[2:] or label("auxiliaries", texts[1]):
        return piece
    return [Word("while") if word.text == "when" else word for word in piece]


def _plain(clause: Clause, alone: bool) -> Clause:
    """Undoes the roundabout ways of asking."""
    head, anchor = clause.subject, clause.anchor
    if "order" in clause.marks:
        return replace(clause, mood=Mood.QUESTION)
    if anchor and anchor.focus and not clause.focus:  # "After you left, you did what?"
        plain = replace(anchor, focus=None, asked=None, link="")
        return replace(
            clause, mood=Mood.QUESTION, focus=anchor.focus, asked=anchor.asked, anchor=plain
        )
    if clause.focus is Focus.TIME and clause.purpose and not clause.times:
        purpose = replace(clause.purpose, times=())  # "When did you go to bed on Monday?"
        return replace(clause, times=clause.purpose.times, purpose=purpose)
    if head is None or clause.verb != "be":
        return clause
    if head.relative and not clause.mentions and clause.focus in (Focus.AGENT, Focus.THEME):
        general = head.pronoun or head.described or not category(head.head)
        if general and not head.deeds:  # "Who is the man who sold it?"
            return replace(
                head.relative, mood=Mood.QUESTION, focus=clause.focus, asked=clause.asked
            )
    if head.pronoun not in ("that", "it") or clause.focus:
        return clause
    if clause.mentions and (inner := clause.mentions[0].relative):  # "That's the car you took"
        taken = (replace(clause.mentions[0], relative=None), *inner.mentions)
        return replace(inner, mood=clause.mood, marks=clause.marks, mentions=taken)
    if clause.times and not clause.mentions and clause.mood is Mood.STATEMENT and clause.present:
        return Clause(
            times=clause.times, marks=frozenset({"repair"} if alone else ())
        )  # "That's the 3rd"
    return clause


def _asked(clause: Clause, alone: bool) -> Clause:
    request = clause.mood is Mood.ASIDE or (
        clause.aux == "modal" and clause.present and not clause.focus
    )
    to_me = any(mention.pronoun == "i" for mention in clause.mentions)
    if request and to_me and clause.dated and not clause.entities:  # "Sum up Monday for us"
        return Clause(clause.text, Mood.QUESTION, focus=Focus.ACCOUNT, times=clause.times)
    if clause.mood is Mood.STATEMENT and clause.words.startswith("if "):  # it alleges nothing
        return replace(clause, mood=Mood.ASIDE)
    if not (alone and clause.text.endswith("?")):
        return clause
    if clause.mood is Mood.STATEMENT:
        return replace(clause.with_marks("tag"), mood=Mood.QUESTION)
    headless = not (clause.subject or clause.aux) and (clause.verbs or clause.topic)
    return replace(clause, mood=Mood.QUESTION) if headless else clause  # "See anyone?"


def _is_tag(clause: Clause) -> bool:
    pronoun = clause.subject is not None and bool(clause.subject.pronoun)
    short = "tag" in clause.marks or (clause.mood is Mood.QUESTION and pronoun)
    return short and not clause.focus and not clause.has_body


def _tagged_one(found: list[Clause]) -> int:
    """A tag reaches back over the fragments that trail a statement."""
    last = found[-1]
    stated = [at for at, c in enumerate(found) if c.text == last.text and c.mood is Mood.STATEMENT]
    return stated[-1] if stated and last.mood is Mood.FRAGMENT else -1


def _tagged(clause: Clause, tag: Clause) -> Clause:
    if tag.aux == "modal" and not clause.aux:  # "Take care, won't you?"
        return replace(clause, mood=Mood.ASIDE)
    if clause.mood is Mood.FRAGMENT and tag.subject and not clause.verbs:  # "A friend, is he?"
        clause = replace(clause, subject=tag.subject, verbs=tag.verbs, present=tag.present)
    asks = clause.mood is Mood.STATEMENT or (clause.mood is Mood.FRAGMENT and clause.verbs)
    return replace(clause.with_marks("tag"), mood=Mood.QUESTION if asks else clause.mood)
