"""How long a player waits for the judge: python -m tools.bench.judging --baseline AN_EARLIER_DIST"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from alkort.cli.server import SiteServer
from tools.bench.figure import Figure
from tools.bench.play import new_page, play_rounds, tasks_since
from tools.paths import DIST
from tools.testing.driver import Driver

SLOWDOWN = 4
THINKING_MS = 1000
JUDGED = '[data-review="judged"]'
BASELINE_JUDGED = f"{JUDGED}, .review progress[hidden]"

_TIME_REVIEW = """async (judged) => {
    const began = performance.now();
    document.querySelector('[data-action="review"]').click();
    while (!document.querySelector(judged)) await new Promise((resolve) => setTimeout(resolve, 20));
    return performance.now() - began;
}"""
# An observer runs before the next task, and so sees the sheet as it was first drawn.
_WATCH_RESULTS = """() => {
    window.withResult = [];
    let wasOver = false;
    new MutationObserver(() => {
        const isOver = document.body.dataset.state.endsWith("-over");
        if (isOver && !wasOver) withResult.push(!!document.querySelector(".round-verdict:not([aria-busy])"));
        wasOver = isOver;
    }).observe(document.body, { attributeFilter: ["data-state"] });
}"""


@contextmanager
def _at_table(playwright: Playwright, url: str, slowdown: int, **asked: object) -> Iterator[Page]:
    """In a match that has just begun, with the whole game downloaded."""
    with new_page(playwright) as page:
        page.set_default_timeout(600_000)
        game = Driver(page, url)
        game.open(target=20, **asked)
        page.wait_for_function("alkort.late.isWhole")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        game.press_play()
        yield page


def review_wait(playwright: Playwright, url: str, baseline_url: str) -> Iterator[Figure]:
    """A round is played with no pause at all, and its review opened at once."""
    for players in (4, 2):
        seconds = []
        for site, judged in ((url, JUDGED), (baseline_url, BASELINE_JUDGED)):
            with _at_table(playwright, site, SLOWDOWN, players=players, seed="judging") as page:
                play_rounds(page, 1)
                seconds.append(page.evaluate(_TIME_REVIEW, judged) / 1000)
        now, before = seconds
        detail = f"{now:.1f} s against {before:.1f} s"
        yield Figure(f"Review judged, {players} players", now / before, "of baseline", 0.15, detail)


def late_verdicts(playwright: Playwright, url: str, rounds: int) -> Iterator[Figure]:
    """At normal pace, for a player who takes a second over each move. Half the rounds are for two."""
    with_result: list[bool] = []
    for players in (4, 2):
        with _at_table(playwright, url, SLOWDOWN, players=players, seed="verdicts", pace="normal") as page:
            game = Driver(page, url)
            page.evaluate(_WATCH_RESULTS)
            for _round in range(rounds // 2):
                while (state := game.wait_for("your-turn", "round-over", "match-over")) == "your-turn":
                    page.wait_for_timeout(THINKING_MS)
                    game.move(game.legal_moves()[-1])
                game.press("continue" if state == "round-over" else "rematch")
                game.wait_for("your-turn")
            with_result += page.evaluate("withResult")
    late, count = with_result.count(False), len(with_result)
    yield Figure("Verdicts after the result", 100 * late / count, "%", 5, f"{late} of {count} rounds")


def longest_task(playwright: Playwright, url: str) -> Iterator[Figure]:
    """From the first turn to a judged review, and so with the judge's imports and its kernel."""
    with _at_table(playwright, url, 1, seed="judging") as page, tasks_since(page, "dealt") as tasks:
        page.evaluate("performance.mark('dealt')")
        play_rounds(page, 2)
        page.evaluate(_TIME_REVIEW, JUDGED)
        page.wait_for_selector(".round-verdict:not([aria-busy])", state="attached")
    longest = max(task.on_processor_ms for task in tasks)
    yield Figure("Longest task while judging", longest, "ms", 50, f"on the processor; {len(tasks)} tasks")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.judging", description=__doc__)
    parser.add_argument("--baseline", type=Path, help="the built site that the review is compared with")
    parser.add_argument("--rounds", type=int, default=20, help="at normal pace, where each takes 40 s")
    options, all_met = parser.parse_args(), True
    with (
        SiteServer(DIST).running() as site,
        SiteServer(options.baseline or DIST).running() as baseline,
        sync_playwright() as playwright,
    ):
        for figures in (
            longest_task(playwright, site.url),
            review_wait(playwright, site.url, baseline.url) if options.baseline else (),
            late_verdicts(playwright, site.url, options.rounds) if options.rounds > 1 else (),
        ):
            for figure in figures:
                print(figure, flush=True)
                all_met &= figure.is_met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
