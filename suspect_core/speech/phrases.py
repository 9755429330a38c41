"""How he refers to people, places and things."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.resources.wordlists import listed, table

_ARTICLE = re.compile(r"^(?:a|an|the) ", re.IGNORECASE)
_TAIL = re.compile(r" (?:at|in|on|of|to|for|near|behind|by|outside) .*")


def wordlist(key: str) -> tuple[str, ...]:
    return listed(table("phrases", "suspect_core.speech")[key])


def joined(items: Sequence[str], last: str = "and") -> str:
    items = list(dict.fromkeys(items))
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def sentence(text: str) -> str:
    text = " ".join(text.split())
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", '."')) else ".")


def continued(text: str, world: World) -> str:
    """A sentence as it goes on after a comma."""
    first = re.split(r"[ ',.]", text, maxsplit=1)[0]
    proper = first == "I" or any(
        entity.speech.startswith(first) for entity in world.entities.values()
    )
    return text if proper and first not in ("The", "A") else text[:1].lower() + text[1:]


def number(count: int) -> str:
    small, tens = listed(table("spelling")["numbers"]), listed(table("spelling")["tens"])
    if count < len(small):
        return small[count]
    if count >= 100:
        return str(count)
    return tens[count // 10 - 2] + (f"-{small[count % 10]}" if count % 10 else "")


def name(key: str, world: World, given: Collection[str] = ()) -> str:
    """As an object. What the interviewer has taken as known gets "the"."""
    if key == world.suspect:
        return "me"
    if key not in world.entities:
        return "something"
    speech = world.entities[key].speech
    return _ARTICLE.sub("the ", speech) if key in given else speech


def names(keys: Sequence[str], world: World) -> str:
    last_me = sorted(keys, key=lambda key: key == world.suspect)
    return joined([name(key, world) for key in last_me])


def bare(speech: str) -> str:
    return _ARTICLE.sub("", speech)


def head(speech: str) -> str:
    """The noun that a name is built round: "box" in "a box of spare parts"."""
    return _TAIL.sub("", speech.lower()).rpartition(" ")[2]


def is_home(key: str | None, world: World) -> bool:
    entity = world.entities.get(key or "")
    owner, _, noun = entity.speech.lower().partition(" ") if entity else ("", "", "")
    mine = owner == "home" or owner.isdigit() or (owner == "my" and noun in wordlist("homes"))
    return key == world.home and mine


def located(key: str, world: World) -> str:
    """A place with its preposition: "at home", "in the alley"."""
    if is_home(key, world):
        return "at home"
    entity = world.entities[key]
    if is_room(key, world) and not entity.preposition:
        return f"in {entity.speech}"
    return f"{entity.preposition or _preposition(entity.speech, entity.type)} {entity.speech}"


def is_room(key: str, world: World) -> bool:
    """Whether the place is inside a house."""
    entity = world.entities[key]
    around = world.entities.get(entity.parent or "")
    house = {around.type, *around.speech.lower().split()} if around else set()
    return (
        not house.isdisjoint(wordlist("houses"))
        and _preposition(entity.speech, entity.type) == "at"
    )


def towards(key: str, world: World) -> str:
    """One goes "home" even to a house that has a name."""
    house = world.entities[key] if key == world.home else None
    own = house and house.type in wordlist("homes") and not house.parent and "'" not in house.speech
    return "home" if own or is_home(key, world) else f"to {name(key, world)}"


def is_kind(key: str | None, kind: Kind, world: World) -> bool:
    entity = world.entities.get(key or "")
    return entity is not None and entity.kind is kind


def _preposition(speech: str, kind: str) -> str:
    lists = table("phrases", "suspect_core.speech")["prepositions"]
    fitting = (
        word for noun in (head(speech), kind) for word in lists if noun in listed(lists[word])
    )
    return str(next(fitting, "at"))


def turned(phrase: str) -> str:
    """The interviewer's noun phrase as he would say it back: "your van" is "my van"."""
    turns = table("phrases", "suspect_core.speech")["turned"]
    return " ".join(turns.get(word.lower(), word) for word in phrase.split())


def short_denial(auxiliary: str, who: str = "I") -> str:
    """As in "I don't" or "she wasn't", to a question that began with that auxiliary."""
    forms = table("phrases", "suspect_core.speech")["denials"]
    form = forms.get(auxiliary.removesuffix("n't"), forms["did"])[who != "I"]
    return f"{who} {form}".replace("I am", "I'm")


def familiar(text: str, keys: Collection[str], world: World) -> str:
    """People who are already being spoken of lose their full names, and others after one use."""
    people = [each for each in world.entities.values() if each.kind is Kind.PERSON]
    for person in (each for each in people if each.speech in text and each.speech.istitle()):
        first, *rest = person.speech.split()
        if first.lower().rstrip(".") in wordlist("titles"):
            short = (
                f"{first} {rest[0 if first.lower() in wordlist('knighthoods') else -1]}"
                if rest
                else first
            )
        else:
            short = first
        if sum(short.split()[-1] in each.speech.split() for each in people) == 1:
            start = 0 if person.id in keys else text.index(person.speech) + len(person.speech)
            text = text[:start] + text[start:].replace(person.speech, short)
    return text
