"""Cp's conventions and its neighbours, side by side."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from cpworkbook.plots.chart import (
    ESTIMATE,
    FONT_SIZE,
    FUTURE,
    INK,
    TRAINING,
    Chart,
    blank,
    label,
    legend,
)
from cpworkbook.theory.formulas import islr_cp, mallows_cp

_SLOPES = "Slopes in the model, d"


def _scores(axes: Axes, d: ArrayLike, scores: ArrayLike, name: str = "") -> str:
    """Plot a criterion, ring its minimum, and say at which d it lies. There may be a tie."""
    d, scores = np.asarray(d), np.asarray(scores)
    best = np.flatnonzero(np.isclose(scores, scores.min()))
    axes.plot(d, scores, "o-", color=ESTIMATE, label=name)
    axes.plot(d[best], scores[best], "o", ms=16, mfc="none", mec=INK, mew=1.5)
    axes.annotate(
        f"{scores.min():.2f}",
        (d[best[0]], scores.min()),
        xytext=(0, 15),
        textcoords="offset points",
        ha="center",
        size=FONT_SIZE,
    )
    axes.margins(x=0.08, y=0.15)
    return " and ".join(f"d = {size}" for size in d[best])


def two_conventions(*, rss: ArrayLike, d: ArrayLike, variance: float, n: int) -> Chart:
    """Mallows' and ISLR's Cp for the same models, each on its own scale."""
    chart = Chart(panels=2)
    left, right = chart.panels
    rss, d = np.asarray(rss), np.asarray(d)
    first = _scores(left, d, mallows_cp(rss=rss, variance=variance, n=n, p=d + 1))
    second = _scores(right, d, islr_cp(rss=rss, variance=variance, n=n, d=d))
    label(left, _SLOPES, "Units of the variance", "Mallows' Cp")
    label(right, _SLOPES, "Squared units of the response", "ISLR's Cp")
    chart.describe(
        "The two versions of Cp are one curve on two scales",
        f"Mallows' is lowest at {first}, and ISLR's at {second}.",
    )
    return chart


def priced_models(
    *, rss: ArrayLike, d: ArrayLike, variance: float, n: int, price: float, chart: Chart | None
) -> Chart:
    """Training MSE, and the score when each slope is charged `price` times the variance."""
    chart = blank(chart, height=3.6)
    (axes,) = chart.panels
    rss, d = np.asarray(rss), np.asarray(d)
    axes.plot(d, rss / n, "s--", color=TRAINING, label="Training MSE")
    best = _scores(axes, d, (rss + price * d * variance) / n, "With the charge for slopes")
    axes.set_ylim(0.8 * rss.min() / n, 1.3 * rss.max() / n)
    label(axes, _SLOPES, "Squared units")
    legend(axes, "upper right", ncols=2)
    chart.describe(
        f"At a price of {price:g} a slope, the lowest score is at {best}",
        "Training MSE falls with every slope, and the charge rises with every slope.",
    )
    return chart


def cp_against_f(*, f: ArrayLike, cp: ArrayLike, p: int, p_full: int) -> Chart:
    """Simulated pairs of a candidate's partial F and Cp, under the line Cp = p + q(F − 1)."""
    chart = Chart()
    (axes,) = chart.panels
    f, cp = np.asarray(f), np.asarray(cp)
    ends = np.array([0, f.max()])
    axes.plot(f, cp, "o", color=ESTIMATE, ms=8, alpha=0.6, label="Simulated samples")
    axes.plot(ends, p + (p_full - p) * (ends - 1), color=INK, lw=1, label="p + q(F − 1)")
    axes.plot(
        [0, 2, 2], [p_full, p_full, cp.min()], ":", color=INK, label="A tie with the full model"
    )
    label(axes, "Partial F for the dropped predictors", "The candidate's Mallows' Cp")
    legend(axes, "upper left")
    chart.describe(
        "Cp is a straight-line function of the partial F",
        f"All {len(f)} samples lie on the line, and {np.sum(cp < p_full)} beat the full model.",
    )
    return chart


def hurdles(needed: Mapping[str, float], *, fall: float, predictor: str) -> Chart:
    """The fall in RSS that each criterion asks of a predictor, against the fall that it gives."""
    chart = Chart(height=3.4)
    (axes,) = chart.panels
    for row, (name, hurdle) in enumerate(needed.items()):
        is_cleared = fall > hurdle
        axes.barh(row, hurdle, 0.65, color=ESTIMATE, alpha=1 if is_cleared else 0.35)
        verdict = "let in" if is_cleared else "kept out"
        axes.text(
            0.15, row, f"{name} asks for {hurdle:.2f}: {verdict}", va="center", size=FONT_SIZE
        )
    axes.axvline(fall, color=INK, ls="--")
    axes.text(fall, -0.6, f"  {predictor} gives {fall:.2f}", va="center", size=FONT_SIZE)
    axes.set(yticks=[], ylim=(len(needed) - 0.5, -0.85))
    label(axes, "Fall in RSS", "Criterion")
    cleared = [name for name, hurdle in needed.items() if fall > hurdle]
    chart.describe(
        f"The fall from adding {predictor} clears {len(cleared)} of the {len(needed)} hurdles",
        f"RSS falls by {fall:.2f}, which is enough for {' and '.join(cleared) or 'none'}.",
    )
    return chart


def admission_rates(
    sizes: Sequence[int], *, simulated: Mapping[str, ArrayLike], theory: Mapping[str, ArrayLike]
) -> Chart:
    """How often each criterion lets in a useless predictor, by sample size."""
    chart = Chart()
    (axes,) = chart.panels
    last = {}
    for name, colour, marker in zip(simulated, (FUTURE, ESTIMATE, INK), "s^o", strict=True):
        percentages = 100 * np.asarray(simulated[name])
        axes.plot(sizes, 100 * np.asarray(theory[name]), color=colour)
        axes.plot(sizes, percentages, marker, color=colour, ms=8, label=name)
        last[name] = percentages[-1]
    axes.set(xscale="log", ylim=(0, 50))
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    axes.minorticks_off()
    label(axes, "Observations, n (log scale)", "Samples that let it in (%)")
    key = "Lines: large-sample theory. Markers: simulation."
    legend(axes, "upper right", ncols=3, title=key, title_fontsize=FONT_SIZE - 1)
    rates = ", ".join(f"{name} {rate:.0f}%" for name, rate in last.items())
    chart.describe(
        "Only BIC learns to refuse a useless predictor as n grows", f"At n = {sizes[-1]}: {rates}."
    )
    return chart
