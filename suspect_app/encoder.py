"""Sentence vectors from MiniLM, on one CPU thread and offline once the model is fetched."""

from __future__ import annotations

import hashlib
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
FOLDER_VARIABLE = "SUSPECT_ENCODER"  # a folder that holds FILES, for machines without the hub
MOST_TOKENS = 128
REMEMBERED_SENTENCES = 4096
LONG_LIST = 500  # sentences; encoding them takes seconds, so their vectors are kept on disk


class EncoderError(RuntimeError):
    """The model is neither on this machine nor within reach."""


class MiniLM:
    """An `Encoder`: each sentence becomes 384 numbers, a vector of length 1."""

    def __init__(self, model: Path, tokenizer: Path, store: Path) -> None:
        self._store = store
        self._version = f"{model} {model.stat().st_mtime} {onnxruntime.__version__}"
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            str(model), options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._vector = lru_cache(REMEMBERED_SENTENCES)(self._encode)

    def __call__(self, sentences: Sequence[str]) -> Sequence[Sequence[float]]:
        if len(sentences) < LONG_LIST:
            return self._each(sentences)
        digest = hashlib.sha256(ascii([self._version, *sentences]).encode()).hexdigest()
        path = self._store / f"{digest[:32]}.npy"
        with suppress(OSError, ValueError, EOFError):
            return list(np.load(path))
        vectors = self._each(sentences)
        with suppress(OSError):  # a read-only cache only makes the next start slower
            self._store.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._store, delete=False) as draft:
                np.save(draft, np.array(vectors))
            Path(draft.name).replace(path)
        return vectors

    def _each(self, sentences: Sequence[str]) -> Sequence[Sequence[float]]:
        # One at a time: the int8 model scales its activations over a whole batch, so that a
        # sentence's vector would depend on its neighbours, and a replay would not be exact.
        return [self._vector(sentence) for sentence in sentences]

    def _encode(self, sentence: str) -> Sequence[float]:
        readable = sentence.encode(errors="replace").decode()  # JSON can carry lone surrogates
        ids = np.array([self._tokenizer.encode(readable).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        vector: Sequence[float] = mean / np.linalg.norm(mean)
        return vector


@cache
def load_encoder() -> MiniLM:
    """The process's one encoder. The first call on a machine downloads 23 MB."""
    onnxruntime.disable_telemetry_events()
    model, tokenizer = map(_fetch, FILES)
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return MiniLM(model, tokenizer, caches / "virtual-suspect" / "vectors")


def _fetch(name: str) -> Path:
    if folder := os.environ.get(FOLDER_VARIABLE):
        path = Path(folder, name)
        if not path.is_file():
            raise EncoderError(f"{FOLDER_VARIABLE} is set, but {path} does not exist.")
        return path

    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # read when the client is imported
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(REPOSITORY, name))
    except Exception as error:  # the client's errors differ between its versions
        raise EncoderError(
            f"Could not download {name} of {REPOSITORY}: {error}. Check the connection, or set "
            f"{FOLDER_VARIABLE} to a folder that holds {' and '.join(FILES)}."
        ) from error
