"""Cards in flight. The page is already in its new state; these only show where things came from or went."""

from typing import NamedTuple

from pyscript import document, window
from pyscript.ffi import to_js

from alkort.app.play.seats import place_of
from alkort.round import PACKET_SIZE, places_dealt_to
from alkort.rules import side_of
from alkort.table.pacing import PACES
from alkort.table.scene import Phase, Scene
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element

FLIGHT_MS = 320
DEAL_MS = 720
_EASING = "cubic-bezier(.2, .7, .3, 1)"


class Spot(NamedTuple):
    x: float
    y: float
    width: float


class Flights:
    """Made before a scene is drawn, to note where the cards lie. `fly` comes after."""

    def __init__(self, root: Element, before: Scene | None, scene: Scene) -> None:
        self._root, self._before, self._scene = root, before, scene
        self._tempo = PACES[document.documentElement.dataset.pace] / 100
        self._is_wanted = before is not scene and self._tempo and not _prefers_stillness()
        self._held_at: dict[str, Spot] = {}
        if self._is_wanted and before:
            if before.view.hand != scene.view.hand:
                self._held_at = {card.dataset.card: _spot(card) for card in dom.find_all(root, ".held .card")}
            if before.trick_finished and not scene.trick_finished and before.view.tricks == scene.view.tricks:
                self._sweep(side_of(before.trick.head.seat))

    def fly(self) -> None:
        scene, before = self._scene, self._before
        if not self._is_wanted:
            return
        if scene.phase is Phase.DEALING:
            self._deal()
        elif before:
            for play, slot in zip(scene.trick.plays, dom.find_all(self._root, ".trick .slot"), strict=True):
                if play not in before.trick.plays:
                    self._fly_from(slot, self._held_at.get(play.card) or self._seat_spot(play.seat))
            for card in self._held_at.keys() & scene.view.hand:  # They close the gap.
                for held in dom.find_all(self._root, f'.held [data-card="{card}"]'):
                    self._fly_from(held, self._held_at[card])

    def _sweep(self, side: int) -> None:
        """Copies of the trick's cards go to the winner's pile. In flight they no longer count as face up."""
        copies = [slot.cloneNode(True) for slot in dom.find_all(self._root, ".trick .slot")]
        dom.find(self._root, ".sweep").replaceChildren(*copies)
        pile = _spot(dom.find(self._root, f'.pile[data-side="{side}"]'))
        for copy in copies:
            dom.find(copy, ".card").removeAttribute("data-card")
            self._animate(copy, ["none", _moved(copy, pile)], 0, "forwards")

    def _deal(self) -> None:
        """Three cards at a time, clockwise from the dealer's left."""
        view = self._scene.view
        origin = self._seat_spot(view.dealer)._replace(width=0)
        step_ms = DEAL_MS // (PACKET_SIZE * view.rules.players)
        for seat in range(view.rules.players):
            cards = dom.find_all(
                self._root, ".held .card" if seat == view.seat else f"{self._seat(seat)} .back"
            )
            for card, place in zip(cards, places_dealt_to(seat, view.rules, view.dealer), strict=False):
                self._fly_from(card, origin, step_ms * (place // PACKET_SIZE))

    def _seat(self, seat: int) -> str:
        return f'.seat[data-place="{place_of(self._scene.view, seat)}"]'

    def _seat_spot(self, seat: int) -> Spot:
        return _spot(dom.find(self._root, f"{self._seat(seat)} .avatar"))

    def _fly_from(self, element: Element, origin: Spot, delay_ms: int = 0) -> None:
        self._animate(element, [_moved(element, origin), "none"], delay_ms, "backwards")

    def _animate(self, element: Element, transforms: list[str], delay_ms: int, fill: str) -> None:
        timing = {"duration": FLIGHT_MS * self._tempo, "delay": delay_ms * self._tempo, "easing": _EASING}
        element.animate(to_js({"transform": transforms}), to_js(timing | {"fill": fill}))


def _prefers_stillness() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


def _spot(element: Element) -> Spot:
    box = element.getBoundingClientRect()
    return Spot(box.x + box.width / 2, box.y + box.height / 2, box.width)


def _moved(element: Element, there: Spot) -> str:
    here = _spot(element)
    scale = there.width / here.width if here.width else 1
    return f"translate({there.x - here.x:.0f}px, {there.y - here.y:.0f}px) scale({scale:.2f})"
