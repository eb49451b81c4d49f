"""Text on its way out of the game: a link, a message, a record or some HTML."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from alkort.app.shell.app import App
from alkort.app.shell.screen import Panel
from alkort.words import _


class Way(Enum):
    """What the button does. The value is its `data-action`."""

    SEND = "send"
    """Opens the system's share sheet, or copies where there is none."""
    COPY = "copy"
    DOWNLOAD = "download"


class Offer(NamedTuple):
    """One button, and the raw text for whoever asks. `<div data-bind="offer.part:key"></div>` draws it."""

    label: str
    text: str | Callable[[], str]
    """A function is called only when the text is wanted."""
    way: Way = Way.SEND
    file_name: str = ""
    is_main: bool = False

    def written(self) -> str:
        return self.text if isinstance(self.text, str) else self.text()


def send(app: App, title: str, text: str) -> None:
    """For an `Action` that shares by itself. Call it at once: a browser allows this only during the click."""

    def on_copied(is_copied: bool) -> None:
        if is_copied:
            app.page.notify(_("Copied. Paste it into a message."), is_brief=True)
        else:
            app.nav.open(Panel(app, title, "shell/uncopied", lambda: {"text": text}))

    app.page.send(text, on_copied)
