from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from cpworkbook import all_subsets, best_subsets, forward_selection
from cpworkbook.regression.datasets import credit, hald, hitters

ROWS = np.arange(13)


def with_stray(text):
    data = hald().astype({"x2": object})
    data.loc[4, "x2"] = text
    return data


def test_text_becomes_indicators_named_as_in_r():
    table = best_subsets(credit(), "balance", predictors=["Ethnicity", "student"])
    assert table.predictors.iloc[-1] == ("StudentYes", "EthnicityAsian", "EthnicityCaucasian")


def test_a_categorical_keeps_its_order_and_loses_its_unused_levels():
    bands = pd.Categorical(ROWS % 3, categories=[2, 9, 0, 1])
    table = best_subsets(hald().assign(band=bands), "y", predictors="band")
    assert table.predictors.iloc[-1] == ("band0", "band1")


def test_a_whole_factor_or_one_indicator_can_be_forced():
    table = all_subsets(credit(), "Balance", predictors=["Age"], force=["Ethnicity", "StudentYes"])
    forced = ("StudentYes", "EthnicityAsian", "EthnicityCaucasian")
    assert table.predictors.tolist() == [forced, ("Age", *forced)]
    assert table.attrs["p_full"] == 5


def test_incomplete_rows_are_dropped_once_for_all_models():
    data = hald().astype("Float64").assign(kind=["a", "b"] * 6 + [" "], unused=np.nan)
    data.loc[0, "x3"] = pd.NA
    table = all_subsets(data, "y", predictors=["x1", "x3", "kind"])
    assert (table.attrs["n"], table.attrs["dropped_rows"]) == (11, 2)
    assert set(table.attrs["incomplete_columns"]) == {"x3", "kind"}
    assert table.rss[0] == pytest.approx(hald().y[1:12].var() * 10)
    assert "59 dropped" in repr(best_subsets(hitters(), "Salary"))


@pytest.mark.parametrize(
    "data",
    [
        hald().astype(object),
        hald().convert_dtypes(),
        hald().map(Decimal),
        hald().set_axis([0, 1, 2, 3, "y"], axis=1).set_axis(["same"] * 13),
        hald()[["y", "x1", "x2", "x3", "x4"]],
    ],
)
def test_numbers_are_numbers_however_they_are_stored(data):
    before = data.copy()
    assert best_subsets(data, "y").cp.min() == pytest.approx(2.6782, abs=5e-5)
    pd.testing.assert_frame_equal(data, before)


def test_consecutive_numbers_are_identifiers_only_by_name_and_by_default():
    assert len(best_subsets(hald().assign(year=ROWS + 1990, paid=ROWS**2), "y")) == 7
    assert len(best_subsets(hald().assign(id=ROWS), "y", predictors="id")) == 2


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (hald().rename(columns={"y": "yy"}), {}, "no column 'y'. Did you mean 'yy'"),
        (hald().rename(columns={"y": "Y", "x1": " y"}), {}, "could mean"),
        (hald().rename(columns={"x2": "x1"}), {}, "More than one column is named 'x1'"),
        (hald().assign(y=["a", "b"] * 6 + ["a"]), {}, "'y' must be numeric"),
        (with_stray(np.inf), {}, "'x2' has an infinite value in row 4"),
        (hald().assign(name=list("abcdefghijklm")), {}, "'name' looks like identifiers"),
        (hald().assign(PolicyID=ROWS), {}, "'PolicyID' looks like identifiers"),
        (hald().assign(day=pd.date_range("2020", periods=13)), {}, "'day' holds dates"),
        (hald().assign(day=["2020-01-31"] * 13), {}, "'day' holds dates"),
        (hald().assign(a=["Yes", "No"] * 6 + ["yes"]), {}, "both 'Yes' and 'yes'"),
        (hald().assign(x=["a", "b"] * 6 + ["a"], xb=1), {}, "predictor called 'xb'"),
        (hald().assign(x3=np.nan), {}, "n = 0. 'x3' is missing in 13"),
        (hald().head(0), {}, "n = 0"),
        (hald()[["y"]], {}, "no predictors"),
        (hald(), {"force": "y"}, "is the response"),
        (hald(), {"predictors": ["x5"]}, "no column 'x5'"),
        (hald().assign(k=["a", "b"] * 6 + ["a"]), {"force": "ka"}, "baseline"),
        (hald(), {"variance": 0}, "variance must be"),
        (pd.DataFrame(np.eye(502)).rename(columns={0: "y"}), {}, "501 predictors"),
    ],
)
def test_errors_name_their_cause(data, options, message):
    with pytest.raises(ValueError, match=message):
        forward_selection(data, "y", **options)


@pytest.mark.parametrize("text", ["n/a", "$1,200", "3,5", "<5", "12%"])
def test_a_stray_text_never_turns_numbers_into_categories(text):
    with pytest.raises(ValueError, match="'x2' looks numeric, but row 4") as caught:
        best_subsets(with_stray(text), "y")
    assert text in str(caught.value)


@pytest.mark.parametrize("pair", [("3,5", "4,5"), ("$1,200", "$900"), ("70 kg", "8 kg"), "1?"])
def test_nor_does_a_whole_column_of_them(pair):
    with pytest.raises(ValueError, match="'x5' looks numeric"):
        best_subsets(hald().assign(x5=[pair[row % 2] for row in ROWS]), "y")


def test_a_few_different_strays_do_not_turn_an_indicator_into_categories():
    with pytest.raises(ValueError, match="looks numeric, but row 0 holds the text 'unknown'"):
        best_subsets(hald().assign(flag=["unknown", "tbc", "n/k", *[0, 1] * 5]), "y")


def test_one_integer_name_or_none_can_be_forced():
    data = hald().set_axis(range(5), axis=1)
    assert best_subsets(data, 4, force=0).predictors[0] == ("0",)
    assert best_subsets(data, 4, force=None).predictors[0] == ()


def test_intervals_are_categories():
    bands = pd.Series(pd.cut(ROWS, [-1, 4, 12])).astype("interval")
    table = best_subsets(hald().assign(age=bands), "y", predictors="age")
    assert table.predictors.iloc[-1] == ("age(4, 12]",)


def test_complex_numbers_and_layered_names_are_refused():
    with pytest.raises(ValueError, match="'z' holds complex numbers"):
        best_subsets(hald().assign(z=ROWS % 3 + 1j), "y")
    with pytest.raises(ValueError, match="more than one level of names"):
        best_subsets(pd.concat({"cement": hald()}, axis=1), ("cement", "y"))
