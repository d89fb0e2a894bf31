"""Times the derivations, the simulation and each notebook: `python benchmarks/lessons.py`."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from timeit import repeat, timeit

import nbformat
import numpy as np
import psutil
import statsmodels.api as sm
from kernel import ROOT, kernel

from cpworkbook.simulation.replicates import simulate
from cpworkbook.simulation.scenario import Scenario, claim_costs
from cpworkbook.theory import derivations, hat_matrix

REPLICATES = 10_000


def derive_everything() -> None:
    for module in (hat_matrix, derivations):
        for derivation in vars(module).values():
            if hasattr(derivation, "cache_info"):
                repr(derivation())


def statsmodels_loop(world: Scenario) -> np.ndarray:
    """The same three scores, from a fit for each model and replicate."""
    rng = np.random.default_rng(0)
    scores = np.empty((REPLICATES, len(world.p), 3))
    for replicate in scores:
        this_year, next_year = world.mean + world.noise.draw(rng, 2)
        for p in world.p:
            fitted = sm.OLS(this_year, world.design[:, :p]).fit().fittedvalues
            replicate[p - 1] = [
                np.sum((y - fitted) ** 2) for y in (this_year, world.mean, next_year)
            ]
    return scores


def time_simulation() -> None:
    def ours(n: int, replicates: int) -> float:
        world = claim_costs(n=n, p_full=10)
        times = repeat(lambda: simulate(world, replicates=replicates, seed=0), number=1, repeat=5)
        return float(np.median(times))

    small = ours(50, REPLICATES)
    theirs = timeit(lambda: statsmodels_loop(claim_costs(n=50, p_full=10)), number=1)
    print(f"10,000 replicates, n = 50: {1000 * small:.0f} ms; statsmodels {theirs:.1f} s", end="")
    print(f"; {theirs / small:.0f} times as fast")
    print(f"100,000 replicates, n = 500: {ours(500, 100_000):.2f} s")


def run_all(run: Callable[[str], str], path: Path) -> float:
    cells = nbformat.read(path, as_version=4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    return timeit(lambda: list(map(run, code)), number=1)


def time_notebooks() -> None:
    print(f"{'Run All, in a new kernel':<30}{'seconds':>8}{'peak MB':>9}")
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        with kernel() as run, ThreadPoolExecutor() as background:
            process = psutil.Process(int(run("import os; print(os.getpid())")))
            running, peak = background.submit(run_all, run, path), 0
            while wait([running], timeout=0.002).not_done:
                peak = max(peak, process.memory_info().rss)
        print(f"{path.stem:<30}{running.result():>8.2f}{peak / 1e6:>9.0f}")


if __name__ == "__main__":
    print(f"Every derivation, from cold: {1000 * timeit(derive_everything, number=1):.0f} ms")
    time_simulation()
    time_notebooks()
