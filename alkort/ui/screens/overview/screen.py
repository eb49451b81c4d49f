"""A match to watch, or to play again."""

from alkort.app.share.links import Overview
from alkort.table.narration.names import side_name
from alkort.ui.browser import dom
from alkort.ui.widgets.panel import Panel
from alkort.ui.widgets.rows import Rows


class OverviewView(Panel[Overview]):
    def build(self) -> None:
        screen, seated = self.screen, self.screen.seated
        for side, points in enumerate(seated.match.score):
            texts = {"span": side_name(seated.players, side), "b": points}
            dom.fill(self.find(f'.match-score [data-side="{side}"]'), texts)
        dom.fill(
            self.root, {".terms": screen.terms(), '[data-action="same-cards"] small': screen.invitation()}
        )
        for action in ("same-cards", "share"):
            dom.find_action(self.root, action).hidden = seated.match.rounds[0].result is None
        self.actions({"same-cards": screen.play_same_cards, "share": screen.share})
        Rows(self.find(".rows"), self.listeners).draw(screen.rows())
