"""`python -m tools.bench.together`: three devices play on loopback, directly and then through a relay alone.

For the second, WebRTC is blocked, every clock is wrong, and the relay is restarted as the rematch
begins. The relay takes 60 events a minute from each connection, and none that is dated a minute wrong.
"""

import argparse
import os
import statistics
import sys
import tempfile
from bisect import bisect
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from alkort.cli.server import SiteServer
from tools.bench.figure import Figure
from tools.site.build import build
from tools.testing import chromium, company, isolation
from tools.testing.driver import Driver

DIRECT_LIMIT_MS, RELAYED_LIMIT_MS, EVENTS_LIMIT = 150, 500, 29
SECONDS_AHEAD = (-3 * 3600, 600, 45)

NOTE_TIMES = """
const now = () => performance.timeOrigin + performance.now();
Object.assign(window, { pressed: {}, seen: {} });
addEventListener("click", ({ target }) => (window.pressed[target.dataset.move] = now()), true);
new MutationObserver(() => {
  for (const one of document.querySelectorAll(".trick [data-card]")) window.seen[one.dataset.card] ??= now();
}).observe(document, { childList: true, subtree: true });
"""


def seat_three(browser: Browser, url: str, is_direct: bool) -> list[Driver]:
    """Without its flags and the permission, Chromium offers a peer no address on loopback."""
    devices = []
    for seconds in SECONDS_AHEAD:
        permissions = isolation.PERMISSIONS if is_direct else []
        page = browser.new_context(permissions=permissions, service_workers="block").new_page()
        page.add_init_script(company.WRONG_CLOCK % (0 if is_direct else seconds) + NOTE_TIMES)
        devices.append(Driver(page, url))
    link = company.invite(devices[0], seed="vinir", pace="normal", target=1)
    for guest in devices[1:]:
        company.join(guest, link)
        guest.page.wait_for_selector(".lobby .seat")
    devices[0].press("begin")
    return devices


def play(devices: list[Driver], thought_ms: int) -> list[float]:
    """For each card, from its click until it is in the trick on the last other device."""
    for device in devices:
        device.page.evaluate("pressed = {}; seen = {}")
    company.play(devices, thought_ms=thought_ms)
    notes = [device.page.evaluate("[pressed, seen]") for device in devices]
    return [
        max(seen[card] for other, seen in notes if other is not pressed) - at
        for pressed, _seen in notes
        for card, at in pressed.items()
        if card not in ("undefined", "pass")
    ]


def directly(browser: Browser, url: str) -> list[Figure]:
    with isolation.relay():
        delays = play(seat_three(browser, url, True), thought_ms=500)
        browser.close()
    return [_median("A card shows, directly", delays, DIRECT_LIMIT_MS)]


def by_relay(browser: Browser, url: str, thought_ms: int) -> list[Figure]:
    with ExitStack() as running:
        before = running.enter_context(isolation.relay())
        devices = seat_three(browser, url, False)
        delays = play(devices, thought_ms)
        for device in devices:
            device.press("rematch")
        for device in devices:
            device.wait_for("waiting", "your-turn")
        running.close()
        after = running.enter_context(isolation.relay())
        delays += play(devices, thought_ms)
        assert {device.state for device in devices} == {"match-over"}
        assert len({device.scores() for device in devices}) == 1
    events = before + after
    posts = [[at for author, at in events if author == one] for one in dict(events)]
    most = max(bisect(times, at + 60) - index for times in posts for index, at in enumerate(times))
    return [
        _median("A card shows, through the relay", delays, RELAYED_LIMIT_MS),
        Figure("A device's busiest minute", most, "events", EVENTS_LIMIT, f"of {len(events)} in all"),
    ]


def _median(name: str, delays: list[float], limit: int) -> Figure:
    late = sum(delay > RELAYED_LIMIT_MS for delay in delays)
    detail = f"median of {len(delays)}; {late} over {RELAYED_LIMIT_MS} ms; the slowest {max(delays):.0f} ms"
    return Figure(name, round(statistics.median(delays)), "ms", limit, detail)


def main() -> None:
    if not isolation.is_isolated():
        isolation.main([sys.executable, "-m", "tools.bench.together", *sys.argv[1:]])
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--thought", type=int, default=2000, help="milliseconds that a player takes for a card"
    )
    thought_ms = parser.parse_args().thought
    os.environ.update(isolation.BUILD_SETTINGS)
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        with SiteServer(Path(folder)).running() as server, sync_playwright() as playwright:
            figures = directly(chromium.launch(playwright, *isolation.CHROMIUM_FLAGS), server.url)
            figures += by_relay(chromium.launch(playwright), server.url, thought_ms)
    print(*figures, sep="\n")
    sys.exit(not all(figure.is_met for figure in figures))


if __name__ == "__main__":
    main()
