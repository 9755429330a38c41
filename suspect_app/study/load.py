"""Reads a study file, with the cases that it names."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from suspect_app.library import Library
from suspect_app.study.format import STUDY
from suspect_app.study.model import Condition, Limit, Study
from suspect_app.study.questions import read_questions
from suspect_core.case.cast import read_persona
from suspect_core.case.decoding import read_text
from suspect_core.case.diagnostics import CaseError, Code, Findings, suggestion
from suspect_core.case.document import Node, slug
from suspect_core.case.model import Case
from suspect_core.case.shapes import Entry
from suspect_core.case.yaml_tree import parse_yaml

_TELLING_KEYS = {"conditions", "consent"}  # which no case has


def is_study(path: Path) -> bool:
    """False too for a file that is no YAML, whose faults are the same whatever it was to be."""
    try:
        return _has_telling_key(_document(path, Findings(str(path))))
    except CaseError:
        return False


def load_study(path: Path, library: Library, findings: Findings | None = None) -> Study:
    """Its id is the file's name without the suffix. Raises CaseError; `findings` gets warnings."""
    findings = findings or Findings(str(path))
    document = _document(path, findings)
    if not _has_telling_key(document):
        message = "This is no study, since it has no 'conditions'. 'suspect study new' writes one."
        raise findings.fatal(Code.VERSION, document.line, message)
    entry = STUDY.read(document, "a study", findings)
    findings.stop_on_errors()
    cases: dict[str, Case] = {}
    conditions = []
    for name, stated in entry["conditions"].items():
        if case := _case(stated, library, findings):
            cases[case.id] = case
            conditions.append(_condition(name, stated, case, findings))
    study = Study(
        id=path.stem,
        block=_block(entry, findings),
        conditions=tuple(conditions),
        cases=cases,
        limit=_limit(entry.get("limit"), findings),
        before=read_questions(entry.get("before"), findings),
        after=read_questions(entry.get("after"), findings),
        **entry.only("title", "seed", "consent", "instructions", "thanks"),
    )
    _warn_of_twins(study.conditions, entry["conditions"], findings)
    findings.stop_on_errors()
    return study


def _document(path: Path, findings: Findings) -> Node:
    return parse_yaml(read_text(path, findings), findings)


def _has_telling_key(document: Node) -> bool:
    keys = document.value if isinstance(document.value, dict) else {}
    return not _TELLING_KEYS.isdisjoint(map(slug, keys))


def _case(stated: Entry, library: Library, findings: Findings) -> Case | None:
    wanted, line = stated["case"], stated.lines["case"]
    names = {slug(name): name for name in library.files()}
    name = wanted if wanted in library.files() else names.get(slug(wanted))
    if name is None:
        fix = suggestion(wanted, names.values(), "Name the folder of its file with --stories.")
        findings.add(Code.UNKNOWN_NAME, line, f"There is no case '{wanted}'. {fix}")
        return None
    if problem := library.problem(name):
        findings.add(Code.BAD_VALUE, line, f"That case cannot be played. Fix it first: {problem}")
        return None
    return library.get(name)


def _condition(name: str, stated: Entry, case: Case, findings: Findings) -> Condition:
    variant = slug(stated["variant"]) if "variant" in stated else None
    variants = [each.variant for each in (case, *case.others) if each.variant]
    if variant is not None and variant not in variants:
        fix = suggestion(variant, variants, "" if variants else "It has none, so remove this key.")
        message = f"The case '{case.id}' has no variant '{stated['variant']}'. {fix}"
        findings.add(Code.UNKNOWN_NAME, stated.lines["variant"], message)
    persona = read_persona(stated["persona"]) if "persona" in stated else None
    terms = stated.only("mode", "difficulty")
    return Condition(name, case.id, variant=variant, persona=persona, **terms)


def _block(entry: Entry, findings: Findings) -> int:
    count = len(entry["conditions"])
    if not count:
        message = "'conditions' is empty. Add one, such as 'control: {case: ID}'."
        raise findings.fatal(Code.MISSING_KEY, entry.lines["conditions"], message)
    block: int = entry.get("block", 2 * count)
    if block % count:
        message = (
            f"A block of {block} cannot be shared equally among {count} conditions. "
            f"Use a multiple of {count}, such as {2 * count}."
        )
        findings.add(Code.BAD_VALUE, entry.lines["block"], message)
    return block


def _limit(stated: Entry | None, findings: Findings) -> Limit:
    if stated and stated.get("minutes") == 0:
        message = "0 minutes leave no time to ask anything. Give more, or remove this key."
        findings.add(Code.BAD_VALUE, stated.lines["minutes"], message)
    return Limit(**stated) if stated else Limit()


def _warn_of_twins(conditions: tuple[Condition, ...], stated: Entry, findings: Findings) -> None:
    for place, condition in enumerate(conditions):
        for earlier in conditions[:place]:
            if replace(earlier, id=condition.id) == condition:
                message = (
                    f"'{condition.id}' is played just as '{earlier.id}' is. "
                    "Change its case, variant, mode, persona or difficulty."
                )
                findings.add(Code.SAME_CONDITION, stated.lines[condition.id], message)
                break
