"""Time and bytes from navigation to the first dealt hand, against the stock page."""

import statistics
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from alkort.cli.server import SiteServer
from alkort.words import LANGUAGES
from tools.bench.figure import Figure
from tools.bench.play import PATIENCE_MS
from tools.bench.stock import write_stock_site
from tools.testing import chromium

PAIRS = 7
SLOW_PAIRS = 3
LAUNCH_MS = 1500

# Lighthouse's phone on a weak signal.
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
SLOW_PROCESSOR = {"rate": 4}

FETCHED = '["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))'
TOTAL = "reduce((sum, entry) => sum + entry.encodedBodySize, 0)"
BYTES_BEFORE = f"(moment) => {FETCHED}.filter((entry) => entry.startTime < moment).{TOTAL}"
PLAIN_BYTES_BEFORE = BYTES_BEFORE.replace("encoded", "decoded")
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
    plain_bytes: int


class SlowVisit(NamedTuple):
    hand_ms: float
    turn_ms: float


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        write_stock_site(Path(folder))
        with SiteServer(Path(folder)).running() as server:
            server.compress_ahead()
            # In turns, so that a change in the machine's load falls on both.
            addresses = [(f"{url}?lang={lang}", server.url) for lang in islice(cycle(LANGUAGES), PAIRS)]
            yield from _on_loopback([[_visit(playwright, one) for one in pair] for pair in addresses])
            slow = [[_visit_slowly(playwright, one) for one in pair] for pair in addresses[:SLOW_PAIRS]]
    yield _ratio("First hand on a weak signal", [[one.hand_ms for one in pair] for pair in slow], 0.35)
    yield _ratio("First turn on a weak signal", [[one.turn_ms for one in pair] for pair in slow], 0.35)


def _on_loopback(pairs: Sequence[Sequence[Visits]]) -> Iterator[Figure]:
    yield _ratio("Cold start", [[one.cold_ms for one in pair] for pair in pairs], 0.35)
    yield _ratio("Start from the cache", [[one.warm_ms for one in pair] for pair in pairs], 0.28)
    ours, stock = Visits(*map(max, zip(*(pair[0] for pair in pairs), strict=True))), pairs[0][1]
    yield Figure("Before the menu paints", ours.menu_bytes / 1e3, "KB", 60)
    for name, our_bytes, stock_bytes, limit in [
        ("Before the first hand", ours.ready_bytes, stock.ready_bytes, 1.9),
        ("The same, uncompressed", ours.plain_bytes, stock.plain_bytes, 6),
    ]:
        yield Figure(name, our_bytes / 1e6, "MB", limit, f"stock {stock_bytes / 1e6:.2f} MB")


def _ratio(name: str, times: Sequence[Sequence[float]], limit: float) -> Figure:
    ratios = sorted(ours / stock for ours, stock in times)
    ours_ms, stock_ms = map(statistics.median, zip(*times, strict=True))
    detail = f"{ours_ms:.0f} ms against {stock_ms:.0f} ms; pairs from {ratios[0]:.2f} to {ratios[-1]:.2f}"
    return Figure(name, statistics.median(ratios), "of stock", limit, detail)


def _visit(playwright: Playwright, url: str) -> Visits:
    with _new_profile(playwright) as page:
        cold_ms = _time_to(page, url, "readyAt")
        sizes = [page.evaluate(size, cold_ms) for size in (MENU_BYTES, BYTES_BEFORE, PLAIN_BYTES_BEFORE)]
        if page.locator("[data-move]").count():
            page.wait_for_selector('body[data-offline="ready"]', state="attached")
        # With no saved match, the second visit deals too. It is cleared from a page that saves nothing.
        page.goto(url.partition("?")[0] + "licenses.txt")
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        page.goto("about:blank")
        return Visits(cold_ms, _time_to(page, url, "readyAt"), *sizes)


def _visit_slowly(playwright: Playwright, url: str) -> SlowVisit:
    """A newcomer's, at the normal pace: the first turn comes after the deal and the bots' first cards."""
    with _new_profile(playwright) as page:
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", SLOW_LINE)
        session.send("Emulation.setCPUThrottlingRate", SLOW_PROCESSOR)
        turn_ms = _time_to(page, url, "turnAt")
        return SlowVisit(page.evaluate("readyAt"), turn_ms)


@contextmanager
def _new_profile(playwright: Playwright) -> Iterator[Page]:
    """A profile on disk, since a private window has no cache of compiled code."""
    with (
        tempfile.TemporaryDirectory() as profile,
        chromium.launch_profile(playwright, Path(profile)) as context,
    ):
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        page = context.pages[0]
        page.set_default_timeout(PATIENCE_MS)
        page.wait_for_timeout(LAUNCH_MS)  # The browser's own start is no part of either page's.
        yield page


def _time_to(page: Page, url: str, moment: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function(f"globalThis.{moment}").json_value())
