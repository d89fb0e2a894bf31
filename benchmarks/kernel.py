"""A real kernel for the benchmarks, with a throwaway progress folder."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_client.manager import start_new_kernel

ROOT = Path(__file__).parents[1]


@contextmanager
def kernel(home: Path | None = None) -> Iterator[Callable[[str], str]]:
    """Gives a function that runs a cell and returns what it printed."""

    def run(code: str) -> str:
        printed = []

        def keep(message: dict) -> None:
            if message["msg_type"] == "error":
                raise RuntimeError(message["content"]["evalue"])
            if message["content"].get("name") == "stdout":
                printed.append(message["content"]["text"])

        client.execute_interactive(code, output_hook=keep)
        return "".join(printed)

    with TemporaryDirectory() as scratch:
        environment = os.environ | {"CPWORKBOOK_HOME": str(home or scratch)}
        manager, client = start_new_kernel(env=environment, cwd=ROOT / "notebooks")
        try:
            yield run
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)
