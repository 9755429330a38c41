"""What a writer's file says: who, where, what happened, and what can prove it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum

from suspect_core.case.amounts import Amount
from suspect_core.case.particulars import Particular
from suspect_core.case.persona import Persona
from suspect_core.case.span import Span
from suspect_core.case.talk import TalkNode

GRAVE = 90  # on the scale of incriminatory scores


class Kind(str, Enum):
    PERSON = "person"
    PLACE = "place"
    THING = "thing"


class Gender(str, Enum):
    MALE = "male"
    FEMALE = "female"


class Role(str, Enum):
    """The parts of an event."""

    SUBJECT = "subject"
    ACTION = "action"
    TIME = "time"
    PLACE = "place"
    AGENT = "agent"
    THEME = "theme"
    MANNER = "manner"
    REASON = "reason"


class Repeat(str, Enum):
    """How often a habit comes round, the commonest first."""

    DAILY = "daily"
    WEEKDAYS = "weekdays"
    WEEKLY = "weekly"
    FORTNIGHTLY = "fortnightly"
    MONTHLY = "monthly"


@dataclass(frozen=True)
class Fact:
    """A whole sentence that a suspect can say about an entity, such as "She is my boss"."""

    text: str
    cover: str | None = None  # what he says instead while he lies
    secret: bool = False  # without a cover: he claims not to know
    mistaken: bool = False  # he believes the cover, until the truth is proved
    heard_from: str | None = None  # he has it only on this person's word
    asked: tuple[str, ...] = ()  # ways to ask for it


@dataclass(frozen=True)
class Entity:
    id: str
    kind: Kind
    name: str  # the writer's label, which may betray guilt and is never spoken
    speech: str  # a noun phrase with its article and no preposition: "the harbour"
    type: str = ""  # free text in lower case: "shop", "city", "weapon"
    synonyms: tuple[str, ...] = ()
    gender: Gender | None = None
    parent: str | None = None  # the place around this place
    preposition: str = ""  # "at", "in" or "on"; empty leaves the choice to speech
    # Keyed by topic: details, relationship, residence, value, job, debts, or any other noun.
    facts: Mapping[str, Fact] = field(default_factory=dict)


@dataclass(frozen=True)
class Event:
    """One thing that happened. Entities are named by id."""

    id: str
    action: str  # a base verb in lower case, perhaps with a particle: "buy", "break into"
    span: Span
    subject: str | None  # None: he knows of the event but not who did it
    place: str | None  # a journey's origin; None where he does not know
    agents: tuple[str, ...] = ()  # the other people who took part
    themes: tuple[str, ...] = ()
    manners: tuple[str, ...] = ()  # instruments and vehicles
    reasons: tuple[str, ...] = ()  # a purpose ("to get paid") or a clause ("I owe rent")
    destination: str | None = None  # set on journeys alone, and then not among the themes
    incriminatory: int = 0
    names: tuple[str, ...] = ()  # what people call the event: "the handover"
    details: str = ""  # whole sentences: what was said, heard or found
    witnesses: tuple[str, ...] = ()  # suspects who know of it without taking part
    shared: bool = False  # each suspect in it tells it as his own, and vouches for the others
    particulars: tuple[Particular, ...] = ()
    amount: Amount | None = None
    series: str = ""  # the id of the first occasion, if there are several
    repeats: Repeat | None = None  # set if the series is a habit
    intent: str = ""  # the topic of its subject's fact that tells what he knew and meant
    grounds: tuple[Proof, ...] = ()  # facts that together prove a guilty intent


@dataclass(frozen=True)
class Proof:
    """Some parts of one real event, or one fact about an entity."""

    event: str | None = None
    roles: tuple[Role, ...] = ()
    entity: str | None = None
    topic: str | None = None


@dataclass(frozen=True)
class Briefing:
    text: str = ""
    establishes: tuple[Proof, ...] = ()  # never the subject of a crime


@dataclass(frozen=True)
class Slip:
    """How a suspect betrays that he knows what he was never told."""

    by: str
    says: tuple[str, ...]  # remarks, each of which has one of the words
    words: tuple[str, ...]  # for what he should not know


@dataclass(frozen=True)
class Exit:
    """How a suspect talks his way out of an item, unless he has ruled that out."""

    by: str
    says: str
    about: str  # this entity's fact on that topic rules it out
    topic: str
    asked: tuple[str, ...]  # ways to ask for the fact


@dataclass(frozen=True)
class Evidence:
    id: str
    text: str  # what the case file says of it
    name: str = ""  # a short noun phrase: "the till receipt"
    synonyms: tuple[str, ...] = ()
    establishes: tuple[Proof, ...] = ()
    # An item that is not held is found by checking a claim about the time of what it
    # establishes, or, if it is a suspect's statement, when that suspect tells of it.
    held: bool = False
    told_by: str | None = None
    slip: Slip | None = None  # it is gained by catching this, and in no other way
    exit: Exit | None = None

    @property
    def takes_a_check(self) -> bool:
        return not (self.held or self.told_by or self.slip)


@dataclass(frozen=True)
class Confession:
    event: str
    text: str = ""
    evidence: tuple[str, ...] = ()  # showing all of these is enough, whatever they establish


@dataclass(frozen=True)
class Excuse:
    """What he says of a secret once evidence ties him to it."""

    event: str
    action: str = ""  # empty: he admits the deed, and changes only its other parts
    agents: tuple[str, ...] = ()
    themes: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()
    details: str = ""


@dataclass(frozen=True)
class Mistake:
    """What a suspect saw, and honestly has wrong."""

    event: Event  # as he remembers it, with the real one's id
    roles: tuple[Role, ...]  # the parts that are wrong


@dataclass(frozen=True)
class Suspect:
    id: str  # also the id of his entity, whose facts are his personal ones
    home: str | None = None
    persona: Persona = field(default_factory=Persona)
    guilty: bool = False
    cover: tuple[Event, ...] = ()  # each covers the real events of his that it overlaps
    confessions: tuple[Confession, ...] = ()
    calls: Mapping[str, str] = field(default_factory=dict)  # his own speech: "my flat"
    knows: Mapping[str, Mapping[str, Fact]] = field(default_factory=dict)  # entity, then topic
    excuses: tuple[Excuse, ...] = ()  # he gives the first that fits what is proved
    fallback: tuple[Event, ...] = ()  # what he says instead of a lie that he has had to give up
    asides: tuple[str, ...] = ()  # what he volunteers when the talk turns to the crime
    witness: bool = False  # he is under no suspicion, and hides nothing
    mistakes: tuple[Mistake, ...] = ()


@dataclass(frozen=True)
class Route:
    """The minutes between two places, either way, and so between the places inside them."""

    one: str
    other: str
    minutes: int


@dataclass(frozen=True)
class Solution:
    """The writer's own words for the ending. What is empty is told from the events."""

    text: str = ""  # the true story
    how: tuple[str, ...] = ()  # right answers, of which the ending gives the first
    why: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    id: str
    title: str
    interview: datetime
    suspects: tuple[Suspect, ...]
    entities: Mapping[str, Entity]
    events: tuple[Event, ...]  # the real ones, in order of time
    briefing: Briefing = Briefing()
    routes: tuple[Route, ...] = ()
    # The reason behind a reason: {"to get paid": "I owe rent"}.
    motives: Mapping[str, str] = field(default_factory=dict)
    evidence: tuple[Evidence, ...] = ()
    checks: int | None = None  # how many claims may be checked; None leaves it to the difficulty
    talk: tuple[TalkNode, ...] = ()
    solution: Solution = Solution()
    easy: bool = False  # it is meant to be won by checking and showing alone
    variant: str | None = None  # the id of this truth, in a file that has several
    others: tuple[Case, ...] = ()  # the file's later variants, until one is chosen
    checks_needed: int | None = None  # by the variant that needs most
    key_times: tuple[Span, ...] = ()  # suspects must account for these; without any, for all
