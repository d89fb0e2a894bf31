"""The three tables that the lessons use. data/NOTICE.md gives their sources and licences."""

from importlib.resources import files

import pandas as pd


def _load(name: str) -> pd.DataFrame:
    with (files("cpworkbook.regression") / "data" / name).open(encoding="utf-8") as table:
        return pd.read_csv(table)


def hald() -> pd.DataFrame:
    """13 cements: the heat `y` given off in hardening (cal/g), and four ingredients (%)."""
    return _load("hald.csv")


def credit() -> pd.DataFrame:
    """ISLR's 400 simulated card holders. The response is `Balance`."""
    return _load("credit.csv")


def hitters() -> pd.DataFrame:
    """ISLR's 322 baseball players. The response, `Salary` ($000), is missing for 59 of them."""
    return _load("hitters.csv")
