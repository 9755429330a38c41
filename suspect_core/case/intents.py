"""A deed that is admitted, and a state of mind that may be a lie.

What the doer says of it becomes a fact about them. If that is a lie, the deed is a secret, and its
cover is the same deed done innocently.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.model import Event, Fact, Proof, Role
from suspect_core.case.shapes import Entry

INTENT = "intent"  # among the parts that an item shows


def topic_of(key: str) -> str:
    """Of the fact that tells the intent of an event or a series."""
    return f"{INTENT} in {key.replace('-', ' ')}"


@dataclass(frozen=True)
class Intents:
    events: Sequence[Event]  # with the reasons that are given openly
    entries: Mapping[str, Entry]  # of the events, by id
    findings: Findings

    def written(self, event: Event) -> Entry:
        """Empty if the event has no intent."""
        entry: Entry = self.entries[event.series or event.id].get(INTENT, Entry(1))
        return entry

    def facts(self, suspect: str) -> Iterator[tuple[str, Fact, int]]:
        """Each with its topic and its line."""
        for event in (e for e in self.events if e.intent and e.subject == suspect):
            entry = self.written(event)
            yield event.intent, Fact(entry["truth"], entry.get("cover")), entry.line

    def covers(self, suspect: str) -> Iterator[Event]:
        """Each keeps the deed's id, so that it is told just as an innocent doer tells it."""
        lied_about = (e for e in self.events if e.subject == suspect and "cover" in self.written(e))
        return (replace(event, incriminatory=0) for event in lied_about)

    def proofs(self, deeds: Sequence[Event], line: int) -> list[Proof]:
        """To show the intent is to show the whole deed."""
        if not all(deed.intent for deed in deeds):
            message = f"'{deeds[0].id}' has no intent to show. Add one, or take it out of 'shows'."
            self.findings.add(Code.MISSING_KEY, line, message)
        facts = [Proof(entity=deed.subject, topic=deed.intent) for deed in deeds[:1]]
        return [*(Proof(deed.id, tuple(Role)) for deed in deeds), *facts]

    def check(self, suspects: Collection[str]) -> None:
        for event in (event for event in self.events if event.intent):
            entry = self.written(event)
            guilty = event.incriminatory or len(entry) > 1
            if event.subject not in suspects:
                message = "Only a suspect's deed has an 'intent'. Change 'subject', or remove it."
                self.findings.add(Code.WRONG_KIND, entry.line, message)
            elif guilty and not (event.incriminatory and "cover" in entry):
                message = (
                    "A guilty 'intent' needs a 'cover', and its event an 'incriminatory' score. An "
                    "innocent one has only its 'truth'."
                )
                self.findings.add(Code.MISSING_KEY, entry.line, message)
