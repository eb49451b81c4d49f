"""The link and the record of a match, or of any one of its rounds."""

from alkort.app.share.share import Share
from alkort.ui.browser import dom
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel
from alkort.words import _


class ShareView(Panel[Share]):
    def build(self) -> None:
        self._link = Offer(self.listeners, _("Link"), rows=2, share=True, is_main=True)
        self._record = Offer(self.listeners, _("Record"), rows=5)
        self.find('[data-part="link"]').append(self._link.element)
        self.find('[data-part="record"]').append(self._record.element)
        self.find("select").append(*(dom.make("option", "", part) for part in self.screen.parts()))
        self.listeners.on(self.find("select"), "change", lambda _event: self.draw())

    def draw(self) -> None:
        shared = self.screen.shared(self.find("select").selectedIndex)
        self._link.show(shared.address)
        self._record.show(shared.record, shared.file_name)
