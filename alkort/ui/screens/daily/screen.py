"""The daily challenge's card: the day's deals, the result, the streak."""

from functools import partial

from alkort.app.daily.daily import Daily, PlayedDeal
from alkort.app.daily.days import best_streak, iso_date, streak
from alkort.storage.daily import DEALS
from alkort.table.cast import OPPONENTS
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.panel import Page
from alkort.words import _
from alkort.words.dates import calendar_day
from alkort.words.play import signed

_DAYS_SHOWN = 7


class DailyView(Page[Daily]):
    hosts = OPPONENTS["master"]

    def build(self) -> None:
        screen = self.screen
        for deal in range(DEALS):
            row = dom.stamp(self.root, "deal")
            review = dom.find(row, "button")
            review.dataset.action = f"review-{deal}"
            review.setAttribute("aria-label", _("Review deal {number}").format(number=deal + 1))
            self.find(".deals").append(row)
        self.actions({f"review-{deal}": partial(screen.review, deal) for deal in range(DEALS)})
        self.actions(
            {
                "play-daily": screen.play,
                "finish-yesterday": screen.finish_yesterday,
                "todays-deals": screen.go_to_today,
                "link": screen.share_link,
                "share-daily": screen.share,
            }
        )

    def draw(self) -> None:
        screen, deals, (headline, note) = self.screen, self.screen.deals(), self.screen.banner()
        dom.fill(self.root, {".date": calendar_day(iso_date(screen.day)), "h3": headline, ".terms": note})
        play = dom.find_action(self.root, "play-daily")
        play.hidden = len(deals) == DEALS
        play.textContent = _("Play deal {number} of {total}").format(number=len(deals) + 1, total=DEALS)
        dom.find_action(self.root, "share-daily").hidden = screen.day not in screen.results
        dom.find_action(self.root, "finish-yesterday").hidden = not screen.is_yesterday_open
        dom.find_action(self.root, "todays-deals").hidden = not screen.is_past
        for index, row in enumerate(dom.find_all(self.root, ".deals li")):
            _draw_deal(row, deals[index] if index < len(deals) else None)
        self._draw_record()

    def _draw_record(self) -> None:
        results, played, today = self.screen.results, self.screen.played, self.screen.today
        streaks = {".streak": streak(played, today), ".best-streak": best_streak(played)}
        dom.fill(self.root, {**streaks, ".days": len(played)})
        self.find(".record").hidden = not played
        self.find(".week").replaceChildren()
        for day in range(today - _DAYS_SHOWN + 1, today + 1):
            item = dom.stamp(self.root, "day")
            dom.fill(item, {"small": int(iso_date(day)[-2:]), ".sr-only": iso_date(day)})
            _draw_margin(
                item, sum(results[day].margins) if day in results else None, "…" if day in played else "–"
            )
            self.find(".week").append(item)


def _draw_deal(row: Element, deal: PlayedDeal | None) -> None:
    dom.find(row, ".back").hidden, dom.find(row, ".face").hidden = bool(deal), not deal
    dom.find(row, "button").hidden = not (deal and deal.can_review)
    if deal:
        dom.fill(row, {".points": signed(deal.points), ".par": "…" if deal.par is None else signed(deal.par)})
        _draw_margin(row, None if deal.par is None else deal.points - deal.par, "…")


def _draw_margin(holder: Element, margin: int | None, blank: str) -> None:
    element = dom.find(holder, ".margin")
    element.textContent = blank if margin is None else signed(margin)
    dom.set_attribute(element, "data-sign", None if margin is None else (margin > 0) - (margin < 0))
