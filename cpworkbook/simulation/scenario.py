"""Worlds in which the truth is known: a design, its true means and a source of noise."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Shocks: TypeAlias = Callable[[np.random.Generator, tuple[int, int]], Array]


# Three shapes of noise, each with mean 0 and variance 1.
def normal(rng: np.random.Generator, shape: tuple[int, int]) -> Array:
    return rng.standard_normal(shape)


def skewed(rng: np.random.Generator, shape: tuple[int, int]) -> Array:
    return rng.standard_exponential(shape) - 1


def coin_flip(rng: np.random.Generator, shape: tuple[int, int]) -> Array:
    return 2.0 * rng.integers(2, size=shape) - 1


@dataclass(frozen=True, eq=False)
class Noise:
    """Errors with mean 0 and this covariance. `draw` gives a row for each replicate."""

    covariance: Array
    draw: Callable[[np.random.Generator, int], Array] = field(repr=False)


def independent_noise(n: int, variance: float, shocks: Shocks = normal) -> Noise:
    return Noise(
        variance * np.eye(n), lambda rng, count: np.sqrt(variance) * shocks(rng, (count, n))
    )


@dataclass(frozen=True, eq=False)
class Scenario:
    """Nested models: the one with p coefficients uses the design's first p columns."""

    x: Array
    design: Array
    mean: Array
    noise: Noise

    def __post_init__(self) -> None:
        if np.linalg.matrix_rank(self.design) < self.design.shape[1]:
            raise ValueError("The design's columns must be independent, and so no more than n.")

    @property
    def n(self) -> int:
        return len(self.mean)

    @property
    def p(self) -> NDArray[np.int64]:
        """Every model's number of coefficients, from 1 to the full model's."""
        return np.arange(1, self.design.shape[1] + 1)

    @property
    def variance(self) -> float:
        """σ², or the errors' average variance where they differ."""
        return float(self.noise.covariance.diagonal().mean())

    @cached_property
    def basis(self) -> Array:
        """Orthonormal columns, of which the first p span the model with p coefficients."""
        return np.asarray(np.linalg.qr(self.design).Q, dtype=float)

    @cached_property
    def squared_bias(self) -> Array:
        """bᵀb for every model."""
        fitted_means = np.cumsum(self.basis * (self.mean @ self.basis), axis=1)
        return np.asarray(((self.mean[:, None] - fitted_means) ** 2).sum(axis=0))

    def fitted(self, responses: Array, p: int) -> Array:
        """HY for the model with p coefficients."""
        return self.basis[:, :p] @ (responses @ self.basis[:, :p])

    def two_years(self, seed: int) -> tuple[Array, Array]:
        """Two independent sets of responses at the same design points."""
        this_year, next_year = self.mean + self.noise.draw(np.random.default_rng(seed), 2)
        return this_year, next_year


def polynomial_design(n: int, columns: int) -> Array:
    """Polynomials of rising degree at n even steps. Legendre's keep the columns well apart."""
    return np.asarray(np.polynomial.legendre.legvander(np.linspace(-1, 1, n), columns - 1))


def claim_costs(
    *, n: int = 20, variance: float = 1, p_full: int = 12, shocks: Shocks = normal
) -> Scenario:
    """A motor insurer's cost per policy, in hundreds, by age. The models are polynomials."""
    age = np.linspace(18, 75, n)
    mean = 4 + 8 * np.exp(-(age - 18) / 7) + 2.5 * ((age - 18) / 57) ** 2
    return Scenario(age, polynomial_design(n, p_full), mean, independent_noise(n, variance, shocks))


def with_bias(*, squared_bias: float, variance: float, n: int, p: int, p_full: int) -> Scenario:
    """A world where the model with p coefficients has this bᵀb, and all larger ones have none."""
    if not 0 < p < p_full:
        raise ValueError("p must be at least 1 and less than p_full.")
    design = polynomial_design(n, p_full)
    mean = np.sqrt(squared_bias) * np.linalg.qr(design).Q[:, p]
    return Scenario(np.arange(1.0, n + 1), design, mean, independent_noise(n, variance))
