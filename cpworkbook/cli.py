"""The `cpworkbook` command."""

import sys
from io import TextIOWrapper

import typer

from cpworkbook.commands.handout import handout
from cpworkbook.commands.lab import lab
from cpworkbook.commands.practice import practice
from cpworkbook.commands.report import report
from cpworkbook.commands.select import select

# Plain help, because loading Rich would double the time that it takes to appear.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(lab)
for command in (practice, select, handout, report):
    app.command()(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # Windows' default for a file or a pipe has no σ.
    app(prog_name="cpworkbook")
