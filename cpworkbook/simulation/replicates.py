"""Refits every model of a scenario to many fresh sets of responses."""

from dataclasses import dataclass

import numpy as np

from cpworkbook.simulation.scenario import Array, Scenario
from cpworkbook.theory.formulas import error_variance

# Bounds the working memory, whatever the number of replicates.
_NUMBERS_PER_BATCH = 50_000
MOST_REPLICATES = 200_000


@dataclass(frozen=True, eq=False)
class Replicates:
    """Each array has a row for each replicate and a column for each model, from p = 1."""

    scenario: Scenario
    rss: Array
    mean_error: Array
    future_error: Array

    @property
    def variance_estimate(self) -> Array:
        """The full model's σ̂² in each replicate, as a column."""
        n, p_full = self.scenario.design.shape
        return np.asarray(error_variance(rss_full=self.rss[:, -1:], n=n, p_full=p_full))


def simulate(scenario: Scenario, *, replicates: int, seed: int) -> Replicates:
    """Draw this year's and next year's responses, fit this year's, and score the fit three ways."""
    if not 1 <= replicates <= MOST_REPLICATES:
        raise ValueError(f"replicates must be between 1 and {MOST_REPLICATES:,}.")
    rng = np.random.default_rng(seed)
    scores = np.empty((3, replicates, len(scenario.p)))
    batch = max(1, _NUMBERS_PER_BATCH // scenario.n)
    for start in range(0, replicates, batch):
        count = min(batch, replicates - start)
        responses = scenario.mean + scenario.noise.draw(rng, count)
        future = scenario.mean + scenario.noise.draw(rng, count)
        coefficients = responses @ scenario.basis
        for score, target in zip(scores, (responses, scenario.mean[None], future), strict=True):
            score[start : start + count] = _distances(target, coefficients, scenario.basis)
    return Replicates(scenario, *scores)


def _distances(target: Array, coefficients: Array, basis: Array) -> Array:
    """‖target − HY‖² for every nested model, by Pythagoras in the orthonormal basis."""
    along = target @ basis
    outside = target - along @ basis.T
    columns = basis.shape[1]
    is_fitted = np.triu(np.ones((columns, columns)))
    missed = (along - coefficients) ** 2 @ is_fitted + along**2 @ (1 - is_fitted)
    return np.asarray(missed + np.einsum("ij,ij->i", outside, outside)[:, None])
