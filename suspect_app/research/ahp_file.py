"""Reads a hierarchy of quality attributes in the YAML layout of the R package ahp."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

from suspect_app.research import ahp, measures
from suspect_app.research.evaluation import Evaluation
from suspect_core.case.decoding import read_text
from suspect_core.case.diagnostics import Code, Findings, suggestion
from suspect_core.case.document import Node
from suspect_core.case.yaml_tree import parse_yaml

_DECIMAL = r"(\d{1,9}(?:\.\d{0,17})?|\.\d{1,17})"
_NUMBER = re.compile(rf"{_DECIMAL}(?: */ *{_DECIMAL})?")
_METHODS = ("pairwise", "priority", "score", "measure")
_ROUNDING = 1.02  # 0.11 is how people write 1/9


def read_model(path: Path, results: Sequence[Evaluation] = ()) -> ahp.Criterion:
    """The goal with its criteria. `results` belong to the alternatives, in the file's order."""
    findings = Findings(str(path))
    root = parse_yaml(read_text(path, findings), findings)
    findings.stop_on_errors()
    fields = _Fields(findings)
    listed = fields.required(root, "Alternatives")
    alternatives = tuple(fields.mapping(listed))
    if len(alternatives) < 2:
        raise findings.fatal(Code.BAD_VALUE, listed.line, "List at least two alternatives.")
    if results and len(results) != len(alternatives):
        message = f"Give --results one file for each of {', '.join(alternatives)}, in that order."
        raise findings.fatal(Code.BAD_VALUE, listed.line, message)
    reader = _Reader(fields, alternatives, dict(zip(alternatives, results, strict=False)))
    goal = fields.required(root, "Goal")
    name = fields.optional(goal, "name")
    model = reader.criterion(fields.text(name) if name else "Goal", goal)
    if results and not reader.measured:
        message = (
            "No attribute takes its judgement from --results. "
            "Replace an attribute's 'pairwise' with, say, 'measure: success'."
        )
        raise findings.fatal(Code.MISSING_KEY, goal.line, message)
    return model


@dataclass(frozen=True)
class _Fields:
    """Takes values of the expected shape out of the tree."""

    findings: Findings

    def mapping(self, node: Node) -> dict[str, Node]:
        """Also reads a list of names, or of one-key mappings, which is how ahp writes scores."""
        if isinstance(node.value, dict):
            return node.value
        if not isinstance(node.value, list):
            raise self.findings.fatal(Code.BAD_VALUE, node.line, "Write 'name: value' lines here.")
        merged: dict[str, Node] = {}
        for item in node.value:
            named = isinstance(item.value, str)
            pairs = {self.text(item): Node(None, item.line)} if named else self.mapping(item)
            for key in merged.keys() & pairs.keys():
                message = f"'{key}' is already on line {merged[key].line}. Remove one."
                raise self.findings.fatal(Code.DUPLICATE, item.line, message)
            merged |= pairs
        return merged

    def optional(self, node: Node, key: str) -> Node | None:
        found = (v for k, v in self.mapping(node).items() if k.casefold() == key.casefold())
        return next((value for value in found if value.value is not None), None)

    def required(self, node: Node, key: str) -> Node:
        found = self.optional(node, key) if node.value else None
        if found is None:
            raise self.findings.fatal(Code.MISSING_KEY, node.line, f"'{key}' is missing. Add it.")
        return found

    def items(self, node: Node) -> list[Node]:
        return node.value if isinstance(node.value, list) else [node]

    def text(self, node: Node) -> str:
        if not isinstance(node.value, str):
            raise self.findings.fatal(Code.BAD_VALUE, node.line, "Write a name or a number here.")
        return node.value.strip()

    def choice(self, node: Node, names: Collection[str]) -> str:
        name = self.text(node)
        if name not in names:
            message = f"'{name}' is not known here. {suggestion(name, names)}"
            raise self.findings.fatal(Code.UNKNOWN_NAME, node.line, message)
        return name

    def number(self, node: Node) -> float:
        found = _NUMBER.fullmatch(self.text(node))
        if not found or not float(found[2] or 1):
            message = f"'{node.value}' is no weight. Write it like 3, 1/3 or 0.33."
            raise self.findings.fatal(Code.BAD_VALUE, node.line, message)
        return float(found[1]) / float(found[2] or 1)


