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

_INPUTS = ("config.yml", "domain.yml", "data/rules.yml", "suspect_app/nlu")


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
    announce("Training the Rasa model, which takes under a minute...")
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
