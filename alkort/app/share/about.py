"""What this is, who made its parts, and the way to put it in a page of one's own."""

from alkort.app.shell.app import App
from alkort.app.shell.screen import Panel
from alkort.words import N_


def open_about(app: App) -> Panel:
    return Panel(app, N_("About Alkort"), "share/about")
