"""`python -m benchmarks.small_talk` prints the table of docs/small-talk.md."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from suspect_app.encoder import load_encoder
from suspect_core.case.load import load_case
from suspect_core.case.talk import Gesture
from suspect_core.case.world import truth
from suspect_core.talk.graph import ASIDE
from suspect_core.talk.matcher import LIKELY, Matcher
from suspect_core.moves.reading import Encoder

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Phrasings:
    talk: dict[Gesture, list[str]]
    story: list[str]


def measure(encoder: Encoder | None) -> dict[str, float]:
    """Shares from 0 to 1."""
    phrasings = msgspec.yaml.decode((HERE / "small_talk.yml").read_bytes(), type=Phrasings)
    case = load_case(HERE.parent / "stories" / "painting.yml")
    match = Matcher(truth(case, case.suspects[0].id), encoder=encoder).match
    talk = [(wanted, match(text)) for wanted, texts in phrasings.talk.items() for text in texts]
    story = [match(text) for text in phrasings.story]
    return {
        "Talk: right gesture": _share([bool(m and m.gesture is wanted) for wanted, m in talk]),
        "Talk: wrong gesture": _share(
            [bool(m and m.gesture is not wanted and m.node != ASIDE) for wanted, m in talk]
        ),
        "Story: matched at all": _share([m is not None for m in story]),
        "Story: matched as likely": _share([bool(m and m.score >= LIKELY) for m in story]),
    }


def _share(outcomes: Sequence[bool]) -> float:
    return sum(outcomes) / len(outcomes)


def main() -> None:
    encoded, spelt = measure(load_encoder()), measure(None)
    print("| | With the encoder | By spelling alone |\n|---|---|---|")
    for name, share in encoded.items():
        print(f"| {name} | {share:.0%} | {spelt[name]:.0%} |")


if __name__ == "__main__":
    main()
