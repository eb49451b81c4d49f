"""A card that follows the finger or the mouse, and is played by letting go of it above the hand."""

from collections.abc import Callable

from pyscript import document

from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element, Event

SLOP_PX = 12  # Any less is a shaky tap.
THROW_PX = 40


class Drag:
    """Listens from a press until its release, so that an idle mouse costs nothing."""

    def __init__(self, held: Element, press: Event, on_throw: Callable[[], None]) -> None:
        self.has_moved = False
        self._held, self._on_throw = held, on_throw
        self._pointer, self._x, self._y = press.pointerId, press.clientX, press.clientY
        self._listeners = dom.Listeners()
        self._listeners.on(document, "pointermove", self._on_move)
        self._listeners.on(document, "pointerup", self._on_release)
        self._listeners.on(document, "pointercancel", lambda _event: self.drop())

    def drop(self) -> None:
        self._listeners.release()
        self._held.classList.toggle("dragged", False)
        self._held.firstElementChild.style.setProperty("transform", "")

    def _on_move(self, event: Event) -> None:
        across, down = event.clientX - self._x, event.clientY - self._y
        if event.pointerId == self._pointer and (self.has_moved or abs(across) + abs(down) > SLOP_PX):
            self.has_moved = True
            self._held.classList.toggle("dragged", True)
            self._held.firstElementChild.style.setProperty("transform", f"translate({across}px, {down}px)")

    def _on_release(self, event: Event) -> None:
        if event.pointerId == self._pointer:
            rise, drift = self._y - event.clientY, abs(event.clientX - self._x)
            is_out_of_hand = event.clientY < self._held.parentElement.getBoundingClientRect().top
            if is_out_of_hand and rise >= max(THROW_PX, drift / 2):
                self._on_throw()  # Before the drop, so that the card flies on from where it was let go.
            self.drop()
