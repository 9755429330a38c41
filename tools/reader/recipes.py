"""How each of the two trained networks is made."""

from __future__ import annotations

from functools import partial

import torch

from tools.reader import corpus, examples, networks
from tools.reader.training import train


def rebuild(name: str) -> None:
    digest = corpus.digest(name)
    torch.set_num_threads(1)  # batches this small gain little from a second thread
    torch.manual_seed(0)
    networks.export({"reader": _reader, "judge": _judge}[name](), name)
    corpus.stamp(name).write_text(f"{digest}\n")


def _reader() -> networks.Reader:
    network, parts = networks.Reader(), list(corpus.parts(corpus.files("reader", held_out=False)))
    held_out = list(map(examples.of_part, corpus.parts(corpus.files("reader", held_out=True))))
    train(network, partial(examples.reader_pass, parts), held_out, passes=7, rate=2e-4)
    return network


def _judge() -> networks.Judge:
    network = networks.Judge()
    settings = list(map(corpus.pairs, corpus.files("judge", held_out=False)))
    pairs = (pair for path in corpus.files("judge", held_out=True) for pair in corpus.pairs(path))
    held_out = list(map(examples.of_pair, pairs))
    train(network, partial(examples.judge_pass, settings), held_out, passes=4, rate=1e-4)
    return network
