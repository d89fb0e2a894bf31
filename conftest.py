"""Keeps every test, and every notebook that nbval runs, away from the learner's real progress."""

from tempfile import TemporaryDirectory

import pytest


@pytest.fixture(autouse=True)
def progress_home(tmp_path, monkeypatch):
    home = tmp_path / "progress-home"
    monkeypatch.setenv("CPWORKBOOK_HOME", str(home))
    return home


def pytest_configure(config):
    # nbval's cells take no fixtures, so its kernels inherit a home set for the whole run.
    home = TemporaryDirectory(prefix="cpworkbook-", ignore_cleanup_errors=True)
    environment = pytest.MonkeyPatch()
    environment.setenv("CPWORKBOOK_HOME", home.name)
    config.add_cleanup(home.cleanup)
    config.add_cleanup(environment.undo)
