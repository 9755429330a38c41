"""Derive, from WordNet 3.0's database files, the table by which an actor's words are compared.

    python -m tools.build_kin /usr/share/wordnet     # Debian's wordnet-base

Each line has a word, those that may stand for it, and its opposites. Two kinds of one thing, such
as tea and coffee, are not kin, however alike their vectors are.
"""

from __future__ import annotations

import gzip
import sys
from collections import defaultdict
from pathlib import Path

from suspect_core.english.inflection import lemmas
from tools.build_thesaurus import Sense, read_senses, records

TARGET = Path(__file__).parent.parent / "suspect_core/actor/data/kin.txt.gz"
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSES_KEPT = {"n": 4, "v": 7, "a": 5, "r": 3}
# Broader, similar, see also, of one verb group, derived, and pertaining to.
LINKS = ("@", "&", "^", "$", "+", "\\")


def main(folder: Path) -> None:
    senses: dict[str, Sense] = {}
    members: dict[str, set[str]] = defaultdict(set)
    for part, name in PARTS.items():
        senses |= read_senses(folder / f"data.{name}", part)
        for word, _, count, *rest in records(folder / f"index.{name}"):
            if word.isalpha() and lemmas(word):
                for offset in rest[-int(count) :][: SENSES_KEPT[part]]:
                    members[part + offset].add(word)

    def linked(keys: set[str], *symbols: str) -> set[str]:
        found = (to for key in keys for by, to in senses[key].pointers if by in symbols)
        return {to.replace("s", "a") for to in found}

    kin: dict[str, set[str]] = defaultdict(set)
    opposites: dict[str, set[str]] = defaultdict(set)
    for key, words in list(members.items()):
        heads = {key} if linked({key}, "!") else linked({key}, "&")
        for table, keys in ((kin, {key, *linked({key}, *LINKS)}), (opposites, linked(heads, "!"))):
            for word in words:
                table[word] |= {other for each in keys for other in members[each]} - {word}
    rows = (f"{w}\t{' '.join(sorted(kin[w]))}\t{' '.join(sorted(opposites[w]))}" for w in kin)
    TARGET.write_bytes(gzip.compress("\n".join(sorted(rows)).encode(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
