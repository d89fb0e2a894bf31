"""`cpworkbook`: open the course in JupyterLab."""

import typer

from cpworkbook.commands.server import Browser, Folder, Port, serve


def lab(
    context: typer.Context, folder: Folder = None, port: Port = 8888, browser: Browser = True
) -> None:
    """A workbook on why Mallows' Cp estimates prediction error.

    With no command, opens the course in JupyterLab.
    """
    if not context.invoked_subcommand:
        serve("/lab/tree/00-start-here.ipynb", folder, port, browser)
