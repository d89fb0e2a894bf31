"""Formulas drawn over simulations, and the parts that the formulas are made of."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from cpworkbook.plots.chart import (
    BIAS,
    ESTIMATE,
    FUTURE,
    INK,
    NOISE,
    TRAINING,
    VARIANCE,
    Chart,
    blank,
    label,
    legend,
)
from cpworkbook.simulation.replicates import Replicates
from cpworkbook.simulation.scenario import Array, Scenario
from cpworkbook.theory import formulas

SIZE = "Coefficients in the model, p"


def overlay(
    axes: Axes, x: ArrayLike, simulated: ArrayLike, theory: ArrayLike, name: str, style: str
) -> None:
    """Markers for a simulation and a line for its formula, under one legend entry."""
    colour, marker, dashes = {
        "training": (TRAINING, "o", "--"),
        "future": (FUTURE, "s", "-"),
        "mean": (INK, "^", "-."),
        "estimate": (ESTIMATE, "D", "--"),
    }[style]
    axes.plot(x, theory, color=colour, ls=dashes, lw=2)
    axes.plot(x, simulated, marker, color=colour, ms=7)
    axes.plot([], [], marker=marker, color=colour, ls=dashes, ms=7, label=name)


def overlay_legend(axes: Axes, where: str, **options: object) -> None:
    legend(axes, where, title="Lines: formulas. Markers: simulation.", title_fontsize=11, **options)


def _givens(scenario: Scenario) -> dict[str, object]:
    return {"squared_bias": scenario.squared_bias, "variance": scenario.variance, "p": scenario.p}


def _stack(axes: Axes, p: ArrayLike, parts: Mapping[str, tuple[Array, str, str]]) -> None:
    """Stacked bars, each layer one stepped shape: far quicker to draw than a patch for each bar."""
    edges = (np.asarray(p)[:, None] + [-0.4, 0.4]).ravel()
    is_bar = np.arange(len(edges) - 1) % 2 == 0
    bottom = np.zeros(len(is_bar))
    for name, (heights, colour, hatch) in parts.items():
        top = bottom + np.where(is_bar, np.repeat(heights, 2)[:-1], np.nan)
        style = {"fc": colour, "ec": "white", "lw": 0, "hatch": hatch}
        axes.stairs(top, edges, baseline=bottom, fill=True, label=name, **style)  # type: ignore[arg-type]
        bottom = top


def rss_against_theory(runs: Replicates) -> Chart:
    chart = Chart()
    (axes,) = chart.panels
    scenario = runs.scenario
    theory = formulas.expected_rss(**_givens(scenario), n=scenario.n)
    parts = {
        "Noise left over, (n − p)σ²": (theory - scenario.squared_bias, NOISE, ""),
        "Squared bias, bᵀb": (scenario.squared_bias, BIAS, "//"),
    }
    _stack(axes, scenario.p, parts)
    averages = runs.rss.mean(axis=0)
    axes.plot(scenario.p, averages, "o", color=INK, ms=7, label="Simulated average RSS")
    label(axes, SIZE, "Sum of squares")
    legend(axes, "upper right", reverse=True)
    chart.describe(
        "The simulated averages land on top of the formula's bars",
        f"The largest gap is {np.abs(averages - theory).max():.1f}.",
    )
    return chart


def rss_histograms(runs_by_noise: Mapping[str, Replicates], *, p: int) -> Chart:
    chart = Chart(panels=len(runs_by_noise), height=3.6)
    averages = []
    for axes, (name, runs) in zip(chart.panels, runs_by_noise.items(), strict=True):
        rss = runs.rss[:, p - 1]
        theory = formulas.expected_rss(**_givens(runs.scenario), n=runs.scenario.n)[p - 1]
        shares = np.full(len(rss), 100 / len(rss))
        axes.hist(rss, bins=40, range=(0, 3 * theory), weights=shares, color=TRAINING, alpha=0.6)
        axes.axvline(theory, color=INK, lw=2)
        axes.annotate(
            f" formula {theory:.1f}", (theory, 0.93), xycoords=("data", "axes fraction"), size=11
        )
        averages.append(f"{name}: average {rss.mean():.1f}")
        label(axes, "RSS", "Share of years (%)" if axes is chart.panels[0] else "", averages[-1])
    tallest = max(axes.get_ylim()[1] for axes in chart.panels)
    for axes in chart.panels:
        axes.set_ylim(0, 1.1 * tallest)
    chart.describe(
        "The noise's shape changes the spread of RSS, but not its average",
        f"Histograms of RSS. {'; '.join(averages)}.",
    )
    return chart


def three_errors(runs: Replicates) -> Chart:
    chart = Chart(height=4.3)
    (axes,) = chart.panels
    givens, n, p = _givens(runs.scenario), runs.scenario.n, runs.scenario.p
    curves = {
        "future": (
            "Future response: bᵀb + (n + p)σ²",
            runs.future_error,
            formulas.expected_future_error(**givens, n=n),
        ),
        "training": ("RSS: bᵀb + (n − p)σ²", runs.rss, formulas.expected_rss(**givens, n=n)),
        "mean": (
            "Mean response: bᵀb + pσ²",
            runs.mean_error,
            formulas.expected_mean_error(**givens),
        ),
    }
    for style, (name, simulated, theory) in curves.items():
        overlay(axes, p, simulated.mean(axis=0), theory, name, style)
    axes.set_ylim(bottom=0)
    label(axes, SIZE, "Expected sum of squares")
    overlay_legend(axes, "upper right")
    best = p[curves["mean"][2].argmin()]
    chart.describe(
        f"Both targets are least at p = {best}; RSS alone has no turning point",
        "The future-response error runs parallel to the mean-response error, nσ² above it.",
    )
    return chart


def error_parts(scenario: Scenario, *, target: str, chart: Chart | None = None) -> Chart:
    """Each model's expected error, split into its parts. The target is `mean` or `future`."""
    chart = blank(chart)
    (axes,) = chart.panels
    p = scenario.p
    error = formulas.expected_mean_error(**_givens(scenario))
    parts = {
        "Variance, pσ²": (error - scenario.squared_bias, VARIANCE, ""),
        "Squared bias, bᵀb": (scenario.squared_bias, BIAS, "//"),
    }
    if target == "future":
        with_noise = formulas.expected_future_error(**_givens(scenario), n=scenario.n)
        parts = {"Noise, nσ²": (with_noise - error, NOISE, ".."), **parts}
        error = with_noise
    _stack(axes, p, parts)
    best = int(error.argmin())
    axes.annotate("best\n▼", (p[best], error[best]), ha="center", va="bottom", size=12)
    axes.set_ylim(0, max(1.05 * error.max(), 1.45 * error[-1]))
    label(axes, SIZE, "Expected sum of squares")
    legend(axes, "upper right", reverse=True)
    chart.describe(
        f"The {target}-response error is least at p = {p[best]}, where it is {error[best]:.1f}",
        "Stacked bars: the squared bias shrinks as p grows, and the variance rises in even steps.",
    )
    return chart


def cp_against_target(runs: Replicates, cp: Array, *, shown: int = 30) -> Chart:
    """Some single years' Cp curves, their average over all years, and what they aim at."""
    chart = Chart()
    (axes,) = chart.panels
    p, target = runs.scenario.p, formulas.expected_cp(**_givens(runs.scenario))
    single_years = axes.plot(p, cp[:shown].T, color=NOISE, lw=0.8, alpha=0.6)
    single_years[0].set_label(f"Cp in each of {shown} years")
    axes.plot(p, target, "-.", color=INK, lw=2, label="Mean-response error ÷ σ²")
    axes.plot(
        p,
        cp.mean(axis=0),
        "D",
        color=ESTIMATE,
        mec=INK,
        ms=7,
        label=f"Average of {len(cp):,} years",
    )
    axes.set_ylim(-10, 1.3 * target.max())
    label(axes, SIZE, "Units of σ²")
    legend(axes, "upper right")
    chart.describe(
        "Cp is right on average, though any one year's can be far off",
        f"The averages are all within {np.abs(cp.mean(axis=0) - target).max():.1f} of the target.",
    )
    return chart
