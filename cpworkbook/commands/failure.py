"""How a command gives up."""

from typing import NoReturn

import typer


def stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
