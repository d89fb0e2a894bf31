"""Install the package into a clean environment outside the checkout, and use it as a learner would.

`python tools/check_install.py` builds and installs the wheel. Give it a requirement, such as
`git+file:///path/to/clone`, to install that instead.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


def require(condition: bool, failure: str) -> None:
    if not condition:
        sys.exit(f"The installed package failed: {failure}")


def install(requirement: str | None, scratch: Path) -> Path:
    """Gives the new environment's folder of commands."""
    if requirement is None:
        # By way of the source distribution, so that a file missing from either is noticed.
        subprocess.run(["uv", "build", "-q", "--out-dir", scratch / "dist", ROOT], check=True)
        requirement = str(next((scratch / "dist").glob("*.whl")))
    environment = scratch / "environment"
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, environment], check=True)
    uv_install = ["uv", "pip", "install", "-q", "--compile-bytecode", "--python", environment]
    subprocess.run([*uv_install, requirement], check=True, cwd=scratch)
    return environment / ("Scripts" if os.name == "nt" else "bin")


def open_course(commands: Path, scratch: Path) -> None:
    log = scratch / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [commands / "cpworkbook", "--no-browser"], cwd=scratch, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 90
        while b"00-start-here.ipynb?token=" not in log.read_bytes():
            is_waiting = server.poll() is None and time.monotonic() < deadline
            require(is_waiting, log.read_text(encoding="utf-8"))
            time.sleep(0.2)
    finally:
        server.terminate()
        server.wait()


def check(commands: Path, scratch: Path) -> None:
    open_course(commands, scratch)
    course = scratch / "cpworkbook-course"
    require(sorted(path.name for path in course.iterdir()) == NOTEBOOKS, "notebooks are missing.")
    subprocess.run([commands / "jupyter", "execute", *NOTEBOOKS], cwd=course, check=True)

    edited = course / NOTEBOOKS[0]
    edited.write_text("my edit", encoding="utf-8")
    open_course(commands, scratch)
    require(edited.read_text(encoding="utf-8") == "my edit", "an edit was overwritten.")

    handout = [commands / "cpworkbook", "handout", "--out", scratch / "papers"]
    refusal = subprocess.run(handout, cwd=scratch, capture_output=True)
    require(b"pip install" in refusal.stderr, "a missing extra did not name its command.")


def main() -> None:
    require(shutil.which("uv") is not None, "uv is not on PATH.")
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        commands = install(sys.argv[1] if len(sys.argv) > 1 else None, scratch)
        os.environ.update(HOME=folder, USERPROFILE=folder, CPWORKBOOK_HOME=f"{folder}/progress")
        os.environ["PATH"] = f"{commands}{os.pathsep}{os.environ['PATH']}"
        check(commands, scratch)
    print(f"The installed package opened the course and ran {len(NOTEBOOKS)} notebooks.")


if __name__ == "__main__":
    main()
