"""Python starts with honest progress, or the page says why it cannot and what to do."""

import gzip

import pytest
from playwright.sync_api import expect

from alkort.host.server import SiteHandler
from tests.browser.hosts import answered_with, cut_off, held, held_halfway, not_found
from tests.browser.looks import axe_violations
from tools.bench.start import BYTES_BEFORE
from tools.driver import Driver
from tools.paths import ROOT


def failure_shown(page):
    Driver(page).wait_for("error")
    text = page.inner_text("body")
    assert "Traceback" not in text
    expect(page.locator("progress:visible")).to_have_count(0)
    return text.lower()


def test_the_menu_paints_and_works_on_60_kb(page, new_host):
    host = new_host()
    host.faults = dict.fromkeys(["/assets/main-", "/assets/menu-"], SiteHandler.do_GET) | {"/assets/": held}
    page.goto(host.url, wait_until="domcontentloaded")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    page.check("[name=players][value='2']", force=True)
    assert page.evaluate("alkort.values.players") == "2"
    assert page.evaluate(BYTES_BEFORE, page.evaluate("performance.now()")) <= 60_000


def test_progress_is_honest_a_press_meanwhile_is_honoured_and_the_deal_takes_under_5_2_mb(page, new_host):
    host = new_host()
    host.faults = {".wasm": held_halfway}
    game = Driver(page, host.url)
    game.visit(players=2)
    page.wait_for_function("document.querySelector('progress').position > 0.3")
    assert game.state == "loading"
    assert page.evaluate("document.querySelector('progress').position") < 0.9

    game.press("start")
    host.may_go_on.set()
    game.wait_for("your-turn")
    assert 3_000_000 < page.evaluate(BYTES_BEFORE, page.evaluate("performance.now()")) <= 5_200_000


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        (".wasm", cut_off),
        (".wasm", answered_with(b"Log in to Wi-Fi")),
        ("stdlib-", not_found),
        ("alkort-", answered_with(b"Log in to Wi-Fi")),
        ("emscripten-", cut_off),
        ("interpreter-", not_found),
        ("pyscript-", not_found),
        ("game-", not_found),
    ],
    ids=["wasm-cut", "wasm-portal", "stdlib", "package", "emscripten", "interpreter", "pyscript", "styles"],
)
def test_a_failed_download_is_named(page, new_host, watch, part, fault):
    watch.allow("Failed to load resource", "Refused to apply style", "Failed to fetch dynamically")
    host = new_host()
    host.faults = {part: fault}
    Driver(page, host.url).visit()
    assert "download" in failure_shown(page)


def test_a_stalled_download_ends_and_a_reload_mends_it(page, new_host):
    host = new_host()
    host.faults = {".wasm": held_halfway}
    page.clock.install()
    game = Driver(page, host.url)
    game.visit()
    while game.state != "error":
        page.clock.fast_forward(31_000)
    assert "download" in failure_shown(page)

    host.faults = {}
    host.may_go_on.set()
    page.clock.resume()
    assert game.open() == "menu"


def test_a_browser_without_webassembly_is_told_so(game):
    game.page.add_init_script("delete globalThis.WebAssembly")
    game.visit()
    assert "webassembly" in failure_shown(game.page)
    assert axe_violations(game.page) == []


def test_an_exception_in_the_start_shows_no_traceback(page, new_host, site_folder):
    # An archive of the right size, with nothing in it.
    size = next(site_folder.glob("assets/alkort-*.bin")).stat().st_size
    empty = next(packed for n in range(size, 0, -1) if len(packed := gzip.compress(bytes(n), 0)) == size)
    host = new_host()
    host.faults = {"alkort-": answered_with(empty, "application/octet-stream")}
    Driver(page, host.url).visit()
    assert "download" not in failure_shown(page)


def test_a_page_opened_from_disk_says_how_to_serve_it(page, site_folder, watch):
    watch.allow("CORS", "ERR_FAILED")
    page.goto((site_folder / "index.html").as_uri())
    assert "python -m http.server" in failure_shown(page)


def test_the_unbuilt_page_says_how_to_build_it(page, watch):
    watch.allow("ERR_FILE_NOT_FOUND")
    page.goto((ROOT / "index.html").as_uri())
    expect(page.get_by_text("make play").locator("visible=true").first).to_be_in_viewport()


def test_without_javascript_the_page_says_so(new_context, site):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site)
    assert "JavaScript" in page.inner_text("body")
    assert not page.locator("progress:visible").count()
