"""A series of deals that a rival has played with the same cards: the coach in the daily, or a friend."""

from collections.abc import Callable
from functools import partial

from alkort.app.play.activity import TableActivity
from alkort.app.play.coach import Coach
from alkort.app.shell import sources
from alkort.app.shell.app import App
from alkort.app.shell.screen import Action, Sheet, Values
from alkort.rules import side_of
from alkort.table.narration import results
from alkort.table.table import Table
from alkort.words import _
from alkort.words.play import signed


class Series(TableActivity):
    """Every deal is played whatever the score, with no hint and no undo."""

    def __init__(self, app: App, table: Table, deal_count: int) -> None:
        super().__init__(app, table)
        self.deal_count = deal_count
        self._coach = Coach(self, lambda: table.seated)

    def against_rival(self, deal: int, points: int) -> str:
        """How the player's net points in a deal compare."""
        raise NotImplementedError

    def show_result(self) -> None:
        raise NotImplementedError

    def sheet(self) -> Sheet | None:
        if not self.scene.over:
            return None
        deal, seated = self.scene.round_index, self.table.seated
        if deal + 1 < self.deal_count and seated.match.winner is None:
            onward = Action("continue", _("Next deal"), self.table.next_round)
        else:
            onward = Action("result", _("See your result"), self.show_result)
        review = Action("review", _("Review"), lambda: self.nav.open(("review", sources.own(seated), deal)))
        line = self.against_rival(deal, self.scene.results[-1].net(side_of(self.scene.view.seat)))
        return Sheet(results.title(self.scene), (line,), (onward, review), parts=self._coach.verdict())


def deal_card(
    deal: int, points: int, rival: str, rivals_points: int | None, review: Callable[[int], None] | None
) -> Values:
    """One deal that has been played, for daily/deals.html."""
    label = _("Review deal {number}").format(number=deal + 1)
    return {
        "points": signed(points),
        "rival": rival,
        "rivals_points": "…" if rivals_points is None else signed(rivals_points),
        "margin": margin_mark(None if rivals_points is None else points - rivals_points, "…"),
        "review": review and Action(f"review-{deal}", label, partial(review, deal)),
        "review_label": label,
    }


def margin_mark(margin: int | None, blank: str) -> Values:
    if margin is None:
        return {"text": blank, "sign": None}
    return {"text": signed(margin), "sign": str((margin > 0) - (margin < 0))}
