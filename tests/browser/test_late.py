"""What the first hand does without may be late, but is never wrong."""

import json

import pytest
from playwright.sync_api import expect

from alkort.cli.server import SiteHandler
from tests.bots.games import HOUSES, fingerprint
from tests.browser.hosts import answered_with, cut_off, held, not_found
from tests.browser.tables import saved_match
from tools.bench.play import run_python
from tools.paths import ROOT
from tools.runtime.pyodide import run_in_pyodide
from tools.testing.driver import ROUND_ENDS, Driver

# Leans on every table and text that the build defers or blanks, and on what lies on either side of them.
EXERCISE = """
import _bz2, _lzma, _sha3, _sqlite3, _zstd, cmath, inspect, math, pyexpat, unicodedata, zlib
text = "".join(map(chr, [*range(0, 0xD800, 7), *range(0xE000, 0x30000, 7)]))
properties = unicodedata.category, unicodedata.decomposition, unicodedata.east_asian_width, str.title
results = [[unicodedata.name(letter, "") for letter in text], unicodedata.normalize("NFKC", text)]
results += [[one(letter) for letter in text] for one in properties]
packers = _bz2.BZ2Compressor(), _lzma.LZMACompressor(preset=0), _zstd.ZstdCompressor(), zlib.compressobj()
for packer in packers:
    results.append(packer.compress(text.encode()) + packer.flush())
results.append(_sqlite3.connect(":memory:").execute("select upper('a'), 2.5 * 3, date(0)").fetchall())
results += [one(0.7) for one in (math.erf, math.gamma, math.exp, math.log2, math.tan, cmath.asinh)]
results += [3.7**2.9, 7**99 // 13**20, f"{1e22:,.3g}", pyexpat.ErrorString(3), inspect.signature(str.split)]
for wrong in "int('þ')", "[].pop()", "b'\\\\xff'.decode()", "(1,)[2.0]", "f(a=1, a=2)", "open('/no/file')":
    try:
        eval(wrong)
    except Exception as error:
        results.append(str(error))
answer = " ".join(_sha3.sha3_224(str(result).encode()).hexdigest()[:8] for result in results)
"""


@pytest.fixture
def host(new_host):
    host = new_host()
    host.faults = {"-late-": held}
    return host


@pytest.fixture
def game(page, host):
    return Driver(page, host.url)


@pytest.fixture
def blocking_requests(context):
    addresses = []
    context.on("request", lambda request: request.resource_type == "xhr" and addresses.append(request.url))
    return addresses


def test_a_round_and_a_saved_match_need_nothing_late_and_a_hint_waits_in_view(game, host, blocking_requests):
    page = game.page
    game.start(lang="is", level="expert", seed="late", target=30)
    assert game.play_round() in ROUND_ENDS
    expect(page.locator("#waiting")).to_be_hidden()
    game.next_round()
    hand = game.hand()
    page.reload()
    game.wait_for("your-turn")
    assert game.hand() == hand

    game.press("hint")
    expect(page.locator("#waiting")).to_contain_text("Sæki afganginn", use_inner_text=True)
    assert page.locator(".marked").count() == 0
    host.may_go_on.set()
    expect(page.locator("button[data-move].marked")).to_have_count(1)
    expect(page.locator("#waiting")).to_be_hidden()
    assert blocking_requests == []


def test_a_screen_waits_through_failed_downloads_and_then_opens(new_context, host, watch):
    watch.allow("Failed to load resource")
    page = new_context(service_workers="allow").new_page()
    host.faults = {"pyodide-late": cut_off, "stdlib-late": not_found, "alkort-late": answered_with(b"Log in")}
    Driver(page, host.url).visit(open="puzzles")
    expect(page.locator("#waiting")).to_contain_text("Still trying", use_inner_text=True)
    assert page.get_attribute("body", "data-offline") is None
    assert page.locator("dialog[open], #stage:visible").count() == 0

    host.faults = {}
    expect(page.locator("dialog[open], #stage:visible")).to_have_count(1)
    expect(page.locator("#waiting")).to_be_hidden()
    expect(page.locator("body")).to_have_attribute("data-offline", "ready")


def test_a_link_waits_in_view_and_then_opens(game, host, blocking_requests):
    link = (ROOT / "tests/fixtures/link-1.txt").read_text().strip()
    game.go_to(f"#{link.rpartition('#')[2]}")
    expect(game.page.locator("#waiting")).to_be_visible()
    host.may_go_on.set()
    expect(game.page.locator("dialog[open]")).to_contain_text("A shared match")
    assert blocking_requests == []


def test_on_a_good_link_code_that_runs_into_the_late_files_gets_the_answers_of_npms_pyodide(game, host):
    # The page's own downloads stay held, and the clock that would find them overdue is stopped.
    game.page.add_init_script(
        """const later = setTimeout;
        setTimeout = (run, ms, ...rest) => ms === 2500 || later(run, ms, ...rest);
        performance.getEntriesByType = () => [];"""
    )
    host.faults = {"-late-": lambda one: SiteHandler.do_GET(one) if "?now" in one.path else held(one)}
    game.open()
    assert not game.page.evaluate("alkort.late.isWhole")

    assert run_python(game.page, EXERCISE + "answer") == run_in_pyodide(EXERCISE + "print(answer)").strip()
    games = (ROOT / "tests/bots/games.py").read_text().partition("if __name__")[0]
    moves = run_python(
        game.page, f"__file__ = '/'\n{games}\nimport json; json.dumps(fingerprint(HOUSES[:2]))"
    )
    assert json.loads(moves) == fingerprint(HOUSES[:2])


def test_on_a_bad_link_the_page_stays_alive_and_comes_back_to_the_match(game, host, watch, blocking_requests):
    watch.allow("Pyodide", "has not come", "fatal error", "Stack", "File")
    page = game.page
    game.start(seed="lost")
    game.move(game.legal_moves()[-1])
    hand, saved = game.hand(), saved_match(page)
    page.wait_for_timeout(2500)
    with pytest.raises(Exception, match="has not come yet"):
        run_python(page, "import unicodedata")
    expect(page.locator("#waiting")).to_contain_text("Fetching the rest", use_inner_text=True)

    host.may_go_on.set()
    game.wait_for("your-turn")
    assert page.evaluate("alkort.late.isWhole")
    assert (game.hand(), saved_match(page), blocking_requests) == (hand, saved, [])
