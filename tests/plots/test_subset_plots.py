import pytest

from cpworkbook import all_subsets, best_subsets
from cpworkbook.plots.subsets import cp_plot
from cpworkbook.regression.datasets import hald, hitters


def points(axes):
    return {line.get_label(): line.get_xydata() for line in axes.lines}


def test_every_model_the_diagonal_and_the_winner_are_drawn():
    chart = cp_plot(all_subsets(hald(), "y"))
    drawn = points(chart.panels[0])
    assert len(drawn["Other subsets"]) == 16
    assert drawn["Winner"][0] == pytest.approx([3, 2.6782], abs=1e-4)
    assert drawn["Cp = p"][:, 0].tolist() == drawn["Cp = p"][:, 1].tolist()
    assert chart.alt.startswith("Cp is lowest, at 2.68, for x1 + x2")


def test_half_a_million_models_are_thinned_and_the_legend_says_so():
    drawn = points(cp_plot(all_subsets(hitters(), "Salary")).panels[1])
    assert len(drawn["The 4,096 lowest"]) == 4096


@pytest.mark.parametrize("variance", [1e-6, None, 1e6])
def test_the_winner_is_in_the_close_up(variance):
    close = cp_plot(best_subsets(hald(), "y", variance=variance)).panels[1]
    assert close.viewLim.contains(*points(close)["Winner"][0])


def test_names_are_not_read_as_mathematics():
    chart = cp_plot(best_subsets(hald().rename(columns={"x1": r"$\oops", "x2": "<b>$"}), "y"))
    assert r"$\oops + &lt;b&gt;$" in chart.html()
