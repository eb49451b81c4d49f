"""A finished match in brief."""

from alkort.app.review.turning_points import TurningPoints
from alkort.table.narration.names import side_name
from alkort.ui.browser import dom
from alkort.ui.widgets.panel import Panel
from alkort.ui.widgets.rows import Rows


class TurningPointsView(Panel[TurningPoints]):
    def build(self) -> None:
        seated = self.screen.reviews[0].seated
        for side, points in enumerate(seated.match.score):
            texts = {"span": side_name(seated.players, side), "b": points}
            dom.fill(self.find(f'.match-score [data-side="{side}"]'), texts)
        self._moments, self._rounds = (
            Rows(self.find(part), self.listeners) for part in (".moments", ".rounds")
        )

    def draw(self) -> None:
        reviews = self.screen.reviews
        judged = sum(len(review.verdicts) for review in reviews)
        total = sum(len(review.decisions) for review in reviews)
        self.find("progress").setAttribute("value", judged / max(total, 1))
        self.find("label").hidden = judged == total
        self._moments.draw(self.screen.moments())
        self._rounds.draw(self.screen.rounds())
