"""Python starts with honest progress, or the page says why it cannot and what to do."""

import pytest
from playwright.sync_api import expect

from alkort.cli.server import SiteHandler
from tests.browser.hosts import answered_with, cut_off, held, held_halfway, not_found
from tests.browser.looks import axe_violations
from tools.bench.start import BYTES_BEFORE, PLAIN_BYTES_BEFORE
from tools.paths import ROOT
from tools.testing.driver import Driver

# Pyodide has two small modules that use WebAssembly's garbage collector. They are known by their exports.
NOTE_GC_MODULES = """globalThis.gcModules = 0;
const note = (bytes) => {
    if (bytes.byteLength > 10_000) return; // The interpreter itself imports these names.
    gcModules += /trampoline_call|JsvError_Check/.test(new TextDecoder().decode(bytes));
};
WebAssembly.compile = new Proxy(WebAssembly.compile, {
    apply: (compile, _, [bytes]) => note(bytes) ?? compile(bytes),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => note(bytes) ?? new Module(bytes),
});"""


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
    page.click('#menu [data-panel="options"]')
    page.check("[name=players][value='2']", force=True)
    assert page.evaluate("alkort.values.players") == "2"
    assert page.evaluate(BYTES_BEFORE, page.evaluate("performance.now()")) <= 60_000
    page.close()  # Before the host hangs up on what it has held.


@pytest.mark.as_shipped
def test_progress_is_honest_a_press_meanwhile_is_honoured_and_the_deal_takes_under_1_9_mb(page, new_host):
    host = new_host()
    host.faults = {"/pyodide-": held_halfway}
    page.add_init_script(path=ROOT / "tools/bench/start.js")  # It presses Play.
    game = Driver(page, host.url)
    game.visit(players=2, lang="is")
    page.wait_for_function("document.querySelector('progress').position > 0.3")
    assert game.state == "loading"
    assert page.evaluate("document.querySelector('progress').position") < 0.9

    host.may_go_on.set()
    hand_at = page.evaluate("readyAt")
    assert 1_000_000 < page.evaluate(BYTES_BEFORE, hand_at) <= 1_900_000
    assert page.evaluate(PLAIN_BYTES_BEFORE, hand_at) < 6_000_000
    page.wait_for_function("alkort.late.isWhole")


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("/pyodide-", cut_off),
        ("stdlib-", not_found),
        ("alkort-", answered_with(b"Log in to Wi-Fi")),
        ("emscripten-", cut_off),
        ("interpreter-", not_found),
        ("pyscript-", not_found),
        ("game-", not_found),
    ],
    ids=["wasm-cut", "stdlib", "package", "emscripten", "interpreter", "pyscript", "styles"],
)
def test_a_failed_download_is_named(page, new_host, watch, part, fault):
    watch.allow("Failed to load resource", "Refused to apply style", "Failed to fetch dynamically")
    host = new_host()
    host.faults = {part: fault}
    Driver(page, host.url).visit()
    assert "download" in failure_shown(page)


def test_a_login_page_cached_in_place_of_each_file_is_mended_by_trying_again(page, new_host, watch):
    watch.allow("Refused to apply style", "Failed to load module script")

    def login_page(handler):
        headers = {"Content-Type": "text/html", "Cache-Control": "public, max-age=31536000, immutable"}
        handler.copyfile(handler.answer(headers, b"Log in to Wi-Fi"), handler.wfile)

    host = new_host()
    host.faults = dict.fromkeys([".wasm", "interpreter-", "emscripten-", "game-"], login_page)
    game = Driver(page, host.url)
    game.visit()
    assert "download" in failure_shown(page)
    host.faults = {}
    game.press("reload")
    page.wait_for_selector('body[data-state="menu"]')


@pytest.mark.parametrize(
    ("agent", "expected"), [("Mozilla/5.0 (iPhone; CPU iPhone OS 18_5)", 0), ("Other", 2)]
)
def test_an_iphone_is_spared_the_garbage_collected_modules_that_crash_it(new_context, site, agent, expected):
    page = new_context(user_agent=agent).new_page()
    page.add_init_script(NOTE_GC_MODULES)
    assert Driver(page, site).start(seed="phone") == "your-turn"
    assert page.evaluate("gcModules") == expected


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
    assert "webassembly as in chrome 115, firefox 121, safari 16.4" in failure_shown(game.page)
    assert axe_violations(game.page) == []


def test_an_exception_in_the_start_shows_no_traceback(page, new_host, site_folder):
    archive = next(site_folder.glob("assets/alkort-????????????.wasm")).read_bytes()
    host = new_host()
    host.faults = {
        "alkort-": answered_with(archive.replace(b"ui/main.pyc", b"ui/gone.pyc"), "application/wasm")
    }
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
