"""Trains the Rasa model, but only when something that it is made from has changed."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from suspect_app.errors import CommandError
from suspect_app.runtime import places
from suspect_app.runtime.enter import environment
from suspect_app.runtime.steps import announce, exclusively
from suspect_core.talk.matcher import warm

_INPUTS = ("config.yml", "domain.yml", "data", "suspect_app/nlu", "suspect_app/encoder.py")


def trained_model() -> Path:
    project, models = places.project_dir(), places.models_dir()
    fingerprint = places.digest([places.PINS, *(project / name for name in _INPUTS)])
    model = models / f"suspect-{fingerprint}.tar.gz"
    if not model.is_file():
        with exclusively(models):
            if not model.is_file():
                _train(project, model)
    return model


def _train(project: Path, model: Path) -> None:
    """The model is moved into place whole, so an interrupted training leaves none behind."""
    _fetch_encoder()
    announce("Training the language model, which takes under a minute...")
    with tempfile.TemporaryDirectory(dir=model.parent, prefix=".") as scratch:
        training = subprocess.run(
            [sys.executable, "-m", "rasa", "train", "--out", scratch, "--fixed-model-name", "new"],
            cwd=project,
            env=environment() | {"RASA_MAX_CACHE_SIZE": "0"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        trained = Path(scratch, "new.tar.gz")
        if training.returncode or not trained.is_file():
            raise CommandError(f"Training failed. Rasa said:\n{training.stdout}")
        os.replace(trained, model)


def _fetch_encoder() -> None:
    from suspect_app.encoder import EncoderError, load_encoder

    announce("Fetching the sentence encoder...")
    try:
        warm(load_encoder())  # which leaves the vectors of small talk in the cache
    except EncoderError as error:
        raise CommandError(str(error)) from error
