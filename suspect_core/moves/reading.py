"""What the interviewer said, as the reader understood it. Nothing here knows a case."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from enum import Enum


class Intent(str, Enum):
    """What one part of a message does. docs/reader.md defines each; Rasa has the same names."""

    # Questions and statements on his story or his life
    ASK_WHERE = "ask_where"
    ASK_WHEN = "ask_when"
    ASK_UNTIL = "ask_until"
    ASK_DURATION = "ask_duration"
    ASK_COUNT = "ask_count"
    ASK_AMOUNT = "ask_amount"
    ASK_WHO = "ask_who"
    ASK_DOER = "ask_doer"
    ASK_WHAT = "ask_what"
    ASK_WHY = "ask_why"
    ASK_HOW = "ask_how"
    ASK_DOING = "ask_doing"
    ASK_ACCOUNT = "ask_account"
    ASK_ABOUT = "ask_about"
    ASK_MORE = "ask_more"
    ASK_CHOICE = "ask_choice"
    VERIFY = "verify"
    ASSERT = "assert"
    QUOTE = "quote"
    FOLLOW_UP = "follow_up"
    REMARK = "remark"
    ACCUSE = "accuse"
    # Challenges
    DOUBT = "doubt"
    WHY_NOT = "why_not"
    WHY_LIE = "why_lie"
    WHICH_IS_IT = "which_is_it"
    STILL_STORY = "still_story"
    SUMMARY = "summary"
    ANYTHING_ELSE = "anything_else"
    BAIT = "bait"
    HYPOTHETICAL = "hypothetical"
    EXPLAIN = "explain"
    # Moves of the game
    CITE_EVIDENCE = "cite_evidence"
    PRESENT_EVIDENCE = "present_evidence"
    CHECK_CLAIM = "check_claim"
    COMPARE = "compare"
    CATCH_SLIP = "catch_slip"
    INTERVIEW = "interview"
    CHARGE = "charge"
    RELEASE = "release"
    HINT = "hint"
    LIST_EVIDENCE = "list_evidence"
    LIST_NOTEBOOK = "list_notebook"
    LIST_SUSPECTS = "list_suspects"
    READ_BRIEFING = "read_briefing"
    COUNT_CHECKS = "count_checks"
    READ_ITEM = "read_item"
    # For whatever keeps the player's games
    DEBRIEF = "debrief"
    NEW_CASE = "new_case"
    LIST_GAMES = "list_games"
    RESUME_GAME = "resume_game"
    # Talk
    DEMAND = "demand"
    CHARGE_TALK = "charge_talk"
    HELP = "help"
    STOP = "stop"
    REPEAT = "repeat"
    GREET = "greet"
    INTRODUCE = "introduce"
    READ_RIGHTS = "read_rights"
    OFFER_LAWYER = "offer_lawyer"
    THANK = "thank"
    APOLOGISE = "apologise"
    OFFER_COMFORT = "offer_comfort"
    EMPATHISE = "empathise"
    MINIMISE = "minimise"
    PROMISE = "promise"
    THREATEN = "threaten"
    INSULT = "insult"
    CLOSE = "close"
    ACKNOWLEDGE = "acknowledge"
    AFFIRM = "affirm"
    DENY = "deny"
    CHAT = "chat"
    TRICK = "trick"
    ASK_PROGRAM = "ask_program"
    EMERGENCY = "emergency"
    NONSENSE = "nonsense"


def _from(first: Intent, last: Intent) -> frozenset[Intent]:
    order = list(Intent)
    return frozenset(order[order.index(first) : order.index(last) + 1])


QUESTIONS = _from(Intent.ASK_WHERE, Intent.ACCUSE)
CHALLENGES = _from(Intent.DOUBT, Intent.EXPLAIN)
ORDERS = _from(Intent.CITE_EVIDENCE, Intent.READ_ITEM)
LOBBY = _from(Intent.DEBRIEF, Intent.RESUME_GAME)
TALK = _from(Intent.DEMAND, Intent.NONSENSE)
COERCING = (Intent.THREATEN, Intent.PROMISE, Intent.INSULT)


class Topic(str, Enum):
    """What a question is about, where that is more than a deed, a place, a time or company."""

    NONE = "none"
    NAME = "name"
    AGE = "age"
    JOB = "job"
    HOME = "home"
    FAMILY = "family"
    MONEY = "money"
    RECORD = "record"
    CAR = "car"
    HEALTH = "health"
    HOBBY = "hobby"
    SELF = "self"
    RELATIONSHIP = "relationship"
    LOOKS = "looks"
    CLOTHES = "clothes"
    FOOD = "food"
    DRINK = "drink"
    WEATHER = "weather"
    SLEEP = "sleep"
    PHONE = "phone"
    PAY = "pay"
    ROUTE = "route"
    MEDIA = "media"
    CROWD = "crowd"
    CARRYING = "carrying"
    NEWS = "news"
    CONVERSATION = "conversation"
    HABIT = "habit"
    SIGHT = "sight"
    SOUND = "sound"
    UNUSUAL = "unusual"
    VANTAGE = "vantage"
    CERTAINTY = "certainty"
    CONFIRM = "confirm"
    ALIBI = "alibi"
    CRIME = "crime"
    ABILITY = "ability"
    ACCESS = "access"
    KNOWLEDGE = "knowledge"
    FATE = "fate"
    ORIGIN = "origin"
    DISTANCE = "distance"
    FEELING = "feeling"
    OPINION = "opinion"
    CULPRIT = "culprit"
    MOTIVE = "motive"
    PUNISHMENT = "punishment"
    REGRET = "regret"
    ACCOMPLICE = "accomplice"
    DUTIES = "duties"
    PAST = "past"
    PETS = "pets"
    SMOKING = "smoking"
    QUARREL = "quarrel"
    ROMANCE = "romance"
    INTRODUCTION = "introduction"
    DEMEANOUR = "demeanour"
    MEANING = "meaning"
    OUTCOME = "outcome"
    SECURITY = "security"
    INFORMANT = "informant"
    AWARENESS = "awareness"
    REPORTED = "reported"
    HEARSAY = "hearsay"
    PROCEDURE = "procedure"
    TOTAL = "total"
    DECISION = "decision"
    SELECTION = "selection"
    INTENT = "intent"
    PRECAUTIONS = "precautions"
    PROCEEDS = "proceeds"
    BLAME = "blame"
    FUTURE = "future"
    SHIELDING = "shielding"
    REALLY = "really"
    LIAR = "liar"
    IMPLAUSIBLE = "implausible"
    APPEARANCE = "appearance"
    COINCIDENCE = "coincidence"
    MEMORY = "memory"
    WARNING = "warning"
    CONSENT = "consent"
    ADVICE = "advice"
    COUNTERFACTUAL = "counterfactual"


class Tone(str, Enum):
    NEUTRAL = "neutral"
    WARM = "warm"
    ACCUSING = "accusing"  # puts a crime to him, whatever the truth of it
    HOSTILE = "hostile"


class Syntax(str, Enum):
    PLAIN = "plain"
    INVERTED = "inverted"  # "Did you leave"
    SUGGESTIVE = "suggestive"  # "You left, didn't you?", "Didn't you leave?", "So you left?"
    DOUBLE = "double"  # "When did you leave, and who with?"


class Slot(str, Enum):
    """The role of a phrase in its part."""

    VERB = "verb"
    SUBJECT = "subject"  # other than "you"
    OBJECT = "object"
    COMPANY = "company"  # with, to or from whom
    PLACE = "place"
    GOAL = "goal"
    SOURCE = "source"
    MEANS = "means"
    TIME = "time"
    ANCHOR_VERB = "anchor_verb"  # "after you *left* the inn"
    ANCHOR = "anchor"  # "after you left *the inn*"
    LENGTH = "length"
    REASON = "reason"
    ASKED = "asked"  # "which *train*"
    EXCLUDED = "excluded"
    ALONE = "alone"
    PICK = "pick"  # first, last, ever
    NEGATION = "negation"
    QUALITY = "quality"
    NUMBER = "number"
    EVIDENCE = "evidence"


@dataclass(frozen=True)
class Phrase:
    text: str
    slot: Slot
    start: int = 0  # in the message


@dataclass(frozen=True)
class Part:
    """A sentence or a clause that does one thing."""

    text: str
    intent: Intent
    confidence: float = 1.0
    topic: Topic = Topic.NONE
    tone: Tone = Tone.NEUTRAL
    phrases: tuple[Phrase, ...] = ()
    auxiliary: str = ""  # which tells its tense: "did", "were", "have"...
    start: int = 0  # in the message
    rivals: tuple[tuple[Intent, float], ...] = ()  # other intents that it may have, likeliest first
    syntax: Syntax = Syntax.PLAIN

    def said(self, *slots: Slot) -> list[str]:
        return [phrase.text for phrase in self.phrases if phrase.slot in slots]


@dataclass(frozen=True)
class FoundTime:
    """A time as Duckling read it against the case's clock, without a zone."""

    start: int
    end: int
    begin: datetime | None  # None in an interval that is open at that side
    until: datetime | None  # exclusive; None for a single value too
    grain: str  # second, minute, hour, day, week, month or year
    interval: bool = False


@dataclass(frozen=True)
class Reading:
    text: str
    parts: tuple[Part, ...] = ()
    times: tuple[FoundTime, ...] = ()

    @property
    def main(self) -> Part:
        """The part that decides who takes the turn: the game, his story or small talk."""
        for family in (ORDERS, QUESTIONS - {Intent.REMARK}, CHALLENGES, LOBBY):
            if found := [part for part in self.parts if part.intent in family]:
                return found[-1]
        idle = (Intent.ACKNOWLEDGE, Intent.NONSENSE)
        unread = Part(self.text, Intent.NONSENSE)
        return max(reversed(self.parts), key=lambda p: p.intent not in idle, default=unread)
