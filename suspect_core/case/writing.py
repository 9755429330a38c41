"""Writes a document as YAML that reads as if a person had typed it."""

from __future__ import annotations

import re

import yaml

from suspect_core.case.document import Node
from suspect_core.case.yaml_tree import RESERVED

_WIDTH = 96


class _Dumper(yaml.SafeDumper):
    # The loader takes every scalar for text, so few need quotes.
    yaml_implicit_resolvers = {}  # noqa: RUF012

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar(
            "tag:yaml.org,2002:str", text, "'" if text in RESERVED else None
        )


_Dumper.add_representer(str, _Dumper.represent_text)


def as_yaml(document: Node) -> str:
    text = yaml.dump(
        _plain(document), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH
    )
    return re.sub(r"\n(?=\w+:\n)", "\n\n", text)


def _plain(node: Node) -> object:
    if isinstance(node.value, dict):
        return {key: _plain(item) for key, item in node.value.items()}
    if isinstance(node.value, list):
        items = [_plain(item) for item in node.value]
        return items[0] if len(items) == 1 and isinstance(items[0], str) else items
    return node.value or ""
