"""Small helpers over the DOM. Markup comes from template files, and text only ever goes in as text."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from pyscript import document, window
from pyscript.ffi import create_proxy, is_none, to_js

from alkort.ui.browser.elements import Element, Event, Target
from alkort.words import _

crash_handlers: list[Callable[[Exception], None]] = []


def guarded(action: Callable[..., object]) -> Callable[..., None]:
    """Every call from JavaScript goes through this, so that no exception ends as a bare traceback."""

    def run(*arguments: object) -> None:
        try:
            action(*arguments)
        except Exception as fault:
            if not crash_handlers:
                raise
            for handler in crash_handlers:
                handler(fault)

    return run


def find(root: Element, selector: str) -> Element:
    if is_none(found := root.querySelector(selector)):
        raise LookupError(f"nothing matches {selector}")
    return found


def find_all(root: Element, selector: str) -> list[Element]:
    return list(root.querySelectorAll(selector))


def closest(element: Element, selector: str) -> Element | None:
    return None if is_none(found := element.closest(selector)) else found


def make(tag: str, classes: str = "", *children: Element | str) -> Element:
    element: Element = document.createElement(tag)
    if classes:
        element.className = classes
    if children:
        element.append(*children)
    return element


def set_attribute(element: Element, name: str, value: object) -> None:
    """None and False remove the attribute, and True sets it bare."""
    if value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def focus(element: Element) -> None:
    """Never takes the focus from a page that the game is embedded in, and never scrolls it.

    Nor does it move before the player has done anything, when a focus ring would look like advice.
    """
    if document.hasFocus() and window.alkort.isTouched():
        element.focus(to_js({"preventScroll": True}))


def mend_focus(root: Element) -> None:
    """When the focused element has gone or is hidden, move on to the first control that shows."""
    if document.activeElement.matches("body, [hidden], [hidden] *"):
        for selector in ("[autofocus]", ".panel-body button", "button"):
            for control in find_all(root, f"{selector}:not([hidden], [hidden] *)")[:1]:
                return focus(control)
    return None


def template(path: str) -> Element:
    """A fresh, translated copy of the one element in an HTML file under alkort, such as "app/shell/row"."""
    copy = _parsed(path).cloneNode(True)
    window.alkort.translate(copy, _)
    return copy.firstElementChild


@cache
def _parsed(path: str) -> Element:
    holder = document.createElement("template")
    holder.innerHTML = (Path(__file__).parents[2] / f"{path}.html").read_text("utf-8")
    content: Element = holder.content
    return content


class Listeners:
    """Event listeners that are let go of together. PyScript's `when` has no way to let go."""

    def __init__(self) -> None:
        self._releases: list[Callable[[], object]] = []

    def on(self, target: Target, kind: str, handler: Callable[[Event], object]) -> None:
        proxy = create_proxy(guarded(handler))
        target.addEventListener(kind, proxy)
        self._releases += [proxy.destroy, lambda: target.removeEventListener(kind, proxy)]

    def at_release(self, let_go: Callable[[], object]) -> None:
        self._releases.append(let_go)

    def release(self) -> None:
        while self._releases:
            self._releases.pop()()
