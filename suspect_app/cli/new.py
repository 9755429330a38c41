"""Write a small playable case to start from."""

from __future__ import annotations

import argparse
import json
import shlex
from importlib.resources import files
from pathlib import Path

from suspect_app.errors import CommandError
from suspect_core.case.format import json_schema

_SCHEMA_FILE = "case.schema.json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", default=Path("my-case.yml"), help="the default is my-case.yml"
    )
    parser.add_argument("--schema", action="store_true", help="only print the JSON Schema")
    add_force(parser)


def add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace a file that exists")


def run(args: argparse.Namespace) -> int:
    if args.schema:
        print(_schema_text(), end="")
        return 0
    starter = files("suspect_core.case").joinpath("starter.yml").read_text(encoding="utf-8")
    path = write_case(args.file, starter, force=args.force)
    file = shlex.quote(str(path))
    print(
        f"Wrote {path}, and {_SCHEMA_FILE} beside it for your editor.\n"
        f"  Check it:  suspect check {file}\n"
        f"  Play it:   suspect shell {file}"
    )
    return 0


def write_case(path: Path, text: str, *, force: bool) -> Path:
    """Writes the case, and beside it the schema that its first line points editors to."""
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Name a file, such as {path / 'my-case.yml'}.")
    if not path.suffix:
        path = path.with_suffix(".yml")
    if path.suffix.lower() not in (".yml", ".yaml"):
        raise CommandError(f"A case is a .yml file, and {path} is not. Choose another name.")
    data = f"# yaml-language-server: $schema={_SCHEMA_FILE}\n{text}".encode()
    if not force and path.exists() and path.read_bytes() not in (b"", data):
        raise CommandError(f"{path} exists. Choose another name, or replace it with --force.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    path.with_name(_SCHEMA_FILE).write_text(_schema_text(), encoding="utf-8")
    return path


def _schema_text() -> str:
    return json.dumps(json_schema(), indent=2) + "\n"
