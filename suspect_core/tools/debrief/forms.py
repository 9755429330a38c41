"""Which type of question a turn's parts make. docs/training.md defines the types."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from suspect_core.english.inflection import lemma
from suspect_core.moves.reading import Intent, Part, Slot, Syntax, Tone, Topic
from suspect_core.resources.wordlists import among, words
from suspect_core.tools.debrief.label import QuestionType

_OPEN = (
    *(Intent.ASK_ACCOUNT, Intent.ASK_ABOUT, Intent.ASK_DOING, Intent.ASK_MORE),
    *(Intent.EXPLAIN, Intent.ANYTHING_ELSE),
)
_PROBING = (
    *(Intent.ASK_WHERE, Intent.ASK_WHEN, Intent.ASK_UNTIL, Intent.ASK_DURATION, Intent.ASK_COUNT),
    *(Intent.ASK_AMOUNT, Intent.ASK_WHO, Intent.ASK_DOER, Intent.ASK_WHAT, Intent.ASK_WHY),
    *(Intent.ASK_HOW, Intent.FOLLOW_UP, Intent.WHY_NOT, Intent.WHY_LIE),
)
_POLAR = (Intent.VERIFY, Intent.BAIT, Intent.STILL_STORY, Intent.HYPOTHETICAL)
_CHOICES = (Intent.ASK_CHOICE, Intent.WHICH_IS_IT)
_OPINIONS = (Intent.ASSERT, Intent.ACCUSE, Intent.DOUBT)
_PRESSING = (Intent.DEMAND, Intent.MINIMISE)
_REPORTS = (Intent.QUOTE, Intent.REMARK, Intent.CITE_EVIDENCE, Intent.COMPARE, Intent.CATCH_SLIP)
# With no phrase or topic of its own, one of these only urges him on: "Well?", "Is that clear?".
_URGING = (*_OPEN, *_POLAR, Intent.FOLLOW_UP)
_TAGS = (Intent.SUMMARY, Intent.AFFIRM, Intent.ACKNOWLEDGE)
_FORMALITIES = (Intent.READ_RIGHTS, Intent.OFFER_LAWYER, Intent.INTRODUCE, Intent.CLOSE)


def question_in(parts: Sequence[Part], admitted: bool) -> QuestionType | None:
    """A yes/no question is CLOSED here, since only the turns before can make it a follow-up."""
    parts = _with_its_tag(parts)
    forms = [(part, form) for part in parts if (form := form_of(part, admitted))]
    if is_summary(parts):
        forms = [(p, form) for p, form in forms if p.intent not in (*_OPINIONS, *_REPORTS)]
    if is_summary(parts) or any(part.intent in _FORMALITIES for part in parts):
        forms = [(p, f) for p, f in forms if not _is_check(p, parts)]
    asked = [(part, form) for part, form in forms if form is not QuestionType.STATEMENT]
    if not asked:
        return QuestionType.STATEMENT if forms else None
    if own := [form for part, form in asked if not _only_urges(part)]:
        alike = len(own) == 1 or {*own} == {QuestionType.OPEN}
        return own[0] if alike else QuestionType.MULTIPLE
    tagged = asked[0][1] is QuestionType.CLOSED and forms[0][0].intent is Intent.ASSERT
    return QuestionType.LEADING if tagged else asked[0][1]


def is_summary(parts: Sequence[Part]) -> bool:
    """It is announced, or several points are put to him for a yes."""
    parts = _with_its_tag(parts)
    points = sum(part.intent in (Intent.ASSERT, Intent.QUOTE) for part in parts)
    checked = points > 1 and parts[-1].intent in _POLAR and _only_urges(parts[-1])
    return checked or any(part.intent is Intent.SUMMARY for part in parts)


def form_of(part: Part, admitted: bool) -> QuestionType | None:
    intent, asks = part.intent, part.text.endswith("?")
    if part.topic is Topic.WARNING and not asks:
        return None
    if intent in (*_OPEN, *_PROBING):
        return _of_an_inquiry(part, admitted)
    if intent is Intent.VERIFY and _takes_the_crime_as_read(part) and not admitted:
        return QuestionType.LEADING
    if intent in _CHOICES:
        return QuestionType.CHOICE
    if intent in _PRESSING:
        tagged = asks and part.syntax is Syntax.SUGGESTIVE and intent is Intent.MINIMISE
        return QuestionType.LEADING if tagged else QuestionType.STATEMENT
    return _of_a_proposition(part, asks) if intent in (*_POLAR, *_OPINIONS, *_REPORTS) else None


def _of_an_inquiry(part: Part, admitted: bool) -> QuestionType:
    his_own = part.auxiliary == "did" and not part.said(Slot.SUBJECT)
    presumes = part.tone is Tone.ACCUSING or (his_own and part.topic is Topic.PRECAUTIONS)
    if presumes and not admitted:
        return QuestionType.LEADING
    if part.intent is Intent.EXPLAIN and part.syntax is Syntax.SUGGESTIVE:
        return QuestionType.LEADING
    names = part.intent is Intent.ASK_ABOUT and part.auxiliary in ("is", "was", "are", "were")
    if not names and (part.intent in _OPEN or _asks_what_he_witnessed(part)):
        return QuestionType.OPEN
    return QuestionType.MULTIPLE if part.syntax is Syntax.DOUBLE else QuestionType.PROBING


def _asks_what_he_witnessed(part: Part) -> bool:
    """“Tell me what you saw” wants an account, unlike “Tell me what you bought”."""
    perceived = any(among(verb.lower(), "perceived") for verb in part.said(Slot.VERB))
    narrow = part.said(Slot.ASKED, Slot.SUBJECT) or part.auxiliary == "have"
    return part.intent is Intent.ASK_WHAT and perceived and not narrow


def _takes_the_crime_as_read(part: Part) -> bool:
    """“Were you alone when you stole it?”, but not “Did you steal it when he left?”."""
    grave = {lemma(verb.lower()) for verb in part.said(Slot.ANCHOR_VERB)} & words("verbs", "grave")
    return part.tone is Tone.ACCUSING and bool(grave)


def _with_its_tag(parts: Sequence[Part]) -> Sequence[Part]:
    """“Correct?” after a single point sums nothing up, but makes a question of that point."""
    if len(parts) < 2 or sum(p.intent in (*_OPINIONS, *_REPORTS, *_PRESSING) for p in parts) != 1:
        return parts
    *before, point, tag = parts
    bare = tag.text.endswith("?") and not tag.phrases and tag.intent in _TAGS
    if not bare or (tag.auxiliary and tag.syntax is not Syntax.SUGGESTIVE):
        return parts
    if point.intent not in (Intent.ASSERT, Intent.ACCUSE, Intent.MINIMISE):
        return parts
    return [*before, replace(point, text=f"{point.text} {tag.text}", syntax=Syntax.SUGGESTIVE)]


def _of_a_proposition(part: Part, asks: bool) -> QuestionType | None:
    if part.syntax is Syntax.SUGGESTIVE or (asks and part.intent is Intent.ASSERT):
        return QuestionType.LEADING
    inverted = part.syntax is Syntax.INVERTED and (asks or part.intent is Intent.ACCUSE)
    if inverted or part.intent in _POLAR or (asks and part.intent is Intent.ACCUSE):
        return QuestionType.CLOSED
    if part.intent in _OPINIONS:
        return QuestionType.STATEMENT
    return QuestionType.PROBING if asks and part.auxiliary else None


def _only_urges(part: Part) -> bool:
    return part.intent in _URGING and not part.phrases and part.topic is Topic.NONE


def _is_check(part: Part, parts: Sequence[Part]) -> bool:
    """“Do you understand?” after the caution, or “Is that right?” after a summary."""
    last = next((a.intent for a, b in pairwise(parts) if b is part), None)
    if part.intent is Intent.EXPLAIN:  # which after evidence is meant as it is said
        return _only_urges(part) and (is_summary(parts) or last not in _REPORTS)
    if part.intent is Intent.ASK_MORE:  # he has yet to say anything that he could go on with
        return _only_urges(part) and last is Intent.READ_RIGHTS and part.text.endswith("?")
    return _only_urges(part) and part.intent in _POLAR
