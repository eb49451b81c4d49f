"""Offers the player's own mistakes as puzzles. It hides while there are none."""

from alkort.app.learn.mistakes import MistakesOffer
from alkort.ui.browser import dom


class MistakesWidget:
    def __init__(self, offer: MistakesOffer, listeners: dom.Listeners) -> None:
        self._offer = offer
        self.element = dom.template("ui/widgets/mistakes")
        listeners.actions(self.element, {"mistakes": offer.begin})

    def draw(self) -> None:
        line, is_due = self._offer.told()
        dom.fill(self.element, {"p": line})
        self.element.hidden, dom.find(self.element, "button").hidden = not line, not is_due
