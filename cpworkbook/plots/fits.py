"""Pictures of fitted curves, and of how their errors move with model size."""

import numpy as np
from matplotlib.axes import Axes

from cpworkbook.plots.chart import BIAS, FUTURE, INK, NOISE, TRAINING, Chart, blank, label, legend
from cpworkbook.simulation.replicates import Replicates
from cpworkbook.simulation.scenario import Array, Scenario
from cpworkbook.theory.formulas import expected_mean_error

_AGE = "Driver's age"
_COST = "Cost per policy (hundreds)"
_CURVE_POINTS = 150
_TOP_COST = 17


def _draw_fit(
    axes: Axes, scenario: Scenario, responses: Array, p: int, show_truth: bool = True
) -> None:
    ages, curve = np.polynomial.Legendre.fit(scenario.x, responses, p - 1).linspace(_CURVE_POINTS)
    if show_truth:
        axes.plot(scenario.x, scenario.mean, ":", color=NOISE, lw=2, label="True mean")
    axes.plot(ages, curve, color=INK, label="Fit")
    axes.plot(scenario.x, responses, "o", color=TRAINING, ms=5, label="This year")


def _scale_costs(axes: Axes) -> None:
    """One scale for ordinary noise, widened when the points or the legend need the room."""
    heights = np.concatenate([line.get_ydata() for line in axes.lines])
    low, high = min(0, heights.min() - 1), heights.max()
    axes.set_ylim(low, max(_TOP_COST, high + 0.35 * (high - low)))


def three_fits(
    scenario: Scenario, responses: Array, sizes: tuple[int, int, int], *, show_truth: bool = True
) -> Chart:
    chart = Chart(panels=3, height=3.7)
    scores = [((responses - scenario.fitted(responses, p)) ** 2).sum() for p in sizes]
    titles = [f"p = {p}: RSS = {rss:.1f}" for p, rss in zip(sizes, scores, strict=True)]
    for axes, p, title in zip(chart.panels, sizes, titles, strict=True):
        _draw_fit(axes, scenario, responses, p, show_truth)
        axes.set_ylim(0, _TOP_COST)
        label(axes, _AGE, _COST if p == sizes[0] else "", title)
    legend(chart.panels[-1], "upper right")
    chart.describe(
        "The most flexible curve is closest to the data" + ", but not to the truth" * show_truth,
        f"Three polynomial fits to cost against age. {'; '.join(titles)}.",
    )
    return chart


def _draw_averages(axes: Axes, runs: Replicates, *, per: int = 1) -> int:
    """Plot both average errors, and give the size that predicts best."""
    p = runs.scenario.p
    rss, future = runs.rss.mean(axis=0) / per, runs.future_error.mean(axis=0) / per
    axes.plot(p, future, "s-", color=FUTURE, label="Next year")
    axes.plot(p, rss, "o--", color=TRAINING, label="This year (RSS)")
    # From the formula, since simulation error would decide a near tie.
    bias, variance = runs.scenario.squared_bias, runs.scenario.variance
    return int(p[expected_mean_error(squared_bias=bias, variance=variance, p=p).argmin()])


def error_curves(runs: Replicates) -> Chart:
    chart = Chart()
    (axes,) = chart.panels
    best = _draw_averages(axes, runs)
    lowest = runs.future_error.mean(axis=0).min()
    arrow = {"arrowstyle": "->", "color": INK}
    axes.annotate(
        "best", (best, lowest * 1.06), (best, lowest * 1.7), ha="center", size=12, arrowprops=arrow
    )
    axes.set_ylim(0, 1.05 * runs.future_error.mean(axis=0).max())
    label(axes, "Coefficients in the model, p", "Average sum of squared errors")
    legend(axes, "upper right")
    chart.describe(
        f"RSS keeps falling, but next year's error turns up after p = {best}",
        f"Both averages against model size. Next year's error is least at {lowest:.1f}.",
    )
    return chart


def fit_and_errors(runs: Replicates, *, p: int, seed: int, chart: Chart | None = None) -> Chart:
    """One year's fit beside the average errors of every model size."""
    chart = blank(chart, panels=2)
    left, right = chart.panels
    scenario = runs.scenario
    this_year, next_year = scenario.two_years(seed)
    _draw_fit(left, scenario, this_year, p)
    left.plot(scenario.x, next_year, "s", color=FUTURE, mfc="none", ms=5, label="Next year")
    _scale_costs(left)
    label(left, _AGE, _COST, "One pair of years")
    legend(left, "upper right", ncols=2, columnspacing=0.8, handlelength=1.2)
    best = _draw_averages(right, runs, per=scenario.n)
    errors = runs.future_error.mean(axis=0) / scenario.n
    # The larger models' errors must pass beneath the legend.
    right.set_ylim(0, max(1.25 * errors[1], 0.625 * errors[0], 1.65 * errors[2:].max()))
    right.vlines(p, 0, errors[p - 1], color=INK, lw=1, label="Your p")
    legend(right, "upper right")
    label(
        right, "Coefficients, p", "Squared error per point", f"Average of {len(runs.rss):,} pairs"
    )
    training, future = runs.rss[:, p - 1].mean() / scenario.n, errors[p - 1]
    chart.describe(
        f"Next year's error is least at p = {best}; "
        f"yours is {future:.2f} (RSS says {training:.2f})",
        "Left, a fitted curve with both years' data. Right, both average errors by model size.",
    )
    return chart


def bias_vectors(scenario: Scenario, sizes: tuple[int, int, int]) -> Chart:
    """The true means, each model's closest copy of them, and the gaps b between."""
    chart = Chart(panels=3, height=3.7)
    titles = [f"p = {p}: bᵀb = {scenario.squared_bias[p - 1]:.1f}" for p in sizes]
    for axes, p, title in zip(chart.panels, sizes, titles, strict=True):
        closest = scenario.fitted(scenario.mean, p)
        axes.plot(scenario.x, scenario.mean, "o", color=INK, ms=3.5, label="μ")
        axes.plot(scenario.x, closest, color=NOISE, label="Hμ")
        axes.vlines(scenario.x, closest, scenario.mean, color=BIAS, lw=2.5, label="b")
        axes.set_ylim(3, 13)
        label(axes, _AGE, _COST if p == sizes[0] else "", title)
    legend(chart.panels[-1], "upper right")
    chart.describe(
        "b is what a model would miss even with no noise at all",
        f"Vertical gaps between the true means and three polynomials. {'; '.join(titles)}.",
    )
    return chart
