"""`suspect setup`: does now what the first `suspect serve` would have to."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from suspect_app.server.training import trained_model


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(args: Namespace) -> int:
    print(f"The model is {trained_model()}")
    return 0
