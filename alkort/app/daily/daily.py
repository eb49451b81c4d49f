"""The daily challenge's card: the day's deals, the result, the streak."""

from dataclasses import replace
from typing import NamedTuple

from alkort.app.daily.attempt import Challenge
from alkort.app.daily.days import Played, day_at, days_played, ms_until_tomorrow, streak
from alkort.app.daily.results import against_par, share_text
from alkort.app.share.embed import link_action
from alkort.app.share.share import TextOffer
from alkort.app.shell import sources
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Screen
from alkort.storage.daily import DEALS, Day, Results, awaiting_par, has_begun, results_on
from alkort.words import _

_MINUTE_MS = 60_000


class PlayedDeal(NamedTuple):
    points: int
    par: int | None
    can_review: bool


class Daily(Screen):
    kind = "daily"

    def __init__(self, device: Device, nav: Navigator, day: Day | None = None) -> None:
        self._device = device
        self._nav = nav
        self._challenge: Challenge | None = None
        self._earlier: list[Challenge] = []
        self.share_link = link_action(device, nav, self.title, open="daily").run
        self.day = self.today if day is None else day

    def title(self) -> str:
        return _("Daily challenge")

    def enter(self) -> None:
        # Looking at the card begins no attempt, but it does finish the pars of one that has begun.
        store, clock = self._device.store, self._device.clock
        if has_begun(store, self.day):
            self._challenge = Challenge(store, clock, self.day, self.changed)
        waiting = (attempt.day for attempt in awaiting_par(store) if attempt.day != self.day)
        self._earlier = [Challenge(store, clock, day, self.changed) for day in waiting]

    def leave(self) -> None:
        for challenge in filter(None, (self._challenge, *self._earlier)):
            challenge.stop()

    @property
    def today(self) -> Day:
        return day_at(self._device.clock.now())

    @property
    def results(self) -> Results:
        return results_on(self._device.store)

    @property
    def played(self) -> Played:
        return days_played(self._device.store)

    @property
    def is_yesterday_open(self) -> bool:
        before = self.today - 1
        return self.day == self.today and has_begun(self._device.store, before) and before not in self.played

    @property
    def is_past(self) -> bool:
        return self.day < self.today

    def deals(self) -> list[PlayedDeal]:
        """A deal's par would tell how its cards lie, so only those that are played are here."""
        attempt = self._challenge.attempt if self._challenge else None
        scores, reviewable = self.results.get(self.day) or attempt, len(attempt.points) if attempt else 0
        return [
            PlayedDeal(points, scores.pars[deal] if deal < len(scores.pars) else None, deal < reviewable)
            for deal, points in enumerate(scores.points if scores else ())
            if scores
        ]

    def banner(self) -> tuple[str, str]:
        if result := self.results.get(self.day):
            hours, minutes = divmod(ms_until_tomorrow(self._device.clock.now()) // _MINUTE_MS, 60)
            if self.is_past and self.today not in self.played:
                note = _("Played against bots v{version}. Today’s deals are ready.")
            else:
                note = _("Played against bots v{version}. New deals in {hours} h {minutes} min.")
            note = note.format(version=result.version, hours=hours, minutes=minutes)
            return against_par(sum(result.margins)), note
        if len(self.deals()) == DEALS:
            return _("Working out par…"), _("The master is still playing your deals.")
        return _("Can you beat the master?"), _("No hints, no undo, and only your first try counts.")

    def play(self) -> None:
        self._nav.open(("daily-deals", self.day))

    def go_to_today(self) -> None:
        self._nav.replace(self, ("daily",))

    def finish_yesterday(self) -> None:
        self._nav.replace(self, ("daily", self.day - 1))

    def review(self, deal: int) -> None:
        if self._challenge:
            attempt = self._challenge.attempt
            finished = replace(attempt.match, rounds=attempt.match.rounds[: len(attempt.points)])
            self._nav.open(("review", sources.own(replace(attempt.seated, match=finished)), deal))

    def share(self) -> None:
        summary = share_text(self.day, self.results[self.day], streak(self.played, self.day))
        text = f"{summary}\n{self._device.page.address}?open=daily"
        self._nav.open(TextOffer(_("Share your result"), _("It gives no card away"), text))