@dataclass
class _Reader:
    fields: _Fields
    alternatives: tuple[str, ...]
    results: Mapping[str, Evaluation]
    measured: bool = False

    def fault(self, node: Node, message: str) -> Exception:
        return self.fields.findings.fatal(Code.BAD_VALUE, node.line, message)

    def criterion(self, name: str, node: Node) -> ahp.Criterion:
        listed = self.fields.required(node, "children")
        children = self.fields.mapping(listed)
        if not 0 < len(children) <= ahp.MOST_COMPARED:
            raise self.fault(listed, f"List from 1 to {ahp.MOST_COMPARED} children, in groups.")
        leaf = set(children) == set(self.alternatives)
        if not leaf and set(children) & set(self.alternatives):
            raise self.fault(listed, "List all the alternatives here, or only criteria.")
        priorities = self.priorities(node, tuple(children))
        below = () if leaf else tuple(self.criterion(*child) for child in children.items())
        return ahp.Criterion(name, priorities, below)

    def priorities(self, node: Node, names: tuple[str, ...]) -> ahp.Priorities:
        if len(names) == 1:
            return ahp.from_scores({names[0]: 1})
        preferences = self.fields.required(node, "preferences")
        stated = self.fields.mapping(preferences)
        if len(stated) != 1 or next(iter(stated)).casefold() not in _METHODS:
            message = f"Give exactly one of {', '.join(_METHODS)}, not {', '.join(stated)}."
            raise self.fault(preferences, f"{message} R code and decision makers are not read.")
        ((method, values),) = stated.items()
        if method.casefold() == "pairwise":
            return ahp.from_judgements(names, self.pairwise(values, names))
        if method.casefold() == "measure":
            return ahp.from_judgements(names, self.measure(values, names))
        return self.scores(values, names)

    def pairwise(self, node: Node, names: tuple[str, ...]) -> dict[tuple[str, str], float]:
        ratios: dict[tuple[str, str], float] = {}
        for row in self.fields.items(node):
            cells = self.fields.items(row)
            if len(cells) != 3:
                raise self.fault(row, "Write a judgement as '- [One, Other, 3]' or with 1/3.")
            one, other = (self.fields.choice(cell, names) for cell in cells[:2])
            if one == other or {(one, other), (other, one)} & ratios.keys():
                raise self.fault(row, f"Judge each pair once. Remove this [{one}, {other}].")
            ratio = ratios[one, other] = self.fields.number(cells[2])
            if not ratio or max(ratio, 1 / ratio) > ahp.STRONGEST * _ROUNDING:
                raise self.fault(row, f"{cells[2].value} is off the scale. Use 1/9 to 9.")
        for one, other in combinations(names, 2):
            if not {(one, other), (other, one)} & ratios.keys():
                raise self.fault(node, f"A judgement is missing. Add '- [{one}, {other}, N]'.")
        return ratios

    def scores(self, node: Node, names: tuple[str, ...]) -> ahp.Priorities:
        scores = {
            self.fields.choice(replace(value, value=name), names): self.fields.number(value)
            for name, value in self.fields.mapping(node).items()
        }
        if len(scores) < len(names) or not any(scores.values()):
            raise self.fault(node, f"Give each of {', '.join(names)} a number, not all of them 0.")
        return ahp.from_scores(scores)

    def measure(self, node: Node, names: tuple[str, ...]) -> dict[tuple[str, str], float]:
        if set(names) != set(self.alternatives):
            raise self.fault(node, "Only alternatives can be measured. Judge criteria pairwise.")
        if not self.results:
            raise self.fault(node, "This attribute is measured. Add --results OLD.json NEW.json.")
        wanted = self.fields.items(node)
        overall = {measures.SUCCESS, measures.WRONG, measures.LATENCY} if len(wanted) == 1 else ()
        known = measures.shared_kinds(self.results).union(overall)
        if not wanted:
            raise self.fault(node, f"Name what to measure: {', '.join(sorted(known))}.")
        self.measured = True
        return measures.judge([self.fields.choice(each, known) for each in wanted], self.results)
