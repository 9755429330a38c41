"""The networks in PyTorch, and their export as int8 ONNX."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.reader.network import MOST_TOKENS, WEIGHTS

SENTENCES = "sentence-transformers/all-MiniLM-L6-v2"
RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
WIDTH, HEADS = 384, 12


class Encoder(nn.Module):
    """A pretrained MiniLM that is given its word vectors, so that all can share one table."""

    def __init__(self, name: str) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(name)
        self.positions = nn.Parameter(bert.embeddings.position_embeddings.weight[:MOST_TOKENS])
        self.types, self.norm = bert.embeddings.token_type_embeddings, bert.embeddings.LayerNorm
        self.layers = bert.encoder.layer

    def forward(self, words: Tensor, types: Tensor, mask: Tensor | None) -> Tensor:
        states = self.norm(words + self.types(types) + self.positions[: words.shape[1]])
        for layer in self.layers:
            own = layer.attention.self
            query, key, value = (
                project(states).reshape(words.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
                for project in (own.query, own.key, own.value)
            )
            scores = query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5
            if mask is not None:
                scores = scores.masked_fill(~mask[:, None, None], -1e4)
            seen = (scores.softmax(-1) @ value).transpose(1, 2).reshape(words.shape[0], -1, WIDTH)
            states = layer.attention.output(seen, states)
            states = layer.output(layer.intermediate(states), states)
        return states


def _mean(states: Tensor, mask: Tensor | None) -> Tensor:
    if mask is None:
        return states.mean(1)
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


class Meaning(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(SENTENCES)

    def forward(self, words: Tensor, types: Tensor) -> Tensor:
        return functional.normalize(self.encoder(words, types, None).mean(1))


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(SENTENCES)
        self.first = nn.Linear(2 * WIDTH, len(Intent))
        self.topic, self.tone = nn.Linear(2 * WIDTH, len(Topic)), nn.Linear(2 * WIDTH, len(Tone))
        self.tag, self.cut = nn.Linear(WIDTH, 2 * len(Slot) + 1), nn.Linear(WIDTH, 1)

    def forward(self, words: Tensor, types: Tensor, mask: Tensor | None = None) -> Any:
        states = functional.dropout(self.encoder(words, types, mask), 0.1, self.training)
        whole = torch.cat((states[:, 0], _mean(states, mask)), -1)
        heads = (self.first(whole), self.topic(whole), self.tone(whole))
        return (*heads, self.tag(states), self.cut(states)[..., 0])


class Judge(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(RANKER)
        self.first = nn.Linear(2 * WIDTH, 2)

    def forward(self, words: Tensor, types: Tensor, mask: Tensor | None = None) -> Any:
        states = self.encoder(words, types, mask)
        whole = torch.cat((states[:, 0], _mean(states, mask)), -1)
        return (self.first(functional.dropout(whole, 0.1, self.training)),)


def export(network: nn.Module, name: str) -> None:
    example = (torch.zeros(1, 9, WIDTH), torch.zeros(1, 9, dtype=torch.int64))
    with tempfile.TemporaryDirectory() as scratch:
        full = str(Path(scratch, "full.onnx"))
        torch.onnx.export(
            network.eval(),
            example,
            full,
            input_names=["words", "types"],
            dynamic_axes={"words": {1: "tokens"}, "types": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven bits cannot overflow on processors without VNNI, so all compute alike.
        quantize_dynamic(
            full,
            WEIGHTS / f"{name}.onnx",
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


def export_words() -> None:
    vocabulary = AutoTokenizer.from_pretrained(SENTENCES).get_vocab()
    lines = "".join(f"{word}\n" for word in sorted(vocabulary, key=vocabulary.get))
    (WEIGHTS / "vocabulary.txt").write_text(lines, encoding="utf-8")
    table = AutoModel.from_pretrained(SENTENCES).embeddings.word_embeddings.weight.detach().numpy()
    scales = table.std(axis=1, keepdims=True)
    values = table / scales
    sample, levels = values[::20].ravel(), np.linspace(-3, 3, 16)
    for _ in range(30):  # Lloyd's algorithm
        nearest = np.digitize(sample, (levels[1:] + levels[:-1]) / 2)
        levels = np.bincount(nearest, sample) / np.bincount(nearest)
    codes = np.digitize(values, (levels[1:] + levels[:-1]) / 2).astype(np.uint8)
    packed = codes[:, : WIDTH // 2] << 4 | codes[:, WIDTH // 2 :]
    np.savez(WEIGHTS / "words.npz", codes=packed, scales=scales, levels=levels.astype(np.float32))
