"""Writes expressions as a teacher would, in TeX or in plain text.

SymPy's printers sort terms by their own rule, which moves them about from one line to the next.
"""

import re
from dataclasses import dataclass

from sympy import (
    Add,
    Basic,
    Expr,
    Identity,
    Inverse,
    MatAdd,
    MatMul,
    MatrixSymbol,
    Mul,
    Pow,
    Trace,
    Transpose,
    ZeroMatrix,
    fraction,
)

from cpworkbook.theory import symbols
from cpworkbook.theory.expressions import (
    Bracket,
    Expectation,
    MatrixExpectation,
    Scalar,
    SquaredNorm,
    factors,
    product,
)

# Each entry is (TeX, plain text).
_NAMES = {
    "mu": (r"\mu", "μ"),
    "sigma": (r"\sigma", "σ"),
    "Sigma": (r"\Sigma", "Σ"),
    "epsilon": (r"\varepsilon", "ε"),
    "epsilon^0": (r"\varepsilon^0", "ε⁰"),
    "Y^0": ("Y^0", "Y⁰"),
    "sigmahat2": (r"\hat\sigma^2", "σ̂²"),
    "RSS": (r"\mathrm{RSS}", "RSS"),
    "RSS_F": (r"\mathrm{RSS}_F", "RSS_F"),
}
_FORMS = {
    Expectation: (r"E[{}]", "E[{}]"),
    MatrixExpectation: (r"E[{}]", "E[{}]"),
    SquaredNorm: (r"\lVert {} \rVert^2", "‖{}‖²"),
    Trace: (r"\operatorname{{tr}}({})", "tr({})"),
    Scalar: ("{}", "{}"),
    Bracket: ("{}", "{}"),
}
_SIGNALS = {symbols.mu, symbols.CANDIDATE.bias, symbols.FULL.bias}
# The zero row is what bᵀH becomes, and it should stay where bᵀH stood.
_FROM_THE_FIT = (
    symbols.CANDIDATE.matrix,
    symbols.SMOOTHER.matrix,
    symbols.p,
    ZeroMatrix(1, symbols.n),
)


def latex(expression: Basic) -> str:
    return _Writer(is_tex=True).write(expression)


def text(expression: Basic) -> str:
    return _Writer(is_tex=False).write(expression)


@dataclass(frozen=True, repr=False)
class Equation:
    """Two sides, typeset in a notebook and readable in a terminal."""

    left: Basic
    right: Basic

    @property
    def latex(self) -> str:
        return f"{latex(self.left)} = {latex(self.right)}"

    def _repr_latex_(self) -> str:
        return rf"$\displaystyle {self.latex}$"

    def __repr__(self) -> str:
        return f"{text(self.left)} = {text(self.right)}"


