"""The small things of an occasion, which all who were there tell alike and liars must guess."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from suspect_core.case.document import slug

_PERSON = re.compile(r"\{([^{}]+)\}")


@dataclass(frozen=True)
class Particular:
    asked: tuple[str, ...]  # ways to ask for it
    answers: tuple[str, ...]  # no two can both be true; "{ann} won" is "I won" when Ann says it


def with_people(answer: str, name: Callable[[str], str]) -> str:
    """`name` is given each id that stands in braces."""
    return _PERSON.sub(lambda found: name(slug(found[1])), answer)
