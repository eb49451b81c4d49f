"""What the benchmarks that play have in common."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Page, Playwright

from tools.testing import chromium

PATIENCE_MS = 120_000

RUN_PYTHON = """async (source) => {
    const { interpreter } = JSON.parse(document.querySelector("script[type=py]").getAttribute("config"));
    const pyodide = await (await import(new URL(interpreter, location))).loadPyodide();
    return pyodide.runPython(source);
}"""


class MainThreadTask(NamedTuple):
    by_clock_ms: float
    """On a busy machine this also counts the time spent waiting for a core."""
    on_processor_ms: float


@contextmanager
def new_page(playwright: Playwright) -> Iterator[Page]:
    with chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en-GB")
        page.set_default_timeout(PATIENCE_MS)
        yield page


@contextmanager
def tasks_since(page: Page, mark: str) -> Iterator[list[MainThreadTask]]:
    """Traces the block. The list is then filled with the tasks begun after the page set that mark."""
    browser, tasks = page.context.browser, list[MainThreadTask]()
    assert browser
    browser.start_tracing(
        page=page, categories=["disabled-by-default-devtools.timeline", "blink.user_timing"]
    )
    yield tasks
    events = json.loads(browser.stop_tracing())["traceEvents"]
    marked = next(event for event in events if event["name"] == mark)
    tasks += (
        MainThreadTask(event.get("dur", 0) / 1000, event.get("tdur", 0) / 1000)
        for event in events
        if event["name"] == "RunTask"
        and (event["pid"], event["tid"]) == (marked["pid"], marked["tid"])
        and event["ts"] > marked["ts"]
    )


def play_rounds(page: Page, rounds: int) -> None:
    """Play on from wherever the match is, through rematches, and stop at the end of a round."""
    page.evaluate(Path(__file__).with_name("player.js").read_text(encoding="utf-8"), rounds)


def run_python(page: Page, source: str) -> Any:
    """The value of the last expression, in the page's own interpreter."""
    return page.evaluate(RUN_PYTHON, source)
