"""The daily challenge: its card, with the result and the streak, and its five deals at the table."""

from dataclasses import replace
from functools import partial

from alkort.app.daily.attempt import save, taken_up, working_out_pars
from alkort.app.daily.days import calendar_on
from alkort.app.daily.series import Series, deal_card, margin_mark
from alkort.app.share.embed import link_action
from alkort.app.shell import offer, sources
from alkort.app.shell.app import App
from alkort.app.shell.screen import Frame, Screen, Tile, Values
from alkort.storage.daily import DAILY, DEALS, Attempt, DayResult, attempt_on, awaiting_par
from alkort.table.cast import OPPONENTS
from alkort.words import N_, _, ngettext
from alkort.words.dates import Day, date_in_words, day_at, iso_date, ms_until_tomorrow
from alkort.words.play import signed

_MINUTE_MS = 60_000
_DAYS_SHOWN = 7
# Shapes as well as colours, for those who can't tell the colours apart.
_ABOVE, _LEVEL, _BELOW = "🟩", "⚪", "🔻"


def against_par(margin: int) -> str:
    if not margin:
        return _("Level with par")
    if margin > 0:
        return ngettext("{count} point above par", "{count} points above par", margin).format(count=margin)
    return ngettext("{count} point below par", "{count} points below par", -margin).format(count=-margin)


def share_text(day: Day, result: DayResult, streak: int) -> str:
    """Only margins over par: no card and no score, which would tell how a deal lies."""
    return "\n".join(
        [
            _("Alkort daily challenge {date}").format(date=iso_date(day)),
            "".join(_ABOVE if margin > 0 else _BELOW if margin else _LEVEL for margin in result.margins),
            against_par(sum(result.margins)),
            _("Streak {days}").format(days=streak),
        ]
    )


class DailyCard(Screen):
    """Without a day, it follows the date. Looking at it begins no attempt."""

    name = N_("Daily challenge")
    template = "daily/daily"
    frame = Frame.PAGE
    hosts = OPPONENTS["expert"]

    def __init__(self, app: App, day: Day | None = None) -> None:
        super().__init__(app)
        self._store = app.store
        self._fixed_day = day

    @property
    def today(self) -> Day:
        return day_at(self.app.clock.now())

    @property
    def day(self) -> Day:
        return self.today if self._fixed_day is None else self._fixed_day

    def enter(self) -> None:
        for day in {self.day, *(attempt.day for attempt in awaiting_par(self._store))}:
            self.work(working_out_pars(self.app, day, self.changed))

    def values(self) -> Values:
        # Years of results are slow to fetch, so that is done once.
        results, calendar = self._store.held(DAILY), calendar_on(self._store)
        day, today, deals = self.day, self.today, self._deals(results.get(self.day))
        can_finish = day == today and today - 1 not in calendar.days and attempt_on(self._store, today - 1)
        headline, note = self._banner(results.get(day), len(deals), today in calendar.days)
        week = range(today + 1)[-_DAYS_SHOWN:]
        return {
            "date": date_in_words(day),
            "headline": headline,
            "note": note,
            "deals": [*deals, *[None] * (DEALS - len(deals))],
            "invitation": _("Play deal {number} of {total}").format(number=len(deals) + 1, total=DEALS),
            "play": self._play if len(deals) < DEALS else None,
            "share": partial(self._share, day) if day in results else None,
            "finish_yesterday": partial(self.nav.replace, self, ("daily", day - 1)) if can_finish else None,
            "go_to_today": partial(self.nav.replace, self, ("daily",)) if day != today else None,
            "has_played": bool(calendar.days),
            "tiles": [
                Tile(_("Streak"), calendar.streak(today)),
                Tile(_("Best streak"), calendar.best_streak),
                Tile(_("Days played"), len(calendar.days)),
            ],
            "week": [_mark(each, results.get(each), each in calendar.days) for each in week],
            "link": link_action(self.app, self.title, open="daily"),
        }

    def _deals(self, result: DayResult | None) -> list[Values]:
        """A deal's par would tell how its cards lie, so only those that are played are here."""
        attempt = attempt_on(self._store, self.day)
        if not (scores := result or attempt):
            return []
        review = partial(self._review, attempt) if attempt and attempt.points == scores.points else None
        pars = (*scores.pars, *[None] * DEALS)
        return [
            deal_card(deal, points, _("Par"), pars[deal], review) for deal, points in enumerate(scores.points)
        ]

    def _banner(self, result: DayResult | None, deals_played: int, is_today_done: bool) -> tuple[str, str]:
        if result:
            hours, minutes = divmod(ms_until_tomorrow(self.app.clock.now()) // _MINUTE_MS, 60)
            if is_today_done:
                note = _("New deals in {hours} h {minutes} min.").format(hours=hours, minutes=minutes)
            else:
                note = _("Today’s deals are ready.")
            return against_par(sum(result.margins)), note
        if deals_played == DEALS:
            return _("Working out par…"), _("The coach is still playing your deals.")
        return _("Can you beat the coach?"), _("No hints, no undo, and only your first try counts.")

    def _play(self) -> None:
        self.nav.open(("daily-deals", self.day))

    def _review(self, attempt: Attempt, deal: int) -> None:
        finished = replace(attempt.match, rounds=attempt.match.rounds[: len(attempt.points)])
        self.nav.open(("review", sources.own(replace(attempt.seated, match=finished)), deal))

    def _share(self, day: Day) -> None:
        text = share_text(day, self._store.held(DAILY)[day], calendar_on(self._store).streak(day))
        offer.send(self.app, N_("Share your result"), f"{text}\n{self.app.page.address}?open=daily")


def _mark(day: Day, result: DayResult | None, is_played: bool) -> Values:
    margin = margin_mark(sum(result.margins) if result else None, "…" if is_played else "–")
    return {"number": int(iso_date(day)[-2:]), "date": date_in_words(day), "margin": margin}


class DailyDeals(Series):
    def __init__(self, app: App, day: Day) -> None:
        self._attempt = taken_up(app.store, day, app.clock.now())
        seated = self._attempt.seated
        if seated.match.round.result and len(seated.match.rounds) < DEALS:
            seated = replace(seated, match=seated.match.next_round())
        super().__init__(app, app.set_table(seated), DEALS)

    def title(self) -> str:
        return _("Daily deal {number} of {total}").format(number=self.scene.round_index + 1, total=DEALS)

    def enter(self) -> None:
        self.work(working_out_pars(self.app, self._attempt.day, self.changed))
        super().enter()

    def on_scene(self) -> None:
        if not save(self.app.store, self._attempt, self.table.seated.match):
            self.show_result()
            self.app.page.notify(_("The daily challenge has carried on in another tab."))

    def against_rival(self, deal: int, points: int) -> str:
        pars = (attempt_on(self.app.store, self._attempt.day) or self._attempt).pars
        if deal >= len(pars):
            return _("Working out par…")
        line = _("{margin}. With your cards the coach nets {par}.")
        return line.format(margin=against_par(points - pars[deal]), par=signed(pars[deal]))

    def show_result(self) -> None:
        self.table.stop()
        day = self._attempt.day
        self.nav.go(("daily",) if day == day_at(self.app.clock.now()) else ("daily", day))
