"""Keeps the screen on for as long as an element shows and its value is true."""

from functools import partial

from pyscript import window

from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element


def keep(_element: Element, listeners: dom.Listeners) -> Show:
    show: Show = partial(window.alkort.keepAwake, "screen")
    listeners.at_release(partial(show, False))
    return show
