"""The daily challenge at the table, where there is no hint and no undo."""

from typing import TYPE_CHECKING

from alkort.coach.daily.attempt import Challenge
from alkort.coach.daily.deals import think
from alkort.coach.daily.results import against_par
from alkort.storage.daily import DEALS, Day
from alkort.table.narration import results
from alkort.table.scene import Scene
from alkort.table.table import Table
from alkort.ui import page
from alkort.ui.activity import Action, Activity, Sheet
from alkort.words import _
from alkort.words.play import signed

if TYPE_CHECKING:
    from alkort.ui.app import App


class DailyActivity(Activity):
    def __init__(self, app: "App", day: Day) -> None:
        self._app = app
        self._challenge = Challenge(app.store, app.clock, day, app.redraw)
        seated = self._challenge.attempt.seated
        if seated.match.round.result and len(seated.match.rounds) < DEALS:
            seated = self._challenge.attempt._replace(match=seated.match.next_round()).seated
        super().__init__(Table(seated, app.clock, think=think))

    def heading(self) -> str:
        return _("Daily deal {number} of {total}").format(
            number=len(self.table.seated.match.rounds), total=DEALS
        )

    def on_scene(self, scene: Scene) -> None:
        if not self._challenge.save(self.table.seated.match):
            self._show_card()
            page.notify(_("The daily challenge has carried on in another tab."))

    def sheet(self, scene: Scene) -> Sheet | None:
        if not scene.over:
            return None
        attempt, deal = self._challenge.attempt, scene.round_index
        if deal < len(attempt.pars):
            par = attempt.pars[deal]
            verdict = _("{margin}. With your cards the master nets {par}.")
            verdict = verdict.format(margin=against_par(attempt.points[deal] - par), par=signed(par))
        else:
            verdict = _("Working out par…")
        if deal + 1 < DEALS:
            onward = Action("continue", _("Next deal"), self.table.next_round)
        else:
            onward = Action("daily-result", _("See your result"), self._show_card)
        review = Action("review", _("Review"), lambda: self._app.open("review", self.table.seated, deal))
        return Sheet(results.title(scene), (verdict,), (onward, review))

    def way_back(self) -> tuple[str, ...]:
        return ("daily",)

    def close(self) -> None:
        self._challenge.stop()
        super().close()

    def _show_card(self) -> None:
        self._app.show_menu()
        self._app.open("daily", self._challenge.attempt.day)
