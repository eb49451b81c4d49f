"""One visit is enough: the service worker stores the whole site."""

import json
import struct
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import stored_files, wait_until_stored
from tools.bench.play import run_python
from tools.site.package import package_sources
from tools.testing.driver import Driver

NOTE_IF_WHOLE = 'addEventListener("py:ready", () => (globalThis.wasWhole = alkort.late.isWhole))'


def browser_modules():
    paths = [path.removesuffix(".py") for path in package_sources() if path.endswith(".py")]
    return [path.removesuffix("/__init__").replace("/", ".") for path in paths]


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


def test_every_file_is_stored_and_the_runtime_crosses_the_network_once(profile, new_host, site_folder):
    host, page = new_host(), profile.pages[0]
    Driver(page, host.url).open()
    wait_until_stored(page)

    files = {f"/{file.relative_to(site_folder).as_posix()}" for file in site_folder.rglob("*.*")}
    assert stored_files(page) == files - {"/sw.js", "/404.html"}
    crossings = Counter(path for path in host.sent if path.startswith("/assets/"))
    assert crossings == Counter(path for path in files if path.startswith("/assets/"))
    assert host.sent.index("/sw.js") > max(n for n, path in enumerate(host.sent) if path.endswith(".wasm"))
    assert "offline" in page.inner_text("body").lower()


@pytest.fixture
def game(page, new_host):
    """A game that was visited once, at a sub-path of a server that has since gone."""
    host = new_host(prefix="/games/alkort/")
    game = Driver(page, host.url)
    game.open()
    wait_until_stored(page)
    host.is_gone = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    return game


def test_with_the_server_gone_the_game_and_every_screen_and_page_open(game, page, site_folder):
    page.add_init_script(NOTE_IF_WHOLE)
    game.open(fbclid="1", lang="is", level="expert", players=2, seed="offline")
    assert page.evaluate("wasWhole")
    screens = page.eval_on_selector_all(
        "#menu [data-open]", "all => all.map((button) => button.dataset.open)"
    )
    assert screens
    for screen in dict.fromkeys(screens):
        page.locator(f'#menu [data-open="{screen}"]').first.dispatch_event("click")
        expect(page.locator("dialog[open], #stage:visible").first, screen).to_be_visible()
        page.go_back()
        expect(page.locator("dialog[open], #stage:visible"), screen).to_have_count(0)

    game.press_play()
    game.press("hint")
    expect(page.locator(".held.marked")).to_have_count(1)
    expect(page.locator(".headline")).to_contain_text("Þú")

    modules = browser_modules()
    assert run_python(page, f"len([__import__(name) for name in {modules}])") == len(modules)
    for other in set(site_folder.glob("*.html")) - {site_folder / "404.html"}:
        assert page.goto(f"{game.url}{other.name}?fbclid=1").ok


def test_it_can_be_installed_and_then_asks_to_keep_its_storage(profile, site, site_folder):
    page = profile.pages[0]
    page.add_init_script("navigator.storage.persist = async () => (globalThis.askedToPersist = true)")
    Driver(page, site).open()
    wait_until_stored(page)

    assert profile.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    icons = json.loads((site_folder / "manifest.webmanifest").read_bytes())["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        width, height = struct.unpack_from(">II", (site_folder / icon["src"]).read_bytes(), 16)
        assert icon["sizes"] == f"{width}x{height}"

    assert not page.evaluate("globalThis.askedToPersist")
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    assert page.evaluate("globalThis.askedToPersist")
    page.click('[data-open="games"]')
    expect(page.locator(".games .may-clear")).to_have_css("display", "none")
