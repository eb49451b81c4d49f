"""Turns clicks, taps, drags and keys at the table into moves and actions, and never one press into two."""

from functools import partial

from pyscript import document

from alkort.app.play.activity import Activity
from alkort.moves import PASS, Move
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element, Event
from alkort.ui.table.drag import Drag
from alkort.ui.table.hand import Hand
from alkort.words.shortcuts import SHORTCUTS

# Not every browser counts a double tap as a double click.
DOUBLE_TAP_MS = 350
_ACTION_OF_KEY = {key.lower(): action for action, (key, _meaning) in SHORTCUTS.items()}


class Presses:
    def __init__(self, root: Element, hand: Hand, activity: Activity) -> None:
        self._hand = hand
        self._activity = activity
        self._began_in_turn = 0
        self._by_touch = False
        self._moved_at = -float(DOUBLE_TAP_MS)
        self._drag: Drag | None = None
        self._listeners = dom.Listeners()
        self._listeners.on(root, "pointerdown", self._on_pointer_down)
        self._listeners.on(root, "click", self._on_click)
        self._listeners.on(document, "keydown", self._on_key)

    def release(self) -> None:
        self._listeners.release()
        self._end_drag()

    def _end_drag(self) -> None:
        if self._drag:
            self._drag.drop()
        self._drag = None

    def _on_pointer_down(self, event: Event) -> None:
        self._began_in_turn = self._activity.scene.turn
        self._by_touch = event.pointerType == "touch"
        self._end_drag()
        if event.button == 0 and (held := dom.closest(event.target, ".held")):
            self._drag = Drag(
                held, event, partial(self._activity.press, held.dataset.move, self._began_in_turn)
            )

    def _on_click(self, event: Event) -> None:
        if event.detail and self._drag and self._drag.has_moved:
            return
        button = dom.closest(event.target, "button")
        if button and button.matches("[data-bind]"):
            return
        if button is None:
            if event.detail < 2:
                self._activity.run("skip")
        elif button.matches("[data-move]"):
            self._on_move(button.dataset.move, event)
        else:
            self._activity.run(button.dataset.action)

    def _on_move(self, move: Move, event: Event) -> None:
        by_pointer = event.detail > 0
        by_touch = by_pointer and self._by_touch
        lifts_first = by_touch and move != PASS and not self._activity.device.is_on("one_tap")
        if by_touch and event.timeStamp - self._moved_at < DOUBLE_TAP_MS:
            return
        if lifts_first and self._activity.said.lifted != move:
            self._activity.lift(move)
        elif by_touch or event.detail < 2:
            self._moved_at = event.timeStamp
            # A press that began before the player's turn stays a press out of turn.
            self._activity.press(move, self._began_in_turn if by_pointer else self._activity.scene.turn)

    def _on_key(self, event: Event) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or dom.find_all(document, "dialog[open]"):
            return
        key = getattr(event, "key", "").lower()
        cards = self._hand.buttons
        if event.repeat and key in ("enter", " "):
            event.preventDefault()
        elif key in ("arrowleft", "arrowright", "home", "end") and cards:
            event.preventDefault()
            dom.focus(_card_reached(key, cards))
        elif not self._activity.device.is_on("shortcuts") or event.repeat:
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
