from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
import sympy
from sympy import Trace

from cpworkbook.theory import derivations, formulas, hat_matrix, rules
from cpworkbook.theory.assumptions import USUAL, Assumptions
from cpworkbook.theory.derivations import squared_bias, squared_bias_full
from cpworkbook.theory.notation import latex, text
from cpworkbook.theory.steps import derive
from cpworkbook.theory.symbols import CANDIDATE, FULL, SMOOTHER, Sigma, m, n, p, p_full, sigma
from tests.theory.exact import World

# x = 0, 1, 3, 7 and μ = x², so the quadratic full model is adequate and the line is biased.
LINE = World(
    design=[[1, 0], [1, 1], [1, 3], [1, 7]],
    full_design=[[1, 0, 0], [1, 1, 1], [1, 3, 9], [1, 7, 49]],
    mean=[0, 1, 9, 49],
)
THROUGH_ORIGIN = World(
    design=[[1], [2], [7]], full_design=[[1, 1], [2, 1], [7, 1]], mean=[4, 5, 10]
)
SMALL = replace(THROUGH_ORIGIN, mean=[3, -1, 4])
ALIASED = replace(LINE, design=[[1, 0, 1], [1, 1, 3], [1, 3, 7], [1, 7, 15]])

INADEQUATE = Assumptions(full_model_bias=FULL.bias)
CASES = {
    "line": (USUAL, LINE),
    "through origin": (USUAL, THROUGH_ORIGIN),
    "inadequate full model": (INADEQUATE, SMALL),
    "covariance": (
        replace(INADEQUATE, error_covariance=Sigma),
        replace(SMALL, mixing=[[1, 0, 0], [2, 1, 0], [-1, 3, 2]]),
    ),
    "smoother": (
        replace(INADEQUATE, fit=SMOOTHER),
        replace(SMALL, smoother=[[2, 1, 0], [-1, 3, 1], [0, 5, 1]]),
    ),
    "error mean": (replace(INADEQUATE, error_mean=m), replace(SMALL, error_mean=[1, -2, 5])),
}
DERIVATIONS = [
    derivations.quadratic_form,
    derivations.expected_rss,
    derivations.mean_error,
    derivations.future_error,
    derivations.optimism,
    derivations.mean_error_gap,
    derivations.expected_cp,
    derivations.expected_variance_estimate,
    derivations.expected_mean_error_estimate,
    derivations.expected_future_error_estimate,
]
HAT_FACTS = {
    "Hᵀ = H": hat_matrix.symmetry,
    "HH = H": hat_matrix.idempotence,
    "tr(H) = p": hat_matrix.trace,
    "tr(I − H) = n − p": hat_matrix.residual_trace,
    "Hb = 0": hat_matrix.fitted_bias,
}


def suited(world, derivation):
    return replace(world, variance_is_known=derivation is derivations.expected_cp)


def assert_every_line_holds(derivation, world):
    start = world.value(derivation.start)
    assert derivation.steps
    for step in derivation.steps:
        assert np.array_equal(world.value(step.expression), start), step.rule.name


@pytest.mark.parametrize("derivation", DERIVATIONS)
@pytest.mark.parametrize("case", CASES)
def test_every_step_holds_when_summed_over_all_error_vectors(case, derivation):
    assumptions, world = CASES[case]
    assert_every_line_holds(derivation(assumptions), suited(world, derivation))


@pytest.mark.parametrize("world", [LINE, SMALL])
def test_every_step_about_the_hat_matrix_holds(world):
    for fact in [*(make() for make in HAT_FACTS.values()), *hat_matrix.product_facts()]:
        assert_every_line_holds(fact, world)


@pytest.mark.parametrize("derivation", DERIVATIONS)
def test_results_hold_for_a_rank_deficient_design(derivation):
    world = suited(ALIASED, derivation)
    assert (world.fixed["p"], len(world.design[0])) == (2, 3)
    assert world.value(derivation().result) == world.value(derivation().start)


def test_hat_matrix_results_hold_for_a_rank_deficient_design():
    for make in HAT_FACTS.values():
        assert np.array_equal(ALIASED.value(make().result), ALIASED.value(make().start))


def test_the_exact_check_rejects_a_derivation_whose_assumption_fails():
    with pytest.raises(AssertionError, match="Errors average zero"):
        assert_every_line_holds(derivations.expected_rss(), CASES["error mean"][1])


