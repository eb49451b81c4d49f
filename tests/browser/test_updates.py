"""A new release takes over whole, and only when no tab is in the middle of anything."""

import pytest

from tests.browser.hosts import answered_with, cut_off, stored_files, wait_until_stored
from tools.site import page as site_page
from tools.site.build import build
from tools.testing.driver import PLAYER_IS_NEEDED, Driver

# Resolves once the browser has tried the server's release: to "installed", or to "redundant" if that failed.
FETCH_RELEASE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
}"""

# Notes each answer that the tab gives to a waiting release.
NOTE_ANSWERS = """globalThis.answers = [];
navigator.serviceWorker?.addEventListener("message", ({ ports: [port] }) => {
    const post = port.postMessage.bind(port);
    port.postMessage = (answer) => (answers.push(answer), post(answer));
});"""


@pytest.fixture
def next_release(built_once, site_folder, monkeypatch):
    """A second real build, whose Python package differs. It has no new file, so it needs no new rehearsal."""
    changed = {path: content + b"A new release" for path, content in site_page.package_files().items()}
    monkeypatch.setattr(site_page, "package_files", lambda: changed)
    return built_once("next", build)


@pytest.fixture
def context(new_context):
    context = new_context(service_workers="allow")
    context.add_init_script(NOTE_ANSWERS)
    return context


@pytest.fixture
def host(new_host):
    return new_host()


@pytest.fixture
def game(page, host):
    game = Driver(page, host.url)
    game.open(players=2, seed="update")
    wait_until_stored(page)
    return game


def assets_of(folder):
    return {f"/assets/{file.name}" for file in folder.glob("assets/*")}


def runs_wholly_on(page, folder):
    loaded = page.evaluate(
        "performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)"
    )
    assets = {path for path in loaded if path.startswith("/assets/")}
    return assets <= assets_of(folder) and any(path.startswith("/assets/alkort-") for path in assets)


def test_a_release_waits_for_a_round_in_any_tab_and_then_takes_over_whole(
    game, host, site_folder, next_release
):
    game.press_play()
    host.folder, host.sent = next_release, []
    assert game.page.evaluate(FETCH_RELEASE) == "installed"
    changed = assets_of(next_release) - assets_of(site_folder)
    assert {path for path in host.sent if path.startswith("/assets/")} == changed
    assert not [path for path in changed if "pyodide" in path or "stdlib" in path]

    # A second tab, idle at the menu, proposes the swap. The first refuses and plays on.
    other = Driver(game.page.context.new_page(), host.url)
    assert other.open(players=4, seed="another") == "menu"
    game.page.wait_for_function("answers.length")
    assert game.page.evaluate("answers") == [False]
    game.move(game.legal_moves()[-1])
    assert runs_wholly_on(game.page, site_folder)
    assert runs_wholly_on(other.page, site_folder)

    game.page.close()
    host.is_gone = True
    with other.page.expect_navigation():
        other.page.evaluate(
            "navigator.serviceWorker.ready.then(({ waiting }) => waiting.postMessage('swap?'))"
        )
    other.wait_for("menu", *PLAYER_IS_NEEDED)
    assert runs_wholly_on(other.page, next_release)
    assert {path for path in stored_files(other.page) if path.startswith("/assets/")} == assets_of(
        next_release
    )


def test_a_tab_resting_at_the_menu_moves_to_the_new_release_by_itself(game, host, next_release):
    host.folder = next_release
    with game.page.expect_navigation():
        game.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    game.wait_for("menu")
    assert runs_wholly_on(game.page, next_release)


def test_a_broken_download_leaves_the_old_release_working(game, host, site_folder, next_release, watch):
    watch.allow("sw.js", "integrity", "Failed to fetch", "bad-precaching-response")
    host.folder = next_release
    old_page = answered_with((site_folder / "index.html").read_bytes())
    for part, fault in [
        ("alkort-", cut_off),
        ("alkort-", answered_with(b"Log in to Wi-Fi")),
        ("index", old_page),
    ]:
        host.faults, host.faulted = {part: fault}, []
        assert game.page.evaluate(FETCH_RELEASE) == "redundant"
        assert host.faulted

    host.is_gone = True
    game.start(players=2, seed="update")
    assert runs_wholly_on(game.page, site_folder)

    host.faults, host.is_gone = {}, False
    assert game.page.evaluate(FETCH_RELEASE) == "installed"


def test_a_release_that_cannot_start_gives_way_to_the_next(game, host, next_release):
    game.page.add_init_script(
        "if (!sessionStorage.failed) sessionStorage.failed = delete globalThis.WebAssembly"
    )
    game.visit()
    game.wait_for("error")
    host.folder = next_release
    with game.page.expect_navigation():
        game.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    game.wait_for("menu")
    assert runs_wholly_on(game.page, next_release)
