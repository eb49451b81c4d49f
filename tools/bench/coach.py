"""The longest task in each of the coach's screens, from its first opening, imports and data included."""

import json
from collections.abc import Callable, Iterator

from playwright.sync_api import Page, Playwright

from tools.bench.figure import Figure
from tools.bench.play import new_page
from tools.driver import Driver

LIMIT_MS = 50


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
    page.wait_for_selector(".sheet:has-text('the master nets')")


def _review(game: Driver, page: Page) -> None:
    _press(page, '[data-action="review"]', '[data-action="next-trick"]')
    page.wait_for_selector(".review progress[hidden]", state="attached")


SCREENS: dict[str, Callable[[Driver, Page], None]] = {
    "tutorial": _tutorial,
    "puzzles": _puzzles,
    "daily challenge": _daily,
    "review": _review,
}


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    for name, use in SCREENS.items():
        with new_page(playwright) as page:
            game, browser = Driver(page, url), page.context.browser
            assert browser
            game.open(seed="coach")
            if use is _review:
                game.press_play()
                game.play_round()
            browser.start_tracing(
                page=page, categories=["disabled-by-default-devtools.timeline", "blink.user_timing"]
            )
            page.evaluate("performance.mark('opened')")
            use(game, page)
            events = json.loads(browser.stop_tracing())["traceEvents"]
        thread = next((event["pid"], event["tid"]) for event in events if event["name"] == "opened")
        tasks = [
            event for event in events if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread
        ]
        longest = max(task.get("tdur", 0) for task in tasks) / 1000
        yield Figure(
            f"Longest task: {name}", longest, "ms", LIMIT_MS, f"on the processor; {len(tasks)} tasks"
        )
