"""Acting only once the page has caught up with the kernel, and the kernel with the page."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import ipywidgets
import traitlets


class RoundTrip(ipywidgets.Widget):
    """Sends a request out to the page, and calls `on_return` when it comes back.

    By then the page has drawn what it was sent, and has given up the keystrokes that it holds
    back while the kernel is slow. The call arrives in line with the clicks, which Jupyter may
    handle on another thread than a timer's.
    """

    requested = traitlets.Int(0).tag(sync=True)
    confirmed = traitlets.Int(0).tag(sync=True)

    def __init__(self, on_return: Callable[[], object], **traits: object) -> None:
        super().__init__(**traits)
        self._echo = ipywidgets.jsdlink((self, "requested"), (self, "confirmed"))
        self.observe(lambda _change: on_return(), "confirmed")

    def request(self) -> None:
        """One at a time, so that a kernel whose page has closed falls idle."""
        self.requested = self.confirmed + 1

    def close(self) -> None:
        if hasattr(self, "_echo"):
            self._echo.close()
        super().close()


def after_round_trip(action: Callable[[], object]) -> None:
    def finish() -> None:
        trip.close()
        action()

    trip = RoundTrip(finish)
    trip.request()


def focus_once_drawn(widget: ipywidgets.DOMWidget) -> None:
    after_round_trip(widget.focus)


def call_later(seconds: float, action: Callable[[], object]) -> None:
    with suppress(RuntimeError):  # Outside a kernel there is no loop, nor a page.
        asyncio.get_running_loop().call_later(seconds, action)
