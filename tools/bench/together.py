"""`python -m tools.bench.together`: how soon a move shows on the other devices, of four on loopback."""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from alkort.cli.server import SiteServer
from tools.bench.figure import Figure
from tools.site.build import build
from tools.testing import chromium, company, isolation
from tools.testing.driver import Driver

LIMIT_MS = 150

NOTE_TIMES = """() => {
  window.pressed = {};
  window.seen = {};
  addEventListener("click", ({ target }) => (pressed[target.dataset.move] = Date.now()), true);
  new MutationObserver(() => {
    for (const one of document.querySelectorAll(".trick [data-card]")) seen[one.dataset.card] ??= Date.now();
  }).observe(document.body, { childList: true, subtree: true });
}"""


def delays(site: Path) -> list[float]:
    """For each card of one round, from its click until it is in the trick on the last other device."""
    with isolation.relay(), SiteServer(site).running() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright, *isolation.CHROMIUM_FLAGS)
        contexts = [
            browser.new_context(permissions=isolation.PERMISSIONS, service_workers="block") for _ in range(4)
        ]
        host, *guests = devices = [Driver(context.new_page(), server.url) for context in contexts]
        link = company.invite(host, seed="vinir", pace="fast")
        for guest in guests:
            company.join(guest, link)
            guest.page.wait_for_selector(".lobby li")
        for device in devices:
            device.page.evaluate(NOTE_TIMES)
        host.press("begin")
        company.play(devices)
        notes = [device.page.evaluate("[pressed, seen]") for device in devices]
    return [
        max(seen[card] for other, seen in notes if other is not pressed) - at
        for pressed, _seen in notes
        for card, at in pressed.items()
        if card not in ("undefined", "pass")
    ]


def main() -> None:
    if not isolation.is_isolated():
        isolation.main([sys.executable, "-m", "tools.bench.together"])
    os.environ.update(isolation.BUILD_SETTINGS)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        times = delays(Path(folder))
    detail = f"median of {len(times)} cards; the slowest took {max(times)} ms"
    print(
        figure := Figure(
            "A move shows on all other devices", statistics.median(times), "ms", LIMIT_MS, detail
        )
    )
    sys.exit(not figure.is_met)


if __name__ == "__main__":
    main()
