"""Keeps the screen on for as long as an element shows and its value is true."""

from functools import partial

from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.browser.wake_lock import keep_awake


def keep(_element: Element, listeners: dom.Listeners) -> Show:
    listeners.at_release(partial(keep_awake, listeners, False))
    return partial(keep_awake, listeners)
