"""The course's formulas. Each serves floats, Fractions, arrays and SymPy symbols alike.

p is the rank of a design, intercept included. Errors are totals over the n design points.
"""

from cpworkbook.theory.givens import Quantity, checked, require


@checked
def error_variance(*, rss_full: Quantity, n: Quantity, p_full: Quantity) -> Quantity:
    """The full model's estimate of the noise variance: σ̂² = RSS_F/(n − p_F)."""
    return rss_full / (n - p_full)


@checked
def optimism(*, variance: Quantity, p: Quantity) -> Quantity:
    """How far RSS falls short of the future-response error, on average: 2pσ²."""
    return 2 * p * variance


@checked
def estimated_future_error(*, rss: Quantity, variance: Quantity, p: Quantity) -> Quantity:
    """The estimated error on new responses at the same design points: RSS + 2pσ̂²."""
    return rss + optimism(variance=variance, p=p)


@checked
def estimated_mean_error(
    *, rss: Quantity, variance: Quantity, n: Quantity, p: Quantity
) -> Quantity:
    """The estimated error about the true means: RSS + 2pσ̂² − nσ̂², which is Cp·σ̂²."""
    return estimated_future_error(rss=rss, variance=variance, p=p) - n * variance


@checked
def mallows_cp(*, rss: Quantity, variance: Quantity, n: Quantity, p: Quantity) -> Quantity:
    """Mallows' Cp = RSS/σ̂² − n + 2p: the estimated mean-response error in units of σ̂²."""
    return rss / variance - n + 2 * p


@checked
def islr_cp(*, rss: Quantity, variance: Quantity, n: Quantity, d: Quantity) -> Quantity:
    """ISLR's Cp = (RSS + 2dσ̂²)/n, where d = p − 1 counts the slopes."""
    return estimated_future_error(rss=rss, variance=variance, p=d) / n


@checked
def expected_rss(
    *, squared_bias: Quantity, variance: Quantity, n: Quantity, p: Quantity
) -> Quantity:
    """E[RSS] = bᵀb + (n − p)σ²."""
    return squared_bias + (n - p) * variance


@checked
def expected_mean_error(*, squared_bias: Quantity, variance: Quantity, p: Quantity) -> Quantity:
    """The mean-response error: E‖μ − HY‖² = bᵀb + pσ²."""
    return squared_bias + p * variance


@checked
def expected_future_error(
    *, squared_bias: Quantity, variance: Quantity, n: Quantity, p: Quantity
) -> Quantity:
    """The future-response error: E‖Y⁰ − HY‖² = bᵀb + (n + p)σ²."""
    return expected_mean_error(squared_bias=squared_bias, variance=variance, p=p) + n * variance


@checked
def expected_cp(*, squared_bias: Quantity, variance: Quantity, p: Quantity) -> Quantity:
    """E[Cp] = p + bᵀb/σ², when σ² is known."""
    return p + squared_bias / variance


@checked
def expected_error_variance(
    *, squared_bias_full: Quantity, variance: Quantity, n: Quantity, p_full: Quantity
) -> Quantity:
    """E[σ̂²] = σ² + b_Fᵀb_F/(n − p_F)."""
    return variance + squared_bias_full / (n - p_full)


def _require_finite_mean(n: Quantity, p: Quantity, p_full: Quantity) -> None:
    require(p <= p_full, "p cannot exceed p_full: the full model must nest the candidate.")
    require(n - p_full > 2, "n must exceed p_full + 2, or 1/σ̂² has no finite mean.")


@checked
def expected_plug_in_cp(
    *, squared_bias: Quantity, variance: Quantity, n: Quantity, p: Quantity, p_full: Quantity
) -> Quantity:
    """E[Cp] = p + λ + 2(q + λ)/(ν − 2) with σ̂² plugged in.

    Needs normal errors and an adequate full model that nests the candidate.
    """
    _require_finite_mean(n, p, p_full)
    target = expected_cp(squared_bias=squared_bias, variance=variance, p=p)
    return target + 2 * (p_full - p + squared_bias / variance) / (n - p_full - 2)


@checked
def corrected_cp(
    *, rss: Quantity, rss_full: Quantity, n: Quantity, p: Quantity, p_full: Quantity
) -> Quantity:
    """(ν − 2)RSS/RSS_F − n + 2p + 2: Cp without the plug-in's bias, for normal errors."""
    _require_finite_mean(n, p, p_full)
    require(rss_full > 0, "rss_full must be greater than 0.")
    return mallows_cp(rss=rss, variance=rss_full / (n - p_full - 2), n=n, p=p) + 2


@checked
def expected_new_point_error(*, variance: Quantity, n: Quantity, d: Quantity) -> Quantity:
    """σ²(1 + 1/n)(n − 2)/(n − d − 2): the future-response error at one new design point.

    Needs an unbiased model whose d predictors are normal, for old and new points alike.
    """
    require(n > d + 2, "n must exceed d + 2, or the error has no finite mean.")
    return variance * (n + 1) * (n - 2) / (n * (n - d - 2))
