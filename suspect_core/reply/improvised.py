"""What an actor has improvised, he says again when he is asked about it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.affect.temper import refuses
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.english.sentences import content, word_list
from suspect_core.english.thesaurus import is_noun
from suspect_core.english.verbs import known_verbs
from suspect_core.moves.move import Act, Move, Said, Source, SpeechAct
from suspect_core.moves.reading import QUESTIONS, Intent, Part, Slot
from suspect_core.moves.record import Step, Thought
from suspect_core.reader.asking import fit, point
from suspect_core.reply.steps import described, step_of
from suspect_core.state.acting import Exchange
from suspect_core.state.state import State

SAME = 0.85  # how well a question must fit the one that he improvised on
_ASKING = (QUESTIONS | {Intent.CHAT}) - {Intent.REMARK, Intent.ACCUSE}
_ON_HIS_WORDS = (
    Intent.VERIFY,
    Intent.ASSERT,
    Intent.QUOTE,
    Intent.ASK_ABOUT,
    Intent.ASK_WHAT,
    Intent.CHAT,
)


def recalled(state: State, parts: Sequence[Part]) -> tuple[State, list[Step], list[Part]]:
    """His replies to the parts that ask about such a line, and the other parts."""
    speaker, pins = state.speaker, state.seat.acting.improvised
    if not pins or refuses(speaker.temper, speaker.persona, speaker.seed):
        return state, [], list(parts)
    steps, rest = [], []
    for part in parts:
        pin = next((pin for pin in pins if _asks_for(part, pin, state)), None)
        if pin is None:
            rest.append(part)
            continue
        said = Said(pin.said, Act.ANSWER, source=Source.MADE_UP)
        step = step_of(said, Thought(state.seat.beliefs))
        steps.append(described(step, part, Move(SpeechAct.QUESTION, part.text)))
        state = state.with_seat(context=replace(state.seat.context, last_lines=(pin.said,)))
    return state, steps, rest


def _asks_for(part: Part, pin: Exchange, state: State) -> bool:
    """A question that names anything of the case, or another time, is for his story."""
    if part.intent not in _ASKING or lexicon_of(state.story.world).within(part.text):
        return False
    asked, first, said = point(part.text), point(pin.asked), point(pin.said)
    when = content(" ".join(part.said(Slot.TIME)))
    if not (when <= first | said and (when or pin.when in (None, state.seat.context.last_time))):
        return False
    own = asked - word_list("liking")
    quoted = own <= first | said and any(
        is_noun(word) and word not in known_verbs() for word in own
    )
    on_it = quoted and part.intent in _ON_HIS_WORDS
    return on_it or (bool(asked & first) and fit(part, [pin.asked]) >= SAME)
