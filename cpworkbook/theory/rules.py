"""The named rules of algebra and expectation. None of them knows any result of the course."""

import itertools
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sympy import (
    Add,
    Basic,
    Dummy,
    Expr,
    Identity,
    Inverse,
    MatAdd,
    MatMul,
    MatrixExpr,
    Mul,
    S,
    Trace,
    Transpose,
    ZeroMatrix,
    cancel,
    collect,
    expand,
)

from cpworkbook.theory.expressions import (
    Bracket,
    Expectation,
    MatrixExpectation,
    Scalar,
    SquaredNorm,
    factors,
    inner,
    product,
    random_parts,
    rewritten,
    terms,
    total,
    transposed,
    without_identity,
)
from cpworkbook.theory.notation import Equation
from cpworkbook.theory.symbols import identity, sigma


@dataclass(frozen=True)
class Rule:
    """A reason for a step: its name, its statement in Markdown, and what it does."""

    name: str
    statement: str
    apply: Callable[[Basic], Basic]


def _everywhere(
    kind: Any, name: str, statement: str = ""
) -> Callable[[Callable[[Any], Any]], Rule]:
    """Make a rule that rewrites each node of one kind."""

    def make(rewrite: Callable[[Any], Any]) -> Rule:
        def at_node(node: Basic) -> Any:
            return rewrite(node) if isinstance(node, kind) else None

        return Rule(name, statement, lambda expression: rewritten(expression, at_node))

    return make


def substitution(name: str, left: Basic, right: Basic, *, bracket: bool = False) -> Rule:
    """Put `right` for `left`, which may be a run of factors inside a longer product."""
    replacement = Bracket(right) if bracket else right

    def rewrite(node: Basic) -> Any:
        if node == left:
            return replacement
        if isinstance(node, MatMul) and isinstance(left, MatMul):
            size = len(left.args)
            for start in range(len(node.args)):
                if node.args[start : start + size] == left.args:
                    shorter = product(*node.args[:start], right, *node.args[start + size :])
                    return rewrite(shorter) or shorter
        return None

    return _everywhere(Basic, name, f"${Equation(left, right).latex}$")(rewrite)


@_everywhere(Transpose, "Transpose", r"$(AB)^\top = B^\top A^\top$")
def transpose(node: Transpose) -> MatrixExpr:
    return total(*map(transposed, terms(node.arg)))


@_everywhere(Transpose, "Transpose an inverse", r"$(A^{-1})^\top = (A^\top)^{-1}$")
def transpose_inverse(node: Transpose) -> MatrixExpr | None:
    return Inverse(transposed(node.arg.arg)) if isinstance(node.arg, Inverse) else None


@_everywhere(MatMul, "Cancel an inverse", "$A^{-1}A = I$")
def cancel_inverse(node: MatMul) -> MatrixExpr | None:
    for place, factor in enumerate(node.args):
        if isinstance(factor, Inverse):
            inverted = factors(factor.arg)[1]
            end = place + 1 + len(inverted)
            if list(node.args[place + 1 : end]) == inverted:
                rest = (*node.args[:place], Identity(factor.rows), *node.args[end:])
                return without_identity(product(*rest))
    return None


@_everywhere(MatMul, "Multiply out")
def multiply_out(node: MatMul) -> MatrixExpr:
    coefficient, matrices = factors(node)
    choices = itertools.product(*map(terms, matrices))
    return total(*(without_identity(product(coefficient, *choice)) for choice in choices))


@_everywhere(MatAdd, "Add like terms")
def add_like_terms(node: MatAdd) -> MatrixExpr:
    coefficients: dict[MatrixExpr, Expr] = defaultdict(lambda: S.Zero)
    for coefficient, matrices in map(factors, node.args):
        coefficients[product(*matrices)] += coefficient
    kept = [product(size, matrix) for matrix, size in coefficients.items() if size != 0]
    return total(*kept) if kept else ZeroMatrix(*node.shape)


@_everywhere(SquaredNorm, "Separate signal from noise")
def collect_vectors(node: SquaredNorm) -> Expr:
    multipliers = defaultdict(list)
    for coefficient, (*matrices, vector) in map(factors, terms(multiply_out.apply(node.inside))):
        multipliers[vector].append(product(coefficient, *(matrices or [identity])))
    collected = [product(total(*each), vector) for vector, each in multipliers.items()]
    return SquaredNorm(total(*map(without_identity, collected)))


