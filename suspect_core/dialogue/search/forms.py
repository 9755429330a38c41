"""What a question asks for, and how it was put."""

from __future__ import annotations

from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import wakes
from suspect_core.english.inflection import lemma
from suspect_core.english.nouns import category
from suspect_core.english.tokens import split
from suspect_core.moves.move import Form
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.model import Focus
from suspect_core.resources.wordlists import label, words

_FOCUSES = {
    Intent.ASK_WHERE: Focus.PLACE,
    Intent.ASK_WHEN: Focus.TIME,
    Intent.ASK_UNTIL: Focus.END,
    Intent.ASK_DURATION: Focus.DURATION,
    Intent.ASK_COUNT: Focus.COUNT,
    Intent.ASK_WHO: Focus.AGENT,
    Intent.ASK_DOER: Focus.SUBJECT,
    Intent.ASK_WHAT: Focus.THEME,
    Intent.ASK_WHY: Focus.REASON,
    Intent.ASK_HOW: Focus.MANNER,
    Intent.ASK_DOING: Focus.ACTION,
    Intent.ASK_AMOUNT: Focus.THEME,
    Intent.DOUBT: Focus.REASON,
    Intent.WHY_NOT: Focus.REASON,
    **dict.fromkeys((Intent.ASK_ACCOUNT, Intent.ASK_ABOUT, Intent.ASK_MORE), Focus.ACCOUNT),
}
_FORMS = {
    **dict.fromkeys((Intent.ASK_ACCOUNT, Intent.ASK_MORE, Intent.ASK_DOING), Form.OPEN),
    **dict.fromkeys((Intent.VERIFY, Intent.BAIT, Intent.STILL_STORY), Form.CLOSED),
    **dict.fromkeys((Intent.ASSERT, Intent.QUOTE, Intent.REMARK, Intent.DOUBT), Form.STATEMENT),
    Intent.ASK_CHOICE: Form.CHOICE,
}


def focus_of(question: Question) -> Focus:
    focus = _FOCUSES.get(question.intent, Focus.VERIFY)
    asked = next((label("role nouns", each.head) for each in question.having(Slot.ASKED)), "")
    if (
        not asked
        and question.sense
        and any(category(r.head) == "place" for r in question.having(Slot.ASKED))
    ):
        asked = "place"
    if question.topic is Topic.ALIBI and focus in (Focus.VERIFY, Focus.THEME, Focus.ACCOUNT):
        return focus if question.entities or question.part.said(Slot.ALONE) else Focus.PLACE
    by_what = split(question.part.text)[-1:] == ["with"] and question.verb and not question.sense
    if focus is Focus.THEME and (question.topic is Topic.ROUTE or by_what):
        return Focus.MANNER
    if focus is Focus.THEME and (asked or question.sense in ("do", "happen", "use")):
        return Focus(asked or ("manner" if question.sense == "use" else "action"))
    said = {lemma(text.lower()) for text in question.part.said(Slot.VERB)}
    ends = wakes(question) or question.sense == "leave" or said & words("verbs", "ending")
    return Focus.END if focus is Focus.TIME and ends else focus


def form_of(question: Question) -> Form:
    form = _FORMS.get(question.intent, Form.PROBING)
    asks = question.part.text.endswith("?")
    if question.intent is Intent.ACCUSE:
        return Form.CLOSED if asks else Form.STATEMENT
    if question.intent is Intent.ASK_ABOUT and question.part.auxiliary not in ("is", "was", "are"):
        return Form.OPEN
    return Form.LEADING if form is Form.STATEMENT and asks else form
