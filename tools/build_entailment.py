"""Writes the graph of the actor's entailment model, without its weights.

Run it as `python -m tools.build_entailment`, with the packages of tools/reader/requirements.txt.
"""

from __future__ import annotations

import gzip
import io

import onnx
import torch
from onnx.external_data_helper import set_external_data
from transformers import AutoModelForSequenceClassification

from suspect_core.actor.entailment import GRAPH, MODEL, REVISION


def main() -> None:
    model = AutoModelForSequenceClassification.from_pretrained(MODEL, revision=REVISION).float()
    whole = io.BytesIO()
    torch.onnx.export(
        model.eval(),
        ({"inputs_embeds": torch.zeros(1, 9, model.config.hidden_size)},),
        whole,
        input_names=["words"],
        dynamic_axes={"words": {1: "tokens"}},
        do_constant_folding=False,  # so that each weight keeps its name
        opset_version=17,
        dynamo=False,
    )
    exported = onnx.load_from_string(whole.getvalue())
    for weight in exported.graph.initializer:
        set_external_data(weight, "given when it is loaded")
        weight.ClearField("raw_data")
    GRAPH.write_bytes(gzip.compress(exported.SerializeToString(), mtime=0))


if __name__ == "__main__":
    main()
