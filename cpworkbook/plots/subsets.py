"""Mallows' plot of Cp against p, for a table from any of the subset searches."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from cpworkbook.plots.chart import (
    BIAS,
    ESTIMATE,
    INK,
    NOISE,
    VARIANCE,
    Chart,
    blank,
    label,
    legend,
)
from cpworkbook.regression.selection import chosen, model_name

_MOST_POINTS = 4096
_TITLE_LETTERS = 66


def cp_plot(models: pd.DataFrame) -> Chart:
    """All the models on the left, and a close-up of the contenders on the right."""
    chart = Chart(panels=2, height=4.4)
    winner = models.iloc[chosen(models)]
    _draw_panels(chart, models)
    finding = f"Cp is lowest, at {winner.cp:.2f}, for "
    name = model_name(winner.predictors)
    if len(finding + name) > _TITLE_LETTERS:
        name = f"a model with p = {winner.p}"
    chart.describe(
        finding + name,
        f"Cp against p for {len(models):,} models, with the line Cp = p and a close-up of the "
        f"lowest. The winner has p = {winner.p}.",
    )
    return chart


def ticked_plot(models: pd.DataFrame, mine: pd.DataFrame, chart: Chart | None = None) -> Chart:
    """The Cp plot with one more model on it: the only row of `mine`."""
    chart = blank(chart, panels=2, height=4.4)
    p, cp = int(mine.p.iloc[0]), float(mine.cp.iloc[0])
    _draw_panels(chart, models, mine=(p, cp))
    lowest = models.cp.min()
    standing = "none is lower" if cp < lowest + 1e-6 else f"the lowest is {lowest:,.2f}"
    chart.describe(
        f"Your model has p = {p} and Cp = {cp:,.2f}; {standing}",
        "Cp against p, with the line Cp = p. A diamond marks your model and a star the winner.",
    )
    return chart


def diagonal_plot(*, p: ArrayLike, simulated: ArrayLike, theory: ArrayLike) -> Chart:
    """Each model's average Cp in a simulation, under its expected value p + λ."""
    chart = Chart()
    (axes,) = chart.panels
    ends = [np.min(p) - 0.3, np.max(p) + 0.3]
    axes.plot(ends, ends, "--", color=INK, linewidth=1.2, label="Cp = p")
    axes.vlines(p, p, theory, color=BIAS, linewidth=2, label="Bias, λ")
    axes.plot(p, simulated, "o", color=ESTIMATE, markersize=9, label="Simulated average")
    axes.plot(p, theory, "+", color=INK, markersize=14, label="Theory, p + λ")
    label(axes, "p, with the intercept", "Average Cp")
    legend(axes, "upper right", ncols=2)
    axes.margins(y=0.15)
    chart.describe(
        "On average, a model sits above the diagonal by exactly its bias",
        "Simulated averages of Cp fall on their theoretical values, on or above the line Cp = p.",
    )
    return chart


def _draw_panels(chart: Chart, models: pd.DataFrame, mine: tuple[int, float] | None = None) -> None:
    whole, close = chart.panels
    winner = models.iloc[chosen(models)]
    front = models.groupby("p").cp.min()
    largest = int(front.index[-1])
    lowest = min(winner.cp, winner.p)
    is_sampled = len(models) > _MOST_POINTS
    others = models.nsmallest(_MOST_POINTS, "cp") if is_sampled else models
    for axes in chart.panels:
        if len(models) > models["size"].nunique():
            name = f"The {_MOST_POINTS:,} lowest" if is_sampled else "Other subsets"
            size = 5 if len(models) < 100 else 2.5
            axes.plot(others.p, others.cp, "o", color=NOISE, markersize=size, label=name)
        diagonal = [0.5 if axes is whole else max(lowest - 0.5, 0.5), largest + 0.5]
        axes.plot(diagonal, diagonal, "--", color=INK, linewidth=1.2, label="Cp = p")
        axes.plot(front.index, front, "o-", color=VARIANCE, markersize=5, label="Lowest at each p")
        marked: dict[str, Any] = {"markeredgecolor": INK, "linestyle": ""}
        axes.plot(winner.p, winner.cp, "*", color=ESTIMATE, ms=17, label="Winner", **marked)
        if mine:
            axes.plot(*mine, "D", fillstyle="none", ms=14, mew=2, label="Your model", **marked)

    span = 1.6 * max(largest - lowest, front.iloc[-1] - lowest, 4)
    close.set_ylim(lowest - (0.62 if mine else 0.45) * span, lowest + span)
    close.set_xlim(max(front.index[front < lowest + span][0] - 1.5, 0.5), largest + 0.5)
    whole.set_xlim(0.5, largest + 0.5)
    highest = max(front.max(), others.cp.max(), largest, mine[1] if mine else 0)
    whole.set_ylim(min(lowest, 0) - 0.06 * highest, 1.06 * highest)
    whole.ticklabel_format(axis="y", scilimits=(-3, 4))
    label(whole, "p, with the intercept", "Cp", "The whole range")
    label(close, "p, with the intercept", "Cp", "Close-up")
    legend(close, "lower center", ncols=2, columnspacing=0.6, handlelength=1.4, borderaxespad=0.2)
    # Without a frame, its star and diamond would pass for models.
    close.get_legend().set_frame_on(True)  # type: ignore[union-attr]
