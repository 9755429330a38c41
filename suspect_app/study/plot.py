"""Draws the comparison: for each measure, every participant's value beside the effect sizes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure

from suspect_app.study.comparison import Comparison
from suspect_app.study.estimates import Estimate
from suspect_app.study.summary import worded

SUFFIXES = (".png", ".svg", ".pdf")

# Okabe and Ito's, which the colour-blind can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_INK, _FAINT = "#222222", "#777777"
_NOTE = {"fontsize": 9, "color": "#555555"}
_WIDTH, _LINE, _FRAME, _TALLEST = 11, 0.42, 1.0, 300  # in inches


@rc_context({"figure.constrained_layout.h_pad": 0.12, "figure.constrained_layout.w_pad": 0.12})
def draw(title: str, comparisons: Sequence[Comparison], path: Path) -> None:
    heights = [_FRAME + _LINE * max(len(each.groups), len(each.contrasts)) for each in comparisons]
    figure = Figure((_WIDTH, min(0.6 + sum(heights), _TALLEST)), constrained_layout=True)
    figure.suptitle(title.replace("$", r"\$"), fontweight="bold")  # $ would begin a formula
    shape = {"width_ratios": [3, 2]}
    panels = figure.subplots(len(comparisons), 2, squeeze=False, gridspec_kw=shape)
    for (values, effects), comparison in zip(panels, comparisons, strict=True):
        _draw_values(values, comparison)
        _draw_effects(effects, comparison)
    figure.savefig(path, dpi=130)


def _draw_values(axes: Any, comparison: Comparison) -> None:
    for line, group in enumerate(comparison.groups):
        heights = [line + offset for offset in _stacked(group.values)]
        colour = _COLOURS[line % len(_COLOURS)]
        axes.scatter(group.values, heights, s=22, color=colour, alpha=0.6, linewidths=0)
        _draw_estimate(axes, group.centre, line + 0.22)
    _frame(axes, [f"{group.condition} (n = {len(group.values)})" for group in comparison.groups])
    axes.set_title(comparison.measure, loc="left", fontsize=11, fontweight="bold")
    centre = "share" if comparison.of_shares else "mean"
    axes.set_title(f"each value, and the {centre} with 95% interval", loc="right", **_NOTE)
    if span := (0, 1) if comparison.of_shares else comparison.span:
        margin = (span[1] - span[0]) / 25
        axes.set_xlim(span[0] - margin, span[1] + margin)


def _draw_effects(axes: Any, comparison: Comparison) -> None:
    if not comparison.contrasts:
        axes.set_visible(False)
        return
    reach = 1.0
    for line, contrast in enumerate(comparison.contrasts.values()):
        # An odds ratio is often infinite in a small study, and so cannot be drawn.
        effect = contrast.difference if comparison.of_shares else contrast.effect
        _draw_estimate(axes, effect, line + 0.15)
        words = worded(effect) if effect else "too few values, or none that differ"
        place = axes.get_yaxis_transform()
        backing = {"facecolor": "white", "linewidth": 0, "pad": 1}
        axes.text(0.5, line - 0.1, words, transform=place, ha="center", bbox=backing, **_NOTE)
        reach = max([reach, *map(abs, effect.interval or [effect.value] if effect else [])])
    axes.axvline(0, color=_FAINT, linewidth=0.8, linestyle=":", zorder=0)
    axes.set_xlim(-1.08 * reach, 1.08 * reach)
    _frame(axes, list(comparison.contrasts))
    name = "difference in share" if comparison.of_shares else "Hedges' g"
    axes.set_title(f"{name} with 95% interval", loc="right", **_NOTE)


def _draw_estimate(axes: Any, estimate: Estimate | None, height: float) -> None:
    if estimate:
        axes.plot(estimate.value, height, "D", color=_INK, markersize=5)
    if estimate and estimate.interval:
        axes.plot(estimate.interval, [height, height], color=_INK, linewidth=1.5)


def _stacked(values: Sequence[float]) -> Iterator[float]:
    """Equal values are piled up, so that none hides another."""
    step, seen = min(0.12, 0.4 / max(Counter(values).values(), default=1)), Counter[float]()
    for value in values:
        yield -step * seen[value]
        seen[value] += 1


def _frame(axes: Any, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.45, -0.55)
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right", "left"]].set_visible(False)
