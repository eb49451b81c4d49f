"""Cards in flight. The page is already in its new state; these only show where things came from or went."""

from typing import NamedTuple

from pyscript import document, window
from pyscript.ffi import to_js

from alkort.table.pacing import PACES
from alkort.ui.browser.elements import Element

FLIGHT_MS = 320
_EASING = "cubic-bezier(.2, .7, .3, 1)"


class Spot(NamedTuple):
    x: float
    y: float
    width: float


def spot_of(element: Element) -> Spot:
    box = element.getBoundingClientRect()
    return Spot(box.x + box.width / 2, box.y + box.height / 2, box.width)


def is_wanted() -> bool:
    return (
        document.documentElement.dataset.pace != "instant"
        and not window.matchMedia("(prefers-reduced-motion: reduce)").matches
    )


def fly_from(element: Element, origin: Spot, delay_ms: int = 0) -> None:
    _animate(element, [_moved(element, origin), "none"], delay_ms, "backwards")


def fly_to(element: Element, goal: Spot) -> None:
    _animate(element, ["none", _moved(element, goal)], 0, "forwards")


def _moved(element: Element, there: Spot) -> str:
    here = spot_of(element)
    scale = there.width / here.width if here.width else 1
    return f"translate({there.x - here.x:.0f}px, {there.y - here.y:.0f}px) scale({scale:.2f})"


def _animate(element: Element, transforms: list[str], delay_ms: int, fill: str) -> None:
    tempo = PACES[document.documentElement.dataset.pace] / 100
    timing = {"duration": FLIGHT_MS * tempo, "delay": delay_ms * tempo, "easing": _EASING, "fill": fill}
    element.animate(to_js({"transform": transforms}), to_js(timing))
