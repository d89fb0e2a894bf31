"""Least squares in exact rational arithmetic, and the awkward designs to try it on."""

from fractions import Fraction

import numpy as np
import pandas as pd


def exact_fit(data, predictors, response="y"):
    """The rank, intercept included, and the RSS for the stored floats."""
    columns = [[Fraction(1)] * len(data)]
    columns += [
        [Fraction(float(value)) for value in data[name]] for name in [*predictors, response]
    ]
    gram = [[sum(a * b for a, b in zip(u, v, strict=True)) for v in columns] for u in columns]
    rank = 0
    while len(gram) > 1:
        first, *rest = gram
        rank += first[0] != 0
        gram = [
            [a - row[0] * b / (first[0] or 1) for a, b in zip(row[1:], first[1:], strict=True)]
            for row in rest
        ]
    return rank, float(gram[0][0])


def correlated(seed, k, n=60, signal=1.0, correlation=0.7):
    rng = np.random.default_rng(seed)
    lags = np.abs(np.subtract.outer(range(k), range(k)))
    x = rng.normal(size=(n, k)) @ np.linalg.cholesky(correlation**lags).T
    slopes = signal * rng.normal(size=k) * (rng.random(k) < 0.4)
    return pd.DataFrame(x).add_prefix("x").assign(y=x @ slopes + rng.normal(size=n))


def awkward_designs():
    base = correlated(0, 3, n=24, signal=2)
    whole = (base * 1000).round()
    group = np.arange(24) % 3
    return {
        "duplicate": base.assign(copy=base.x1, negated=-2 * base.x1),
        "constant": base.assign(tenth=0.1, zero=0.0),
        "dummy trap": base.drop(columns="x2").assign(a=group == 0, b=group == 1, c=group == 2),
        "total": whole.assign(total=whole.x0 + whole.x1, gap=whole.x0 - whole.x2),
        "small difference": whole.assign(start=whole.x0 * 1e5, end=whole.x0 * 1e5 + whole.x1),
        "offset predictor": base.assign(x1=base.x1 + 1e9),
        "offset response": base.assign(y=base.y + 1e9),
        "offset duplicate": whole.assign(late=whole.x1 + 1e9),
        "scales": base.assign(x0=base.x0 * 1e-8, x1=base.x1 * 1e8),
        "extreme scales": base.assign(x0=base.x0 * 1e-200, x1=base.x1 * 1e200),
        "nearly collinear": base.assign(near=base.x0 + 1e-5 * np.cos(np.arange(24))),
        "nearly exact": base.assign(y=base.x0 + base.x1 + 1e-5 * base.y),
    }


def polynomial(degree=10):
    """Raw powers of a variable far from zero: the condition number is in the billions."""
    x = np.linspace(3, 9, 70)
    y = np.tanh(x - 6) + 0.01 * np.random.default_rng(1).normal(size=70)
    return pd.DataFrame({f"x{power}": x**power for power in range(1, degree + 1)}).assign(y=y)
