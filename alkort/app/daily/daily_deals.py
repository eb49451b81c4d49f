"""The daily challenge at the table, where there is no hint and no undo."""

from dataclasses import replace

from alkort.app.daily.attempt import Challenge
from alkort.app.daily.deals import think
from alkort.app.daily.results import against_par
from alkort.app.play.activity import TableActivity
from alkort.app.shell import sources
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Sheet
from alkort.storage.daily import DEALS, Day
from alkort.table.narration import results
from alkort.words import _
from alkort.words.play import signed


class DailyActivity(TableActivity):
    def __init__(self, device: Device, nav: Navigator, day: Day) -> None:
        self._day = day
        self._challenge = Challenge(device.store, device.clock, day, self.changed)
        self._challenge.stop()  # Until it is in view.
        seated = self._challenge.attempt.seated
        if seated.match.round.result and len(seated.match.rounds) < DEALS:
            seated = replace(seated, match=seated.match.next_round())
        super().__init__(device, nav, device.set_table(seated, think))

    def title(self) -> str:
        return _("Daily deal {number} of {total}").format(number=self.scene.round_index + 1, total=DEALS)

    def enter(self) -> None:
        self._challenge = Challenge(self.device.store, self.device.clock, self._day, self.changed)
        super().enter()

    def leave(self) -> None:
        self._challenge.stop()
        super().leave()

    def on_scene(self) -> None:
        if not self._challenge.save(self.table.seated.match):
            self._show_card()
            self.device.page.notify(_("The daily challenge has carried on in another tab."))

    def sheet(self) -> Sheet | None:
        if not self.scene.over:
            return None
        attempt, deal = self._challenge.attempt, self.scene.round_index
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
        review = Action(
            "review", _("Review"), lambda: self.nav.open(("review", sources.own(self.table.seated), deal))
        )
        return Sheet(results.title(self.scene), (verdict,), (onward, review))

    def _show_card(self) -> None:
        self.table.stop()
        self.nav.go(("daily", self._day))
