"""`cpworkbook practice`: the drill, mock exam and progress, with no code in sight."""

from cpworkbook.commands.server import Browser, Folder, Port, serve


def practice(folder: Folder = None, port: Port = 8866, browser: Browser = True) -> None:
    """Open the drill, mock exam and progress, for one learner."""
    serve("/voila/render/practice.ipynb", folder, port, browser)
