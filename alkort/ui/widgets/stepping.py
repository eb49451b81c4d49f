"""For the review: the arrow keys, and keeping the comment on a move in view."""

from collections.abc import Callable

from pyscript import document

from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.browser.elements import Element, Event


def keys(element: Element, listeners: dom.Listeners) -> Show:
    """Left and Right, anywhere in its dialog, call the function with -1 or 1 and whether Shift is down."""
    latest: dict[str, Callable[[int, bool], object]] = {}

    def on_key(event: Event) -> None:
        direction = {"ArrowLeft": -1, "ArrowRight": 1}.get(getattr(event, "key", ""))
        is_ours = direction and element.closest("dialog").contains(event.target)
        if (
            direction
            and is_ours
            and not (event.altKey or event.metaKey or event.target.matches("input, select"))
        ):
            event.preventDefault()
            latest["advance"](direction, event.shiftKey)

    listeners.on(document, "keydown", on_key)
    return lambda advance: latest.update(advance=advance)


def in_view(element: Element, _listeners: dom.Listeners) -> Show:
    """At each new value it scrolls to the element. `scrollIntoView` would also move an embed's host."""

    def scroll() -> None:
        if element.isConnected:
            body = element.closest(".panel-body")
            own, top = element.getBoundingClientRect(), body.getBoundingClientRect().top
            covered = own.bottom + 6 - dom.find(body, ".stepper").getBoundingClientRect().top
            body.scrollTop = (
                max(body.scrollTop + covered, 0) if covered > 0 or own.top < top else body.scrollTop
            )

    # Once the rest is drawn too, and the dialog is open.
    return lambda _value: CLOCK.call_later(0, scroll)
