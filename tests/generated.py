"""Seeded cases for property tests and benchmarks.

A case of size 1 has three days, one crime and a few lesser secrets. Days, people, things and
secrets all grow in proportion to the size, up to 40.
It lists no evidence, so an interview derives some.
"""

import random
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import product

from suspect_core.case.model import (
    Briefing,
    Case,
    Entity,
    Event,
    Fact,
    Gender,
    Kind,
    Proof,
    Role,
    Route,
    Suspect,
)
from suspect_core.case.span import Span

FIRST_NAMES = {
    Gender.MALE: ["Anton", "Bruno", "Caleb", "Dmitri", "Edgar", "Felix", "Gustav", "Hector"],
    Gender.FEMALE: ["Alice", "Bianca", "Clara", "Delia", "Elena", "Fiona", "Greta", "Hilda"],
}
SURNAMES = ["Abbott", "Brandt", "Costa", "Duval", "Engel", "Ferris", "Novak", "Okafor", "Rossi"]
TOWNS = ["Ashby", "Brantford", "Corwen", "Dunmore", "Elswick", "Farnley"]
VENUES = ["cafe", "pub", "library", "park", "market", "gym", "restaurant", "cinema"]
TARGETS = ["museum", "bank", "warehouse", "chapel"]
COLOURS = ["red", "green", "blue", "silver", "golden", "black", "white", "purple", "brown", "pink"]
GOODS = ["lamp", "kettle", "scarf", "umbrella", "basket", "blanket", "wallet", "helmet"]
VALUABLES = ["violin", "tiara", "statue", "manuscript", "telescope", "vase"]
TOOLS = ["crowbar", "knife", "ladder", "drill"]
ERRANDS = ["buy", "borrow", "return", "collect", "repair"]
REASONS = ["to save money", "to help a cousin", "to keep a promise"]
TELLTALE, HARMLESS = "on a whim", "mild"
JOURNEY_MINUTES = 60
WALK_MINUTES = 10


def generate_case(seed, size=1):
    return _Writer(seed).write(f"generated-{seed}-{size}", size)


def with_company(case, seed):
    """The case with two bystanders, one of whom has a secret, and prose that tells his crimes.

    Each indiscreet text holds TELLTALE, and each harmless one beside it holds HARMLESS.
    """
    dice, culprit, entities = random.Random(seed), case.suspects[0], dict(case.entities)
    theft = next(event for event in case.events if event.action == "steal")
    him, loot, tool, scene = (
        entities[key].speech for key in (culprit.id, *theft.themes, *theft.manners, theft.place)
    )
    day = f"{theft.span.begin:%A}"

    def slip(who):
        told = dice.choice(
            [
                f"{who} stole {loot}",
                f"{who} took {loot} home",
                f"{who} went to {scene} on {day} with {tool}",
                f"{who} pinched the {loot.split()[-1]}",
            ]
        )
        return f"{told} {TELLTALE}"

    def prose(who):
        return " ".join(dice.sample([f"{slip(who)}.", f"The weather was {HARMLESS}."], 2))

    for key in (culprit.id, culprit.home, theft.place, *theft.themes):
        entities[key] = replace(entities[key], facts={"details": Fact(prose("I"))})
    indiscreet = {"details": prose("I"), "reasons": (slip("I"), REASONS[0])}
    events = [e if e.incriminatory else replace(e, **indiscreet) for e in case.events]
    suspects = [culprit]
    for key, score in (("ursula", 0), ("walter", 40)):
        entities[key] = Entity(key, Kind.PERSON, key.title(), key.title())
        town = entities[theft.place].parent
        events.append(Event(key, "gamble", theft.span, key, town, incriminatory=score))
        suspects.append(Suspect(key, knows={culprit.id: {"details": Fact(prose(him))}}))
    reported = Proof(theft.id, (Role.ACTION, Role.THEME, Role.PLACE, Role.TIME))
    return replace(
        case,
        suspects=tuple(suspects),
        entities=entities,
        events=tuple(sorted(events, key=lambda event: event.span.begin)),
        briefing=Briefing(case.briefing.text, (reported,)),
        motives={**case.motives, REASONS[0]: slip("I")},
    )


