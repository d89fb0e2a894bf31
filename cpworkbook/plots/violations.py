"""Cp's claim beside the true error."""

import numpy as np

from cpworkbook.plots.chart import Chart, blank, label
from cpworkbook.plots.expectations import overlay, overlay_legend
from cpworkbook.simulation.scenario import Array
from cpworkbook.simulation.violations import Comparison


def claim_against_truth(comparison: Comparison, chart: Chart | None = None) -> Chart:
    chart = blank(chart, height=4.2)
    (axes,) = chart.panels
    x, claim, error = comparison.x, comparison.expected_claim, comparison.expected_error
    overlay(axes, x, comparison.errors.mean(axis=0), error, "True error", "future")
    overlay(axes, x, comparison.claims.mean(axis=0), claim, "What Cp claims", "estimate")
    lowest, highest = min(0, claim.min()), max(claim.max(), error.max())
    axes.set_ylim(1.4 * lowest, highest + 0.45 * (highest - lowest))
    axes.set_xlim(x[0] - 0.5, x[-1] + 0.5)
    label(axes, comparison.x_label, comparison.y_label)
    overlay_legend(axes, "upper left", ncols=2, alignment="left")
    axes.text(0.015, 1, comparison.setting, transform=axes.transAxes, size=12, va="bottom")
    chart.describe(
        _finding(claim, error),
        f"{comparison.setting}. {comparison.y_label} at the far right: claimed {claim[-1]:.2f}, "
        f"true {error[-1]:.2f}.",
    )
    return chart


def _finding(claim: Array, error: Array) -> str:
    if np.allclose(claim, error, rtol=0.02):
        return "Cp's claim matches the true error"
    if claim[-1] < claim[0] and error[-1] > error[0]:
        return "Cp's claim falls while the true error rises"
    verb = "overstates" if claim[-1] > error[-1] else "understates"
    return f"Cp {verb} the largest model's error by {abs(claim[-1] / error[-1] - 1):.0%}"
