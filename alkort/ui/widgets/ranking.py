"""The ranking's ladder, copied from the rules."""

from collections.abc import Collection

from pyscript import document

from alkort.cards import Card
from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _
from alkort.words.cards import label, spoken


def ladder(holder: Element, _listeners: dom.Listeners) -> Show:
    """Shows the cards that have gone, by crossing them off."""
    holder.append(dom.find(document, "#rules .ladder").cloneNode(True))
    chips = {chip.dataset.face: chip for chip in dom.find_all(holder, ".chip")}
    remarks: dict[Card, Element] = {}

    def show(gone: Collection[Card]) -> None:
        for card in (chips.keys() & gone) ^ remarks.keys():
            if chips[card].classList.toggle("gone", card in gone):
                remarks[card] = dom.make(
                    "span", "sr-only", spoken(_("{card} has gone.").format(card=label(card)))
                )
                chips[card].parentElement.parentElement.append(remarks[card])
            else:
                remarks.pop(card).remove()

    return show
