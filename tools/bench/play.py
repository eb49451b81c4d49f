"""What the benchmarks that play have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright

from tools import chromium

PATIENCE_MS = 120_000


@contextmanager
def new_page(playwright: Playwright) -> Iterator[Page]:
    with chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en-GB")
        page.set_default_timeout(PATIENCE_MS)
        yield page


def play_rounds(page: Page, rounds: int) -> None:
    """Play on from wherever the match is, through rematches, and stop at the end of a round."""
    page.evaluate(Path(__file__).with_name("player.js").read_text(encoding="utf-8"), rounds)
