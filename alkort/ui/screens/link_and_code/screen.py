"""The link and the embed code of a lesson, a puzzle, a question or a list."""

from alkort.app.share.embed import LinkAndCode
from alkort.ui.browser import dom
from alkort.ui.widgets.offer import Offer
from alkort.ui.widgets.panel import Panel
from alkort.words import _


class LinkAndCodeView(Panel[LinkAndCode]):
    def build(self) -> None:
        screen = self.screen
        link = Offer(self.listeners, _("Link"), rows=2, share=True, is_main=True).show(screen.link)
        code = Offer(self.listeners, _("HTML for a blog post")).show(screen.code())
        dom.fill(self.root, {"h3": screen.name()})
        self.find(".stack > div").after(link.element, code.element)
        self.find(".local").hidden = not screen.is_local
        self.find(".note.of-question").hidden = "#" not in screen.link
        self.find("button.of-question").hidden = screen.try_it is None
        self.actions({"try-it": screen.try_it} if screen.try_it else {})
