"""Whether one text follows from another, by a pretrained model that only an actor needs.

Its weights are fetched on first use. The graph that runs them is in `data`, so torch is not needed.
"""

from __future__ import annotations

import gzip
import logging
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

from suspect_core.reader.network import session, softmax

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
FILES = ("tokenizer.json", "model.safetensors")
GRAPH = Path(__file__).with_name("data") / "entailment.onnx.gz"
WORDS = "deberta.embeddings.word_embeddings.weight"  # half of the model, and looked up on disk
MOST_TOKENS = 256  # of both texts

log = logging.getLogger(__name__)


class Bearing(NamedTuple):
    entails: float = 0.0
    neutral: float = 1.0
    contradicts: float = 0.0


@lru_cache(maxsize=1024)
def bearing(premise: str, claim: str) -> Bearing:
    """It is neutral without the model, and for texts too long to read quickly."""
    model = load()
    return model(premise, claim) if model else Bearing()


@cache
def fetch() -> list[str] | None:
    """The model's files. The first call on a machine downloads 370 MB, and later ones nothing."""
    from huggingface_hub import hf_hub_download

    try:
        return [hf_hub_download(MODEL, name, revision=REVISION) for name in FILES]
    except Exception as error:  # the hub's client has many kinds
        log.warning(
            "%s could not be fetched, so an actor is heard only where it keeps the script's "
            "own words: %s",
            MODEL,
            error,
        )
        return None


@cache
def load() -> Callable[[str, str], Bearing] | None:
    if not (files := fetch()):
        return None
    tokenizer = Tokenizer.from_file(files[0])
    stored: Any = safe_open(files[1], "numpy")
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # a "[SEP]" in a text is text
    names = (each for each in {*stored.keys()} - {WORDS} if each.endswith(("weight", "bias")))
    weights = {name: stored.get_tensor(name).astype(np.float32) for name in names}
    network = session(gzip.decompress(GRAPH.read_bytes()), weights)
    return partial(_run, tokenizer, stored.get_slice(WORDS), network)


def _run(tokenizer: Any, table: Any, network: Any, premise: str, claim: str) -> Bearing:
    ids = tokenizer.encode(premise, claim).ids
    if len(ids) > MOST_TOKENS:
        return Bearing()
    words = np.stack([table[each : each + 1] for each in ids], axis=1).astype(np.float32)
    (scores,) = network.run(None, {"words": words})
    return Bearing(*softmax(scores)[0].tolist())
