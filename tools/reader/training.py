"""Fine-tunes one network, and calibrates its confidence on held-out writers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from suspect_core.reader.network import tokenizer, word_vectors
from tools.reader.examples import IGNORED, Example

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
HEAD_RATE = 1e-3
WARM_UP = 0.06  # of the steps
SMOOTHING = 0.05


@dataclass(frozen=True)
class Pace:
    passes: int
    rate: float
    batch: int = 32


def train(
    network: Any,
    one_pass: Callable[[Random], list[Example]],
    held_out: Sequence[Example],
    pace: Pace,
) -> None:
    network.to(DEVICE)
    dice, body = Random(0), list(network.encoder.parameters())
    heads = [each for name, each in network.named_parameters() if not name.startswith("encoder")]
    optimiser = torch.optim.AdamW([{"params": body}, {"params": heads}], fused=True)
    for number in range(pace.passes):
        network.train()
        batches = list(_batches(one_pass(dice), pace.batch, dice))
        for step, batch in enumerate(batches):
            done = (number + (step + 1) / len(batches)) / pace.passes
            for group, peak in zip(optimiser.param_groups, (pace.rate, HEAD_RATE), strict=True):
                group["lr"] = peak * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
                loss = _loss(network(*_inputs(batch)), batch) / pace.batch
            loss.backward()
            torch.nn.utils.clip_grad_norm_(body, 1.0)
            optimiser.step()
            optimiser.zero_grad()
        scores, labels = _scores(network, held_out)
        right = (scores.argmax(-1) == labels).float().mean()
        name = type(network).__name__
        print(f"{name}, pass {number + 1}: {right:.1%} right on held-out writers", flush=True)
    _calibrate(network, held_out)
    network.cpu()


def _batches(examples: Sequence[Example], size: int, dice: Random) -> Iterator[list[Example]]:
    """Of about one length each, which halves the padding, in random order."""
    ordered = sorted(examples, key=lambda each: len(each.ids) + dice.uniform(0, 4))
    starts = list(range(0, len(ordered), size))
    dice.shuffle(starts)
    return (ordered[start : start + size] for start in starts)


def _padded(rows: Sequence[list[int]], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows], device=DEVICE)


@cache
def _words() -> Tensor:
    return torch.from_numpy(word_vectors(list(range(tokenizer().get_vocab_size())))).to(DEVICE)


def _inputs(batch: Sequence[Example]) -> tuple[Tensor, Tensor, Tensor]:
    ids = _padded([each.ids for each in batch], 0)
    types = _padded([each.types for each in batch], 0)
    return _words()[ids], types, ids > 0


def _loss(outputs: Sequence[Tensor], batch: Sequence[Example]) -> Tensor:
    labels = torch.tensor([each.labels for each in batch], device=DEVICE).T
    losses = [
        functional.cross_entropy(scores, wanted, reduction="sum", label_smoothing=SMOOTHING)
        for scores, wanted in zip(outputs, labels, strict=False)
    ]
    if batch[0].tags:
        tags, cuts = (_padded([each.tags[head] for each in batch], IGNORED) for head in (0, 1))
        judged = cuts != IGNORED
        losses += [
            0.6 * functional.cross_entropy(outputs[3].transpose(1, 2), tags, reduction="sum"),
            functional.binary_cross_entropy_with_logits(
                outputs[4][judged], cuts[judged].float(), reduction="sum"
            ),
        ]
    return torch.stack(losses).sum()


def _scores(network: Any, examples: Sequence[Example]) -> tuple[Tensor, Tensor]:
    batches = list(_batches(examples, 64, Random(0)))
    with torch.no_grad():
        scores = torch.cat([network.eval()(*_inputs(batch))[0] for batch in batches])
    return scores.cpu(), torch.tensor([each.labels[0] for batch in batches for each in batch])


def _calibrate(network: Any, held_out: Sequence[Example]) -> None:
    """Temperature scaling, folded into the first head's weights."""
    scores, labels = _scores(network, held_out)
    temperature = min(
        (step / 20 for step in range(10, 60)),
        key=lambda each: float(functional.cross_entropy(scores / each, labels)),
    )
    for parameter in network.first.parameters():
        parameter.data /= temperature
    print(f"Temperature {temperature}")
