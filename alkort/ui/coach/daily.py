"""The daily challenge's card: the day's deals, the result, the streak."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from alkort.coach.daily.attempt import Challenge
from alkort.coach.daily.deals import DAY_MS, day_at
from alkort.coach.daily.results import against_par, best_streak, iso_date, share_text, streak
from alkort.storage.daily import DEALS, Attempt, Day, Results, has_begun, results_on
from alkort.ui import dom
from alkort.ui.coach import soon
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.play import signed

if TYPE_CHECKING:
    from alkort.ui.app import App

_DAYS_SHOWN = 7
_MINUTE_MS = 60_000


def open_daily(app: "App", day: Day | None = None) -> None:
    soon(app, partial(DailyCard, app, day_at(app.clock.now()) if day is None else day))


class DailyCard:
    def __init__(self, app: "App", day: Day) -> None:
        self._app = app
        self._day = day
        self._root = dom.template(__file__, "daily.html")
        for deal in range(DEALS):
            row = dom.stamp(self._root, "deal")
            dom.fill(row, {"th": deal + 1})
            review = dom.find(row, "button")
            review.dataset.action = f"review-{deal}"
            review.setAttribute("aria-label", _("Review deal {number}").format(number=deal + 1))
            dom.find(self._root, "tbody").append(row)
        # Looking at the card begins no attempt, but it does finish the pars of one that has begun.
        self._challenge = (
            Challenge(app.store, app.clock, day, self._draw) if has_begun(app.store, day) else None
        )
        self._draw()
        self._panel = Panel(_("Daily challenge"), self._root, on_close=self._stop)
        self._panel.actions(
            {
                "play-daily": partial(self._play, day),
                "finish-yesterday": partial(self._go_to, day - 1),
                "share-daily": self._share,
                **{f"review-{deal}": partial(self._review, deal) for deal in range(DEALS)},
            }
        )

    @property
    def _attempt(self) -> Attempt | None:
        return self._challenge.attempt if self._challenge else None

    def _draw(self) -> None:
        store, now, attempt = self._app.store, self._app.clock.now(), self._attempt
        results, today = results_on(store), day_at(now)
        result = results.get(self._day)
        scores = result or attempt
        points, pars = (scores.points, scores.pars) if scores else ((), ())
        self._draw_deals(points, pars, len(attempt.points) if attempt else 0)
        self._draw_record(results, today)

        if result:
            hours, minutes = divmod(int(DAY_MS - now % DAY_MS) // _MINUTE_MS, 60)
            headline = against_par(sum(result.margins))
            note = _("Played against bots v{version}. New deals in {hours} h {minutes} min.")
            note = note.format(version=result.version, hours=hours, minutes=minutes)
        elif len(points) == DEALS:
            headline, note = _("Working out par…"), _("The master is still playing your deals.")
        else:
            headline, note = (
                _("Can you beat the master?"),
                _("No hints, no undo, and only your first try counts."),
            )
        dom.fill(self._root, {".date": iso_date(self._day), "h3": headline, ".terms": note})
        play = self._button("play-daily")
        play.hidden = len(points) == DEALS
        play.textContent = _("Play deal {number} of {total}").format(number=len(points) + 1, total=DEALS)
        self._button("share-daily").hidden = result is None
        left_open = self._day == today and today - 1 not in results and has_begun(store, today - 1)
        self._button("finish-yesterday").hidden = not left_open

    def _draw_deals(self, points: tuple[int, ...], pars: tuple[int, ...], reviewable: int) -> None:
        """A deal's par would tell how its cards lie, so it stays hidden until the deal is played."""
        for deal, row in enumerate(dom.find_all(self._root, "tbody tr")):
            played = deal < len(points)
            margin = points[deal] - pars[deal] if played and deal < len(pars) else None
            blank = "…" if played else "–"
            dom.fill(row, {".points": signed(points[deal]) if played else blank})
            dom.fill(row, {".par": blank if margin is None else signed(pars[deal])})
            _show_margin(dom.find(row, ".margin"), margin, blank)
            dom.find(row, "button").hidden = deal >= reviewable
        dom.find(self._root, "table").hidden = not points

    def _draw_record(self, results: Results, today: Day) -> None:
        figures = {
            ".streak": streak(results, today),
            ".best-streak": best_streak(results),
            ".days": len(results),
        }
        dom.fill(self._root, figures)
        week = dom.find(self._root, ".week")
        week.replaceChildren()
        for day in range(today - _DAYS_SHOWN + 1, today + 1):
            item = dom.stamp(self._root, "day")
            dom.fill(item, {"small": int(iso_date(day)[-2:]), ".sr-only": iso_date(day)})
            _show_margin(
                dom.find(item, ".margin"), sum(results[day].margins) if day in results else None, "–"
            )
            week.append(item)
        dom.find(self._root, ".record").hidden = not results

    def _button(self, action: str) -> dom.Element:
        return dom.find(self._root, f'[data-action="{action}"]')

    def _stop(self) -> None:
        if self._challenge:
            self._challenge.stop()

    def _play(self, day: Day) -> None:
        from alkort.ui.coach.daily_table import DailyActivity

        self._stop()
        self._panel.close()
        soon(self._app, partial(self._app.play, DailyActivity(self._app, day)))

    def _go_to(self, day: Day) -> None:
        self._panel.close()
        open_daily(self._app, day)

    def _review(self, deal: int) -> None:
        if attempt := self._attempt:
            finished = replace(attempt.match, rounds=attempt.match.rounds[: len(attempt.points)])
            self._app.open("review", replace(attempt.seated, match=finished), deal)

    def _share(self) -> None:
        from alkort.ui.extras.sharing import offer_text, site_address

        results = results_on(self._app.store)
        text = f"{share_text(self._day, results[self._day], streak(results, self._day))}\n{site_address()}"
        panel = Panel(_("Share your result"))
        panel.body.append(offer_text(panel.listeners, text, _("It gives no card away"), rows=5, share=True))


def _show_margin(element: dom.Element, margin: int | None, blank: str) -> None:
    element.textContent = blank if margin is None else signed(margin)
    dom.set_attribute(element, "data-sign", None if margin is None else (margin > 0) - (margin < 0))
