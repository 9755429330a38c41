"""The networks in PyTorch, and their export as int8 ONNX."""

from __future__ import annotations

import gzip
import tempfile
import zlib
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.reader.network import MOST_TOKENS, WEIGHTS

SENTENCES = "sentence-transformers/all-MiniLM-L6-v2"
RANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
WIDTH, HEADS = 384, 12
LEVELS = 32  # that a coarse weight may take on each side of zero. It divides the 64 of the export


class Encoder(nn.Module):
    """A pretrained MiniLM that is given its word vectors, so that all can share one table."""

    def __init__(self, name: str) -> None:
        super().__init__()
        bert = AutoModel.from_pretrained(name)
        self.positions = nn.Parameter(bert.embeddings.position_embeddings.weight[:MOST_TOKENS])
        self.types, self.norm = bert.embeddings.token_type_embeddings, bert.embeddings.LayerNorm
        self.layers = bert.encoder.layer

    def freeze(self, layers: int) -> None:
        self.requires_grad_(False)
        self.layers[layers:].requires_grad_(True)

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
    """Of two texts together. The chooser is one too."""

    def __init__(self, verdicts: int = 2) -> None:
        super().__init__()
        self.encoder = Encoder(RANKER)
        self.first = nn.Linear(2 * WIDTH, verdicts)

    def forward(self, words: Tensor, types: Tensor, mask: Tensor | None = None) -> Any:
        states = self.encoder(words, types, mask)
        whole = torch.cat((states[:, 0], _mean(states, mask)), -1)
        return (self.first(functional.dropout(whole, 0.1, self.training)),)


def coarsen(encoder: Encoder) -> None:
    """Rounds the weights so that they compress to about five bits each."""
    for weight in (each.weight.data for each in encoder.modules() if isinstance(each, nn.Linear)):
        step = weight.abs().amax(1, keepdim=True) / LEVELS
        weight.copy_((weight / step).round() * step)


def restore(network: nn.Module, name: str) -> None:
    """From a shipped network, whose matrices are known only by their shape and their order."""
    graph = onnx.load_from_string(gzip.decompress((WEIGHTS / f"{name}.onnx.gz").read_bytes())).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    matrices = defaultdict(list)
    for key in (node.input[1] for node in graph.node if node.op_type == "MatMulInteger"):
        matrix = (stored[key] * stored[key.replace("quantized", "scale")]).T
        matrices[matrix.shape].append(matrix)
    for path, parameter in network.named_parameters():
        if path in stored and stored[path].shape == parameter.shape:
            parameter.data.copy_(stored[path])
        elif matrices[parameter.shape]:
            parameter.data.copy_(matrices[parameter.shape].pop(0))


def export(network: nn.Module, name: str) -> None:
    example = (torch.zeros(1, 9, WIDTH), torch.zeros(1, 9, dtype=torch.int64))
    with tempfile.TemporaryDirectory() as scratch:
        full, small = str(Path(scratch, "full.onnx")), Path(scratch, "small.onnx")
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
            small,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        # Weights hold no repeats to find, and to look for them would make the file larger.
        packer = zlib.compressobj(wbits=31, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)
        packed = packer.compress(small.read_bytes()) + packer.flush()
    (WEIGHTS / f"{name}.onnx.gz").write_bytes(packed)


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
    np.savez_compressed(
        WEIGHTS / "words.npz", codes=packed, scales=scales, levels=levels.astype(np.float32)
    )
