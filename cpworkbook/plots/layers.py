"""Redraws a figure without redrawing the lettering that has not changed.

Legends and axes are mostly text, which takes over half of a drawing's time.
"""

from collections.abc import Iterator
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

# What a layer looks like, as a value that can be compared, and the artists that draw it.
Layer = tuple[object, list[Artist]]


class LayeredCanvas:
    """Keeps the pixels after each layer of lettering, and starts from the last that still holds."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self._canvas: Any = FigureCanvasAgg(figure)
        self._kept: list[tuple[object, object]] = []

    def render(self) -> Image.Image:
        renderer = self._canvas.get_renderer()
        layers = list(self._layers())
        for depth, (look, artists) in enumerate(layers):
            if depth < len(self._kept) and self._kept[depth][0] == look:
                renderer.restore_region(self._kept[depth][1])
                continue
            for artist in artists:
                artist.draw(renderer)
            self._kept[depth:] = [(look, renderer.copy_from_bbox(self._figure.bbox))]

        drawn = [artist for _, artists in layers for artist in artists]
        # The panels' own backgrounds would paint over their legends.
        skipped = [*drawn, *(axes.patch for axes in self._figure.axes)]
        skipped = [artist for artist in skipped if artist.get_visible()]
        for artist in skipped:
            artist.set_visible(False)
        try:
            self._figure.draw(renderer)
        finally:
            for artist in skipped:
                artist.set_visible(True)
        return Image.frombuffer("RGBA", self._canvas.get_width_height(), renderer.buffer_rgba())

    def _layers(self) -> Iterator[Layer]:
        """From what changes least often to what changes most."""
        panels = [axes for axes in self._figure.axes if axes.axison]
        yield self._figure.bbox.bounds, [self._figure.patch]
        legends = [legend for axes in panels if (legend := axes.get_legend())]
        words = [[text.get_text() for text in (key.get_title(), *key.texts)] for key in legends]
        titles = [axes.title for axes in panels]
        yield (words, [title.get_text() for title in titles]), [*legends, *titles]
        for axis in [*(axes.xaxis for axes in panels), *(axes.yaxis for axes in panels)]:
            yield _look(axis), [axis]


def _look(axis: Axis) -> object:
    ticks = list(axis.get_majorticklocs())
    labels = axis.get_major_formatter().format_ticks(ticks)
    return tuple(axis.get_view_interval()), ticks, labels, axis.get_label_text()
