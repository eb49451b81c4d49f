"""The longest task in each screen beyond the table, from its first opening, imports and data included."""

from collections.abc import Callable, Iterator

from playwright.sync_api import Page, Playwright

from alkort import Rules
from alkort.bots import LEVELS, choose
from alkort.match import Match
from alkort.storage.statistics import STATISTICS, note_round
from alkort.storage.store import PREFIX, Store
from alkort.table.seating import SeatedMatch, against_bots
from tools.bench.figure import Figure
from tools.bench.play import new_page, tasks_since
from tools.testing.driver import Driver

LIMIT_MS = 100
LIMIT_KB = 100
ROUNDS_PLAYED = 10_000
SETTLING_MS = 500


def _press(page: Page, *selectors: str) -> None:
    """From a timer, since Playwright's own checks before a click would count as the page's work."""
    for selector in selectors:
        page.wait_for_selector(f"{selector} >> visible=true")
        page.evaluate("(selector) => setTimeout(() => document.querySelector(selector).click())", selector)


def _tutorial(game: Driver, page: Page) -> None:
    _press(page, '[data-open="tutorial"]', '[data-move="JH"][aria-disabled="false"]')
    _press(page, '[data-action="lessons"]', '[data-action="lesson-partners"]')
    page.wait_for_selector('[data-move="2H"][aria-disabled="false"]')


def _puzzles(game: Driver, page: Page) -> None:
    _press(page, '[data-open="puzzles"]', '[data-action="next-puzzle"]')
    while game.wait_for("your-turn", "round-over") == "your-turn":
        _press(page, '[data-action="hint"]', ".held.marked")
        page.wait_for_selector(".held.marked", state="detached")
    _press(page, '[data-action="what-if"]', '[data-action="next"]')


def _daily(game: Driver, page: Page) -> None:
    _press(page, '[data-open="daily"]', '[data-action="play-daily"]')
    game.play_round()
    page.wait_for_selector(".sheet:has-text('the coach nets')")


def _review(game: Driver, page: Page) -> None:
    _press(page, '[data-action="review"]', '[data-action="next-trick"]')
    page.wait_for_selector('[data-review="judged"]')


def _games(game: Driver, page: Page) -> None:
    _press(page, '[data-open="games"]', '[data-action="open-match"]', '[data-action="watch"]')
    page.wait_for_selector(".diagram")


def _opening(*selectors: str) -> Callable[[Driver, Page], None]:
    def use(game: Driver, page: Page) -> None:
        _press(page, *selectors)
        page.wait_for_selector("dialog[open] :is(textarea, input, select)", state="attached")

    return use


FROM_THE_MENU = {
    "tutorial": _tutorial,
    "puzzles": _puzzles,
    "daily challenge": _daily,
    "your games": _games,
    "score keeper": _opening('[data-open="tally"]'),
}
AFTER_A_ROUND = {"review": _review, "share": _opening('[data-action="menu"]', '[data-action="share"]')}


def _seasoned_statistics() -> str:
    """As stored after `ROUNDS_PLAYED` rounds, in matches that are copies of one."""
    match, store = Match.start(Rules(), seed="seasoned"), Store(None, lambda _trouble: None)
    rounds_ended: list[Match] = []
    while match.winner is None:
        match = match.next_round() if rounds_ended else match
        while (seat := match.round.to_move) is not None:
            match = match.after(choose(match.view(seat), "club"))
        rounds_ended.append(match)
    for number in range(ROUNDS_PLAYED):
        copy, index = divmod(number, len(rounds_ended))
        seated = SeatedMatch(f"{copy:024}", rounds_ended[index], against_bots(4, LEVELS[copy % len(LEVELS)]))
        note_round(store, seated)
    return store.text(STATISTICS.name) or ""


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    statistics = _seasoned_statistics()
    yield Figure("Stored statistics", len(statistics) / 1e3, "KB", LIMIT_KB, f"{ROUNDS_PLAYED:,} rounds")
    for name, use in (FROM_THE_MENU | AFTER_A_ROUND).items():
        with new_page(playwright) as page:
            game = Driver(page, url)
            game.open(seed="screens")
            page.evaluate("(item) => localStorage.setItem(...item)", [PREFIX + STATISTICS.name, statistics])
            if name in AFTER_A_ROUND:
                game.press_play()
                game.play_round()
            with tasks_since(page, "opened") as tasks:
                page.evaluate("performance.mark('opened')")
                use(game, page)
                page.wait_for_timeout(SETTLING_MS)
        longest = max(task.on_processor_ms for task in tasks)
        yield Figure(f"Longest task: {name}", longest, "ms", LIMIT_MS, "on the processor")
