"""The one loader: a YAML case or a story in the original XML format becomes a Case."""

from __future__ import annotations

import os
from pathlib import Path

from suspect_core.case.build import Builder, Source
from suspect_core.case.decoding import read_text
from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.document import Node, slug
from suspect_core.case.format import CASE, VERSION
from suspect_core.case.model import Case
from suspect_core.case.original.translate import translate
from suspect_core.case.variants import build_variants
from suspect_core.case.xml_tree import parse_xml
from suspect_core.case.yaml_tree import parse_yaml

SUFFIXES = (".yml", ".yaml", ".xml")


def load_case(path: str | os.PathLike[str]) -> Case:
    """Reads a case, whose id is its file's name without the suffix. Raises CaseError."""
    return load_source(Path(path)).case


def load_source(path: Path) -> Source:
    findings = Findings(str(path))
    return build_source(read_document(path, findings), path.stem, findings)


def read_document(path: Path, findings: Findings) -> Node:
    text = read_text(path, findings)
    if path.suffix.lower() == ".xml":
        return translate(parse_xml(text, findings), findings)
    return parse_yaml(text, findings)


def build_source(document: Node, case_id: str, findings: Findings) -> Source:
    _refuse_other_files(document, findings)
    entry = CASE.read(document, "a case", findings)
    findings.stop_on_errors()
    if entry.get("variants"):
        return build_variants(entry, case_id, findings)
    return Builder(entry, findings).source(case_id)


def _refuse_other_files(document: Node, findings: Findings) -> None:
    """One clear fault, in place of one for every key of a file that is not for this loader."""
    pairs = document.value if isinstance(document.value, dict) else {}
    keys = {slug(key): node for key, node in pairs.items()}
    if not keys.keys() & CASE.keys.keys():
        message = (
            f"This is no case. One begins with 'version: {VERSION}'; 'suspect new' writes one."
        )
        raise findings.fatal(Code.VERSION, document.line, message)
    stated = keys.get("version")
    if stated and isinstance(stated.value, str) and stated.value.removesuffix(".0") != str(VERSION):
        message = (
            f"This release reads version {VERSION} of the format, not '{stated.value}'. "
            "Correct the number, or upgrade."
        )
        raise findings.fatal(Code.VERSION, stated.line, message)
