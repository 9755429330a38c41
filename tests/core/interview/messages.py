"""Makers of messages that nobody would write."""

from functools import cache

from tools.reader import corpus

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


def shuffled(dice):
    words = dice.choice(QUESTIONS).split()
    return " ".join(dice.sample(words, dice.randint(1, len(words))))


def mixed(dice):
    return " ".join(dice.choices(WORDS, k=dice.randint(1, 20)))


def spoilt(dice):
    words = dice.choice(QUESTIONS).split()
    for _ in range(dice.randint(1, 3)):
        words[dice.randrange(len(words))] = dice.choice(JUNK)
    return " ".join(words)


def junk(dice):
    return dice.choice(["", " "]).join(dice.choices(JUNK, k=dice.randint(1, 8)))


@cache
def corpus_lines():
    return [part.text for part in corpus.parts(corpus.files("nlu", held_out=False)[::3])]


def joined(dice):
    """Whole lines of the corpus, which reach every intent."""
    return " ".join(dice.choices(corpus_lines(), k=dice.choice([1, 1, 2, 4])))


def spliced(dice):
    """The start of one line, and the end of another."""
    one, other = (dice.choice(corpus_lines()).split() for _ in range(2))
    return " ".join(one[: dice.randint(1, len(one))] + other[dice.randrange(len(other)) :])


MAKERS = (shuffled, mixed, spoilt, junk, joined, spliced)
