"""Expressions that stay as written, so that each step of a derivation can be seen.

SymPy's own operators simplify and reorder as they go; these builders only flatten.
"""

from collections.abc import Callable
from typing import Any

from sympy import (
    Basic,
    Expr,
    Identity,
    MatAdd,
    MatMul,
    MatrixExpr,
    Mul,
    S,
    Transpose,
    ZeroMatrix,
)

from cpworkbook.theory.symbols import RANDOM


class Wrapper(Expr):
    """A real number made from one argument."""

    is_commutative = True
    is_real = True

    @property
    def inside(self) -> Any:
        return self.args[0]


class Scalar(Wrapper):
    """The number in a 1 × 1 matrix, such as bᵀb."""

    def _latex(self, printer: Any) -> str:
        return str(printer.doprint(self.inside))


class SquaredNorm(Wrapper):
    """‖v‖²."""


class Expectation(Wrapper):
    """E[x] of a number."""


class Bracket(Wrapper):
    """A sum that has been substituted in, and is not yet merged with its neighbours."""


class MatrixExpectation(MatrixExpr):
    """E[M] of a vector or matrix."""

    @property
    def shape(self) -> Any:
        return self.args[0].shape


def factors(matrix: MatrixExpr) -> tuple[Expr, list[MatrixExpr]]:
    """A product's numerical coefficient, and its matrices in order."""
    return matrix.as_coeff_matrices() if isinstance(matrix, MatMul) else (S.One, [matrix])


def terms(matrix: MatrixExpr) -> list[MatrixExpr]:
    return list(matrix.args) if isinstance(matrix, MatAdd) else [matrix]


def product(*items: Any) -> MatrixExpr:
    """Numbers and matrices multiplied in the order given."""
    flat = [part for item in items for part in (item.args if isinstance(item, MatMul) else [item])]
    matrices = [item for item in flat if isinstance(item, MatrixExpr)]
    coefficient = Mul(*(item for item in flat if not isinstance(item, MatrixExpr)))
    kept = matrices if coefficient == 1 else [coefficient, *matrices]
    return MatMul(*kept) if len(kept) > 1 else kept[0]


def total(*matrices: MatrixExpr) -> MatrixExpr:
    """Matrices added in the order given."""
    flat = [term for matrix in matrices for term in terms(matrix)]
    return MatAdd(*flat) if len(flat) > 1 else flat[0]


def difference(left: MatrixExpr, right: MatrixExpr) -> MatrixExpr:
    return total(left, product(-1, right))


def transposed(matrix: MatrixExpr) -> MatrixExpr:
    """The transpose, with a product reversed."""
    if isinstance(matrix, MatMul):
        coefficient, matrices = factors(matrix)
        return product(coefficient, *map(transposed, reversed(matrices)))
    if isinstance(matrix, Transpose):
        return matrix.arg
    if isinstance(matrix, Identity | ZeroMatrix):
        return matrix.T
    return Transpose(matrix)


def inner(left: MatrixExpr, right: MatrixExpr) -> Expr:
    """The number leftᵀ·right."""
    coefficient, matrices = factors(product(transposed(left), right))
    return coefficient * Scalar(product(*matrices))


def without_identity(matrix: MatrixExpr) -> MatrixExpr:
    coefficient, matrices = factors(matrix)
    kept = [factor for factor in matrices if not isinstance(factor, Identity)]
    return product(coefficient, *(kept or matrices[:1]))


def random_parts(expression: Basic) -> set[Basic]:
    """The random symbols that no expectation has yet averaged over."""
    if isinstance(expression, Expectation | MatrixExpectation):
        return set()
    if expression in RANDOM:
        return {expression}
    return set().union(*map(random_parts, expression.args))


def rewritten(expression: Basic, rewrite: Callable[[Any], Any]) -> Basic:
    """Apply `rewrite` to every node from the leaves up. It returns None to leave one alone."""
    if expression.args and not expression.is_symbol:
        arguments = tuple(rewritten(argument, rewrite) for argument in expression.args)
        if arguments != expression.args:
            rebuild = {MatMul: product, MatAdd: total}.get(expression.func, expression.func)
            expression = rebuild(*arguments)
    replacement = rewrite(expression)
    return expression if replacement is None else replacement
