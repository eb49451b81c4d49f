"""The ranking, as it stands in this round."""

from alkort.app.play.commands import Glance
from alkort.ui.widgets.ladder import Ladder
from alkort.ui.widgets.panel import Panel


class RankingView(Panel[Glance]):
    def build(self) -> None:
        ladder, note = Ladder(), self.find(".note")
        gone = [play.card for play in self.screen.scene.view.plays] if self.screen.aids else []
        ladder.cross_off(gone)
        note.hidden = not gone
        self.root.insertBefore(ladder.element, note)
