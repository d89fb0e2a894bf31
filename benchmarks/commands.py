"""Times each command from the shell, on small and large inputs: `python benchmarks/commands.py`."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

import numpy as np
import pandas as pd
from practice import write_history

COMMAND = [sys.executable, "-m", "cpworkbook"]


def write_table(path: Path, rows: int, predictors: int) -> Path:
    values = np.random.default_rng(rows).standard_normal((rows, predictors + 1))
    values[:, 0] += values[:, 1:4].sum(axis=1)
    table = pd.DataFrame(values.round(4), columns=["y", *(f"x{j}" for j in range(predictors))])
    (table.to_excel if path.suffix == ".xlsx" else table.to_csv)(path, index=False)
    return path


def write_class(folder: Path, learners: int, attempts: int) -> list[Path]:
    for learner in range(learners):
        write_history(folder / str(learner), attempts)
    return sorted(folder.glob("*/progress.jsonl"))


def cases(scratch: Path) -> dict[str, list]:
    def select(name: str, rows: int, predictors: int) -> list:
        return [
            *COMMAND,
            "select",
            write_table(scratch / name, rows, predictors),
            "--response",
            "y",
        ]

    return {
        "import cpworkbook": [sys.executable, "-c", "import cpworkbook"],
        "--help": [*COMMAND, "--help"],
        "select, CSV of 100 × 5": select("small.csv", 100, 5),
        "select, CSV of 2,000 × 35": select("wide.csv", 2_000, 35),
        "select, CSV of 100,000 × 15": select("long.csv", 100_000, 15),
        "select, xlsx of 10,000 × 15": select("long.xlsx", 10_000, 15),
        "report, 5 learners × 50": [*COMMAND, "report", *write_class(scratch / "few", 5, 50)],
        "report, 200 learners × 1,000": [
            *COMMAND,
            "report",
            *write_class(scratch / "many", 200, 1_000),
        ],
    }


def seconds(arguments: list) -> float:
    def run() -> None:
        subprocess.run(arguments, check=True, capture_output=True)

    return median(repeat(run, number=1, repeat=3))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name, arguments in cases(Path(folder)).items():
            print(f"{name:<32}{seconds(arguments):>6.2f} s")
