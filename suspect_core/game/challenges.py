"""Finds in a message a challenge with another suspect's words, or with a slip of his own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.deception.ledger import Claim
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.english.inflection import stem, stems
from suspect_core.english.numbers import counted_in, with_digits
from suspect_core.english.sentences import contains, content, words
from suspect_core.game.catching import slip_meant
from suspect_core.game.clashes import Clash, clash
from suspect_core.game.comparing import has_given_way
from suspect_core.game.exhibits import item_meant, names_of
from suspect_core.moves.command import Command
from suspect_core.moves.reading import ORDERS, QUESTIONS, Intent, Part, Reading, Slot, Tone, Topic
from suspect_core.moves.record import Play
from suspect_core.reader.meaning import likeness
from suspect_core.reply.asides import betrays
from suspect_core.resources.wordlists import label
from suspect_core.resources.wordlists import words as listed
from suspect_core.state.state import State

SURE = 0.45
ALIKE = 0.45  # a challenge and a claim that share no word, in meaning
BENEFIT = 1.0  # of the doubt, in shared words: a claim that clashes is the likelier to be meant
REACH = 4  # words, from a name to "says"
_OWN = (Intent.COMPARE, Intent.CATCH_SLIP, Intent.CITE_EVIDENCE)
_NO_REPORTS = (Intent.HYPOTHETICAL, Intent.SUMMARY)  # whoever "sees" or "says" in them
_STATING = (Intent.ASSERT, Intent.QUOTE, Intent.REMARK, Intent.ACCUSE)
_REPORTING = (*_STATING, Intent.ASK_WHY, Intent.ASK_HOW)  # of the questions


def challenge_in(reading: Reading, state: State) -> Command | None:
    """It takes the whole message, since "You said tea. She says gin. Well?" is one move."""
    sure = [part for part in map(_by_number, reading.parts) if part.confidence >= SURE]
    if any(part.intent in ORDERS and part.intent not in _OWN for part in sure):
        return None
    if _catches(reading, sure, state):
        return Command(Play.CATCH, reading=reading)
    compared = [part for part in sure if part.intent is Intent.COMPARE]
    if not compared and any(part.intent in _NO_REPORTS for part in sure):
        return None
    target = _numbered(compared[0], state) if compared else None
    target = _reported(reading, compared, state) if target is None else target
    return None if target is None else Command(Play.COMPARE, target, reading)


def _by_number(part: Part) -> Part:
    """To take “compare 3 and 7” for two checks would spend them."""
    numbered = words(part.text)[:1] == ["compare"] and counted_in(" ".join(words(part.text)))
    return replace(part, intent=Intent.COMPARE, confidence=1.0) if numbered else part


def _catches(reading: Reading, sure: Sequence[Part], state: State) -> bool:
    """However it was read, to ask how he knows the very thing is to have noticed the slip."""
    item = slip_meant(state, reading.text)
    if any(part.intent is Intent.CATCH_SLIP for part in sure):
        chatty = any(suspect.asides for suspect in state.case.suspects)
        return item is not None or (chatty and not _asks_more(reading))
    if item is None or item.slip is None or item.id in state.shown_to(state.suspect):
        return False
    last = state.last_turn
    just_now = last is not None and any(step.slipped == item.id for step in last.steps)
    knowing = not stems(reading.text).isdisjoint(listed("challenges", "of knowing"))
    if betrays(item.slip, reading.text):
        return knowing or just_now
    how = (p for p in sure if p.topic is Topic.INFORMANT or p.intent is Intent.ASK_HOW)
    return just_now and any("know" in stems(p.text) and p.topic is not Topic.NEWS for p in how)


def _numbered(part: Part, state: State) -> str | None:
    """“Compare 3 and 7”, “claim 3 and item 1”, or “claim 3 and the knife”."""
    said = with_digits(words(part.text))
    if said[:1] != ["compare"] and (_speakers(part, state) or not part.said(Slot.NUMBER)):
        return None
    keys = []
    for before, word in zip(("", *said), said, strict=False):
        for number in counted_in(word):
            held = state.inquiry.held[number - 1 : number] or ("0",)
            keys.append(held[0] if before in listed("grammar", "any item") else str(number))
    if len(keys) == 1 and (item := item_meant(part, names_of(part)[0], state.held, state.file)):
        keys.append(item.id)
    return " ".join(keys) if keys or not _named(part.text, state) else None


def _reported(reading: Reading, compared: Sequence[Part], state: State) -> str | None:
    """The id of the claim that he is faced with, or of a suspect who has made none such."""
    speakers = [key for part in reading.parts for key in _speakers(part, state)]
    speakers = [key for key in speakers if key in _named(reading.text, state)] or speakers
    gave_up = any(contains(reading.text, each) for each in listed("challenges", "of giving up"))
    speakers = speakers or (_named(reading.text, state) if compared or gave_up else [])
    claims = [c for c in state.ledger.claims[::-1] if c.suspect in speakers and not c.tacit]
    found = {claim: clash(state, state.suspect, claim) for claim in claims if not claim.retracted}
    meant = _claim_meant(reading, found, state)
    if meant and found[meant]:
        return None if _is_an_item(meant, state) else meant.id
    if meant and meant.version:
        return meant.id
    shown = state.shown_to(state.suspect)
    cites = any(item.told_by in speakers and item.id not in shown for item in state.held)
    owned = gave_up or not stems(reading.text).isdisjoint(listed("challenges", "of confessing"))
    news = owned and any(has_given_way(state, key) for key in speakers)
    asks = _asks_more(reading) or (news and any(p.text.endswith("?") for p in reading.parts[1:]))
    if cites or asks or not (speakers and (compared or (meant and meant.fact))):
        return None
    return meant.id if meant else speakers[0]


def _claim_meant(reading: Reading, found: dict[Claim, Clash | None], state: State) -> Claim | None:
    parts = [p for p in reading.parts if _speakers(p, state) or not _is_a_question(p)]
    text = " ".join(part.text for part in parts)
    names = " ".join(map(state.file.name, state.seats))
    idle = listed("challenges", "reporting") | listed("challenges", "of a clash") | content(names)
    said = content(text) - idle
    accuses = any(part.tone is Tone.ACCUSING for part in parts)
    broken = listed("challenges", "of being apart") | listed("challenges", "of giving up")
    apart = any(contains(text, each) for each in broken)
    scores = {}
    for claim, against in found.items():
        texts, marks = _wordings(claim, against)
        shared, like = len(said & marks), max(likeness(text, texts))
        if against is None:
            score = shared + like if shared or (said and like >= ALIKE) else 0
        elif shared or not said or (apart and _is_plain(against, state)):
            score = shared + like + BENEFIT + 0.2 * (against.breaks + _is_plain(against, state))
        else:
            score = (
                like + ALIKE if like >= ALIKE or (_is_plain(against, state) and not accuses) else 0
            )
        scores[claim] = score
    return max(filter(scores.get, scores), key=scores.__getitem__, default=None)


def _wordings(claim: Claim, against: Clash | None) -> tuple[list[str], frozenset[str]]:
    """The sentences and the words by which a player may point to a claim, or to its clash."""
    texts = [claim.text]
    if against and against.own:
        texts += [against.own.text, *([claim.version.asked] if claim.version else ())]
    of_alibi = listed("challenges", "of an alibi") if against and not claim.fact else ()
    return texts, content(" ".join(texts)).union(of_alibi)


def _is_plain(against: Clash, state: State) -> bool:
    """Whether it needs no naming: he has only just said his side, or it is his whole alibi."""
    fresh = against.own is not None and against.own.id in state.seat.latest_claims
    return fresh or (bool(against.false) and against.theirs.version is None)


def _speakers(part: Part, state: State) -> list[str]:
    """The other suspects whose words it reports."""
    reports = part.intent not in QUESTIONS or part.intent in _REPORTING
    return [
        key
        for near in _before_says(words(part.text))
        # "What did she say?" asks, and reports nothing.
        if reports or not any(label("auxiliaries", word) for word in near)
        for key in _meant_by(near, state)
    ]


def _before_says(said: Sequence[str]) -> Iterator[list[str]]:
    for at, word in enumerate(said):
        if word == "according":
            yield list(said[at : at + REACH])
        elif stem(word) in listed("challenges", "reporting"):
            near = list(said[max(0, at - REACH) : at])
            own = [n for n, each in enumerate(near) if each.startswith("you") or each == "i"]
            yield near[own[-1] + 1 :] if own else near


def _meant_by(near: Sequence[str], state: State) -> list[str]:
    if named := _named(" ".join(near), state):
        return named
    pronouns = {label("pronouns", word.partition("'")[0]) for word in near}
    genders = {"male" if each == "he" else "female" for each in pronouns & {"he", "she"}}
    others = (state.case.entities[key] for key in state.seats if key != state.suspect)
    return [each.id for each in others if each.gender and each.gender.value in genders]


def _named(text: str, state: State) -> list[str]:
    within, entities = lexicon_of(state.story.world).within(text), state.case.entities
    others = (entities[key] for key in state.seats if key != state.suspect)
    return [e.id for e in others if e.id in within or any(contains(text, s) for s in e.synonyms)]


def _asks_more(reading: Reading) -> bool:
    """“She says you played. Who won?” is a question, with a remark before it."""
    return any(map(_is_a_question, reading.parts))


def _is_a_question(part: Part) -> bool:
    """One with a point of its own, unlike "Is that right?" and "Who is lying?"."""
    reports = part.intent in _REPORTING and (part.intent in _STATING or part.said(Slot.SUBJECT))
    idle = listed("challenges", "reporting") | listed("challenges", "of a clash")
    own = content(" ".join(part.said(Slot.VERB, Slot.ASKED))) - idle
    return part.intent in QUESTIONS and not reports and bool(own or part.said(Slot.VERB) == ["see"])


def _is_an_item(claim: Claim, state: State) -> bool:
    """A statement that has become evidence is shown as that, which may prove more."""
    event, shown = claim.telling and claim.telling.event.id, state.shown_to(state.suspect)
    items = (i for i in state.held if i.told_by == claim.suspect and i.id not in shown)
    return any(proof.event == event for item in items for proof in item.establishes if event)
