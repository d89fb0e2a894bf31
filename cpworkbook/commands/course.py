"""Finds the notebooks, and copies them out of an installed package for the user to keep."""

import shutil
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_INSTALLED = _PACKAGE / "notebooks"
_CHECKOUT = _PACKAGE.parent / "notebooks"


def course_folder(folder: Path | None = None) -> Path:
    """The folder of notebooks to serve. A notebook that is already there is never replaced.

    Without a folder, a checkout serves its own notebooks, and an installed package serves
    `cpworkbook-course` in the user's home folder.
    """
    source = _INSTALLED if _INSTALLED.is_dir() else _CHECKOUT
    if folder is None and source == _CHECKOUT:
        return source
    folder = folder or Path.home() / "cpworkbook-course"
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in source.glob("*.ipynb"):
        if not (folder / notebook.name).exists():
            # Contents only: an installed file may be read-only, and the copy must not be.
            shutil.copyfile(notebook, folder / notebook.name)
    return folder.resolve()
