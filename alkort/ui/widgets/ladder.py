"""The ranking ladder, copied from the rules, with the cards that have gone crossed off."""

from collections.abc import Collection

from pyscript import document

from alkort.cards import Card
from alkort.ui.browser import dom
from alkort.words import _
from alkort.words.cards import name


class Ladder:
    def __init__(self) -> None:
        self.element = dom.find(document, "#rules .ladder").cloneNode(True)
        self._chips = {chip.dataset.face: chip for chip in dom.find_all(self.element, ".chip")}
        self._gone: set[Card] = set()

    def cross_off(self, played: Collection[Card]) -> None:
        gone = self._chips.keys() & played
        for card in gone ^ self._gone:
            chip = self._chips[card]
            chip.classList.toggle("gone", card in gone)
            rung = dom.closest(chip, "li")
            assert rung is not None
            if card in gone:
                remark = dom.make("span", "sr-only", _("{card} has gone.").format(card=name(card)))
                remark.dataset.about = card
                rung.append(remark)
            else:
                dom.find(rung, f'[data-about="{card}"]').remove()
        self._gone = gone
