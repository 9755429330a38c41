"""Finds what a name in a case file refers to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from suspect_core.case.diagnostics import Code, Findings, suggestion
from suspect_core.case.document import slug
from suspect_core.case.shapes import Mention

_MOST_SUGGESTIONS = 100  # each searches every name, which a file full of faults would make slow


class Names:
    """Ids, each with the section of the file that defines it."""

    def __init__(self, sections: Mapping[str, str], findings: Findings) -> None:
        self._sections = sections
        self._findings = findings
        self._aliases: dict[str, str] = {}

    def allow(self, spoken: Mapping[str, str]) -> None:
        """Lets a spoken name stand for its id, unless two share it."""
        uses = Counter(map(slug, spoken.values()))
        self._aliases = {slug(name): key for key, name in spoken.items() if uses[slug(name)] == 1}

    def one(self, mention: Mention, *sections: str) -> str:
        """The id, which must be defined in one of the sections."""
        key = slug(mention.text)
        if key not in self._sections:
            key = self._aliases.get(key, key)
        if key not in self._sections:
            fix = f"Define it under {_either(sections)}."
            if len(self._findings.diagnostics) < _MOST_SUGGESTIONS:
                fix = suggestion(key, (k for k, s in self._sections.items() if s in sections), fix)
            message = f"'{mention.text}' is not defined. {fix}"
            self._findings.add(Code.UNKNOWN_NAME, mention.line, message)
        elif self._sections[key] not in sections:
            found, wanted = self._sections[key], _either(sections)
            message = f"'{key}' is under '{found}'. Name one from {wanted}."
            self._findings.add(Code.WRONG_KIND, mention.line, message)
        return key

    def maybe(self, mention: Mention | None, *sections: str) -> str | None:
        return self.one(mention, *sections) if mention else None

    def each(self, mentions: Iterable[Mention], *sections: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.one(mention, *sections) for mention in mentions))


def _either(sections: Sequence[str]) -> str:
    *others, last = (f"'{section}'" for section in sections)
    return f"{', '.join(others)} or {last}" if others else last
