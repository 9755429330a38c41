"""Recognises the words that are about a player's games, and not said to the suspect."""

from __future__ import annotations

import re

_LEAD = (
    r"(?:(?:please|ok|okay|now|let's|lets|(?:can|could|may) (?:i|we|you)|i(?: want|'d like) to) )*"
)
_GAME = r"(?:game|case|interview)"
_RECORDING = r"(?:tape|recording|video|footage|cctv|clip|call|message|voicemail|fool|victim)"
_PATTERNS = {
    "debrief": r"(?!.*\b(?:were|was|did|had)\b).*\bdebrief(?:ing)?\b.*|how did i do",
    "list_games": r"(?:(?:list|show|see|what are)(?: me)? )?(?:all )?"
    rf"(?:my {_GAME}s|(?:the )?games)",
    "resume_game": rf"resume(?: \S+){{0,4}}|(?:continue|(?:go )?back to) (?:my|the) last {_GAME}"
    r"|(?:continue|(?:go )?back to) game \S+",
    "new_case": rf"(?:(?:start|begin|play|open) )?(?:(?:a )?new|another) {_GAME}(?: \S+){{0,4}}"
    rf"|start (?:over|afresh|a {_GAME})|restart|play again|(?:start|open) the(?: \S+){{1,3}} case"
    rf"|play (?!.*\b{_RECORDING})(?:the(?: \S+){{1,4}}|\S+)",
}


def request_in(text: str) -> str | None:
    """`new_case`, `list_games`, `resume_game`, `debrief`, or None for words to the suspect."""
    words = " ".join(re.findall(r"[\w'-]+", text.casefold().replace("’", "'")))
    for name, pattern in _PATTERNS.items():
        if re.fullmatch(rf"{_LEAD}(?:{pattern})(?: please)?", words):
            return name
    return None
