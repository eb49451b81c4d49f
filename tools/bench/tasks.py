"""How long the main thread is held at a time, from the first dealt hand on."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

from alkort.bots import LEVELS
from tools.bench.figure import Figure
from tools.bench.play import new_page, play_rounds

# The strongest bots think the most. One pace has the animations, and the other has no rests.
SITTINGS = [("fast", 4, 1), ("instant", 4, 2), ("instant", 2, 2)]


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    tasks = [
        task
        for pace, players, rounds in SITTINGS
        for task in _trace(
            playwright, f"{url}?seed=tasks&level={LEVELS[-1]}&pace={pace}&players={players}", rounds
        )
    ]
    # On a busy machine the clock also counts the time that the thread spent waiting for a core.
    by_clock, on_processor = (sorted(task.get(key, 0) / 1000 for task in tasks) for key in ("dur", "tdur"))
    for name, rank, limit in [
        ("99th percentile of tasks", len(tasks) * 99 // 100, 50),
        ("Longest task", -1, 100),
    ]:
        detail = f"{on_processor[rank]:.0f} ms of it on the processor; {len(tasks)} tasks"
        yield Figure(name, by_clock[rank], "ms", limit, detail)


def _trace(playwright: Playwright, address: str, rounds: int) -> list[dict[str, Any]]:
    with new_page(playwright) as page:
        browser = page.context.browser
        assert browser
        page.add_init_script(path=Path(__file__).with_name("start.js"))
        browser.start_tracing(
            page=page, categories=["disabled-by-default-devtools.timeline", "blink.user_timing"]
        )
        page.goto(address)
        page.evaluate("readyAt")
        play_rounds(page, rounds)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    dealt = next(event for event in events if event["name"] == "ready")
    return [
        event
        for event in events
        if event["name"] == "RunTask"
        and (event["pid"], event["tid"]) == (dealt["pid"], dealt["tid"])
        and event["ts"] > dealt["ts"]
    ]
