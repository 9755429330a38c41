"""Builds the runtime: Python 3.10 from conda-forge, the rest from PyPI."""

from __future__ import annotations

import os
import platform
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from suspect_app.errors import CommandError
from suspect_app.runtime import places
from suspect_app.runtime.steps import exclusively, run

# Duckling's binding and TensorFlow 2.12 have wheels for these alone.
_SUPPORTED = {("Linux", "x86_64"), ("Darwin", "x86_64"), ("Darwin", "arm64")}
_TOOLS = ("py-rattler==0.30.0", "uv==0.13.15")
_PYTHON = ("python=3.10",)
_POSTGRESQL = ("postgresql>=15",)
_DEV_PINS = places.PINS.with_name("requirements-dev.txt")


@dataclass(frozen=True)
class _Stage:
    name: str
    version: str  # the stage is run again when this changes
    work: Callable[[Path], None]


def build(prefix: Path, *, dev: bool = False) -> Path:
    """Brings the runtime up to date and returns its Python. `dev` adds what the tests need."""
    check_platform()
    stages = _stages(prefix, dev)
    if not all(_is_done(prefix, stage) for stage in stages):
        with exclusively(prefix):
            _run_stages(prefix, stages)
    return prefix / "bin" / "python"


def check_platform() -> None:
    system, machine = platform.system(), platform.machine()
    if (system, machine) not in _SUPPORTED:
        advice = (
            "Install WSL 2 (`wsl --install`) and run the same command there"
            if system == "Windows"
            else "Run the server on an x86-64 Linux machine, virtual machine or container"
        )
        raise CommandError(
            f"Rasa 3.6 and Duckling have no builds for {system} on {machine}. {advice}. "
            "The suspect_core library and `suspect new`, `check` and `import` do work here."
        )


def _stages(prefix: Path, dev: bool) -> list[_Stage]:
    # Scripts name their Python by its full path, so a moved runtime is built again.
    stages = [
        _Stage("tools", f"{prefix} {_TOOLS}", _install_tools),
        _Stage("python", f"{prefix} {_PYTHON}", _install_python),
        _Stage("rasa", f"{prefix} {places.digest([places.PINS])}", _install_rasa),
    ]
    if places.is_checkout():
        stages.append(_Stage("checkout", str(prefix), _link_checkout))
    if dev:
        stages.append(_Stage("dev", f"{prefix} {places.digest([_DEV_PINS])}", _install_dev))
        stages.append(_Stage("postgresql", f"{prefix} {_POSTGRESQL}", _install_postgresql))
    return stages


def _run_stages(prefix: Path, stages: list[_Stage]) -> None:
    # An installer takes a half-copied package for a whole one, so nothing that an interrupted
    # build left is trusted. Its downloads are kept, in the installers' own caches.
    unfinished = prefix / ".unfinished"
    if unfinished.exists():
        _stamp(prefix, stages[0]).unlink(missing_ok=True)
    unfinished.touch()
    for stage in stages:
        if not _is_done(prefix, stage):
            stage.work(prefix)
            _stamp(prefix, stage).write_text(stage.version)
    unfinished.unlink()


def _stamp(prefix: Path, stage: _Stage) -> Path:
    return prefix / f".{stage.name}.done"


def _is_done(prefix: Path, stage: _Stage) -> bool:
    stamp = _stamp(prefix, stage)
    return stamp.is_file() and stamp.read_text() == stage.version


def _install_tools(prefix: Path) -> None:
    """Starts afresh, since all the later stages are the work of these tools."""
    for stamp in prefix.glob(".*.done"):
        stamp.unlink()
    for folder in prefix.iterdir():
        if folder.is_dir() and not folder.is_symlink():
            shutil.rmtree(folder)
    tools = prefix / "tools"
    run(f"Building the Rasa runtime (3 GB) in {prefix}", sys.executable, "-m", "venv", tools)
    run("Fetching the installers", tools / "bin/python", "-m", "pip", "install", "-q", *_TOOLS)


def _install_python(prefix: Path) -> None:
    _conda("Installing Python 3.10", prefix, prefix, *_PYTHON)


def _install_rasa(prefix: Path) -> None:
    # Without bytecode, Rasa takes three times as long to import.
    _pip("Installing Rasa and Duckling", prefix, "--compile-bytecode", "-r", places.PINS)
    # A bare `rasa test` searches the whole checkout, and would test us on the sample bot's stories.
    for sample in prefix.glob("lib/*/site-packages/rasa/cli/initial_project/tests/*.yml"):
        sample.unlink(missing_ok=True)


def _link_checkout(prefix: Path) -> None:
    _pip("Installing the `suspect` command", prefix, "-e", places.project_dir())


def _install_dev(prefix: Path) -> None:
    _pip("Installing the test tools", prefix, "-r", _DEV_PINS)


def _install_postgresql(prefix: Path) -> None:
    _conda("Installing PostgreSQL for the tests", prefix, prefix / "postgresql", *_POSTGRESQL)


def _conda(doing: str, prefix: Path, target: Path, *specs: str) -> None:
    script = Path(__file__).with_name("conda.py")
    run(doing, prefix / "tools/bin/python", "-I", script, target, *specs)


def _pip(doing: str, prefix: Path, *arguments: str | Path) -> None:
    # The system's certificates are the ones that know an institution's proxy.
    environment = {"UV_SYSTEM_CERTS": "true", **os.environ}
    if index := os.environ.get("PIP_INDEX_URL"):
        environment.setdefault("UV_DEFAULT_INDEX", index)
    uv = (prefix / "tools/bin/uv", "pip", "install", "--no-deps", "--python", prefix / "bin/python")
    run(doing, *uv, *arguments, env=environment)
