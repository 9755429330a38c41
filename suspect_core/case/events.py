"""Builds a case's events, real and prepared."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import islice

from suspect_core.case.amounts import Amount, read_amount
from suspect_core.case.cast import KINDS
from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import MAX_DEPTH, slug
from suspect_core.case.format import MAX_ITEMS, UNKNOWN
from suspect_core.case.intents import topic_of
from suspect_core.case.model import Entity, Event, Mistake, Role
from suspect_core.case.names import Names
from suspect_core.case.particulars import Particular, with_people
from suspect_core.case.series import giving_way, later_spans
from suspect_core.case.shapes import Entry, Mention
from suspect_core.case.span import Span
from suspect_core.case.times import TimeError, read_day, read_span

# For a time that cannot be read. Any time of day can follow it, so the fault is reported once.
_STAND_IN = Span(datetime(2000, 1, 1), datetime(2000, 1, 1))


@dataclass
class EventReader:
    names: Names
    findings: Findings
    entities: Mapping[str, Entity]
    interview: datetime | None  # if the file states it
    ids: Entry = field(default_factory=lambda: Entry(1))  # of every event so far, with lines

    def read(self, entries: Iterable[Entry], teller: str | None, prefix: str) -> tuple[Event, ...]:
        """The events in order of time. The teller, if any, is the default subject and witness."""
        events = []
        above = None
        for number, entry in enumerate(entries, start=1):
            key = slug(entry.get("id", "")) or f"{prefix}-{number}"
            above = self.span(entry["time"], None if entry.opens_list else above)
            if not entry.left_out:
                self.ids.put(key, entry, entry.line, self.findings)
                events += self._series(self._event(key, above, entry, teller), entry)
        cut = list(giving_way(events, self._apart))
        for piece in (event for event in cut if event.id not in self.ids):
            self.ids.put(
                piece.id, self.ids[piece.series], self.ids[piece.series].line, self.findings
            )
        return tuple(sorted(cut, key=lambda event: event.span.begin))

    def mistake(self, real: Event, entry: Entry) -> Mistake:
        told = replace(
            real,
            action=plain_action(entry.get("action", real.action)),
            span=self.span(entry["time"], real.span) if "time" in entry else real.span,
            subject=self._known(entry["subject"], *KINDS) if "subject" in entry else real.subject,
            place=self._known(entry["place"], "places") if "place" in entry else real.place,
            agents=self.names.each(entry.get("agent", ()), *KINDS) or real.agents,
            themes=self.names.each(entry.get("theme", ()), *KINDS) or real.themes,
            manners=self.names.each(entry.get("manner", ()), *KINDS) or real.manners,
            reasons=(),
            details="",
        )
        return Mistake(told, tuple(role for role in Role if role.value in entry))

    def span(self, time: Mention, above: Span | None) -> Span:
        try:
            return read_span(time.text, above)
        except TimeError as error:
            self.findings.add(Code.BAD_TIME, time.line, str(error))
            return _STAND_IN

    def _series(self, first: Event, entry: Entry) -> list[Event]:
        for key in entry.keys() & {"until", "except"} if "repeats" not in entry else ():
            message = f"'{key}' is for a habit. Add 'repeats', or remove it."
            self.findings.add(Code.MISSING_KEY, entry.lines[key], message)
        if "repeats" in entry and "again" in entry:
            message = "Give either 'repeats' or 'again'. Write an extra occasion as an event."
            raise self.findings.fatal(Code.BAD_VALUE, entry.lines["again"], message)
        if not (entry.get("repeats") or entry.get("again")):
            return [first]
        first = replace(first, series=first.id, repeats=entry.get("repeats"))
        return [first, *self._habit(first, entry), *self._again(first, entry)]

    def _habit(self, first: Event, entry: Entry) -> Iterator[Event]:
        if first.repeats is None or first.span is _STAND_IN:
            return
        line, until = entry.lines["repeats"], self.interview and self.interview - first.span.length
        if "until" in entry:
            last = self._day(entry["until"], first.span.begin.date())
            until = datetime.combine(last + timedelta(days=1), time())
        if until is None:
            message = "Say when this habit ends: add 'until' here, or 'interview' at the top."
            raise self.findings.fatal(Code.MISSING_KEY, line, message)
        skipped = {self._day(day, first.span.begin.date()) for day in entry.get("except", ())}
        room = max(0, MAX_ITEMS - len(self.ids))
        spans = list(islice(later_spans(first.span, first.repeats, until, skipped), room + 1))
        if len(spans) > room:
            message = f"This habit makes more than {MAX_ITEMS:,} events in all. End it sooner."
            raise self.findings.fatal(Code.OVER_LIMIT, line, message)
        if not spans or spans[0].overlaps(first.span):
            fault = "lasts until it comes round. Shorten it" if spans else "never comes round again"
            fix = "." if spans else ". Give it an earlier 'time' or a later 'until'."
            self.findings.add(Code.BAD_TIME, line, f"This habit {fault}{fix}")
        for number, span in enumerate(spans, start=2):
            self.ids.put(f"{first.id}~{number}", entry, entry.line, self.findings)
            yield replace(first, id=f"{first.id}~{number}", span=span)

    def _again(self, first: Event, entry: Entry) -> Iterator[Event]:
        span = first.span
        for number, each in enumerate(entry.get("again", ()), start=2):
            key, span = (
                slug(each.get("id", "")) or f"{first.id}~{number}",
                self.span(each["time"], span),
            )
            self.ids.put(key, each, each.line, self.findings)
            themes = self.names.each(each.get("theme", ()), *KINDS) or first.themes
            amount = self._amount(each) or first.amount
            yield replace(
                first, id=key, span=span, themes=themes, amount=amount, **each.only("details")
            )

    def _apart(self, one: Event, other: Event) -> bool:
        inside = self._within(one.place, other.place) or self._within(other.place, one.place)
        return bool(other.destination) or not inside

    def _within(self, place: str | None, outer: str | None) -> bool:
        for _ in range(MAX_DEPTH):
            if place == outer or place is None or place not in self.entities:
                break
            place = self.entities[place].parent
        return place == outer

    def _day(self, day: Mention, near: date) -> date:
        try:
            return read_day(day.text, near)
        except TimeError as error:
            raise self.findings.fatal(Code.BAD_TIME, day.line, str(error)) from None

    def _amount(self, entry: Entry) -> Amount | None:
        written = entry.get("amount")
        amount = read_amount(written.text) if written else None
        if written and amount is None:
            message = (
                f"Cannot read '{written.text}' as an amount. Write a figure and its unit, like "
                "8,900 pounds or $12.50. Between { and }, put quotes around it."
            )
            self.findings.add(Code.BAD_VALUE, written.line, message)
        return amount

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
            amount=self._amount(entry),
            intent=topic_of(key) if "intent" in entry else "",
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
