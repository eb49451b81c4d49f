"""How long the main thread is held at a time, from the first dealt hand on."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Playwright

from alkort.bots import LEVELS
from tools.bench.figure import Figure
from tools.bench.play import MainThreadTask, new_page, play_rounds, tasks_since

# The strongest bots think the most. One pace has the animations, and the other has no rests.
MATCHES = [("fast", 4, 1), ("instant", 4, 2), ("instant", 2, 2)]


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    tasks = [
        task
        for pace, players, rounds in MATCHES
        for task in _trace(
            playwright, f"{url}?seed=tasks&level={LEVELS[-1]}&pace={pace}&players={players}", rounds
        )
    ]
    by_clock, on_processor = map(sorted, zip(*tasks, strict=True))
    for name, rank, limit in [
        ("99th percentile of tasks", len(tasks) * 99 // 100, 50),
        ("Longest task", -1, 100),
    ]:
        detail = f"{on_processor[rank]:.0f} ms of it on the processor; {len(tasks)} tasks"
        yield Figure(name, by_clock[rank], "ms", limit, detail)


def _trace(playwright: Playwright, address: str, rounds: int) -> list[MainThreadTask]:
    with new_page(playwright) as page, tasks_since(page, "ready") as tasks:
        page.add_init_script(path=Path(__file__).with_name("start.js"))
        page.goto(address)
        page.evaluate("readyAt")
        play_rounds(page, rounds)
    return tasks
