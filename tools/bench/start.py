"""Time and bytes from navigation to the first dealt hand, against the stock page."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from alkort.host.server import SiteServer
from tools import chromium
from tools.bench.figure import Figure
from tools.bench.play import PATIENCE_MS
from tools.bench.stock import write_stock_site

PAIRS = 9
LAUNCH_MS = 1500

FETCHED = '["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))'
TOTAL = "reduce((sum, entry) => sum + entry.encodedBodySize, 0)"
BYTES_BEFORE = f"(moment) => {FETCHED}.filter((entry) => entry.startTime < moment).{TOTAL}"
MENU_BYTES = f"""() => {{
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    // The runtime is asked for after the menu's own files, and a test shows that the menu does without it.
    const isEarly = (entry) => entry.responseEnd < paint.startTime && !entry.name.endsWith(".wasm");
    const isOfMenu = (entry) => isEarly(entry) || /(main|menu)-/.test(entry.name);
    return {FETCHED}.filter(isOfMenu).{TOTAL};
}}"""


class Visits(NamedTuple):
    """A first and a second visit in one new browser profile."""

    cold_ms: float
    warm_ms: float
    menu_bytes: int
    ready_bytes: int


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        write_stock_site(Path(folder))
        with SiteServer(Path(folder)).running() as server:
            server.compress_ahead()
            # In turns, so that a change in the machine's load falls on both.
            pairs = [(_visit(playwright, url), _visit(playwright, server.url)) for _ in range(PAIRS)]

    for name, times in [
        ("Cold start", [(ours.cold_ms, stock.cold_ms) for ours, stock in pairs]),
        ("Start from the cache", [(ours.warm_ms, stock.warm_ms) for ours, stock in pairs]),
    ]:
        ratios = sorted(ours / stock for ours, stock in times)
        ours_ms, stock_ms = map(statistics.median, zip(*times, strict=True))
        detail = f"{ours_ms:.0f} ms against {stock_ms:.0f} ms; pairs from {ratios[0]:.2f} to {ratios[-1]:.2f}"
        yield Figure(name, statistics.median(ratios), "of stock", 0.6, detail)
    yield Figure("Before the menu paints", max(ours.menu_bytes for ours, _ in pairs) / 1e3, "KB", 60)
    stock_size = f"stock {pairs[0][1].ready_bytes / 1e6:.2f} MB"
    yield Figure(
        "Before the first deal", max(ours.ready_bytes for ours, _ in pairs) / 1e6, "MB", 5.2, stock_size
    )


def _visit(playwright: Playwright, url: str) -> Visits:
    # A profile on disk, since a private window has no cache of compiled code.
    with (
        tempfile.TemporaryDirectory() as profile,
        chromium.launch_profile(playwright, Path(profile)) as context,
    ):
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        page = context.pages[0]
        page.set_default_timeout(PATIENCE_MS)
        page.wait_for_timeout(LAUNCH_MS)  # The browser's own start is no part of either page's.
        cold_ms = _time_to_ready(page, url)
        menu_bytes, ready_bytes = page.evaluate(MENU_BYTES), page.evaluate(BYTES_BEFORE, cold_ms)
        if page.locator("[data-move]").count():
            page.wait_for_selector('body[data-offline="ready"]', state="attached")
        # With no saved match, the second visit deals too.
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
        return Visits(cold_ms, _time_to_ready(page, url), menu_bytes, ready_bytes)


def _time_to_ready(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("globalThis.readyAt").json_value())
