"""Some text to copy or send."""

from alkort.app.share.share import TextOffer
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel


class TextOfferView(Panel[TextOffer]):
    def build(self) -> None:
        self.root.append(
            Offer(self.listeners, self.screen.label, rows=5, share=True).show(self.screen.text).element
        )
