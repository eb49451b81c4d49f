"""Small helpers over the DOM. Markup comes from template files, and text only ever goes in as text."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from pyodide.ffi import create_proxy, jsnull
from pyscript import document, window

from alkort.words import _

Element: TypeAlias = Any
Event: TypeAlias = Any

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


def or_none(value: Any) -> Any:
    """Pyodide gives JavaScript's null as `jsnull`."""
    return None if value is jsnull else value


def to_js(data: object) -> Any:
    """Plain data as JavaScript's own objects and arrays."""
    return window.JSON.parse(json.dumps(data))


def find(root: Element, selector: str) -> Element:
    if (found := root.querySelector(selector)) is jsnull:
        raise LookupError(f"nothing matches {selector}")
    return found


def find_all(root: Element, selector: str) -> list[Element]:
    return list(root.querySelectorAll(selector))


def closest(element: Element, selector: str) -> Element | None:
    return or_none(element.closest(selector))


def make(tag: str, classes: str = "", text: str = "") -> Element:
    element = document.createElement(tag)
    if classes:
        element.className = classes
    if text:
        element.textContent = text
    return element


def set_attribute(element: Element, name: str, value: object) -> None:
    """None and False remove the attribute, and True sets it bare."""
    if value is None or value is False:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, "" if value is True else str(value))


def fill(root: Element, texts: Mapping[str, object]) -> None:
    """Set the text of the element that each selector finds."""
    for selector, text in texts.items():
        find(root, selector).textContent = str(text)


def focus(element: Element) -> None:
    """Never takes the focus from a page that the game is embedded in, and never scrolls it.

    Nor does it move before the player has done anything, when a focus ring would look like advice.
    """
    if document.hasFocus() and window.alkort.isTouched():
        element.focus(to_js({"preventScroll": True}))


def template(beside: str, file_name: str) -> Element:
    """A fresh, translated copy of the one element in an HTML file. Pass `__file__` as `beside`."""
    copy = _parsed(Path(beside).with_name(file_name)).cloneNode(True)
    window.alkort.translate(copy, _)
    return copy.firstElementChild


def stamp(root: Element, name: str) -> Element:
    """A copy of the element inside `<template data-name="…">` under `root`."""
    return find(root, f'template[data-name="{name}"]').content.firstElementChild.cloneNode(True)


@cache
def _parsed(path: Path) -> Element:
    holder = document.createElement("template")
    holder.innerHTML = path.read_text("utf-8")
    return holder.content


class Listeners:
    """Event listeners that are let go of together. Pyodide frees none by itself."""

    def __init__(self) -> None:
        self._bound: list[tuple[Element, str, Any]] = []

    def on(self, target: Element, event_type: str, handler: Callable[[Event], object]) -> None:
        proxy = create_proxy(guarded(handler))
        target.addEventListener(event_type, proxy)
        self._bound.append((target, event_type, proxy))

    def actions(self, root: Element, handlers: Mapping[str, Callable[[], object]]) -> None:
        """Run the handler that a clicked `[data-action]` under `root` names."""

        def on_click(event: Event) -> None:
            button = closest(event.target, '[data-action]:not([aria-disabled="true"])')
            if button is not None and (handler := handlers.get(button.dataset.action)):
                handler()

        self.on(root, "click", on_click)

    def release(self) -> None:
        for target, event_type, proxy in self._bound:
            target.removeEventListener(event_type, proxy)
            proxy.destroy()
        self._bound.clear()