@dataclass(frozen=True)
class _Writer:
    is_tex: bool

    def write(self, node: Basic) -> str:
        if isinstance(node, MatAdd):
            return self._sum(list(node.args))
        if isinstance(node, MatMul):
            return self._matrix_product(node)
        if isinstance(node, Transpose | Inverse):
            is_transpose = isinstance(node, Transpose)
            mark = (r"^\top", "ᵀ") if is_transpose else ("^{-1}", "⁻¹")
            # TeX allows a letter only one superscript.
            return (self._base(node.args[0]) + self._pick(*mark)).replace(r"^0^\top", r"^{0\top}")
        if type(node) in _FORMS:
            return _enclosed(self._pick(*_FORMS[type(node)]), self.write(node.args[0]))
        if isinstance(node, Add):
            return self._sum(_board_order(node))
        if isinstance(node, Mul | Pow):
            return self._quotient(node)
        return self._leaf(node)

    def _pick(self, tex: str, plain: str) -> str:
        return tex if self.is_tex else plain

    def _leaf(self, node: Basic) -> str:
        if isinstance(node, Identity):
            return "I" if node == symbols.identity else self._pick(f"I_{{{node.rows}}}", "I")
        if isinstance(node, ZeroMatrix):
            zero = self._pick(r"\mathbf{0}", "0")
            return zero + self._pick(r"^\top", "ᵀ") if node.rows == 1 else zero
        return self._pick(*_NAMES.get(str(node), (str(node), str(node))))

    def _sum(self, addends: list[Expr]) -> str:
        minus = self._pick("-", "−")
        line = ""
        for addend in addends:
            if isinstance(addend, MatMul):
                is_negative = factors(addend)[0].could_extract_minus_sign()
                size = product(-1, addend) if is_negative else addend
            else:
                is_negative = not addend.is_Matrix and addend.could_extract_minus_sign()
                size = -addend if is_negative else addend
            sign = (f" {minus} " if is_negative else " + ") if line else minus * is_negative
            line += sign + (self._factor(size) if isinstance(size, Bracket) else self.write(size))
        return line

    def _matrix_product(self, node: MatMul) -> str:
        coefficient, matrices = factors(node)
        if coefficient in (1, -1):
            return (self._pick("-", "−") if coefficient == -1 else "") + self._chain(matrices)
        # σ²I stays together, so that it can be recognised as the covariance.
        place = len(matrices) - 1 if isinstance(matrices[-1], Identity) else 0
        return self._chain([*matrices[:place], coefficient, *matrices[place:]])

    def _quotient(self, node: Expr) -> str:
        above, below = fraction(node)
        if below != 1:
            if self.is_tex:
                return rf"\dfrac{{{self.write(above)}}}{{{self.write(below)}}}"
            return f"{self._factor(above)}/{self._factor(below)}"
        if isinstance(node, Pow):
            power = self._pick(f"^{{{node.exp}}}", "²" if node.exp == 2 else f"^{node.exp}")
            return self._base(node.base) + power
        return self._chain(sorted(node.args, key=_factor_order))

    def _chain(self, items: list[Expr]) -> str:
        first, *rest = map(self._factor, items)
        # 2 times a zero vector must not read as twenty.
        if items[0].is_Number and rest[0].startswith(("0", r"\mathbf{0}")):
            first += self._pick(r" \cdot", "·")
        return self._pick(" ", "").join([first, *rest])

    def _factor(self, node: Basic) -> str:
        bare = node.inside if isinstance(node, Bracket) else node
        return _enclosed("({})", self.write(node)) if isinstance(bare, Add) else self.write(node)

    def _base(self, node: Basic) -> str:
        is_compound = isinstance(node, Add | Mul | Inverse | Transpose)
        return f"({self.write(node)})" if is_compound else self.write(node)


def _enclosed(form: str, inside: str) -> str:
    """Brackets grow only round a fraction: ones that grow cannot break across lines."""
    if r"\dfrac" in inside:
        form = re.sub(r"[(\[]", r"\\left\g<0>", re.sub(r"[)\]]", r"\\right\g<0>", form))
    return form.format(inside)


def _factor_order(factor: Expr) -> tuple[int, str]:
    """2, then p or (n − p), then σ², then a trace or an expectation."""
    if factor.is_Number:
        return 0, ""
    if factor in (symbols.sigma**2, symbols.variance_estimate):
        return 2, ""
    return (1 if factor.is_Symbol or factor.is_Add else 3), text(factor)


def _vectors(node: Basic) -> list[Basic]:
    if isinstance(node, MatrixSymbol | ZeroMatrix):
        return [node] if 1 in node.shape else []
    return [vector for argument in node.args for vector in _vectors(argument)]


def _term_order(term: Expr) -> tuple[int, bool, str]:
    """RSS, then the squared bias, then cross terms, then noise."""
    vectors = _vectors(term)
    if term.has(symbols.CANDIDATE.rss, symbols.cp):
        group = 0
    elif vectors and set(vectors) <= _SIGNALS:
        group = 1
    elif len(set(vectors)) > 1 or any(isinstance(vector, ZeroMatrix) for vector in vectors):
        group = 2
    else:
        group = 3
    return group, term.has(*_FROM_THE_FIT), text(term.as_coeff_Mul()[1])


def _board_order(node: Add) -> list[Expr]:
    ordered = sorted(node.args, key=_term_order)
    first = next((term for term in ordered if not term.could_extract_minus_sign()), ordered[0])
    return [first, *(term for term in ordered if term is not first)]
