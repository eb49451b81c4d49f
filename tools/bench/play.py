"""What the benchmarks that play have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright

from tools import chromium

PATIENCE_MS = 120_000

RUN_PYTHON = """async (source) => {
    const { interpreter } = JSON.parse(document.querySelector("script[type=py]").getAttribute("config"));
    const pyodide = await (await import(new URL(interpreter, location))).loadPyodide();
    return pyodide.runPython(source);
}"""


@contextmanager
def new_page(playwright: Playwright) -> Iterator[Page]:
    with chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en-GB")
        page.set_default_timeout(PATIENCE_MS)
        yield page


def play_rounds(page: Page, rounds: int) -> None:
    """Play on from wherever the match is, through rematches, and stop at the end of a round."""
    page.evaluate(Path(__file__).with_name("player.js").read_text(encoding="utf-8"), rounds)


def run_python(page: Page, source: str) -> Any:
    """The value of the last expression, in the page's own interpreter."""
    return page.evaluate(RUN_PYTHON, source)
