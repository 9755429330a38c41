"""How each of the three trained networks is made."""

from __future__ import annotations

from functools import partial
from random import Random

import torch

from suspect_core.reader.fitness import GRADES
from tools.reader import corpus, examples, networks
from tools.reader.training import Pace, train

WHOLE = "whole"  # the folder of data/nlu that holds whole interviews


def rebuild(name: str) -> None:
    digest = corpus.digest(name)
    torch.set_num_threads(1)  # batches this small gain little from a second thread
    torch.manual_seed(0)
    networks.export({"reader": _reader, "judge": _judge, "chooser": _chooser}[name](), name)
    corpus.stamp(name).write_text(f"{digest}\n")


def _reader() -> networks.Reader:
    """The corpus is heavy with misconduct, so it ends on whole interviews, which are not."""
    network, files = networks.Reader(), corpus.files("nlu", held_out=False)
    whole = list(corpus.parts(path for path in files if path.parent.name == WHOLE))
    parts = list(corpus.parts(path for path in files if path.parent.name != WHOLE))
    held_out = list(map(examples.of_part, corpus.parts(corpus.files("nlu", held_out=True))))
    train(network, partial(examples.reader_pass, parts), held_out, Pace(passes=6, rate=2e-4))
    train(network, partial(examples.last_pass, whole, parts), held_out, Pace(passes=3, rate=6e-5))
    return network


def _judge() -> networks.Judge:
    network = networks.Judge()
    settings = list(map(corpus.pairs, corpus.files("pairs", held_out=False)))
    pairs = (pair for path in corpus.files("pairs", held_out=True) for pair in corpus.pairs(path))
    held_out = list(map(examples.of_pair, pairs))
    train(network, partial(examples.judge_pass, settings), held_out, Pace(passes=4, rate=1e-4))
    return network


def _chooser() -> networks.Judge:
    """It begins where the judge ends, and keeps the judge's lowest layers as they are."""
    network = networks.Judge(len(GRADES))
    networks.restore(network, "judge")
    network.encoder.freeze(layers=2)
    choices = list(corpus.choices(corpus.files("replies", held_out=False)))
    others = list(corpus.choices(corpus.files("replies", held_out=True)))
    held_out = examples.chooser_pass(others, Random(0))
    train(network, partial(examples.chooser_pass, choices), held_out, Pace(passes=1, rate=1.2e-4))
    networks.coarsen(network.encoder)
    return network
