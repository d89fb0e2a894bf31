from io import BytesIO

import numpy as np
from PIL import Image

from cpworkbook.plots.chart import blank, label, legend


def draw(chart, *, top=5, name="line", x_label="x"):
    chart = blank(chart)
    (axes,) = chart.panels
    axes.plot([0, 1], [0, top], color="black", label=name)
    label(axes, x_label, "y")
    legend(axes, "upper left")
    chart.describe('A "finding" <b>', "More.")
    return chart


def grey(png):
    return np.asarray(Image.open(BytesIO(png)).convert("L"), dtype=int)


def test_a_redrawn_chart_matches_matplotlibs_own_drawing():
    chart = None
    for change in [{}, {}, {"top": 90}, {"name": "other"}, {"x_label": "other"}, {}]:
        chart = draw(chart, **change)
        expected = BytesIO()
        draw(None, **change).savefig(expected, format="png", dpi=60)
        # The chart's palette of 256 colours moves a shade a little.
        assert np.abs(grey(chart.png(60)) - grey(expected.getvalue())).max() < 40


def test_alt_text_stays_text():
    assert 'alt="A &quot;finding&quot; &lt;b&gt;. More."' in draw(None).html()
