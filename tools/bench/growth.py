"""What a letter in the score keeper and the daily's card cost after ten years, against the first day."""

import statistics
import time
from collections.abc import Callable, Iterator

from playwright.sync_api import Page, Playwright

from alkort.scoring import Result
from alkort.storage.daily import DAILY, DEALS, DayResult
from alkort.storage.store import PREFIX
from alkort.storage.tally import TALLIES, Tally
from alkort.words.dates import DAY_MS, day_at
from tools.bench.figure import Figure
from tools.bench.play import new_page, tasks_since
from tools.testing.driver import Driver

LIMIT = 2
TEN_YEARS = 3650
REPEATS = 7
SETTLING_MS = 300


def _stored(days: int) -> dict[str, str]:
    """A match with real cards and a daily challenge on each of that many days, up to yesterday."""
    today, rounds = day_at(1000 * time.time()), tuple(Result(number % 2, 1) for number in range(12))
    past = range(today - 1, today - 1 - days, -1)
    tallies = tuple(
        Tally(f"{day:024}", day * DAY_MS, ("Amma og Ari", "Afi og Sól"), 10, rounds) for day in past
    )
    results = {day: DayResult(day * DAY_MS, (2,), (1,) * DEALS, (-1,) * DEALS) for day in past}
    return {PREFIX + TALLIES.name: TALLIES.dumps(tallies), PREFIX + DAILY.name: DAILY.dumps(results)}


def _cost_ms(page: Page, act: Callable[[], object]) -> float:
    """The processor time of the longest task that follows."""
    with tasks_since(page, "acted") as tasks:
        page.evaluate("performance.clearMarks(); performance.mark('acted')")
        act()
        page.wait_for_timeout(SETTLING_MS)
    return max(task.on_processor_ms for task in tasks)


def _costs(playwright: Playwright, url: str, days: int) -> dict[str, float]:
    def open_card() -> None:
        page.evaluate("""setTimeout(() => document.querySelector('[data-open="daily"]').click())""")
        page.wait_for_selector("dialog[open]")

    with new_page(playwright) as page:
        game = Driver(page, url)
        game.go_to("licenses.txt")
        page.evaluate("(items) => Object.assign(localStorage, items) && 0", _stored(days))
        game.open()
        page.wait_for_timeout(10 * SETTLING_MS)
        cards = []
        for _repeat in range(REPEATS):
            cards.append(_cost_ms(page, open_card))
            page.keyboard.press("Escape")
            page.wait_for_selector("dialog[open]", state="detached")
        page.click('[data-open="tally"]')
        page.click('[name="names0"]')
        letters = [_cost_ms(page, lambda: page.keyboard.press("a")) for _repeat in range(REPEATS)]
    return {
        "A letter in the score keeper": statistics.median(letters),
        "The daily's card, first in a visit": cards[0],
        "The daily's card, again": statistics.median(cards[1:]),
    }


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    first, seasoned = _costs(playwright, url, 1), _costs(playwright, url, TEN_YEARS)
    for name, cost in seasoned.items():
        yield Figure(
            name, cost / first[name], "of day one", LIMIT, f"{cost:.0f} ms against {first[name]:.0f}"
        )
