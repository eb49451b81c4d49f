"""The player's results."""

from alkort.app.progress.statistics import Results, won_of
from alkort.rules import PLAYER_COUNTS
from alkort.steps import Steps
from alkort.table.clock import Task
from alkort.ui.browser import dom
from alkort.ui.browser.clock import CLOCK
from alkort.ui.widgets.panel import Page
from alkort.ui.widgets.rating import RatingWidget
from alkort.ui.widgets.rows import Rows
from alkort.ui.widgets.storage_note import storage_note
from alkort.words.levels import player_count


class StatisticsView(Page[Results]):
    def build(self) -> None:
        screen, has_played = self.screen, bool(self.screen.figures.recent)
        self._rows = Rows(self.find(".rows"), self.listeners)
        self._rating = RatingWidget(screen.rating, self.listeners)
        self.find(".rating").replaceWith(self._rating.element)
        for part in dom.find_all(self.root, ".nothing-yet" if has_played else ".counted"):
            part.hidden = True
        if has_played:
            self.body.append(
                storage_note(screen.store.lasts, self.listeners, lambda: self.nav.open(("data",)))
            )
            self.actions({"more": self._list_all})
            Task(CLOCK, self._filling())

    def draw(self) -> None:
        self._rating.draw()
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