@_everywhere(SquaredNorm, "Expand the square", r"$\lVert v \rVert^2 = v^\top v$")
def expand_square(node: SquaredNorm) -> Expr:
    vectors = terms(node.inside)
    squares = [inner(vector, vector) for vector in vectors]
    return Add(*squares, *(2 * inner(*pair) for pair in itertools.combinations(vectors, 2)))


@_everywhere((Scalar, MatAdd), "Terms with a zero factor vanish")
def drop_zeros(node: Basic) -> Basic | None:
    def is_zero(matrix: MatrixExpr) -> bool:
        return any(isinstance(factor, ZeroMatrix) for factor in factors(matrix)[1])

    if isinstance(node, Scalar):
        return S.Zero if is_zero(node.inside) else None
    kept = [term for term in node.args if not is_zero(term)]
    return total(*kept) if kept else ZeroMatrix(*node.shape)


def _averaged(factor: MatrixExpr) -> MatrixExpr:
    if isinstance(factor, Transpose):
        return Transpose(_averaged(factor.arg))
    return MatrixExpectation(factor) if random_parts(factor) else factor


def _expectation_moved_in(random: Expr) -> Expr:
    if isinstance(random, Scalar | Trace):
        coefficient, matrices = factors(random.args[0])
        places = [place for place, factor in enumerate(matrices) if random_parts(factor)]
        start, end = places[0], places[-1] + 1
        # E passes the fixed matrices on either side of the random ones, but not between them.
        if end - start == len(places) and (len(places) == 1 or isinstance(random, Trace)):
            mean = _averaged(product(*matrices[start:end]))
            return random.func(product(coefficient, *matrices[:start], mean, *matrices[end:]))
    return Expectation(random)


@_everywhere(Expectation, "Expectation is linear", "what is fixed comes outside")
def linear_expectation(node: Expectation) -> Expr:
    addends = []
    for term in Add.make_args(node.inside):
        random = [factor for factor in Mul.make_args(term) if random_parts(factor)]
        fixed = [factor for factor in Mul.make_args(term) if factor not in random]
        addends.append(Mul(*fixed) * _expectation_moved_in(Mul(*random)) if random else term)
    return Add(*addends)


def independence(first: MatrixExpr, second: MatrixExpr, statement: str) -> Rule:
    """The mean of a product of two independent vectors is the product of their means."""

    @_everywhere(Expectation, "Independence", statement)
    def rule(node: Expectation) -> Expr | None:
        if not isinstance(node.inside, Scalar):
            return None
        coefficient, matrices = factors(node.inside.inside)
        found = [parts for parts in map(random_parts, matrices) if parts]
        if found in ([{first}, {second}], [{second}, {first}]):
            return Scalar(product(coefficient, *map(_averaged, matrices)))
        return None

    return rule


@_everywhere(Scalar, "A number is its own trace")
def number_as_trace(node: Scalar) -> Expr | None:
    return Trace(node.inside) if random_parts(node) else None


@_everywhere(Trace, "The trace is cyclic", r"$\operatorname{tr}(AB) = \operatorname{tr}(BA)$")
def rotate_trace(node: Trace) -> Expr:
    coefficient, (first, *rest) = factors(node.arg)
    return Trace(product(coefficient, *rest, first))


@_everywhere(Trace, "The trace is linear", "constants come outside")
def linear_trace(node: Trace) -> Expr:
    coefficient, (*leading, last) = factors(node.arg)
    products = [without_identity(product(coefficient, *leading, term)) for term in terms(last)]
    return Add(*(size * Trace(product(*matrices)) for size, matrices in map(factors, products)))


@_everywhere(Trace, "Transposing keeps the trace")
def transpose_in_trace(node: Trace) -> Expr | None:
    return Trace(node.arg.arg) if isinstance(node.arg, Transpose) else None


@_everywhere(Trace, "An identity's trace is its size")
def trace_of_identity(node: Trace) -> Expr | None:
    return node.arg.rows if isinstance(node.arg, Identity) else None


def _simplified(expression: Expr) -> Expr:
    opened = rewritten(expression, lambda node: node.inside if isinstance(node, Bracket) else None)
    # SymPy would otherwise reach inside these and rearrange their matrices.
    frozen = {node: Dummy() for node in opened.atoms(Scalar, Trace, Expectation)}
    collected = collect(expand(opened.xreplace(frozen)), [*frozen.values(), sigma], cancel)
    return collected.xreplace({dummy: node for node, dummy in frozen.items()})


simplify = Rule("Collect terms", "", _simplified)


@_everywhere(Expectation, "Multiply out")
def multiply_out_numbers(node: Expectation) -> Expr:
    return Expectation(expand(node.inside))
