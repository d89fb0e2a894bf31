"""A sketch of least squares as a shadow cast on a plane."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from cpworkbook.plots.chart import BIAS, INK, NOISE, TRAINING, VARIANCE, Chart

# Space is drawn obliquely: the plane's two directions, and then straight up.
_VIEW = np.array([[1, 0], [0.55, 0.5], [0, 1]])


def _on_page(point: ArrayLike) -> tuple[float, float]:
    across, up = np.asarray(point) @ _VIEW
    return float(across), float(up)


def _arrow(axes: Axes, tail: ArrayLike, head: ArrayLike, colour: str) -> None:
    style = {"arrowstyle": "-|>,head_length=0.7,head_width=0.3", "color": colour, "lw": 2.4}
    axes.annotate("", _on_page(head), _on_page(tail), arrowprops=style)


def _write(axes: Axes, point: ArrayLike, words: str, offset: tuple[int, int], align: str) -> None:
    axes.annotate(
        words, _on_page(point), offset, textcoords="offset points", size=13, ha=align, va="center"
    )


def projection_sketch() -> Chart:
    chart = Chart(height=4.3)
    (axes,) = chart.panels
    axes.set_position((0.01, 0.01, 0.98, 0.88))
    axes.set(xlim=(-0.2, 11.2), ylim=(-0.1, 5.2))
    axes.set_axis_off()
    corners = [(0, 0, 0), (9, 0, 0), (9, 3.6, 0), (0, 3.6, 0)]
    axes.add_patch(Polygon([_on_page(corner) for corner in corners], fc="#EEF2F6", ec=NOISE))
    _write(axes, (0.25, 0.45, 0), "Everything the model can fit: p dimensions", (0, 0), "left")

    mean, responses = np.array([2.6, 2.5, 2.0]), np.array([6.4, 1.7, 3.9])
    flatten = np.array([1, 1, 0])
    _arrow(axes, mean * flatten, mean, BIAS)
    _arrow(axes, mean, responses, NOISE)
    _arrow(axes, mean * flatten, responses * flatten, VARIANCE)
    _arrow(axes, responses * flatten, responses, TRAINING)
    along = (responses - mean) * flatten / np.linalg.norm((responses - mean) * flatten)
    for foot, side in ((mean * flatten, along), (responses * flatten, -along)):
        right_angle = foot + 0.3 * np.array([side, side + np.eye(3)[2], np.eye(3)[2]])
        axes.plot(*zip(*map(_on_page, right_angle), strict=True), color=INK, lw=1)
    for point in (mean, responses, mean * flatten, responses * flatten):
        axes.plot(*_on_page(point), "o", color=INK, ms=7, zorder=5)

    _write(axes, mean, "true means μ", (-10, 4), "right")
    _write(axes, responses, "responses Y", (10, 4), "left")
    _write(axes, mean * flatten, "Hμ", (-10, 0), "right")
    _write(axes, responses * flatten, "fitted values HY", (10, 0), "left")
    _write(axes, mean * (1, 1, 0.55), "bias b", (-8, 0), "right")
    _write(axes, (mean + responses) / 2, "noise ε", (-10, 12), "right")
    _write(
        axes,
        responses * (1, 1, 0.58),
        "residuals (I − H)Y\nRSS = their squared length",
        (10, 0),
        "left",
    )
    _write(axes, (mean + responses) / 2 * flatten, "fitted noise Hε", (6, 17), "center")
    chart.describe(
        "Least squares drops Y straight onto the model's plane",
        "The true means μ lie above the plane by the bias b. Noise ε moves them to Y. "
        "The shadows of μ and Y on the plane differ by the fitted noise Hε.",
    )
    return chart
