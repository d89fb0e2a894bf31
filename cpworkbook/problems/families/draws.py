"""Calculator-sized numbers that a real regression could have produced."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from cpworkbook.problems.families.settings import SETTINGS, Setting
from cpworkbook.problems.working import Fit

_EASY_VARIANCES = ("2", "3", "4", "5", "6", "8", "10", "12", "20", "25")
_HARD_VARIANCES = (
    "1.6",
    "2.4",
    "2.5",
    "3.2",
    "3.6",
    "4.5",
    "4.8",
    "6.4",
    "7.5",
    "12.5",
    "15",
    "18",
)


def decimal(rng: Random, low: Fraction | int, high: Fraction | int, places: int = 0) -> Fraction:
    """A number between the limits, with at most so many decimal places."""
    scale = 10**places
    return Fraction(rng.randint(-(-low * scale // 1), high * scale // 1), scale)


def draw_variance(rng: Random, *, is_easy: bool = False) -> Fraction:
    return Fraction(rng.choice(_EASY_VARIANCES if is_easy else _HARD_VARIANCES))


@dataclass(frozen=True)
class Study:
    """A candidate nested in a full model."""

    setting: Setting
    fit: Fit
    p_full: int

    @property
    def opening(self) -> str:
        return self.setting.opening(self.fit.n)

    @property
    def given_variance(self) -> Fit:
        """The fit for a question that states σ̂², so that nothing can go wrong in estimating it."""
        return replace(self.fit, p_full=None)


def draw_study(
    rng: Random,
    *,
    is_easy: bool = False,
    p: int | None = None,
    p_full: int | None = None,
    variance: Fraction | None = None,
) -> Study:
    """Cp lies between 1 and about p + 12, so that the error which it estimates is positive."""
    p = p or rng.randint(3, 6)
    p_full = p_full or p + rng.randint(2, 5)
    n = rng.randrange(20, 61, 5) if is_easy else rng.randint(2 * p_full + 12, 2 * p_full + 70)
    variance = variance or draw_variance(rng, is_easy=is_easy)
    least_cp = max(2 * p - p_full, 0) + 1
    low, high = (variance * (cp + n - 2 * p) for cp in (least_cp, p + 12))
    rss = decimal(rng, low, high, places=0 if is_easy or variance > 10 else 1)
    fit = Fit(n=n, p=p, rss=rss, variance=variance, p_full=p_full)
    return Study(rng.choice(SETTINGS), fit, p_full)
