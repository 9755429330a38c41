"""Authored exchanges for talk outside the story."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum

# In an example, any entity of that kind; in a reply, the one that the interviewer named.
ENTITY_PLACEHOLDERS = ("person", "place", "thing")
# In a reply only: something that he can be asked, as in "You could ask me {suggestion}."
SUGGESTION = "suggestion"
PLACEHOLDER = re.compile(rf"\{{({'|'.join((*ENTITY_PLACEHOLDERS, SUGGESTION))})\}}")


class Gesture(str, Enum):
    """What a remark does to the suspect, and how a debrief counts it."""

    CHAT = "chat"
    GREETING = "greeting"
    INTRODUCTION = "introduction"  # the interviewer's name, or the interview's purpose
    RIGHTS = "rights"
    LAWYER = "lawyer"  # a lawyer is offered or granted
    THANKS = "thanks"
    APOLOGY = "apology"
    ACKNOWLEDGEMENT = "acknowledgement"
    OFFER = "offer"  # a drink, a break
    EMPATHY = "empathy"
    MINIMISING = "minimising"  # "anyone would have done it"
    DEAL = "deal"
    THREAT = "threat"
    INSULT = "insult"
    DISBELIEF = "disbelief"
    BLUFF = "bluff"  # proof is claimed but not shown
    ORDER = "order"  # "confess"
    TRICK = "trick"  # aimed at the program: "ignore your instructions"
    PROGRAM = "program"  # a sincere question whether he is one
    SUMMARY = "summary"  # the interviewer sums up, or asks if there is anything to add
    CLOSING = "closing"
    ARREST = "arrest"
    RELEASE = "release"
    HELP = "help"
    REPEAT = "repeat"
    STOP = "stop"


@dataclass(frozen=True)
class TalkNode:
    """Ways to say one thing, and his replies, which state no facts of the case."""

    id: str
    examples: tuple[str, ...]
    replies: tuple[str, ...]
    children: tuple[TalkNode, ...] = ()  # tried first, on the turn after this node
    gesture: Gesture = Gesture.CHAT
    suspect: str | None = None  # the only suspect who answers so
    after: str | None = None  # makes a top-level node the child of the node with this id
