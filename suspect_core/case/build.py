"""Builds a Case from a document whose keys and values have the right shapes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from suspect_core.case.cast import (
    KINDS,
    belongings,
    read_cast,
    read_facts,
    read_persona,
    refuse_cycles,
)
from suspect_core.case.diagnostics import Code, Diagnostic, Findings, suggestion
from suspect_core.case.document import slug
from suspect_core.case.events import EventReader, plain_action, plain_reason
from suspect_core.case.intents import INTENT, Intents
from suspect_core.case.model import (
    Briefing,
    Case,
    Confession,
    Event,
    Evidence,
    Excuse,
    Exit,
    Fact,
    Mistake,
    Proof,
    Route,
    Slip,
    Solution,
    Suspect,
)
from suspect_core.case.names import Names
from suspect_core.case.series import occasions_of
from suspect_core.case.shapes import Entry, Mention
from suspect_core.case.talk import TalkNode
from suspect_core.case.times import TimeError, read_moment
from suspect_core.case.witnesses import check_mistake, refuse_secrets
from suspect_core.case.world import as_own

_INTERVIEW_HOUR = time(10)


@dataclass(frozen=True)
class Source:
    """A case, and where in its file each part is written."""

    case: Case
    file: str
    # By sort ("entity", "event", "evidence", "motive", "talk", or "case" for top keys), then id.
    # An event's "details", "reason" and "names" are sorts too, and so is "fact", whose ids are
    # "suspect/entity/topic", without a suspect for a fact that all share. An "excuse" is
    # "suspect/number", from 0, and a "persona" and "asides" have their suspect's id.
    lines: Mapping[str, Mapping[str, int]]
    warnings: tuple[Diagnostic, ...]
    others: tuple[Source, ...] = ()  # of the case's `others`


def last_day(events: Iterable[Event]) -> date:
    # A span that ends at midnight holds nothing of the day that then begins.
    second = timedelta(seconds=1)
    return max(max(e.span.begin, e.span.end - second) for e in events).date()


class Builder:
    def __init__(self, document: Entry, findings: Findings) -> None:
        self._document = document
        self._findings = findings
        self._entities, self._names, entity_lines = read_cast(document, findings)
        self._reader = EventReader(self._names, findings, self._entities, self._stated_time())
        suspects = list(document["suspects"])
        teller = suspects[0] if len(suspects) == 1 else None
        self._events = self._reader.read(document["events"], teller, "event")
        self._intents = Intents(self._events, self._reader.ids, findings)
        self._intents.check(suspects)
        self._event_names = Names({event.id: "events" for event in self._events}, findings)
        self._items: Entry = document.get("evidence", Entry(1))
        self._item_names = Names(dict.fromkeys(self._items, "evidence"), findings)
        self._lines = {
            "case": document.lines,
            "entity": entity_lines,
            "event": self._reader.ids.lines,
            "evidence": self._items.lines,
            "motive": {},
            "talk": {},
            "fact": {},
            "excuse": {},
            "persona": {},
            "asides": {},
        }
        for section in KINDS:
            for key, entry in document.get(section, {}).items():
                self._place_facts("", key, entry.get("facts", Entry(1)))

    def source(self, case_id: str) -> Source:
        document = self._document
        for key in ("suspects", "events"):
            if not (self._events if key == "events" else document[key]):
                message = f"'{key}' is empty. A case needs at least one."
                raise self._findings.fatal(Code.MISSING_KEY, document.lines[key], message)
        suspects = _sharing([self._suspect(*pair) for pair in document["suspects"].items()])
        who = " and ".join(self._entities[suspect.id].speech for suspect in suspects)
        case = Case(
            id=case_id,
            title=document.get("title", f"The interview of {who}"),
            interview=self._reader.interview or self._morning_after(),
            suspects=suspects,
            entities=self._entities,
            events=tuple(self._as_meant(event, suspects) for event in self._events),
            briefing=self._briefing(who, suspects),
            routes=tuple(map(self._route, document.get("routes", ()))),
            motives=self._motives(document.get("motives", Entry(1))),
            evidence=tuple(self._evidence(*pair, suspects) for pair in self._items.items()),
            checks=document.get("checks"),
            talk=tuple(map(self._talk, document.get("talk", ()))),
            solution=Solution(**document.get("solution", {})),
            key_times=tuple(self._reader.span(t, None) for t in document.get("key_times", ())),
            **document.only("easy"),
        )
        self._findings.stop_on_errors()
        for part in ("details", "reason", "names"):
            events = self._reader.ids.items()
            self._lines[part] = {key: entry.lines.get(part, entry.line) for key, entry in events}
        return Source(case, self._findings.file, self._lines, tuple(self._findings.diagnostics))

    def _place_facts(self, suspect: str, key: str, facts: Entry) -> None:
        self._lines["fact"] |= {f"{suspect}/{key}/{topic}": n for topic, n in facts.lines.items()}

    def _stated_time(self) -> datetime | None:
        if stated := self._document.get("interview"):
            try:
                return read_moment(stated.text)
            except TimeError as error:
                self._findings.add(Code.BAD_TIME, stated.line, str(error))
        return None

    def _morning_after(self) -> datetime:
        return datetime.combine(last_day(self._events) + timedelta(days=1), _INTERVIEW_HOUR)

    def _briefing(self, who: str, suspects: Iterable[Suspect]) -> Briefing:
        if entry := self._document.get("briefing"):
            return Briefing(entry["text"], self._proofs(entry, suspects))
        first, last = (
            f"{day:%A, %B} {day.day}, {day.year}"
            for day in (self._events[0].span.begin.date(), last_day(self._events))
        )
        days = f"on {first}" if first == last else f"from {first} to {last}"
        return Briefing(f"You are interviewing {who} about what happened {days}.")

    def _suspect(self, key: str, entry: Entry) -> Suspect:
        excuses = entry.get("excuses", ())
        self._lines["excuse"] |= {f"{key}/{n}": each.line for n, each in enumerate(excuses)}
        for part in ("persona", "asides"):
            self._lines[part][key] = entry.lines.get(part, entry.line)
        if entry.get("witness"):
            deeds = (self._reader.ids[e.id] for e in self._events if e.subject == key)
            refuse_secrets(key, entry, deeds, self._findings)
        return Suspect(
            id=key,
            home=self._names.maybe(entry.get("home"), "places"),
            persona=read_persona(entry.get("persona")),
            guilty=entry.get("guilty", False),
            cover=(*self._lies(entry, key, "cover"), *self._intents.covers(key)),
            confessions=tuple(
                c for e in entry.get("confessions", ()) for c in self._confessions(e)
            ),
            calls=belongings(key, self._entities) | self._by_entity(entry, "calls"),
            knows=self._knowledge(key, entry),
            excuses=self._on_each_occasion([self._excuse(each) for each in excuses]),
            fallback=self._lies(entry, key, "fallback"),
            mistakes=tuple(self._mistakes(key, entry)),
            **entry.only("asides", "witness"),
        )

    def _lies(self, suspect: Entry, key: str, sort: str) -> tuple[Event, ...]:
        for each in (each for each in suspect.get(sort, ()) if "intent" in each):
            message = "An 'intent' belongs to the real event, with the lie as its 'cover'."
            self._findings.add(Code.BAD_VALUE, each.lines["intent"], message)
        return self._reader.read(suspect.get(sort, ()), key, f"{key}-{sort}")

    def _knowledge(self, key: str, entry: Entry) -> dict[str, dict[str, Fact]]:
        knows = {}
        for about, facts in self._by_entity(entry, "knows").items():
            self._place_facts(key, about, facts)
            knows[about] = read_facts(facts, self._names, self._findings)
        for topic, fact, line in self._intents.facts(key):
            knows.setdefault(key, {})[topic] = fact
            self._lines["fact"][f"{key}/{key}/{topic}"] = line
        return knows

    def _mistakes(self, key: str, suspect: Entry) -> Iterator[Mistake]:
        for entry in suspect.get("mistakes", ()):
            for real in self._named(entry)[:1]:
                check_mistake(key, entry, real, self._findings)
                yield self._reader.mistake(real, entry)

    def _as_meant(self, event: Event, suspects: Sequence[Suspect]) -> Event:
        """With its true purpose, if its intent is lied about."""
        entry = self._intents.written(event)
        if "cover" not in entry:
            return event
        facts = (self._fact(each, suspects) for each in entry.get("follows_from", ()))
        return replace(
            event,
            reasons=tuple(map(plain_reason, entry.get("reason", ()))),
            grounds=tuple(Proof(entity=key, topic=topic) for key, topic in facts),
        )

    def _by_entity(self, suspect: Entry, key: str) -> Entry:
        table: Entry = suspect.get(key, Entry(suspect.line))
        found = Entry(table.line)
        for name, value in table.items():
            line = table.lines[name]
            found.put(self._names.one(Mention(name, line), *KINDS), value, line, self._findings)
        return found

    def _named(self, entry: Entry) -> list[Event]:
        return occasions_of(self._event_names.one(entry["event"], "events"), self._events)

    def _confessions(self, entry: Entry) -> Iterator[Confession]:
        items = self._item_names.each(entry.get("evidence", ()), "evidence")
        return (Confession(e.id, entry.get("text", ""), items) for e in self._named(entry))

    def _on_each_occasion(self, excuses: Sequence[Excuse]) -> tuple[Excuse, ...]:
        """Those that were written come first, so that their numbers hold."""
        later = ((each, e) for each in excuses for e in occasions_of(each.event, self._events)[1:])
        return (*excuses, *(replace(each, event=event.id) for each, event in later))

    def _excuse(self, entry: Entry) -> Excuse:
        if not entry.keys() & {"action", "theme", "reason"}:
            message = "An excuse needs an 'action', a 'theme' or a 'reason'."
            self._findings.add(Code.MISSING_KEY, entry.line, message)
        return Excuse(
            event=self._event_names.one(entry["event"], "events"),
            action=plain_action(entry.get("action", "")),
            agents=self._names.each(entry.get("agent", ()), *KINDS),
            themes=self._names.each(entry.get("theme", ()), *KINDS),
            reasons=tuple(map(plain_reason, entry.get("reason", ()))),
            **entry.only("details"),
        )

    def _route(self, entry: Entry) -> Route:
        ends = self._names.each(entry["between"], "places")
        if len(ends) != 2:
            message = "'between' takes two different places, like [harbour, station]."
            raise self._findings.fatal(Code.BAD_VALUE, entry.lines["between"], message)
        return Route(ends[0], ends[1], entry["minutes"])

    def _motives(self, table: Entry) -> dict[str, str]:
        motives = {plain_reason(reason): plain_reason(why) for reason, why in table.items()}
        self._lines["motive"] = {plain_reason(key): line for key, line in table.lines.items()}
        refuse_cycles(motives, self._lines["motive"], self._findings)
        return motives

    def _evidence(self, key: str, entry: Entry, suspects: Iterable[Suspect]) -> Evidence:
        return Evidence(
            id=key,
            establishes=self._proofs(entry, suspects),
            told_by=self._names.maybe(entry.get("told_by"), "suspects"),
            slip=self._slip(entry) if "slip" in entry else None,
            exit=self._exit(entry["exit"], suspects) if "exit" in entry else None,
            **entry.only("text", "name", "synonyms", "held"),
        )

    def _slip(self, item: Entry) -> Slip:
        entry = item["slip"]
        if item.get("held") or "told_by" in item:
            message = "A slip is gained only by catching it. Remove 'held' and 'told_by'."
            self._findings.add(Code.BAD_VALUE, entry.line, message)
        if not entry["says"] or not entry["words"]:
            message = "A slip needs at least one remark under 'says', and one of its 'words'."
            self._findings.add(Code.MISSING_KEY, entry.line, message)
        return Slip(self._names.one(entry["by"], "suspects"), **entry.only("says", "words"))

    def _exit(self, entry: Entry, suspects: Iterable[Suspect]) -> Exit:
        if not entry["asked"]:
            message = "An exit needs at least one way to ask for its fact, under 'asked'."
            self._findings.add(Code.MISSING_KEY, entry.line, message)
        by = self._names.one(entry["by"], "suspects")
        return Exit(by, entry["says"], *self._fact(entry, suspects), entry["asked"])

    def _proofs(self, owner: Entry, suspects: Iterable[Suspect]) -> tuple[Proof, ...]:
        entries = owner.get("establishes", ())
        return tuple(dict.fromkeys(p for entry in entries for p in self._proof(entry, suspects)))

    def _proof(self, entry: Entry, suspects: Iterable[Suspect]) -> list[Proof]:
        if entry.keys() == {"event", "shows"}:
            if INTENT in entry["shows"]:
                return self._intents.proofs(self._named(entry), entry.lines["shows"])
            return [Proof(event.id, entry["shows"]) for event in self._named(entry)]
        if entry.keys() != {"about", "fact"}:
            message = "Give either 'event' with 'shows', or 'about' with 'fact'."
            self._findings.add(Code.MISSING_KEY, entry.line, message)
            return []
        key, topic = self._fact(entry, suspects)
        return [Proof(entity=key, topic=topic)]

    def _fact(self, entry: Entry, suspects: Iterable[Suspect]) -> tuple[str, str]:
        key, topic = self._names.one(entry["about"], *KINDS), entry["fact"].replace("_", " ")
        if entity := self._entities.get(key):
            topics = set(entity.facts).union(*(s.knows.get(key, ()) for s in suspects))
            if topic not in topics:
                fix = suggestion(topic, topics, "Add it to its 'facts'.")
                message = f"'{key}' has no fact on '{topic}'. {fix}"
                self._findings.add(Code.UNKNOWN_NAME, entry.lines["fact"], message)
        return key, topic

    def _talk(self, entry: Entry) -> TalkNode:
        if not entry["examples"] or not entry["replies"]:
            message = "An exchange needs at least one example and one reply."
            raise self._findings.fatal(Code.MISSING_KEY, entry.line, message)
        key = entry.get("id") or slug(entry["examples"][0])
        self._lines["talk"][key] = entry.line
        return TalkNode(
            id=key,
            children=tuple(map(self._talk, entry.get("children", ()))),
            suspect=self._names.maybe(entry.get("suspect"), "suspects"),
            **entry.only("examples", "replies", "gesture", "after"),
        )


def _sharing(suspects: Sequence[Suspect]) -> tuple[Suspect, ...]:
    """A shared cover is written once, and told by every suspect in it."""
    joint = [lie for suspect in suspects for lie in suspect.cover if lie.shared]

    def joined(suspect: Suspect) -> Suspect:
        theirs = (as_own(lie, suspect.id) for lie in joint if suspect.id in lie.agents)
        cover = sorted((*suspect.cover, *theirs), key=lambda lie: lie.span.begin)
        return replace(suspect, cover=tuple(cover))

    return tuple(map(joined, suspects))
