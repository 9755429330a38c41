"""Version 1 of the case format. The loader and the JSON Schema both come from this one table."""

from __future__ import annotations

from dataclasses import fields, replace

from suspect_core.case.intents import INTENT
from suspect_core.case.model import Gender, Repeat, Role
from suspect_core.case.persona import Stressor, Traits, Voice, stock_personas
from suspect_core.case.shapes import (
    Again,
    Choice,
    Flag,
    Key,
    Later,
    Many,
    Number,
    Record,
    Schema,
    Shape,
    Table,
    Text,
)
from suspect_core.case.talk import Gesture

VERSION = 1
MAX_SUSPECTS = 12
MAX_VARIANTS = 12
MAX_ITEMS = 5000  # events, or entities of one kind
UNKNOWN = "unknown"  # as a subject or a place

_DEFINITIONS: dict[str, Shape] = {}


def _defined(name: str, shape: Shape) -> Shape:
    _DEFINITIONS[name] = shape
    return Again(name, _DEFINITIONS)


def _topic(key: str) -> str:
    return " ".join(key.lower().replace("_", " ").split())


_TEXT = Text()
_NAME = Later()
_NAMES = Many(_NAME, commas=True)
_WORDS = Many(_TEXT, commas=True)
_SENTENCES = Many(_TEXT)

FACT = Record(
    {
        "truth": Key(_TEXT, "A whole sentence in the suspect's words.", required=True),
        "cover": Key(_TEXT, "What the suspect says instead while lying."),
        "secret": Key(Flag(), "Without a cover: the suspect claims not to know."),
        "believes": Key(_TEXT, "An honest mistake, which is said until the truth is proved."),
        "heard_from": Key(_NAME, "Makes it hearsay: the person from whom they have it."),
        "asked": Key(_SENTENCES, "Questions that draw this fact: Did anyone warn you?"),
    },
    short="truth",
)
_FACTS = _defined("facts", Table(FACT, spelling=_topic))

_ENTITY = {
    "name": Key(_TEXT, "As it is said, with its article: the harbour.", required=True),
    "label": Key(_TEXT, "Your own title for it, which is never spoken."),
    "type": Key(Text(lower=True), "What sort it is: shop, city, weapon."),
    "synonyms": Key(_WORDS, "Other words that players may use for it."),
    "facts": Key(_FACTS, "Sentences by topic: details, relationship, residence, value, job..."),
}
_PERSON = {**_ENTITY, "gender": Key(Choice.of(Gender), "Lets players say he or she.")}
_PLACE = {
    **_ENTITY,
    "in": Key(_NAME, "The place around this place."),
    "preposition": Key(Text(lower=True), "The word before it in a reply: at, in or on."),
}

