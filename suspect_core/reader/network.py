"""Runs the four small networks, which share one vocabulary and one table of word vectors."""

from __future__ import annotations

import gzip
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import BertWordPieceTokenizer

WEIGHTS = Path(__file__).with_name("weights")
MOST_TOKENS = 128  # that a network takes at once
Numbers = NDArray[np.float32]


@cache
def tokenizer() -> Any:
    return BertWordPieceTokenizer(str(WEIGHTS / "vocabulary.txt"), lowercase=True)


def word_vectors(ids: Any) -> Numbers:
    """Each number is stored in four bits, as one of sixteen levels times its word's scale."""
    codes, scales, levels = _table()
    packed = codes[ids]
    vectors: Numbers = levels[np.concatenate((packed >> 4, packed & 15), axis=-1)] * scales[ids]
    return vectors


def run(network: str, ids: list[int], types: list[int] | None = None) -> list[Numbers]:
    """One text at a time: int8 scales over a batch, so a result would depend on its neighbours."""
    inputs = {"words": word_vectors([ids]), "types": np.array([types or [0] * len(ids)], np.int64)}
    return [output[0] for output in _session(network).run(None, inputs)]


def softmax(scores: Numbers) -> Numbers:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Numbers = powers / powers.sum(axis=-1, keepdims=True)
    return shares


def session(graph: bytes, weights: Mapping[str, Numbers]) -> Any:
    """`weights` are those that the graph names and does not hold."""
    import onnxruntime  # which takes a tenth of a second, and most commands read no message

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(each) for each in weights.values()]
    if values:
        options.add_external_initializers([*weights], values)
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


@cache
def _table() -> tuple[Any, Any, Any]:
    with np.load(WEIGHTS / "words.npz") as table:
        return table["codes"], table["scales"], table["levels"]


@cache
def _session(network: str) -> Any:
    return session(gzip.decompress((WEIGHTS / f"{network}.onnx.gz").read_bytes()), {})
