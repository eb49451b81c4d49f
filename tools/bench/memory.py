"""Whether a tab grows over many rounds."""

from collections.abc import Iterator

from playwright.sync_api import Page, Playwright

from tools.bench.figure import Figure
from tools.bench.play import new_page, play_rounds, run_python
from tools.testing.driver import Driver

ROUNDS = 200
WARM_UP_ROUNDS = 40
MOST_GROWTH = 1.1

PYTHON_SIZES = {
    "Python objects": "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()",
    "WebAssembly bytes": "import pyodide_js; pyodide_js._module.HEAP8.length",
}
BROWSER_SIZES = {
    "JSHeapUsedSize": "JavaScript heap bytes",
    "Nodes": "DOM nodes",
    "JSEventListeners": "Listeners",
}


def measure(playwright: Playwright, url: str) -> Iterator[Figure]:
    with new_page(playwright) as page:
        Driver(page, url).start(seed="memory", level="club", players=2)
        play_rounds(page, WARM_UP_ROUNDS)
        before = sizes(page)
        play_rounds(page, ROUNDS - WARM_UP_ROUNDS)
        after = sizes(page)
    for name in before:
        detail = f"{before[name]:,} after {WARM_UP_ROUNDS} rounds, {after[name]:,} after {ROUNDS}"
        yield Figure(name, after[name] / before[name], "times", MOST_GROWTH, detail)


def sizes(page: Page) -> dict[str, int]:
    """What the tab holds once the judge has caught up, and Python and the browser have collected garbage."""
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.startsWith('alkort.ungraded.'))")
    python = {name: int(run_python(page, source)) for name, source in PYTHON_SIZES.items()}
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    for _ in range(2):  # The first frees the proxies that keep the rest alive.
        session.send("HeapProfiler.collectGarbage")
    metrics = {
        metric["name"]: metric["value"] for metric in session.send("Performance.getMetrics")["metrics"]
    }
    return python | {name: int(metrics[key]) for key, name in BROWSER_SIZES.items()}
