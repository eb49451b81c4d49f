"""One visit is enough: the service worker stores the whole site."""

import json
import struct
from collections import Counter

import pytest

from alkort.bots import LEVELS
from tests.browser.hosts import stored_files, wait_until_stored
from tools.driver import Driver


@pytest.fixture
def context(new_context):
    return new_context(service_workers="allow")


def test_every_file_is_stored_and_the_runtime_crosses_the_network_once(profile, new_host, site_folder):
    host, page = new_host(), profile.pages[0]
    Driver(page, host.url).open()
    wait_until_stored(page)

    files = {f"/{file.relative_to(site_folder).as_posix()}" for file in site_folder.rglob("*.*")}
    assert stored_files(page) == files - {"/sw.js"}
    crossings = Counter(path for path in host.sent if path.startswith("/assets/"))
    assert crossings == Counter(path for path in files if path.startswith("/assets/"))
    assert host.sent.index("/sw.js") > max(
        n for n, path in enumerate(host.sent) if path.endswith((".wasm", ".bin"))
    )
    assert "offline" in page.inner_text("body").lower()


def test_with_the_server_gone_every_level_language_and_page_works(page, new_host, site_folder):
    host = new_host(prefix="/games/alkort/")
    game = Driver(page, host.url)
    game.open()
    wait_until_stored(page)
    host.is_gone = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    for number, level in enumerate(LEVELS):
        language = ("en", "is")[number % 2]
        page.evaluate("localStorage.clear()")
        game.start(level=level, lang=language, players=2, seed=level, utm_source="a friend")
        game.play_round()
        assert page.get_attribute("html", "lang") == language
    for other in site_folder.glob("*.html"):
        assert page.goto(f"{host.url}{other.name}?fbclid=1").ok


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
