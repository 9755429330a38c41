"""Slack's message format, in both directions."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from slack_sdk.models.blocks import ActionsBlock, ButtonElement, PlainTextObject, SectionBlock

from suspect_app.channels.case_choice import slash, start_move
from suspect_app.channels.wording import wording
from suspect_core.case.model import Case

Message = dict[str, Any]  # arguments of chat.postMessage

_MARKUP = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_ENTITY = re.compile(r"&(?:amp|lt|gt);")
_EMOJI = re.compile(r"(?<!\d):[a-z\d_+'-]+:(?!\d)|(?<=\d):[a-z+-][a-z\d_+'-]*:")  # but no 4:15:30
_EMPHASIS = re.compile(r"(?<![^\W_])([*_`]+)(?=\S)(.+?)(?<=\S)\1(?![^\W_])")
_SAY = wording("slack")


def decoded(text: str) -> str:
    """What the user typed, without mentions, emoji or emphasis, and with links as shown."""
    bare = _MARKUP.sub(_shown, text)
    typed = _ENTITY.sub(lambda entity: html.unescape(entity[0]), bare)
    if not typed.lstrip(",: ").startswith("/"):  # the ids and labels of a move are not prose
        typed = _EMPHASIS.sub(r"\2", _EMOJI.sub(" ", typed))
    # "@suspect, where..." leaves a comma behind.
    return " ".join(typed.split()).lstrip(",: ")


def _shown(markup: re.Match[str]) -> str:
    target, label = markup.groups()
    return " " if target.startswith(("@", "!")) else label or target


def reply(text: str, evidence: Sequence[Mapping[str, str]], game: int) -> list[Message]:
    """The buttons name their game, since they stay in the channel when another has begun."""
    buttons = {
        slash("present_evidence", evidence=item["id"], game=game): item.get("name") or item["text"]
        for item in evidence
    }
    return [
        *map(_plain, _pieces(text, SectionBlock.text_max_length)),
        *_menus(_SAY["show"], buttons),
    ]


def case_menu(cases: Sequence[Case]) -> list[Message]:
    buttons = {start_move(case.id): case.title for case in cases}
    return _menus(_SAY["choose"], buttons) or [_plain(_SAY["no cases"])]


def sent_privately() -> Message:
    return _plain(_SAY["sent privately"])


def _plain(escaped: str) -> Message:
    return {"text": escaped, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}


def _menus(caption: str, labels: Mapping[str, str]) -> list[Message]:
    buttons = [
        ButtonElement(text=_label(label), value=move, action_id=f"move-{place}")
        for place, (move, label) in enumerate(labels.items())
    ]
    heading = SectionBlock(text=PlainTextObject(text=caption))
    most = ActionsBlock.elements_max_length
    rows = [ActionsBlock(elements=buttons[at : at + most]) for at in range(0, len(buttons), most)]
    return [{**_plain(caption), "blocks": [heading.to_dict(), row.to_dict()]} for row in rows]


def _label(text: str) -> PlainTextObject:
    first, *rest = _pieces(text, ButtonElement.text_max_length - 1)
    return PlainTextObject(text=f"{first}…" if rest else first, emoji=False)


def _pieces(text: str, limit: int) -> Iterator[str]:
    """The text, escaped, in pieces of at most `limit` that end between words where they can."""
    escaped = html.escape(text, quote=False).strip()
    while len(escaped) > limit:
        cut = max(escaped.rfind(space, 0, limit + 1) for space in " \n")
        if cut <= 0:
            ampersand = escaped.rfind("&", limit - len("&amp"), limit)
            cut = ampersand if ampersand > 0 else limit
        yield escaped[:cut].rstrip()
        escaped = escaped[cut:].lstrip()
    yield escaped
