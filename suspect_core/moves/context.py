"""What the last exchanges leave for the next question to refer to. Each field is a Rasa slot."""

from __future__ import annotations

from dataclasses import dataclass

from suspect_core.case.span import Span
from suspect_core.moves.reading import Part
from suspect_core.query.model import Query


@dataclass(frozen=True)
class Context:
    # Entities, the likeliest first.
    last_person: tuple[str, ...] = ()
    last_place: tuple[str, ...] = ()
    last_thing: tuple[str, ...] = ()
    last_named: tuple[str, ...] = ()  # those of the very last exchange
    last_spoken: tuple[str, ...] = ()  # those that his last reply named
    last_stranger: str = ""  # the words for someone or something outside his story
    last_time: Span | None = None
    last_events: tuple[str, ...] = ()
    last_reasons: tuple[str, ...] = ()  # if he has just said why
    last_query: Query | None = None  # None after he has asked back
    last_part: Part | None = None  # the last question, for "and on Tuesday?"
    last_denied: bool = False  # so that a bare "when?" is about nothing
    last_lines: tuple[str, ...] = ()  # prose and made-up details on the matter in hand
    recited: tuple[int, ...] = ()  # fingerprints of the prose that he has said lately
