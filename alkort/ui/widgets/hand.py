"""The player's cards. Each keeps its button from scene to scene, so that the focus stays on its card."""

from collections.abc import Mapping

from alkort.app.shell.screen import Values
from alkort.cards import Card
from alkort.ui.bind import Binding, Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element


def cards(row: Element, _listeners: dom.Listeners) -> Show:
    original = dom.template("app/play/held")
    held: dict[Card, Binding] = {}

    def show(hand: Mapping[Card, Values]) -> None:
        for card in held.keys() - hand.keys():
            button = held[card].root
            if button.matches(":focus:not(:only-child)"):
                is_last = button.matches(":last-child")
                dom.focus(button.previousElementSibling if is_last else button.nextElementSibling)
            held.pop(card).remove()
        following = None
        for card in reversed(list(hand)):
            if card not in held:
                held[card] = Binding(original.cloneNode(True))
                row.insertBefore(held[card].root, following)
            held[card].show(hand[card])
            following = held[card].root
        row.dataset.count = len(hand)

    return show
