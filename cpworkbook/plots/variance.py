"""How estimates of σ² go wrong, and what that does to Cp."""

import numpy as np

from cpworkbook.plots.chart import INK, Chart, label, legend
from cpworkbook.plots.expectations import overlay, overlay_legend
from cpworkbook.simulation.replicates import Replicates, simulate
from cpworkbook.simulation.scenario import with_bias
from cpworkbook.theory import formulas


def variance_estimates(runs: Replicates) -> Chart:
    """The average of RSS/(n − p) and of RSS/n, as each model in turn supplies the estimate."""
    chart = Chart()
    (axes,) = chart.panels
    scenario = runs.scenario
    n, p, variance = scenario.n, scenario.p, scenario.variance
    simulated = formulas.error_variance(rss_full=runs.rss.mean(axis=0), n=n, p_full=p)
    theory = formulas.expected_error_variance(
        squared_bias_full=scenario.squared_bias, variance=variance, n=n, p_full=p
    )
    axes.axhline(variance, color=INK, lw=1, label="True σ²")
    overlay(axes, p, simulated, theory, "RSS ÷ (n − p)", "estimate")
    overlay(axes, p, simulated * (n - p) / n, theory * (n - p) / n, "RSS ÷ n", "training")
    axes.set_ylim(bottom=0)
    label(axes, "Coefficients in the model that supplies the estimate", "Average estimate of σ²")
    overlay_legend(axes, "upper right")
    chart.describe(
        "RSS ÷ (n − p) settles on σ² once the model is large enough",
        f"That estimate falls from {simulated[0]:.1f} to {simulated[-1]:.1f}. "
        "Dividing by n sinks below the truth and keeps going.",
    )
    return chart


def plug_in_bias(*, squared_bias: float, variance: float, p: int, p_full: int, seed: int) -> Chart:
    """The average Cp, with σ̂² plugged in, as the full model's degrees of freedom grow."""
    chart = Chart()
    (axes,) = chart.panels
    freedom = np.array([5, 6, 7, 9, 12, 16, 22, 30, 40])
    sizes = freedom + p_full
    simulated = []
    for n in sizes:
        world = with_bias(squared_bias=squared_bias, variance=variance, n=n, p=p, p_full=p_full)
        runs = simulate(world, replicates=20_000, seed=seed)
        cp = formulas.mallows_cp(rss=runs.rss, variance=runs.variance_estimate, n=n, p=world.p)
        simulated.append(cp[:, p - 1].mean())
    candidate = {"squared_bias": squared_bias, "variance": variance, "p": p}
    theory = formulas.expected_plug_in_cp(**candidate, n=sizes, p_full=p_full)
    overlay(axes, freedom, simulated, theory, "Average Cp with σ̂²", "estimate")
    axes.axhline(formulas.expected_cp(**candidate), color=INK, ls="-.", label="Its target, p + λ")
    axes.set_ylim(bottom=0)
    label(axes, "The full model's degrees of freedom, ν", "Units of σ²")
    legend(axes, "lower right", title="Line: formula. Markers: simulation.", title_fontsize=11)
    chart.describe(
        "An estimated variance pushes Cp up, and most in small samples",
        f"The average falls from {simulated[0]:.1f} at ν = 5 to {simulated[-1]:.1f} at ν = 40.",
    )
    return chart
