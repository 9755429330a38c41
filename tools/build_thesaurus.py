"""Derive the core's thesaurus from WordNet 3.0's database files.

    python tools/build_thesaurus.py /usr/share/wordnet     # Debian's wordnet-base

The table has two parts, divided by an empty line. First the senses, one a line and numbered by
position: words, broader senses, verbs that a noun names the doing of, and flags. Then the words,
sorted, each with its commonest senses.
"""

from __future__ import annotations

import gzip
import sys
from dataclasses import dataclass
from pathlib import Path

TARGET = Path(__file__).parent.parent / "suspect_core/language/data/wordnet.txt.gz"
SENSES_KEPT = 3
ACTS_AND_EVENTS = {"04", "11"}
OFFENSIVE = {"obscenity", "ethnic slur", "disparagement"}
SOMEBODY_VERBS_SOMEBODY = "09"


@dataclass(frozen=True)
class Sense:
    file: str
    words: list[str]
    pointers: list[tuple[str, str]]  # symbol and target
    frames: list[str]


def records(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split("|")[0].split() for line in lines if not line.startswith(" ")]


def read_senses(path: Path, part: str) -> dict[str, Sense]:
    senses = {}
    for fields in records(path):
        count = 4 + 2 * int(fields[3], 16)
        end = count + 1 + 4 * int(fields[count])
        senses[part + fields[0]] = Sense(
            file=fields[1],
            words=[word.replace("_", " ") for word in fields[4:count:2]],
            pointers=[(fields[i], fields[i + 2] + fields[i + 1]) for i in range(count + 1, end, 4)],
            frames=fields[end + 2 :: 3],
        )
    return senses


def describe(key: str, senses: dict[str, Sense], numbers: dict[str, int]) -> str:
    sense = senses[key]
    broader = [str(numbers[target]) for symbol, target in sense.pointers if symbol == "@"]
    verbs = [t for symbol, t in sense.pointers if symbol == "+" and t[0] == "v"]
    doing = [senses[t].words[0] for t in verbs] if sense.file in ACTS_AND_EVENTS else []
    usages = {w for s, t in sense.pointers if s == ";u" for w in senses[t].words}
    flags = "x" * bool(usages & OFFENSIVE) + "p" * (SOMEBODY_VERBS_SOMEBODY in sense.frames)
    words = [word for word in sense.words if word.islower()]
    return "\t".join([",".join(words), ",".join(broader), ",".join(dict.fromkeys(doing)), flags])


def main(folder: Path) -> None:
    senses = read_senses(folder / "data.noun", "n") | read_senses(folder / "data.verb", "v")
    words = {}
    for part, name in (("n", "noun"), ("v", "verb")):
        for fields in records(folder / f"index.{name}"):
            word = fields[0].replace("_", " ")
            keys = [part + offset for offset in fields[-int(fields[2]) :]]
            common = [key for key in keys if word in senses[key].words][:SENSES_KEPT]
            if common and word.count(" ") <= 1 and word.replace(" ", "").isalpha():
                words[f"{part}:{word}"] = common
    kept = {key for keys in words.values() for key in keys}
    waiting = list(kept)
    while waiting:
        broader = {t for symbol, t in senses[waiting.pop()].pointers if symbol == "@"} - kept
        kept |= broader
        waiting += broader
    numbers = {key: number for number, key in enumerate(sorted(kept))}
    lines = [describe(key, senses, numbers) for key in numbers]
    index = sorted(f"{w}\t{','.join(str(numbers[k]) for k in keys)}" for w, keys in words.items())
    TARGET.write_bytes(gzip.compress("\n".join([*lines, "", *index]).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
