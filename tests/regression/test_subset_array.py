import pickle

import pandas as pd
import pytest

from cpworkbook import all_subsets, best_subsets
from cpworkbook.regression.datasets import hald


@pytest.fixture
def table():
    return all_subsets(hald(), "y")


def test_a_row_keeps_its_predictors_through_sorting_and_saving(table):
    lowest = pickle.loads(pickle.dumps(table)).sort_values("cp").reset_index(drop=True)
    assert lowest.predictors[0] == lowest.loc[0, "predictors"] == ("x1", "x2")
    assert "(x1, x2)" in repr(lowest.head(1))
    assert "('x1', 'x2')" in lowest.head(1).to_csv()


def test_the_column_takes_eight_bytes_a_row(table):
    assert table.predictors.memory_usage(index=False, deep=True) == 8 * 16


def test_it_maps_and_explodes_like_tuples(table):
    assert table.predictors.map(len).tolist() == table["size"].tolist()
    assert table.predictors.apply("+".join)[3] == "x1+x2"
    assert table.predictors.explode().value_counts().tolist() == [8] * 4


def test_it_filters_and_joins_like_tuples(table):
    assert table.index[table.predictors == ("x1", "x2")].tolist() == [3]
    assert table.where(table.cp < 3).predictors.dropna().tolist() == [("x1", "x2")]
    best = best_subsets(hald(), "y")
    assert len(table.merge(best, on="predictors")) == 5
    assert pd.concat([table, best]).predictors.iloc[-3] == ("x1", "x2")
    assert pd.concat([table, table]).predictors.nunique() == 16


def test_it_refuses_to_hold_anything_else(table):
    with pytest.raises((TypeError, ValueError), match="not a subset"):
        table.predictors.array[0] = ("x9",)
