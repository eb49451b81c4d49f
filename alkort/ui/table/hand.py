"""The player's cards: one button each, kept from scene to scene so that the focus stays put."""

from pyscript.ffi import is_none

from alkort.app.play.said import Said
from alkort.cards import Card
from alkort.moves import Move, keep
from alkort.table.narration.status import winning_cards
from alkort.table.scene import Phase, Scene
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.table import motion
from alkort.ui.table.motion import Spot
from alkort.ui.widgets.cards import card_element
from alkort.words import _
from alkort.words.cards import use

ONE_ROW = 7  # As many as a finger can tell apart on a phone.


class Hand:
    def __init__(self, root: Element) -> None:
        self._row = dom.find(root, ".hand")
        self._buttons: dict[Card, Element] = {}
        self._drawn: dict[Card, object] = {}

    @property
    def buttons(self) -> list[Element]:
        return list(self._row.children)

    def spots(self) -> dict[Card, Spot]:
        return {card: motion.spot_of(button.firstElementChild) for card, button in self._buttons.items()}

    def slide_from(self, spots: dict[Card, Spot]) -> None:
        """Close the gap that a played card left, smoothly."""
        for card, button in self._buttons.items():
            if card in spots:
                motion.fly_from(button.firstElementChild, spots[card])

    def draw(self, scene: Scene, aids: bool, said: Said) -> None:
        view = scene.view
        cards = () if scene.over else view.hand
        self._hold(cards, aids)
        your_turn = scene.phase is Phase.YOUR_TURN
        legal = view.legal_moves() if your_turn else ()
        winners = winning_cards(scene) if aids else ()
        for card in cards:
            move = keep(card) if your_turn and view.exchanging else card
            looks = {
                "barred": your_turn and move not in legal,
                "wins": card in winners,
                "marked": move in said.marked,
                "lifted": move == said.lifted,
            }
            facts = (move, move in legal, looks)
            if self._drawn.get(card) != facts:
                self._drawn[card] = facts
                _describe(self._buttons[card], card, *facts)

    def _hold(self, cards: tuple[Card, ...], aids: bool) -> None:
        if self._buttons.keys() == set(cards):
            return
        for card in [card for card in self._buttons if card not in cards]:
            button = self._buttons.pop(card)
            del self._drawn[card]
            neighbour = (
                button.previousElementSibling if button.matches(":last-child") else button.nextElementSibling
            )
            if not is_none(neighbour) and button.matches(":focus"):
                dom.focus(neighbour)
            button.remove()
        following = None
        for card in reversed(cards):
            if card not in self._buttons:
                self._buttons[card] = _button(card, aids)
                self._row.insertBefore(self._buttons[card], following)
            following = self._buttons[card]
            following.style.setProperty("--place", str(cards.index(card) - (len(cards) - 1) / 2))
        self._row.classList.toggle("full", len(cards) > ONE_ROW)


def _button(card: Card, aids: bool) -> Element:
    button = dom.make("button", "held", card_element(card, at_table=True), dom.make("span", "sr-only"))
    if aids:
        button.title = use(card)
    return button


def _describe(button: Element, card: Card, move: Move, legal: bool, looks: dict[str, bool]) -> None:
    remarks = {
        _("keep this one"): move != card,
        _("beats the trick"): looks["wins"],
        _("suggested"): looks["marked"],
    }
    button.lastElementChild.textContent = ", ".join(remark for remark, holds in remarks.items() if holds)
    button.setAttribute("data-move", move)
    dom.enable(button, legal)
    button.className = " ".join(["held", *(look for look, holds in looks.items() if holds)])
