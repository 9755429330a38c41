"""No message makes him raise or fall silent."""

import random

import pytest

from tests.core.playing import reloaded, start

QUESTIONS = [
    "Where were you on August 5th between 4 and 4:30 am ?",
    "Who did you meet an hour before you sold it to him ?",
    "You didn't buy the gun from James 's friend , did you ?",
    "How many times did you go there after the second meeting ?",
    "Tell me why and when David or anyone else called last night .",
    "No , I meant the 31st of February 2020 at quarter to twelve",
    "How long until two days later , and what about the other one ?",
    "Show the evidence that you were alone because of the robbery",
]
WORDS = " ".join(QUESTIONS).split()
JUNK = [
    *"?!.,;:'\"-/\\()[]{}<>%$#@*_|§\0\t\n",
    *("0", "00:00", "24:00", "99:99", "0th", "-1", "1e9", "9" * 30, "13/13", "9999-12-31", "0001"),
    *("²", "½", "٣", "Ⅷ", "İ", "ß", "ﬁ", "é", "e\u0301", "\u200b", "\u202e", "\ufeff", "\ud83d"),
    *("🙂", "你好", "где", "’", "…", "'s", "n't", "a" * 80),
]


def shuffled(chance):
    words = chance.choice(QUESTIONS).split()
    return " ".join(chance.sample(words, chance.randint(1, len(words))))


def mixed(chance):
    return " ".join(chance.choices(WORDS, k=chance.randint(1, 20)))


def spoilt(chance):
    words = chance.choice(QUESTIONS).split()
    for _ in range(chance.randint(1, 3)):
        words[chance.randrange(len(words))] = chance.choice(JUNK)
    return " ".join(words)


def junk(chance):
    return chance.choice(["", " "]).join(chance.choices(JUNK, k=chance.randint(1, 8)))


@pytest.mark.parametrize("mode", ["honest", "lying"])
@pytest.mark.parametrize("message", [shuffled, mixed, spoilt, junk])
@pytest.mark.parametrize("seed", range(3))
def test_every_message_gets_a_reply(mode, message, seed):
    chance, interview = random.Random(f"{mode} {seed}"), start(mode=mode, seed=seed)
    for turn in range(60):
        # Sound questions in between give the nonsense something to refer to.
        words = message(chance) if turn % 5 else chance.choice(QUESTIONS)
        assert interview.say(words).text.strip(), ascii(words)
        if turn % 20 == 19:
            interview = reloaded(interview)
