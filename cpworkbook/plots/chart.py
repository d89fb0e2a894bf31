"""The figure that every plot draws on, and the course's colours."""

from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from PIL import Image

from cpworkbook.plots.layers import LayeredCanvas

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BIAS = "#D55E00"
VARIANCE = "#0072B2"
NOISE = "#999999"
TRAINING = "#009E73"
FUTURE = "#AA4A86"
ESTIMATE = "#E69F00"
INK = "#222222"

FONT_SIZE = 12
_WIDTH_INCHES = 8.4
_PAGE_PIXELS_PER_INCH = 96
_STATIC_DOTS_PER_INCH = 144


class Chart(Figure):
    """A row of panels with a finding for a title, and alt text.

    Margins are fixed and the axes are kept between drawings, since working out a layout and
    building ticks are most of what a redraw would otherwise cost.
    """

    def __init__(self, *, panels: int = 1, height: float = 4.0) -> None:
        super().__init__(figsize=(_WIDTH_INCHES, height), facecolor="white")
        self.alt = ""
        self._layers = LayeredCanvas(self)
        self._finding = self.text(
            0.015, 1 - 0.12 / height, "", size=FONT_SIZE + 1.5, weight="bold", va="top", color=INK
        )
        headroom = 0.55 if panels == 1 else 0.8
        margins = {"top": 1 - headroom / height, "bottom": 0.62 / height, "wspace": 0.27}
        grid = self.add_gridspec(1, panels, left=0.095, right=0.98, **margins)
        self.panels = [_styled(self.add_subplot(grid[place])) for place in range(panels)]

    def describe(self, finding: str, alt: str) -> None:
        """Title the chart with what it shows (one line, about 70 characters), and say it aloud."""
        self._finding.set(text=finding, parse_math=False)
        self.alt = f"{finding}. {alt}"

    def wipe(self) -> None:
        """Remove what was plotted, keeping the axes."""
        for axes in self.panels:
            for artist in [*axes.lines, *axes.collections, *axes.patches, *axes.texts]:
                artist.remove()
            axes.containers.clear()
            if legend := axes.get_legend():
                legend.remove()
            axes.relim()
            axes.set_autoscale_on(True)

    def png(self, dots_per_inch: int = _STATIC_DOTS_PER_INCH) -> bytes:
        self.set_dpi(dots_per_inch)
        picture = self._layers.render()
        encoded = BytesIO()
        # A palette of 256 colours is enough for a plot, and is quicker to compress and to send.
        small = picture.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
        # Quantising averages white with its neighbours, which would show as a grey box.
        small.putpalette([255 if level > 247 else level for level in small.getpalette() or ()])
        small.save(encoded, "png", compress_level=3)
        return encoded.getvalue()

    def html(self, dots_per_inch: int = _STATIC_DOTS_PER_INCH) -> str:
        """An img element, because JupyterLab gives a bare PNG no alt text."""
        width = round(self.get_figwidth() * _PAGE_PIXELS_PER_INCH)
        source = b64encode(self.png(dots_per_inch)).decode("ascii")
        return (
            f'<img alt="{escape(self.alt)}" width="{width}" src="data:image/png;base64,{source}">'
        )

    def _repr_mimebundle_(self, **_options: Any) -> dict[str, Any]:
        shown = {"text/html": self.html(), "text/plain": self.alt}
        # A notebook keeps every result, and a chart's kept pixels come to about 20 MB.
        self._layers = LayeredCanvas(self)
        return shown


def blank(chart: Chart | None, *, panels: int = 1, height: float = 4.0) -> Chart:
    """The chart wiped for redrawing, or a new one if there is none yet."""
    if chart is None:
        return Chart(panels=panels, height=height)
    chart.wipe()
    return chart


def label(axes: Axes, x: str, y: str, title: str = "") -> None:
    axes.set_xlabel(x, size=FONT_SIZE)
    axes.set_ylabel(y, size=FONT_SIZE)
    axes.set_title(title, size=FONT_SIZE, y=1.0)


def legend(axes: Axes, where: str, **options: Any) -> None:
    """A legend in a named place: searching for the best one is slow."""
    axes.legend(loc=where, fontsize=FONT_SIZE - 1, frameon=False, **options)  # type: ignore[call-overload]


def _styled(axes: Axes) -> Axes:
    axes.spines[["top", "right"]].set_visible(False)
    axes.tick_params(labelsize=FONT_SIZE - 1)
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    # Labels at fixed places spare matplotlib from measuring every tick label twice more.
    box = axes.get_position()
    width, height = axes.figure.bbox_inches.size  # type: ignore[union-attr]
    axes.xaxis.set_label_coords(0.5, -0.32 / (box.height * height))
    axes.yaxis.set_label_coords(-0.52 / (box.width * width), 0.5)
    return axes
