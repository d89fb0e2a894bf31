"""Formulas are compared by their values at a few seeded points, where every definition holds."""

from fractions import Fraction
from functools import cache
from random import Random

from cpworkbook.marking import notation
from cpworkbook.marking.arithmetic import Point, evaluate
from cpworkbook.marking.tree import Node
from cpworkbook.theory.criteria import partial_f
from cpworkbook.theory.formulas import mallows_cp


def _point(seed: int) -> Point:
    """Values are spread widely, so that no small whole number can pass for a symbol."""
    random = Random(seed)

    def draw(low: int = 101, high: int = 499) -> Fraction:
        return Fraction(random.randint(low, high))

    p = draw()
    p_full = p + draw()
    n = p_full + draw(1009, 9973)
    # Squares, so that the rule for σ in place of σ² has exact roots to work with.
    sigma, sigma_hat = draw(11, 53) ** 2, draw(59, 97) ** 2
    rss_full = sigma_hat**2 * (n - p_full)
    rss = rss_full + draw(10**9, 10**11)
    tss = rss + draw(10**11, 10**12)
    bias = draw(10**7, 10**9)
    return {
        notation.N: n,
        notation.P: p,
        notation.P_FULL: p_full,
        notation.D: p - 1,
        notation.Q: p_full - p,
        notation.NU: n - p_full,
        notation.RSS: rss,
        notation.RSS_FULL: rss_full,
        notation.TSS: tss,
        notation.SIGMA: sigma,
        notation.SIGMA_HAT: sigma_hat,
        notation.BIAS: bias,
        notation.BIAS_FULL: draw(10**5, 10**7),
        notation.LAMBDA: bias / sigma**2,
        notation.F: partial_f(rss=rss, rss_full=rss_full, n=n, p=p, p_full=p_full),
        notation.CP: mallows_cp(rss=rss, variance=sigma_hat**2, n=n, p=p),
        notation.R_SQUARED: 1 - rss / tss,
        notation.K: draw(),
        notation.LOG_LIKELIHOOD: -draw(),
    }


@cache
def points() -> tuple[Point, ...]:
    return tuple(_point(seed) for seed in range(3))


def values_of(formula: Node) -> tuple[Fraction, ...]:
    return tuple(evaluate(formula, point) for point in points())
