"""Builds a case's events, real and prepared."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from suspect_core.case.cast import KINDS
from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import slug
from suspect_core.case.format import UNKNOWN
from suspect_core.case.model import Event
from suspect_core.case.names import Names
from suspect_core.case.particulars import Particular, with_people
from suspect_core.case.shapes import Entry, Mention
from suspect_core.case.span import Span
from suspect_core.case.times import TimeError, read_span

# For a time that cannot be read. Any time of day can follow it, so the fault is reported once.
_STAND_IN = Span(datetime(2000, 1, 1), datetime(2000, 1, 1))


@dataclass
class EventReader:
    names: Names
    findings: Findings
    ids: Entry = field(default_factory=lambda: Entry(1))  # of every event so far, with lines

    def read(self, entries: Iterable[Entry], teller: str | None, prefix: str) -> tuple[Event, ...]:
        """The events in order of time. The teller, if any, is the default subject and witness."""
        events = []
        above = None
        for number, entry in enumerate(entries, start=1):
            key = slug(entry.get("id", "")) or f"{prefix}-{number}"
            above = self._span(entry["time"], None if entry.opens_list else above)
            if not entry.left_out:
                self.ids.put(key, entry, entry.line, self.findings)
                events.append(self._event(key, above, entry, teller))
        return tuple(sorted(events, key=lambda event: event.span.begin))

    def _span(self, time: Mention, above: Span | None) -> Span:
        try:
            return read_span(time.text, above)
        except TimeError as error:
            self.findings.add(Code.BAD_TIME, time.line, str(error))
            return _STAND_IN

    def _event(self, key: str, span: Span, entry: Entry, teller: str | None) -> Event:
        subject = self._subject(entry, teller)
        agents = self.names.each(entry.get("agent", ()), *KINDS)
        witnesses = self.names.each(entry.get("witnesses", ()), "suspects")
        if teller and "witnesses" not in entry and teller not in (subject, *agents):
            witnesses = (teller,)
        return Event(
            id=key,
            action=plain_action(entry["action"]),
            span=span,
            subject=subject,
            place=self._known(entry["place"], "places"),
            agents=tuple(agent for agent in agents if agent != subject),
            themes=self.names.each(entry.get("theme", ()), *KINDS),
            manners=self.names.each(entry.get("manner", ()), *KINDS),
            reasons=tuple(map(plain_reason, entry.get("reason", ()))),
            destination=self.names.maybe(entry.get("destination"), "places"),
            witnesses=witnesses,
            particulars=tuple(map(self._particular, entry.get("particulars", ()))),
            **entry.only("incriminatory", "names", "details", "shared"),
        )

    def _particular(self, entry: Entry) -> Particular:
        if not entry["asked"] or not entry["answers"]:
            message = "A particular needs at least one way to ask for it, and one answer."
            self.findings.add(Code.MISSING_KEY, entry.line, message)
        line = entry.lines["answers"]

        def defined(key: str) -> str:
            return f"{{{self.names.one(Mention(key, line), 'suspects', 'people')}}}"

        return Particular(entry["asked"], tuple(with_people(a, defined) for a in entry["answers"]))

    def _subject(self, entry: Entry, teller: str | None) -> str | None:
        if "subject" in entry:
            return self._known(entry["subject"], *KINDS)
        if teller is None:
            message = "Add 'subject' here: with several suspects, each event says who acts."
            self.findings.add(Code.MISSING_KEY, entry.line, message)
        return teller

    def _known(self, mention: Mention, *sections: str) -> str | None:
        return None if slug(mention.text) == UNKNOWN else self.names.one(mention, *sections)


def plain_action(text: str) -> str:
    return text.removeprefix("to ").rstrip(".")


def plain_reason(text: str) -> str:
    """A reason as it stands inside a sentence, however the writer began and ended it."""
    first, _, rest = text.rstrip(".").partition(" ")
    if first.lower() == "because":
        return rest
    return f"to {rest}" if first.lower() == "to" else text.rstrip(".")
