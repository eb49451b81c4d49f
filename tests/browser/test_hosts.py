"""The game plays wherever it is put: any static host, any path, any kind of frame."""

import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.browser.hosts import answered_with, wait_until_stored
from tools.testing.driver import Driver

# What a browser does when its user has blocked site data.
DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(globalThis, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""


@pytest.fixture
def framed(new_context, new_host, watch, tmp_path):
    """Opens a blog that sends no special headers, and returns a driver for the game in its iframe."""

    def open_blog(game_url, attributes=""):
        source = f"{game_url}?embed=1&players=2&seed=framed&pace=instant"
        (tmp_path / "index.html").write_text(
            '<link rel="icon" href="data:,">'
            f'<iframe src="{source}" width="600" height="560" {attributes}></iframe>'
        )
        blog = new_host(tmp_path).url.replace("127.0.0.1", "localhost")
        watch.allow_origin(blog)
        page = new_context(service_workers="allow").new_page()
        page.goto(blog)
        return Driver(page.frames[1])

    return open_blog


def takes_a_move(game):
    return game.move(game.legal_moves()[-1]) == "your-turn"


def cannot_save_notices(game):
    return game.page.inner_text("body").lower().count("won’t let the game save")


def test_it_plays_from_a_sub_path_on_pythons_own_server(new_context, watch, site_folder, tmp_path):
    shutil.copytree(site_folder, tmp_path / "my games" / "spil þú")
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/my games/spil þú/index.html"
        watch.allow_origin(url)
        game = Driver(new_context(service_workers="allow").new_page(), url)
        game.start(players=2, seed="framed")
        assert takes_a_move(game)
        wait_until_stored(game.page)
        watch.allow("favicon.ico")  # A text file names no icon.
        credits = new_context().new_page()
        credits.goto(url.replace("index.html", "licenses.txt"))
        assert credits.evaluate("document.characterSet") == "UTF-8"
        server.shutdown()


def test_it_starts_on_a_host_that_gives_webassembly_the_wrong_type(page, new_host, site_folder):
    host = new_host()
    for wasm in site_folder.glob("assets/*.wasm"):
        host.faults[wasm.name] = answered_with(wasm.read_bytes(), "application/octet-stream")
    assert Driver(page, host.url).start() == "your-turn"
    page.wait_for_function("alkort.late.isWhole")


def test_a_cross_origin_frame_fetches_python_on_play_and_keeps_its_match(framed, new_host):
    host = new_host(headers={})
    game = framed(host.url)
    game.wait_for("menu")
    game.page.wait_for_load_state("networkidle")
    assert not [path for path in host.sent if path.endswith((".wasm", "sw.js"))]
    game.press_play()
    assert cannot_save_notices(game) == 0
    game.move(game.legal_moves()[-1])
    hand = game.hand()

    page = game.page.page
    page.reload()
    game = Driver(page.frames[1])
    game.wait_for("your-turn")
    assert game.hand() == hand
    assert takes_a_move(game)


def test_a_sandboxed_frame_plays_and_says_once_that_it_cannot_save(framed, site):
    game = framed(site, attributes='sandbox="allow-scripts"')
    assert game.page.evaluate("origin") == "null"
    game.press_play()
    assert cannot_save_notices(game) == 1
    assert takes_a_move(game)
    assert cannot_save_notices(game) == 1  # It lasts as long as the trouble.


def test_with_storage_denied_it_plays_and_says_once_that_it_cannot_save(game):
    game.page.add_init_script(DENY_STORAGE)
    game.start(players=2, seed="framed")
    assert cannot_save_notices(game) == 1
    assert takes_a_move(game)
    assert cannot_save_notices(game) == 1  # It lasts as long as the trouble.
