"""`cpworkbook`: open the course in JupyterLab."""

from pathlib import Path
from typing import Annotated

import typer

from cpworkbook.commands.course import course_folder

START = "00-start-here.ipynb"


def lab(
    context: typer.Context,
    folder: Annotated[
        Path | None,
        typer.Option(
            "--dir",
            file_okay=False,
            help="Keep your copy of the notebooks here. Missing ones are added; none is replaced.",
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(min=1, max=65535, help="The first port to try on 127.0.0.1.")
    ] = 8888,
    browser: Annotated[bool, typer.Option(help="Open the course in your web browser.")] = True,
) -> None:
    """A workbook on why Mallows' Cp estimates prediction error.

    With no command, opens the course in JupyterLab.
    """
    if context.invoked_subcommand:
        return
    try:
        course = course_folder(folder)
    except OSError as error:
        raise typer.BadParameter(
            f"the notebooks cannot be copied to {error.filename}: {error.strerror}.",
            param_hint="--dir",
        ) from error
    typer.echo(f"Your notebooks are in {course}. Press Ctrl+C twice here to stop.")

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(  # type: ignore[no-untyped-call]
        [
            "--ip=127.0.0.1",
            f"--port={port}",
            "--allow-root",
            f"--ServerApp.root_dir={course}",
            f"--ServerApp.open_browser={browser}",
            f"--LabApp.open_browser={browser}",
            f"--LabApp.default_url=/lab/tree/{START}",
        ]
    )