_PARTICULAR = Record(
    {
        "asked": Key(_SENTENCES, "Ways to ask for it: Who won?", required=True),
        "answers": Key(_SENTENCES, "Sentences of which only one can be true.", required=True),
    }
)
_AMOUNT = Key(Later(), "A figure with its unit: 8,900 pounds, or $12.50.")
_OCCASION = Record(
    {
        "time": Key(Later(), "When it happens again.", required=True),
        "id": Key(_TEXT, "Needed only to name this occasion alone."),
        "theme": Key(_NAMES, "What it is done to this time."),
        "amount": _AMOUNT,
        "details": Key(_TEXT, "Whole sentences on this occasion."),
    },
    short="time",
)
_GROUND = Record(
    {
        "about": Key(_NAME, "A person, place or thing.", required=True),
        "fact": Key(Text(lower=True), "The topic of its fact.", required=True),
    }
)
_INTENT = Record(
    {
        "truth": Key(_TEXT, "What the subject knew and meant, in their words.", required=True),
        "cover": Key(_TEXT, "The lie: I paid it, but I didn't know that it was false."),
        "reason": Key(_SENTENCES, "The true purpose. The event's own 'reason' is the pretext."),
        "follows_from": Key(Many(_GROUND), "Facts that together prove the truth."),
    },
    short="truth",
)
_EVENT = Record(
    {
        "id": Key(_TEXT, "Needed only if evidence, a confession or the briefing names it."),
        "time": Key(Later(), "Like 2024-05-31 16:00 to 16:30, or an instant.", required=True),
        "subject": Key(_NAME, f"Who acts, or '{UNKNOWN}'. A lone suspect is the default."),
        "action": Key(Text(lower=True), "A base verb: buy, break into.", required=True),
        "place": Key(_NAME, f"Where, a journey's start, or '{UNKNOWN}'.", required=True),
        "destination": Key(_NAME, "Makes the event a journey that ends at this place."),
        "agent": Key(_NAMES, "The other people who take part."),
        "theme": Key(_NAMES, "What the action is done to, or is about."),
        "manner": Key(_NAMES, "The instrument or vehicle."),
        "reason": Key(_SENTENCES, "A purpose (to get paid) or a clause (I owe rent)."),
        "incriminatory": Key(Number(0, 100), "Above 0 it is hidden; from 90 it is grave."),
        "names": Key(_WORDS, "What people call the event: the handover."),
        "details": Key(_TEXT, "Whole sentences: what was said, heard or found."),
        "witnesses": Key(_NAMES, "Suspects who know of it without taking part."),
        "shared": Key(Flag(), "Every suspect in it tells it as their own: a joint alibi."),
        "particulars": Key(Many(_PARTICULAR), "Small things that all who were there would know."),
        "amount": _AMOUNT,
        "repeats": Key(
            Choice.of(Repeat), "Makes it a habit, of which 'time' is the first occasion."
        ),
        "until": Key(Later(), "The last day of a habit. The default is the interview."),
        "except": Key(Many(Later()), "Days on which a habit is missed."),
        "again": Key(Many(_OCCASION), "Further occasions, each with its time and what differs."),
        "intent": Key(_INTENT, "The deed is admitted, and only this can be a lie."),
    }
)
_EVENTS = Many(_defined("event", _EVENT), MAX_ITEMS)

_PART = Choice({**Choice.of(Role).options, INTENT: INTENT})
_PROOF = Record(
    {
        "event": Key(_NAME, "The id of a real event."),
        "shows": Key(Many(_PART, commas=True), "Which parts of that event."),
        "about": Key(_NAME, "In place of an event: a person, place or thing."),
        "fact": Key(Text(lower=True), "The topic of its fact that is proved."),
    }
)
_PROOFS = Key(Many(_defined("proof", _PROOF)), "What this proves.")

