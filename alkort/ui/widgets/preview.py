"""The game in a frame, to look at."""

from alkort.storage.settings import PREVIEW_NAME
from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _


def frame(holder: Element, _listeners: dom.Listeners) -> Show:
    def show(address: str) -> None:
        fresh = dom.make("iframe")  # Sending the old one elsewhere would add to the history.
        for name, value in {"name": PREVIEW_NAME, "title": _("Preview"), "inert": "", "src": address}.items():
            fresh.setAttribute(name, value)
        holder.replaceChildren(fresh)

    return show
