"""Evaluates any line of a derivation exactly, by summing over every possible error vector.

It shares no rule with the package: symbols take their values from the subject's definitions.
"""

import itertools
import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce

import numpy as np
import sympy

# Mean 0 and variance 2, but skewed: no step can lean on normality or on symmetry.
SHOCKS = [(Fraction(-1), Fraction(2, 3)), (Fraction(2), Fraction(1, 3))]
VARIANCE = 2
NEEDS_ERRORS = {"epsilon", "Y", "RSS", "RSS_F", "sigmahat2", "C_p"}
NEEDS_FUTURE = {"epsilon^0", "Y^0"}


def exact(rows):
    matrix = sympy.Matrix(rows)
    return np.array([[Fraction(x.p, x.q) for x in row] for row in matrix.tolist()])


def projection(design):
    design = sympy.Matrix(design)
    return exact(design * design.pinv())


@dataclass
class World:
    design: list
    full_design: list
    mean: list
    error_mean: list | None = None
    mixing: list | None = None
    smoother: list | None = None
    variance_is_known: bool = False

    @cached_property
    def fixed(self):
        n = len(self.mean)
        # A reflection keeps the errors uncorrelated but makes them dependent, and σ̂² is never 0.
        axis = sympy.Matrix([2, 3, 7, 19][:n])
        reflection = exact(sympy.eye(n) - 2 * axis * axis.T / axis.dot(axis))
        mu, hat, hat_full = exact(self.mean), projection(self.design), projection(self.full_design)
        fit = exact(self.smoother) if self.smoother else hat
        mixing = exact(self.mixing) if self.mixing else reflection
        return {
            "n": Fraction(n),
            "p": Fraction(sympy.Matrix(self.design).rank()),
            "p_F": Fraction(sympy.Matrix(self.full_design).rank()),
            "X": exact(self.design),
            "X_F": exact(self.full_design),
            "H": hat,
            "H_F": hat_full,
            "S": fit,
            "mu": mu,
            "b": mu - fit @ mu,
            "b_F": mu - hat_full @ mu,
            "m": exact(self.error_mean or [0] * n),
            "mixing": mixing,
            "Sigma": VARIANCE * mixing @ mixing.T,
            "A": exact([[(3 * i + j * j) % 7 - 2 for j in range(n)] for i in range(n)]),
        }

    def _error_vectors(self):
        for draw in itertools.product(SHOCKS, repeat=len(self.mean)):
            shocks = np.array([[shock] for shock, _ in draw])
            chance = math.prod(chance for _, chance in draw)
            yield chance, self.fixed["m"] + self.fixed["mixing"] @ shocks

    @cached_property
    def this_year(self):
        outcomes = []
        n, p, p_full = (self.fixed[name] for name in ("n", "p", "p_F"))
        for chance, errors in self._error_vectors():
            y = self.fixed["mu"] + errors
            rss, rss_full = (((y - self.fixed[fit] @ y) ** 2).sum() for fit in ("S", "H_F"))
            estimate = rss_full / (n - p_full)
            scale = VARIANCE if self.variance_is_known else estimate
            values = {"epsilon": errors, "Y": y, "RSS": rss, "RSS_F": rss_full}
            values |= {"sigmahat2": estimate, "C_p": rss / scale - n + 2 * p}
            outcomes.append((chance, values))
        return outcomes

    @cached_property
    def next_year(self):
        return [
            (chance, {"epsilon^0": errors, "Y^0": self.fixed["mu"] + errors})
            for chance, errors in self._error_vectors()
        ]

    def _mean_of(self, node, values):
        names = {str(symbol) for symbol in node.free_symbols}
        now = self.this_year if names & NEEDS_ERRORS else [(1, {})]
        later = self.next_year if names & NEEDS_FUTURE else [(1, {})]
        return sum(
            first * second * self.value(node, values | drawn | drawn_later)
            for (first, drawn), (second, drawn_later) in itertools.product(now, later)
        )

    def value(self, node, values=None):
        values = values or self.fixed
        kind = type(node).__name__
        if kind in ("Expectation", "MatrixExpectation"):
            return self._mean_of(node.args[0], values)
        if kind in ("Symbol", "MatrixSymbol"):
            return values[node.name]
        if node.is_Rational:
            return Fraction(node.p, node.q)
        if kind == "Pow" and str(node.base) == "sigma":
            assert node.exp % 2 == 0
            return Fraction(VARIANCE) ** int(node.exp / 2)
        return OPERATIONS[kind](*(self.value(argument, values) for argument in node.args))


def _times(left, right):
    both_matrices = isinstance(left, np.ndarray) and isinstance(right, np.ndarray)
    return left @ right if both_matrices else left * right


OPERATIONS = {
    "Add": lambda *terms: sum(terms),
    "MatAdd": lambda *terms: sum(terms),
    "Mul": lambda *factors: math.prod(factors),
    "MatMul": lambda *factors: reduce(_times, factors),
    "Pow": lambda base, power: base**power,
    "Transpose": np.transpose,
    "Inverse": lambda matrix, _power: exact(sympy.Matrix(matrix).inv()),
    "Trace": np.trace,
    "Identity": lambda size: np.eye(int(size), dtype=int).astype(object),
    "ZeroMatrix": lambda rows, columns: np.zeros((int(rows), int(columns)), dtype=object),
    "Scalar": lambda matrix: matrix.item(),
    "SquaredNorm": lambda vector: (vector**2).sum(),
    "Bracket": lambda inside: inside,
}
