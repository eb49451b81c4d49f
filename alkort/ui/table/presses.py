"""Passes on the presses that are no button's own, once static/js/menu/taps.js has sifted them."""

from functools import partial

from pyscript import document

from alkort.app.play.activity import Activity
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element, Event
from alkort.ui.table.drag import Drag
from alkort.words.shortcuts import SHORTCUTS

_ACTION_OF_KEY = {key.lower(): action for action, (key, _meaning) in SHORTCUTS.items()}


class Presses:
    def __init__(self, root: Element, listeners: dom.Listeners, activity: Activity) -> None:
        self._root = root
        self._activity = activity
        self._began_in_turn = 0
        self._by_touch = False
        self._drag: Drag | None = None
        listeners.on(root, "pointerdown", self._on_pointer_down)
        listeners.on(root, "click", self._on_click)
        listeners.on(document, "keydown", self._on_key)
        listeners.at_release(self._end_drag)

    def _end_drag(self) -> None:
        if self._drag:
            self._drag.drop()
        self._drag = None

    def _on_pointer_down(self, event: Event) -> None:
        self._began_in_turn = turn = self._activity.scene.turn
        self._by_touch = event.pointerType == "touch"
        self._end_drag()  # A second finger makes it a pinch.
        if event.isPrimary and event.button == 0 and (held := dom.closest(event.target, ".held")):
            self._drag = Drag(held, event, partial(self._activity.press, held.dataset.move, turn))

    def _on_click(self, event: Event) -> None:
        activity, by_pointer = self._activity, event.detail > 0
        if by_pointer and self._drag and self._drag.has_moved:
            return
        if button := dom.closest(event.target, "[data-move]"):
            # A press that began before the player's turn stays a press out of turn.
            turn = self._began_in_turn if by_pointer else activity.scene.turn
            if by_pointer and self._by_touch:
                activity.tap(button.dataset.move, turn)
            elif event.detail < 2:
                activity.press(button.dataset.move, turn)
        elif event.detail < 2 and not dom.closest(event.target, "button"):
            activity.skip()

    def _on_key(self, event: Event) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        key, cards = getattr(event, "key", "").lower(), dom.find_all(self._root, ".held")
        if self._activity.nav.is_on_its_way or dom.find_all(document, "dialog[open]"):
            if key in ("enter", " ") and document.activeElement.matches(".table *"):
                event.preventDefault()  # It is meant for a panel that has yet to open.
        elif key in ("arrowleft", "arrowright", "home", "end") and cards:
            event.preventDefault()
            dom.focus(_card_reached(key, cards))
        elif not self._activity.app.is_on("shortcuts") or event.repeat:
            return
        elif key in map(str, range(1, len(cards) + 1)):
            dom.focus(cards[int(key) - 1])
        elif key in _ACTION_OF_KEY:
            event.preventDefault()
            self._activity.run(_ACTION_OF_KEY[key])


def _card_reached(key: str, cards: list[Element]) -> Element:
    at = next((place for place, card in enumerate(cards) if card.matches(":focus")), None)
    if at is None or key in ("home", "end"):
        return cards[0 if key in ("home", "arrowright") else -1]
    return cards[(at + (1 if key == "arrowright" else -1)) % len(cards)]