class _Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.entities, self.events, self.cover, self.briefed = {}, [], [], []
        self.clock = datetime(2021, self.random.randint(1, 9), self.random.randint(1, 20))
        self.names = self.shuffled(
            (f"{first} {last}", gender)
            for gender, firsts in FIRST_NAMES.items()
            for first, last in product(firsts, SURNAMES)
        )
        self.stock = {
            kind: self.shuffled(map(" ".join, product(COLOURS, nouns)))
            for kind, nouns in {"goods": GOODS, "valuable": VALUABLES, "tool": TOOLS}.items()
        }
        for kind, names in self.stock.items():
            self.stock[kind] = [
                f"{size} {name}" for size in ("big", "small") for name in names
            ] + names
        self.suspect = self.person()
        self.town, self.far = (
            self.add(Kind.PLACE, name, name, type="town") for name in self.random.sample(TOWNS, 2)
        )
        self.home = self.add(Kind.PLACE, "home", "my flat", type="flat", parent=self.town)
        *near, far = self.random.sample(VENUES, 4)
        self.venues = [self.place(name, self.town) for name in near]
        self.far_venue = self.place(far, self.far)
        self.target = self.place(self.random.choice(TARGETS), self.town)
        self.here = self.home

    def write(self, case_id, size):
        for _ in range(size):
            self.plot()
        self.sleep()
        routes = [Route(self.home, p, WALK_MINUTES) for p in (*self.venues, self.target)]
        return Case(
            id=case_id,
            title="A generated case",
            interview=self.clock.replace(hour=10),
            suspects=(Suspect(self.suspect, self.home, guilty=True, cover=tuple(self.cover)),),
            entities=self.entities,
            events=tuple(self.events),
            briefing=Briefing("Something has been stolen.", tuple(self.briefed)),
            routes=(Route(self.town, self.far, JOURNEY_MINUTES), *routes),
            motives={"to get paid": "I owe rent"},
        )

    def plot(self):
        friend, dealer, buyer = self.person(), self.person(), self.person()
        tool, loot = self.thing("tool"), self.thing("valuable")
        self.sleep()
        self.errand(friend)
        self.do("buy", self.random.choice(self.venues), 85, agents=(dealer,), themes=(tool,))
        self.do("watch", self.target, 40, themes=(self.target,), reasons=("to plan the theft",))
        self.errand(friend)
        self.sleep(until=2)
        theft = self.do("steal", self.target, 95, themes=(loot,), manners=(tool,))
        if self.random.random() < 0.5:
            roles = (Role.ACTION, Role.THEME, Role.PLACE, Role.TIME)
            self.briefed.append(Proof(theft.id, roles))
        if self.random.random() < 0.3:
            self.cover.append(
                Event(f"asleep-{theft.id}", "sleep", theft.span, self.suspect, self.home)
            )
        self.do("hide", self.home, 70, themes=(loot,))
        self.sleep()
        self.errand(friend)
        self.do("talk", self.random.choice(self.venues), 30, agents=(friend,), themes=(loot,))
        self.sleep()
        self.journey(self.town, self.far, 60, reasons=("to find a buyer",))
        self.do(
            "sell", self.far_venue, 90, agents=(buyer,), themes=(loot,), reasons=("to get paid",)
        )
        self.journey(self.far, self.town, 0)
        self.errand(friend)

    def errand(self, friend):
        self.do(
            self.random.choice(ERRANDS),
            self.random.choice(self.venues),
            themes=(self.thing("goods"),),
            agents=self.random.choice([(), (friend,)]),
            reasons=self.random.choice([(), (self.random.choice(REASONS),)]),
        )

    def sleep(self, until=9):
        self.walk(self.home)
        waking = self.clock.replace(hour=until, minute=0)
        waking += timedelta(days=waking <= self.clock)
        self.do("rest", self.home, minutes=(waking - self.clock) // timedelta(minutes=1))

    def journey(self, origin, destination, score, **roles):
        self.here = origin
        self.do("travel", origin, score, JOURNEY_MINUTES, destination=destination, **roles)
        self.here = destination

    def do(self, action, place, score=0, minutes=None, **roles):
        self.walk(place)
        end = self.clock + timedelta(minutes=minutes or self.random.choice([30, 60, 90]))
        event = Event(
            f"e{len(self.events) + 1}", action, Span(self.clock, end), self.suspect, place
        )
        self.events.append(replace(event, incriminatory=score, **roles))
        self.clock = end
        return event

    def walk(self, place):
        if place != self.here and self.home in (place, self.here):
            self.clock += timedelta(minutes=WALK_MINUTES)
        self.here = place

    def person(self):
        name, gender = self.names.pop()
        facts = {"residence": Fact(f"{name} lives near the river")} if self.entities else {}
        return self.add(Kind.PERSON, name, name, gender=gender, facts=facts)

    def place(self, noun, town):
        return self.add(Kind.PLACE, noun, f"the {noun}", type=noun, parent=town)

    def thing(self, kind):
        name = self.stock[kind].pop()
        return self.add(Kind.THING, name, f"the {name}")

    def add(self, kind, name, speech, **fields):
        key = name.lower().replace(" ", "-")
        self.entities[key] = Entity(key, kind, name, speech, **fields)
        return key

    def shuffled(self, items):
        items = list(items)
        self.random.shuffle(items)
        return items
