"""Refuses givens that no regression could produce."""

from collections.abc import Callable
from functools import wraps
from math import inf
from typing import Any, ParamSpec, TypeAlias

# A float, Fraction, array or SymPy expression. Naming the last two would import them.
Quantity: TypeAlias = Any

Arguments = ParamSpec("Arguments")

_POSITIVE = {"variance", "tss", "n"}
_COUNTS = {"n", "p", "p_full", "d", "parameters"}
_SIGNED = {"log_likelihood"}


def require(condition: Quantity, message: str) -> None:
    """Raise ValueError if the condition fails anywhere. One that SymPy cannot decide passes."""
    if getattr(condition, "is_Relational", False):
        return
    if not (condition.all() if hasattr(condition, "all") else condition):
        raise ValueError(message)


def _check_one(name: str, value: Quantity) -> None:
    if isinstance(value, str | bytes | list | tuple | None):
        raise TypeError(f"{name} must be a number or an array, not {value!r}.")
    require(abs(value) < inf, f"{name} must be a finite number.")
    if name in _POSITIVE:
        require(value > 0, f"{name} must be greater than 0.")
    elif name not in _SIGNED:
        require(value >= 0, f"{name} cannot be negative.")
    is_whole_by_type = getattr(getattr(value, "dtype", None), "kind", "") in ("i", "u")
    if name in _COUNTS and not is_whole_by_type and not getattr(value, "free_symbols", None):
        require(value % 1 == 0, f"{name} is a count, so it must be a whole number.")


def _check_sizes(givens: dict[str, Quantity]) -> None:
    if "n" not in givens:
        return
    n = givens["n"]
    if "p" in givens:
        require(givens["p"] <= n, "p cannot exceed n: a design's rank is at most its row count.")
    if "d" in givens:
        require(givens["d"] < n, "d must be less than n: with the intercept, p = d + 1 ≤ n.")
    if "p_full" in givens:
        require(
            givens["p_full"] < n,
            "n must exceed p_full, or no degrees of freedom are left to estimate the variance.",
        )


def checked(formula: Callable[Arguments, Quantity]) -> Callable[Arguments, Quantity]:
    """Check a formula's keyword arguments by their names before it runs."""

    @wraps(formula)
    def checked_formula(*args: Arguments.args, **givens: Arguments.kwargs) -> Quantity:
        for name, value in givens.items():
            if name != "log":
                _check_one(name, value)
        _check_sizes(givens)
        return formula(*args, **givens)

    return checked_formula
