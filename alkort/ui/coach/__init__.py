"""The screens of the tutorial, the puzzles, the daily challenge and the review."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from alkort.ui.app import App


def soon(app: "App", draw: Callable[[], object]) -> None:
    """Draw a screen in a task of its own: together with the imports before it, it could stall the page."""

    def run() -> None:
        draw()

    app.clock.call_later(0, run)