def test_the_exact_check_agrees_with_a_sum_done_by_hand():
    # Two points about their mean: RSS = (4 + ε₂ − ε₁)²/2, which averages 16/2 + 2.
    world = World(design=[[1], [1]], full_design=[[1], [1]], mean=[0, 4])
    assert world.value(derivations.expected_rss().start) == Fraction(10)


@pytest.mark.parametrize("fact", HAT_FACTS)
def test_hat_matrix_facts(fact):
    assert repr(HAT_FACTS[fact]().conclusion) == fact


@pytest.mark.parametrize(
    ("derivation", "assumptions", "expected"),
    [
        (derivations.quadratic_form, USUAL, "σ²tr(A)"),
        (derivations.expected_rss, USUAL, "bᵀb + (n − p)σ²"),
        (derivations.mean_error, USUAL, "bᵀb + pσ²"),
        (derivations.future_error, USUAL, "bᵀb + (n + p)σ²"),
        (derivations.optimism, USUAL, "2pσ²"),
        (derivations.mean_error_gap, USUAL, "(2p − n)σ²"),
        (derivations.expected_cp, USUAL, "bᵀb/σ² + p"),
        (derivations.expected_variance_estimate, USUAL, "b_Fᵀb_F/(n − p_F) + σ²"),
        (derivations.expected_rss, Assumptions(error_covariance=Sigma), "bᵀb + tr((I − H)Σ)"),
        (derivations.optimism, Assumptions(error_covariance=Sigma), "2tr(HΣ)"),
        (derivations.optimism, Assumptions(fit=SMOOTHER), "2σ²tr(S)"),
        (
            derivations.expected_rss,
            Assumptions(error_mean=m),
            "bᵀb + 2bᵀm + (n − p)σ² + tr((I − H)mmᵀ)",
        ),
    ],
)
def test_results_read_as_in_the_books(derivation, assumptions, expected):
    assert text(derivation(assumptions).result) == expected


def test_results_equal_the_formula_functions():
    model = {"squared_bias": squared_bias, "variance": sigma**2, "p": p}
    pairs = {
        derivations.expected_rss: formulas.expected_rss(**model, n=n),
        derivations.mean_error: formulas.expected_mean_error(**model),
        derivations.future_error: formulas.expected_future_error(**model, n=n),
        derivations.optimism: formulas.optimism(variance=sigma**2, p=p),
        derivations.expected_cp: formulas.expected_cp(**model),
        derivations.expected_variance_estimate: formulas.expected_error_variance(
            squared_bias_full=squared_bias_full, variance=sigma**2, n=n, p_full=p_full
        ),
        derivations.expected_mean_error_estimate: formulas.expected_mean_error(**model),
        derivations.expected_future_error_estimate: formulas.expected_future_error(**model, n=n),
    }
    for derivation, formula in pairs.items():
        assert sympy.expand(derivation().result - formula) == 0, derivation.__name__


def test_an_inadequate_full_model_biases_the_estimate():
    assert derivations.expected_mean_error_estimate(INADEQUATE).result.has(FULL.bias)


def test_cross_terms_are_seen_to_vanish():
    lines = [text(step.expression) for step in derivations.expected_rss().steps]
    assert lines[6:9] == [
        "bᵀb + 2bᵀE[ε] + E[εᵀ(I − H)ε]",
        "bᵀb + 2bᵀ0 + E[εᵀ(I − H)ε]",
        "bᵀb + E[εᵀ(I − H)ε]",
    ]
    assert "E[bᵀb − 2·0ᵀε + εᵀHε]" in repr(derivations.mean_error())


def test_a_derivation_displays_numbered_typeset_lines_with_reasons():
    table = derivations.expected_rss().lines(15, 15)._repr_markdown_()
    assert table.splitlines()[2] == (
        r"| 15 | $= b^\top b + (n - p) \sigma^{2}$"
        r" | Trace is rank: $\operatorname{tr}(I - H) = n - p$ |"
    )
    assert latex(CANDIDATE.rss / sigma**2) == r"\dfrac{\mathrm{RSS}}{\sigma^{2}}"
    with pytest.raises(ValueError, match="from 1 to 15"):
        derivations.expected_rss().lines(3, 16)


def test_a_rule_that_does_not_apply_leaves_no_line():
    assert derive(Trace(CANDIDATE.matrix), [rules.cancel_inverse]).steps == ()
