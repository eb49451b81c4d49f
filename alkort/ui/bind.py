"""Puts a screen's values into its template, and touches only the elements whose value has changed.

An element says what it shows with pairs of a directive and a key, as in

    <button data-bind="text:next.label press:next if:!is_done data-side:side"></button>

A key names one of the values. A full stop goes on to a part of it, "!" negates, and "." is the value itself.

    text            the element's text
    if              whether it shows
    value, checked  what a control holds
    options         those of a <select>: the words for each value
    input           a function that is given the control's text, or whether it is checked, at each change
    press           an `Action` or a function, to run at a click. None hides the element.
    each            one copy of the element's <template> for each item, which is that copy's values.
                    With data-part="shell/row", the copies are of that file under alkort/app.
                    The items of a dict keep their copies by their keys.
    with            the same for one item, or for None
    part            a `Part`, which names its own template
    cards.chip      any directive with a full stop is a function in alkort/ui/widgets, shaped like those below
    --share         a property for the style sheet
    anything else   an attribute. None and False remove it.
"""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import Any, TypeAlias

from pyscript import window

from alkort.app.shell.screen import Action
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element

Show: TypeAlias = Callable[[Any], object]
Directive: TypeAlias = Callable[[Element, dom.Listeners], Show]
"""Gets an element ready, and returns what shows a value in it."""


class Binding:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.listeners = dom.Listeners()
        self._shown: dict[Show, object] = {}
        self._keys = {
            _directive(name)(element, self.listeners): key
            for element in (root, *root.querySelectorAll("[data-bind]"))
            for name, key in (pair.split(":") for pair in (element.getAttribute("data-bind") or "").split())
        }

    def show(self, values: object) -> None:
        for show, key in self._keys.items():
            value = _look_up(values, key)
            if show not in self._shown or self._shown[show] != value:
                self._shown[show] = value
                show(value)

    def remove(self) -> None:
        self.listeners.release()
        self.root.remove()


def _look_up(values: object, key: str) -> object:
    for name in filter(None, key.removeprefix("!").split(".")):
        values = values[name] if isinstance(values, Mapping) else getattr(values, name)
    return not values if key.startswith("!") else values


def _directive(name: str) -> Directive:
    module, _stop, function = name.partition(".")
    if function:
        widget: Directive = getattr(import_module(f"alkort.ui.widgets.{module}"), function)
        return widget
    return _DIRECTIVES.get(name) or (lambda element, _listeners: partial(_put, element, name))


def _put(element: Element, name: str, value: Any) -> None:
    if name == "text":
        element.textContent = str(value)
    elif name == "if":
        element.hidden = not value
    elif name == "checked":
        element.checked = bool(value)
    elif name == "options":
        element.replaceChildren(*(window.Option.new(str(words), str(key)) for key, words in value.items()))
    elif name == "value":
        if element.value != str(value):  # Or the caret would jump to the end while the player types.
            element.value = str(value)
    elif name.startswith("--"):
        element.style.setProperty(name, str(value))
    else:
        dom.set_attribute(element, name, value)


def _input(control: Element, listeners: dom.Listeners) -> Show:
    latest: dict[str, Callable[[object], object]] = {}
    held = "checked" if control.matches('[type="checkbox"]') else "value"
    listeners.on(control, "input", lambda _event: latest["take"](getattr(control, held)))
    return lambda take: latest.update(take=take)


def _press(button: Element, listeners: dom.Listeners) -> Show:
    run: Callable[[], object] | None = None

    def show(action: Action | Callable[[], object] | None) -> None:
        nonlocal run
        button.hidden = action is None
        if isinstance(action, Action):
            button.dataset.action = action.name
            # Unlike `disabled`, this lets the button keep the focus.
            button.setAttribute("aria-disabled", "false" if action.enabled else "true")
            run = action.run if action.enabled else None
        else:
            run = action

    listeners.on(button, "click", lambda _event: run and run())
    return show


def _copies(holder: Element, listeners: dom.Listeners, original: Callable[[Any], Element]) -> Show:
    """Shows a mapping. Each key keeps its copy from one showing to the next, and so the focus stays on it."""
    copies: dict[object, Binding] = {}

    def show(items: dict[object, object]) -> None:
        for key in copies.keys() - items.keys():
            if items and (gone := copies[key].root).matches(":focus:not(:only-child)"):
                dom.focus(
                    gone.previousElementSibling if gone.matches(":last-child") else gone.nextElementSibling
                )
            copies.pop(key).remove()
        following = None
        for key in reversed(items):
            if is_new := key not in copies:
                copies[key] = Binding(original(key))
            copies[key].show(items[key])
            if is_new:
                holder.insertBefore(copies[key].root, following)
            following = copies[key].root

    listeners.at_release(lambda: show({}))
    return show


def _each(holder: Element, listeners: dom.Listeners) -> Show:
    part = holder.getAttribute("data-part")
    original = dom.template(f"app/{part}") if part else dom.find(holder, "template").content.firstElementChild
    show = _copies(holder, listeners, lambda _key: original.cloneNode(True))
    return lambda items: show(items if isinstance(items, dict) else dict(enumerate(items)))


def _with(holder: Element, listeners: dom.Listeners) -> Show:
    show = _each(holder, listeners)
    return lambda item: show(() if item is None else (item,))


def _part(holder: Element, listeners: dom.Listeners) -> Show:
    show = _copies(holder, listeners, lambda template: dom.template(f"app/{template}"))
    return lambda part: show({part.template: part.values})


_DIRECTIVES: dict[str, Directive] = {
    "input": _input,
    "press": _press,
    "each": _each,
    "with": _with,
    "part": _part,
}
