"""Starts Jupyter's server, which carries both JupyterLab and Voilà, for one person."""

from pathlib import Path
from typing import Annotated, Any

import typer

from cpworkbook.commands.course import course_folder

Folder = Annotated[
    Path | None,
    typer.Option(
        "--dir",
        file_okay=False,
        help="Keep your copy of the notebooks here. Missing ones are added; none is replaced.",
    ),
]
Port = Annotated[int, typer.Option(min=1, max=65535, help="The first port to try on 127.0.0.1.")]
Browser = Annotated[bool, typer.Option(help="Open the page in your web browser.")]

TORNADO_SETTINGS: dict[str, Any] = {
    # Otherwise Voilà fetches MathJax from the internet in place of its own copy.
    "mathjax_url": None,
    "mathjax_config": None,
    # Tornado would drop an upload over 10 MB without a word. Our own limits are lower than this.
    "websocket_max_message_size": 200_000_000,
}


def serve(page: str, folder: Path | None, port: int, browser: bool) -> None:
    try:
        course = course_folder(folder)
    except OSError as error:
        raise typer.BadParameter(
            f"the notebooks cannot be copied to {error.filename}: {error.strerror}.",
            param_hint="--dir",
        ) from error
    typer.echo(f"Your notebooks are in {course}. Press Ctrl+C twice here to stop.")

    from jupyter_server.serverapp import ServerApp
    from traitlets.config import Config

    # Given as arguments, because those outrank the user's own Jupyter configuration.
    arguments = [
        "--ip=127.0.0.1",
        f"--port={port}",
        "--allow-root",
        f"--ServerApp.root_dir={course}",
        f"--ServerApp.open_browser={browser}",
        f"--ServerApp.default_url={page}",
    ]
    config = Config({"ServerApp": {"tornado_settings": dict(TORNADO_SETTINGS)}})
    ServerApp.launch_instance(arguments, config=config)
