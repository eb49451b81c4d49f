"""The way from an embed to a tab of its own."""

from alkort.app.share.links import CarryOn
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel
from alkort.words import _


class CarryOnView(Panel[CarryOn]):
    def build(self) -> None:
        self.find("a").setAttribute("href", self.screen.address)
        self.root.append(Offer(self.listeners, _("Address"), rows=2).show(self.screen.address).element)
