"""Back, reloads, and presses that come too soon or too often."""

import pytest
from playwright.sync_api import expect

from alkort import Match, Rules
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from alkort.table.seating import Player
from tests.browser.tables import fill_storage, saved_round, sit_down
from tests.positions import seated_with
from tests.record.matches import played, seated_of
from tools.testing.driver import Driver

LINK = "#" + fragment_of(Link(Purpose.MATCH, seated_of(played(Match.start(Rules(2), 1, "link"))), "1"))


def middle_of(page, selector):
    page.locator(selector).tap(trial=True)  # Waits for it to stop moving.
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_back_closes_a_panel_then_leaves_the_table_and_only_then_the_site(game, page):
    fill_storage(game)
    game.start(seed="back")
    hand = game.hand()
    page.reload()
    game.wait_for("your-turn")
    game.press("menu")
    expect(page.locator("dialog[open]")).to_have_count(1)
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert game.state == "your-turn"
    page.go_back()
    game.wait_for("menu")
    page.go_forward()
    game.wait_for("your-turn")
    page.go_back()
    game.press("resume")
    game.wait_for("your-turn")
    assert game.hand() == hand
    game.press("menu")
    game.press("leave")
    page.evaluate("history.back()")
    page.wait_for_url("**/rules.html")


def test_a_link_followed_at_the_table_opens_over_it_and_leaves_no_trace(game, page):
    sit_down(game, seated_with({}))
    page.evaluate("(link) => { location.hash = link; }", LINK)
    expect(page.locator("dialog[open]")).to_contain_text("A shared match")
    page.keyboard.press("Escape")
    page.wait_for_function("!location.hash")
    assert game.state == "your-turn"
    game.press("menu")
    game.press("leave")
    game.wait_for("menu")
    assert (game.state, page.locator("dialog[open]").count()) == ("menu", 0)


def test_play_pressed_while_a_link_loads_opens_the_link(game, page):
    page.route("**/*.wasm", lambda route: None)
    with page.expect_request("**/*.wasm"):
        page.goto(game.url + LINK, wait_until="commit")
    expect(page.get_by_text("Your link opens as soon as")).to_be_visible()
    game.press("start")
    page.unroute("**/*.wasm")
    expect(page.locator("dialog[open]")).to_contain_text("A shared match")
    assert game.state == "menu"


def test_a_fragment_that_is_no_link_returns_to_the_table_with_no_card_singled_out(game, page):
    sit_down(game, seated_with({}))
    page.goto(game.url + "rules.html")
    page.goto(game.url + "#_=_")
    game.wait_for("your-turn")
    expect(page.locator(".held:focus")).to_have_count(0)


@pytest.mark.parametrize(("pause_ms", "lifted"), [(0, 0), (600, 1)])
def test_a_burst_of_taps_on_the_curtain_does_not_reach_the_cards_behind_it(
    new_context, site, pause_ms, lifted
):
    page = new_context(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640}).new_page()
    game = Driver(page, site)
    sit_down(game, seated_with({}, seats=(Player("Ása"), Player("Bo")), players=2), pace="fast")
    x, y = middle_of(page, '[data-action="reveal"]')
    touch, clock = page.context.new_cdp_session(page), page.evaluate("Date.now()")
    # The taps carry their own times, so that a slow machine can't turn a burst into separate taps.
    for at_ms in (0, 200, 400 + pause_ms):
        for kind, points in (("touchStart", [{"x": x - 20, "y": y - 18}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": (clock + at_ms) / 1000}
            touch.send("Input.dispatchTouchEvent", event)
        game.wait_for("your-turn")
    expect(page.locator(".held.lifted")).to_have_count(lifted)
    assert saved_round(page).moves == ()


def test_panels_keep_to_the_history_without_python(game, page):
    page.route("**/*.wasm", lambda route: None)
    game.visit()
    page.dblclick('[data-panel="rules"]')  # The second click falls on the backdrop.
    expect(page.locator("#rules")).to_be_visible()
    page.go_back()
    expect(page.locator("#rules")).to_be_hidden()
    page.go_forward()
    expect(page.locator("#rules")).to_be_visible()

    # Closing a panel must not cancel a navigation that begins in the same moment.
    page.evaluate("document.querySelector('#rules').close(); location.assign('rules.html')")
    page.wait_for_url("**/rules.html")
