"""The round's finished tricks, and why each was won."""

from alkort.app.play.commands import Glance
from alkort.ui.browser import dom
from alkort.ui.widgets.panel import Panel
from alkort.ui.widgets.plays import plays_element
from alkort.words.play import why_won


class EarlierTricksView(Panel[Glance]):
    def build(self) -> None:
        scene = self.screen.scene
        self.find(".none" if scene.view.tricks else "ol").remove()
        for trick in scene.view.tricks:
            why = dom.make("p", "note", why_won(trick))
            self.find("ol").append(dom.make("li", "", plays_element(scene, trick.plays), why))
