"""The player's results."""

from alkort.app.statistics import TREND_WINDOW, Results, won_of
from alkort.rules import PLAYER_COUNTS
from alkort.steps import Steps
from alkort.table.clock import Task
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.widgets.panel import Panel
from alkort.ui.widgets.rows import Rows
from alkort.ui.widgets.storage_note import storage_note
from alkort.words import _
from alkort.words.levels import player_count
from alkort.words.numbers import decimal


class StatisticsView(Panel[Results]):
    def build(self) -> None:
        screen, has_played = self.screen, bool(self.screen.figures.recent)
        self._rows = Rows(self.find(".rows"), self.listeners)
        for part in dom.find_all(self.root, ".nothing-yet" if has_played else ".counted"):
            part.hidden = True
        if has_played:
            self.dialog.classList.add("wide")
            self.body.append(
                storage_note(screen.store.lasts, self.listeners, lambda: self.nav.open(("data",)))
            )
            self.actions({"more": self._list_all})
            Task(CLOCK, self._filling())

    def draw(self) -> None:
        self._rows.draw(self.screen.rows())
        dom.find_action(self.root, "more").hidden = not self.screen.has_more

    def _list_all(self) -> None:
        dom.focus(self.find(".rows li:last-child button"))
        self.screen.list_all()

    def _filling(self) -> Steps[None]:
        totals = self.screen.figures.against_bots()
        for name, (figure, detail) in self.screen.tiles().items():
            dom.fill(self.find(f'[data-tile="{name}"]'), {"b": figure, "small": detail})
        for cell in dom.find_all(self.root, "[data-total]"):
            cell.textContent = getattr(totals, cell.dataset.total)
        dom.fill(self.root, {".assisted": self.screen.assisted()})
        for players in PLAYER_COUNTS:
            yield
            self._add_table(players)
        yield
        self._draw_trend(self.screen.figures.trend(TREND_WINDOW))

    def _add_table(self, players: int) -> None:
        table = dom.stamp(self.root, "table")
        dom.fill(table, {".players": player_count(players)})
        for opponents, totals in self.screen.by_opponents(players).items():
            row = dom.stamp(self.root, "level")
            dom.fill(row, {"th": opponents})
            shares = (totals.matches_won, totals.matches), (totals.rounds_won, totals.rounds)
            for cell, (won, played) in zip(dom.find_all(row, "td"), shares, strict=True):
                cell.textContent = won_of(won, played)
                cell.style.setProperty("--share", f"{100 * won // max(played, 1)}%")
            dom.find(table, "tbody").append(row)
            self.find(".by-level").append(table)

    def _draw_trend(self, trend: list[int]) -> None:
        chart = self.find(".trend")
        chart.hidden = len(trend) < 2
        told = _("Lately {now} a round, in the rounds that you reviewed. Lower is better.")
        none_yet = _("Review a round after playing it, and your trend starts here.")
        dom.fill(self.root, {".trend-told": told.format(now=decimal(trend[-1])) if trend else none_yet})
        if len(trend) > 1:
            top, last = max(*trend, 100), len(trend) - 1
            line = " ".join(
                f"{100 * at / last:.1f},{100 - 100 * lost / top:.1f}" for at, lost in enumerate(trend)
            )
            dom.find(chart, "polyline").setAttribute("points", line)
            dom.find(chart, "polygon").setAttribute("points", f"0,100 {line} 100,100")
            dom.fill(chart, {".top": decimal(top)})
            summary = _("Points lost a round, from {first} at first to {now} lately")
            label = summary.format(first=decimal(trend[0]), now=decimal(trend[-1]))
            dom.find(chart, "svg").setAttribute("aria-label", label)