_TRAITS = Record({t.name: Key(Number(-1, 1, whole=False), "0 is average.") for t in fields(Traits)})
_PET_SUBJECT = Record(
    {
        "name": Key(_TEXT, "Fits 'Do you know much about ...?'", required=True),
        "remarks": Key(_SENTENCES, "What the suspect says about it.", required=True),
        "words": Key(_WORDS, "Other words that bring it up."),
    }
)
PERSONA = Record(
    {
        "like": Key(Choice(stock_personas()), "The stock persona to start from."),
        "description": Key(_TEXT, "The character in one sentence."),
        "traits": Key(_TRAITS, "The Big Five, which set the mood at rest."),
        "voice": Key(Choice.of(Voice), "The set of wordings."),
        "pet_subject": Key(_PET_SUBJECT, "What the suspect runs on about."),
        "literal": Key(Flag(), 'Never rounds a time with "about".'),
        "stressors": Key(Many(Choice.of(Stressor), commas=True), "What wears on the suspect."),
        "suggestibility": Key(Number(0, 1, whole=False), "Above 0.5, may confess falsely."),
        "patience": Key(Number(1, 1000), "About how many threats before asking for a lawyer."),
        "address": Key(_WORDS, "What the suspect calls the interviewer now and then: Inspector."),
        "phrases": Key(_SENTENCES, "Turns of phrase that may begin an answer: Well now."),
        "entrance": Key(_TEXT, "The suspect's first words, which state no facts of the case."),
    },
    short="like",
)
_CONFESSION = Record(
    {
        "event": Key(_NAME, "The id of the deed.", required=True),
        "text": Key(_TEXT, "The confession, in the suspect's words."),
        "evidence": Key(_NAMES, "Items that together force it, whatever they establish."),
    }
)
_EXCUSE = Record(
    {
        "event": Key(_NAME, "The id of the secret that it explains away.", required=True),
        "action": Key(Text(lower=True), "What they did instead. Without it, they admit the deed."),
        "theme": Key(_NAMES, "What they say it was done to, or was about."),
        "agent": Key(_NAMES, "Who they admit was there."),
        "reason": Key(_SENTENCES, "The innocent purpose (to post a letter) or clause."),
        "details": Key(_TEXT, "Whole sentences for when the interviewer asks more."),
    }
)
_MISTAKE = Record(
    {
        "event": Key(_NAME, "The id of an event that they witnessed.", required=True),
        "subject": Key(_NAME, f"Who they think it was, or '{UNKNOWN}'."),
        "action": Key(Text(lower=True), "What they think was done."),
        "theme": Key(_NAMES, "What they think it was done to."),
        "agent": Key(_NAMES, "Who else they think was there."),
        "manner": Key(_NAMES, "What they think was used."),
        "place": Key(_NAME, "Where they think it was."),
        "time": Key(Later(), "When they think it was, with its date."),
    }
)
_SUSPECT = {
    **_PERSON,
    "home": Key(_NAME, "The place where the suspect lives."),
    "guilty": Key(Flag(), "Whether charging this suspect is right."),
    "witness": Key(Flag(), "Under no suspicion: hides nothing, and is owed no caution."),
    "mistakes": Key(Many(_MISTAKE), "What they saw, and honestly have wrong."),
    "persona": Key(PERSONA, "A stock persona's name, or changes to one."),
    "calls": Key(Table(_TEXT, MAX_ITEMS), "This suspect's own words for things: my flat."),
    "knows": Key(Table(_FACTS, MAX_ITEMS), "Facts that only this suspect gives, by entity."),
    "cover": Key(_EVENTS, "Prepared lies. Each hides the suspect's events that it overlaps."),
    "fallback": Key(_EVENTS, "Second stories, each told once the lie of its time is given up."),
    "asides": Key(_SENTENCES, "Remarks that the suspect volunteers when asked about the crime."),
    "excuses": Key(Many(_EXCUSE), "What the suspect says when evidence breaks a lie."),
    "confessions": Key(Many(_CONFESSION), "What the suspect says once a deed is proved."),
}

_SLIP = Record(
    {
        "by": Key(_NAME, "The suspect who lets it slip.", required=True),
        "says": Key(_SENTENCES, "Passing remarks that betray the knowledge.", required=True),
        "words": Key(_WORDS, "Words for what they should not know: knife, stab.", required=True),
    }
)
_EXIT = Record(
    {
        "by": Key(_NAME, "The suspect who has this way out.", required=True),
        "says": Key(_TEXT, "The way out: Anyone could have used my toolbox.", required=True),
        "about": Key(_NAME, "Whom or what the fact that rules it out is about.", required=True),
        "fact": Key(Text(lower=True), "The topic of the fact that rules it out.", required=True),
        "asked": Key(_SENTENCES, "Ways to ask for that fact: Who else uses it?", required=True),
    }
)
_EVIDENCE = Record(
    {
        "text": Key(_TEXT, "What the case file says of it.", required=True),
        "name": Key(_TEXT, "A short noun phrase: the till receipt."),
        "synonyms": _ENTITY["synonyms"],
        "held": Key(Flag(), "Held from the start. Otherwise it is found by checking a claim."),
        "told_by": Key(_NAME, "The suspect whose statement it is. It is gained by asking."),
        "slip": Key(_SLIP, "Makes it guilty knowledge, gained by catching a suspect's slip."),
        "exit": Key(_EXIT, "A way out, open to a suspect who has not ruled it out beforehand."),
        "establishes": _PROOFS,
    }
)
_ROUTE = Record(
    {
        "between": Key(_NAMES, "Two places. It holds for those inside them too.", required=True),
        "minutes": Key(Number(0, 100_000), "The least time needed, either way.", required=True),
    }
)
_TALK = Many(Again("talk", _DEFINITIONS), MAX_ITEMS)
_DEFINITIONS["talk"] = Record(
    {
        "id": Key(_TEXT, "Needed only to extend a shipped exchange or to follow this one."),
        "examples": Key(_SENTENCES, "Ways in which the interviewer may say it.", required=True),
        "replies": Key(_SENTENCES, "Replies, which state no facts of the case.", required=True),
        "children": Key(_TALK, "Exchanges that may come next."),
        "gesture": Key(Choice.of(Gesture), "What the remark does to the suspect."),
        "suspect": Key(_NAME, "The only suspect who answers so."),
        "after": Key(_TEXT, "The id of the exchange that this one follows."),
    }
)
_BRIEFING = Record(
    {
        "text": Key(_TEXT, "What the interviewer reads first.", required=True),
        "establishes": _PROOFS,
    },
    short="text",
)
_SOLUTION = Record(
    {
        "text": Key(_TEXT, "The true story, which the ending tells."),
        "how": Key(_SENTENCES, "Right ways to say how it was done: with weedkiller."),
        "why": Key(_SENTENCES, "Right ways to say why it was done: to win the show."),
    },
    short="text",
)

