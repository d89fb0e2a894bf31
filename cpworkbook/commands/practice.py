"""`cpworkbook practice`: the drill, mock exam and progress, with no code in sight."""

from pathlib import Path
from typing import Annotated

import typer

from cpworkbook.commands.course import course_folder

PAGE = "/voila/render/practice.ipynb"


def practice(
    folder: Annotated[
        Path | None,
        typer.Option("--dir", file_okay=False, help="Where your copy of the notebooks is kept."),
    ] = None,
    port: Annotated[
        int, typer.Option(min=1, max=65535, help="The first port to try on 127.0.0.1.")
    ] = 8866,
    browser: Annotated[bool, typer.Option(help="Open the page in your web browser.")] = True,
) -> None:
    """Open the drill, mock exam and progress, for one learner."""
    try:
        course = course_folder(folder)
    except OSError as error:
        raise typer.BadParameter(
            f"{error.filename}: {error.strerror}.", param_hint="--dir"
        ) from error
    typer.echo("Press Ctrl+C twice here to stop.")

    from jupyter_server.serverapp import ServerApp
    from traitlets.config import Config

    from cpworkbook.study.transfer import LARGEST_FILE

    # Voilà runs inside Jupyter's server, as on Binder, so that a link can open a lesson in Lab.
    settings = {
        "ip": "127.0.0.1",
        "port": port,
        "allow_root": True,
        "root_dir": str(course),
        "open_browser": browser,
        "default_url": PAGE,
        "tornado_settings": {
            # Otherwise Voilà fetches MathJax from the internet in place of its own copy.
            "mathjax_url": None,
            "mathjax_config": None,
            # Tornado would drop an upload over 10 MB without a word to the learner.
            "websocket_max_message_size": 2 * LARGEST_FILE,
        },
    }
    ServerApp.launch_instance([], config=Config({"ServerApp": settings}))
