"""While Python loads, the player may learn the ranking, and is neither hurried nor held back."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import held_halfway
from tests.browser.looks import axe_violations
from tools.testing.driver import Driver


@pytest.fixture
def host(new_host):
    host = new_host()
    host.faults = {"/pyodide-": held_halfway}
    return host


def warming_up(page, host, **parameters):
    game = Driver(page, host.url)
    game.visit(**parameters)
    game.press("start")
    expect(page.locator("[data-warm-up]")).to_be_visible()
    return game


def test_by_keyboard_each_answer_gets_its_reason_and_the_deal_waits_for_the_player(page, host):
    game, quiz = warming_up(page, host), page.locator("[data-warm-up]")
    assert quiz.locator(".badge:visible").count() == 0
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(quiz.locator(".told")).to_contain_text("Not that one. 2♥︎ is no. 2", use_inner_text=True)
    assert axe_violations(page) == []

    page.keyboard.press("Enter")
    host.may_go_on.set()
    # A slow machine must not look like a player who has gone away.
    while not quiz.get_by_text("Deal the cards").is_visible():
        page.keyboard.press("Shift")
        page.wait_for_timeout(200)
    assert game.state == "loading"
    quiz.get_by_label("seven of clubs").click()
    expect(quiz.locator(".told")).to_contain_text("Right! A led seven can’t be beaten.", use_inner_text=True)
    quiz.get_by_text("Deal the cards").click()
    game.wait_for("your-turn")
    expect(quiz).to_be_hidden()


def test_by_touch_in_an_icelandic_embed_a_player_who_stops_answering_gets_the_deal(new_context, host):
    page = new_context(has_touch=True, is_mobile=True, viewport={"width": 320, "height": 480}).new_page()
    page.clock.install()
    game, quiz = warming_up(page, host, embed=1, lang="is"), page.locator("[data-warm-up]")
    quiz.locator('[data-face="2H"].card').tap()
    expect(quiz.locator(".told")).to_contain_text("Rétt! 2♥︎ er nr. 2", use_inner_text=True)
    assert quiz.evaluate(
        "quiz => quiz.scrollHeight <= quiz.clientHeight && quiz.scrollWidth <= quiz.clientWidth"
    )
    page.clock.fast_forward(13_000)
    host.may_go_on.set()
    game.wait_for("your-turn")
    expect(quiz).to_be_hidden()


def test_someone_who_only_watches_goes_straight_to_the_deal(page, host):
    game = warming_up(page, host)
    host.may_go_on.set()
    game.wait_for("your-turn")
    expect(page.locator("[data-warm-up]")).to_be_hidden()


def test_it_does_not_come_up_once_the_files_are_here_however_long_python_takes(game, page):
    page.add_init_script("WebAssembly.instantiate = () => new Promise(() => {})")
    page.clock.install()
    game.visit()
    page.wait_for_selector('[data-step="start"]:not([hidden])')
    game.press("start")
    page.clock.run_for(10_000)
    expect(page.locator("[data-warm-up]")).to_be_hidden()
