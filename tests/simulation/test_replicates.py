import numpy as np
import pytest

from cpworkbook.simulation.replicates import simulate
from cpworkbook.simulation.scenario import claim_costs, coin_flip, normal, skewed, with_bias
from cpworkbook.simulation.violations import VIOLATIONS, flattered_winner, new_design_points
from cpworkbook.theory import formulas


def assert_averages(draws, expected):
    """Within four standard errors, in every column."""
    standard_error = draws.std(axis=0) / np.sqrt(len(draws))
    assert np.all(np.abs(draws.mean(axis=0) - expected) < 4 * standard_error)


def test_one_replicate_matches_separate_polynomial_fits():
    world = claim_costs()
    runs = simulate(world, replicates=1, seed=5)
    this_year, next_year = world.two_years(seed=5)
    for p in world.p:
        fit = np.polynomial.Polynomial.fit(world.x, this_year, p - 1)(world.x)
        expected = [((target - fit) ** 2).sum() for target in (this_year, world.mean, next_year)]
        scores = [score[0, p - 1] for score in (runs.rss, runs.mean_error, runs.future_error)]
        assert scores == pytest.approx(expected)


@pytest.mark.parametrize("shocks", [normal, skewed, coin_flip])
def test_averages_match_the_formulas_for_any_shape_of_noise(shocks):
    world = claim_costs(variance=2, shocks=shocks)
    runs = simulate(world, replicates=20_000, seed=1)
    truth = {"squared_bias": world.squared_bias, "variance": 2, "p": world.p}
    assert_averages(runs.rss, formulas.expected_rss(**truth, n=20))
    assert_averages(runs.mean_error, formulas.expected_mean_error(**truth))
    assert_averages(runs.future_error, formulas.expected_future_error(**truth, n=20))


def test_the_plug_in_bias_and_its_cure():
    world = with_bias(squared_bias=8, variance=3, n=12, p=2, p_full=5)
    runs = simulate(world, replicates=100_000, seed=2)
    rss, rss_full = runs.rss[:, 1], runs.rss[:, -1]
    assert_averages(rss, 38)
    variance = runs.variance_estimate[:, 0]
    assert_averages(formulas.mallows_cp(rss=rss, variance=variance, n=12, p=2), 6.933)
    assert_averages(formulas.corrected_cp(rss=rss, rss_full=rss_full, n=12, p=2, p_full=5), 4.667)


@pytest.mark.parametrize("severity", [0, 5, 10])
@pytest.mark.parametrize("case", VIOLATIONS)
def test_closed_forms_match_the_simulation_when_an_assumption_is_broken(case, severity):
    comparison = VIOLATIONS[case](severity, replicates=20_000, seed=3)
    assert_averages(comparison.claims, comparison.expected_claim)
    assert_averages(comparison.errors, comparison.expected_error)


@pytest.mark.parametrize("case", VIOLATIONS)
def test_each_broken_assumption_misleads_in_the_direction_that_the_lesson_says(case):
    comparison = VIOLATIONS[case](10, replicates=1, seed=3)
    excess = comparison.expected_claim[-1] - comparison.expected_error[-1]
    assert excess > 0.3 if case == "Inadequate full model" else excess < -0.3


def test_published_values_for_the_winner_and_for_new_points():
    winner = flattered_winner(5, replicates=1, seed=0)
    assert (winner.expected_claim[10], winner.expected_error[10]) == pytest.approx(
        (-1.58, 6.72), abs=0.005
    )
    fresh = new_design_points(10, replicates=1, seed=0)
    assert (fresh.expected_claim[5], fresh.expected_error[5]) == pytest.approx(
        (1.300, 1.454), abs=0.0005
    )


def test_impossible_requests_are_refused():
    with pytest.raises(ValueError, match="no more than n"):
        claim_costs(n=5)
    with pytest.raises(ValueError, match="replicates must be between"):
        simulate(claim_costs(), replicates=10**9, seed=0)
