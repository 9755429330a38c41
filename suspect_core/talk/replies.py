"""What he says to small talk, and when he has not understood."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from suspect_core.affect.speaker import Line, Speaker
from suspect_core.case.talk import PLACEHOLDER, SUGGESTION, Gesture, TalkNode
from suspect_core.case.world import World
from suspect_core.moves.move import Act, Said
from suspect_core.talk.graph import LAWYER_GRANTED, LAWYER_REQUEST, shipped_nodes
from suspect_core.talk.placeholders import STAND_INS, filled, masked
from suspect_core.talk.suggestions import Suggestion, suggestions
from suspect_core.talk.thread import Thread

LOST_EVERY = 3  # fallbacks in a row


def reply(node: TalkNode, heard: str, world: World, speaker: Speaker) -> tuple[Said, Thread]:
    if node.gesture is Gesture.LAWYER and speaker.temper.advised and node.id in shipped_nodes():
        node = shipped_nodes()[LAWYER_GRANTED]  # he does not decline what he has asked for
    _, entities = masked(heard, world)
    suggestion = _suggestion(world, speaker)
    values = STAND_INS | {kind: entity.speech for kind, entity in entities.items()}
    values[SUGGESTION] = suggestion.phrase
    voiced = _by_wording(_voiced(node, speaker), values)
    written = _by_wording(node.replies, values)
    text = speaker.pick(list(voiced or written))
    used = PLACEHOLDER.findall((written | voiced)[text])
    named = tuple(entities[kind].id for kind in used if kind in entities)
    offer = suggestion.question if SUGGESTION in used else None
    asks = speaker.temper.just_asked_for_lawyer  # the request ends his reply, so "yes" answers it
    thread = Thread(LAWYER_REQUEST) if asks else Thread(node.id, offer)
    return Said(text, Act.SOCIAL, named=named), thread


def fallback(world: World, speaker: Speaker, thread: Thread) -> tuple[Said, Thread]:
    """Owns up to not following, and offers something that he can be asked."""
    lines, misses = speaker.wordings.lines, thread.misses + 1
    puzzled = speaker.line(Line.UNCLEAR if misses % LOST_EVERY else Line.LOST)
    suggestion = _suggestion(world, speaker)
    wording = lines[Line.OFFER][speaker.temper.turn % len(lines[Line.OFFER])]
    offer = filled(wording, {SUGGESTION: suggestion.phrase})
    return Said(f"{puzzled} {offer}", Act.FALLBACK), Thread(None, suggestion.question, misses)


def _suggestion(world: World, speaker: Speaker) -> Suggestion:
    """They come round in turn."""
    options = suggestions(world)
    return options[speaker.temper.turn % len(options)]


def _voiced(node: TalkNode, speaker: Speaker) -> Sequence[str]:
    """His voice's own replies, unless the case's writer has given him some."""
    original = shipped_nodes().get(node.id)
    if original is None or original.replies != node.replies:
        return ()
    keys = [f"{node.id}.{speaker.tone.value}", node.id]
    if speaker.temper.confessed:
        keys.insert(0, f"{node.id}.confessed")
    if node.after is None:
        keys.append(f"any {node.gesture.value}")
    replies = speaker.wordings.replies
    return next((replies[key] for key in keys if key in replies), ())


def _by_wording(templates: Sequence[str], values: Mapping[str, str]) -> dict[str, str]:
    return {_capitalised(filled(template, values)): template for template in templates}


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