_SHARED = Record(
    {
        "version": Key(Number(1, VERSION), f"The format's version is {VERSION}.", required=True),
        "title": Key(_TEXT, "What players choose the case by."),
        "interview": Key(Later(), "When it is held. The default is 10:00 after the last day."),
        "briefing": Key(_BRIEFING, "What is known before the interview, but not who did it."),
        "checks": Key(Number(0, 1000), "How many claims the interviewer may have checked."),
        "suspects": Key(
            Table(Record(_SUSPECT, short="name"), MAX_SUSPECTS),
            "The people who can be interviewed, by id.",
            required=True,
        ),
        "people": Key(Table(Record(_PERSON, short="name"), MAX_ITEMS), "Other people, by id."),
        "places": Key(Table(Record(_PLACE, short="name"), MAX_ITEMS), "Places, by id."),
        "things": Key(Table(Record(_ENTITY, short="name"), MAX_ITEMS), "Things and topics, by id."),
        "routes": Key(Many(_ROUTE, MAX_ITEMS), "Travel times, which are zero where unstated."),
        "events": Key(_EVENTS, "What really happened.", required=True),
        "key_times": Key(Many(Later()), "In a long case, the only times that may have no gaps."),
        "motives": Key(Table(_TEXT, MAX_ITEMS, str.strip), "The reason behind each reason."),
        "evidence": Key(Table(_EVIDENCE, MAX_ITEMS), "Items by id. With none, a set is derived."),
        "talk": Key(_TALK, "Exchanges outside the story."),
        "solution": Key(_SOLUTION, "What the ending tells, and grades the charge by."),
        "easy": Key(Flag(), "Meant to be won by checking and showing alone, as a first case is."),
    }
)


def _changed(key: str, shape: Shape) -> dict[str, Key]:
    return {key: Key(shape, f"Changes and additions. {_SHARED.keys[key].help}")}


_SEEN_AT_ONCE = ("name", "gender", "synonyms", "persona", "witness")  # of a suspect
_VARIANT = _SHARED.changes("version", "title", "interview", "briefing", "checks", "easy")
_VARIANT = replace(
    _VARIANT,
    keys={
        **_VARIANT.keys,
        **_changed("suspects", Table(Record(_SUSPECT).changes(*_SEEN_AT_ONCE), MAX_SUSPECTS)),
        **_changed("people", Table(Record(_PERSON, short="name").changes(), MAX_ITEMS)),
        **_changed("places", Table(Record(_PLACE, short="name").changes(), MAX_ITEMS)),
        **_changed("things", Table(Record(_ENTITY, short="name").changes(), MAX_ITEMS)),
        **_changed("events", Many(_EVENT.changes(), MAX_ITEMS)),
        **_changed("evidence", Table(_EVIDENCE.changes(), MAX_ITEMS)),
        "without": Key(_NAMES, "Ids of the shared events and items that this variant leaves out."),
    },
)
CASE = Record(
    {
        **_SHARED.keys,
        "variants": Key(
            Table(_VARIANT, MAX_VARIANTS), "Several truths by id, of which the seed picks one."
        ),
    }
)


def json_schema() -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"Virtual Suspect case, version {VERSION}",
        **CASE.schema(),
        "definitions": {name: shape.schema() for name, shape in _DEFINITIONS.items()},
    }
