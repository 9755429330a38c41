"""Finds the held items that a part puts to him, by name or in the player's own words."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.english.numbers import counted_in
from suspect_core.english.sentences import content
from suspect_core.english.tokens import split
from suspect_core.game.exhibits import item_meant, names_of
from suspect_core.moves.reading import Intent, Part, Slot
from suspect_core.reply.ground import heard_in
from suspect_core.resources.wordlists import words
from suspect_core.speech.narration import item_name
from suspect_core.state.state import State

MOST_ITEMS = 6  # named in one part
ITEM_WORDS = 3  # that a bare statement must share with an item to show it
OWN_WORDS = 2  # or else these, if the player can have had them from nowhere else
NOT_HELD = ""  # the id of no item
PATTER = (Intent.ASSERT, Intent.QUOTE, Intent.REMARK, Intent.ACCUSE)
_ASKING_WHY = (Intent.ASK_WHY, Intent.EXPLAIN)
_PRESUMING = (*_ASKING_WHY, Intent.ASSERT, Intent.REMARK, Intent.FOLLOW_UP, Intent.MINIMISE)


def as_cited(part: Part, state: State) -> Part:
    """“What about this receipt?” shows it, if it is held."""
    cited = replace(part, intent=Intent.CITE_EVIDENCE, confidence=1.0)
    names_proof = part.intent in PATTER and part.said(Slot.EVIDENCE)
    if (names_proof or _reports_an_item(part, state)) and items_in(cited, state):
        return cited
    pointed = [p for p in part.phrases if p.text.lower().startswith(("this ", "these "))]
    if part.intent in (Intent.FOLLOW_UP, Intent.ASK_ABOUT) and pointed:
        cited = replace(cited, phrases=(replace(pointed[0], slot=Slot.EVIDENCE),))
        return cited if items_in(cited, state) else part
    return cited if _gives_one_away(cited, part.intent, state) else part


def items_in(part: Part, state: State) -> list[str]:
    held = state.held
    numbers = counted_in(" ".join(part.said(Slot.NUMBER)))
    if numbers and (part.intent is not Intent.CITE_EVIDENCE or len(part.phrases) == 1):
        return [held[n - 1].id if 0 < n <= len(held) else NOT_HELD for n in numbers]
    found = []
    for name in names_of(part)[:MOST_ITEMS]:
        pointing = bool(name) and not content(name) - words("grammar", "newest")
        if pointing and len(part.phrases) == 1:  # "Show it."
            found += [item.id for item in held[-1:]]
        elif item := item_meant(part, "" if pointing else name, held, state.file):
            found.append(item.id)
    return found


def _reports_an_item(part: Part, state: State) -> bool:
    """A statement about something other than him, in the very words of an item not yet shown."""
    subjects = {text.lower() for text in part.said(Slot.SUBJECT)} - {"you"}
    pointing = part.intent in (Intent.REMARK, Intent.DOUBT) and "you" not in split(part.text)
    if not (pointing or (subjects and part.intent in (Intent.REMARK, Intent.ASSERT, Intent.QUOTE))):
        return False
    shown, said = state.shown_to(state.suspect), content(part.text)
    fresh = (item for item in state.held if item.id not in shown)
    return any(len(said & content(item.text)) >= ITEM_WORDS for item in fresh)


def _gives_one_away(part: Part, intent: Intent, state: State) -> bool:
    """It takes for granted what only an item has told. To ask whether it is so gives nothing."""
    shown = state.shown_to(state.suspect)
    fresh = [item for item in state.held if item.id not in shown]
    asks = part.text.endswith("?") and intent not in _ASKING_WHY
    if not fresh or intent not in _PRESUMING or asks or state.story.proven.clean:
        return False
    told = (claim.text for claim in state.ledger.claims if claim.suspect == state.suspect)
    names = (" ".join((each.speech, *each.synonyms)) for each in state.case.entities.values())
    known = " ".join((heard_in(state), *told, *names, *words("grammar", "weekdays")))
    new = content(part.text) - content(known)
    alike = {i.id for i in fresh if len(new & content(f"{item_name(i)} {i.text}")) >= OWN_WORDS}
    return bool(alike) and not alike.isdisjoint(items_in(part, state))
