"""The keyboard, screen readers and paper."""

import re

import pytest
from playwright.sync_api import expect

from alkort.table.seating import Player
from tests.browser.looks import axe_violations
from tests.browser.panels import close_panel, top_panel
from tests.browser.tables import change_table, sit_down
from tests.positions import HOPELESS, seated_with

HANDS = {0: "KD 9H JS 8H 7S", 1: "AS", 2: "QS", 3: "7H"}


def test_axe_finds_nothing_in_the_menu_its_panels_or_the_rules_page(game, page):
    game.open(players="five")
    assert axe_violations(page) == []
    for panel in ("options", "settings", "rules"):
        page.click(f'[data-panel="{panel}"]')
        assert axe_violations(page) == []
        page.keyboard.press("Escape")
    game.go_to("rules.html")
    assert axe_violations(page) == []


def test_axe_finds_nothing_at_the_table_or_in_its_panels(game, page):
    sit_down(game, seated_with(HANDS, "AS QS 7H", dealer=0, target=20))
    assert axe_violations(page) == []
    page.set_viewport_size({"width": 360, "height": 640})
    game.play_round()
    assert axe_violations(page) == []
    for action in ("ranking", "earlier-tricks", "score-sheet", "menu"):
        game.press(action)
        page.wait_for_selector("dialog[open]")
        assert axe_violations(page) == []
        close_panel(page)
    for seated in (seated_with({0: HOPELESS}), seated_with(HANDS, "AS", (Player(),) * 4, dealer=0)):
        change_table(game, seated)
        assert axe_violations(page) == []


def test_cards_keep_their_colours_in_forced_colours_and_play_at_double_zoom(game, page):
    sit_down(game, seated_with(HANDS, "AS QS 7H", dealer=0, target=20), theme="light")
    colours = """() => [...document.querySelectorAll("[data-card]")]
        .map(getComputedStyle).map((style) => [style.color, style.backgroundColor])"""
    usual = page.evaluate(colours)
    badge = page.locator('[data-move="KD"] .badge').bounding_box()
    gold = {"x": badge["x"] + badge["width"] / 2, "y": badge["y"] + 2, "width": 1, "height": 1}
    light = page.screenshot(clip=gold)
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=gold) == light
    page.emulate_media(forced_colors="active")
    assert page.evaluate(colours) == usual != []
    for zoomed in ({"width": 640, "height": 400}, {"width": 180, "height": 320}):
        page.set_viewport_size(zoomed)
        assert game.move(game.legal_moves()[-1]) == "your-turn"
    assert game.play_round() == "round-over"
    game.next_round()


def test_a_round_is_played_by_keyboard_and_heard_by_a_screen_reader(game, page):
    sit_down(game, seated_with(HANDS, "AS QS 7H", dealer=0, target=20))
    heard = page.locator("#announcer p").last
    for key, sentence in [
        ("t", "Hrafn plays ace of spades. Embla plays queen of spades."),
        ("h", "Your hand: king of diamonds, strength 1;"),
        ("s", "Points: Us 0, Them 0, playing to 20."),
        ("c", "You show king of diamonds."),
    ]:
        page.keyboard.press(key)
        expect(heard).to_contain_text(sentence)

    page.keyboard.press("2")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(":focus-visible")).to_have_attribute("data-move", "KD")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("You take the trick.")
    while game.wait_for("your-turn", "round-over") == "your-turn":
        expect(page.locator(".held:focus-visible")).to_have_count(1)
        page.keyboard.press("Enter")
    expect(page.locator(":focus-visible")).to_have_attribute("data-action", "continue")
    page.keyboard.press("Enter")
    game.wait_for("your-turn")

    # Enter comes before the panel has had time to open, since Python's next steps are held back.
    page.evaluate("window.port = MessagePort.prototype; window.post = port.postMessage; window.due = []")
    page.evaluate("port.postMessage = function (ticket) { due.push(() => post.call(this, ticket)) }; 0")
    page.keyboard.press("r")
    page.keyboard.press("Enter")
    assert len(game.hand()) == 9
    page.evaluate("port.postMessage = post; due.forEach((send) => send())")
    top_panel(page, "The ranking")
    close_panel(page)

    page.keyboard.press("?")
    top_panel(page, "Settings").locator('[data-choice="shortcuts"]').press("Space")
    close_panel(page)
    expect(page.locator(".held:focus-visible")).to_have_count(1)
    for key in ("Home", "2"):
        page.keyboard.press(key)
    expect(page.locator(".held").first).to_be_focused()


def test_cards_fly_by_transform_alone_unless_less_motion_is_asked_for(game, page):
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(
        """const animate = Element.prototype.animate;
        window.animated = [];
        window.styled = 0;
        for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => styled++);
        Element.prototype.animate = function (frames, timing) {
            if (this.closest("#stage")) animated.push(...Object.keys(frames));
            return animate.call(this, frames, timing);
        };"""
    )
    game.start(pace="fast", seed="motion", players=2)
    game.move(game.legal_moves()[0])
    assert page.evaluate("[animated, styled]") == [[], 0]
    page.emulate_media(reduced_motion="no-preference")
    game.move(game.legal_moves()[0])
    assert (set(page.evaluate("animated")), page.evaluate("styled") > 0) == ({"transform"}, True)


def test_the_rules_panel_prints_to_its_end(game, page):
    page.route("**/*.wasm", lambda route: None)
    game.visit()
    page.click('[data-panel="rules"]')
    page.emulate_media(media="print")
    assert page.locator("#rules .panel-body").evaluate("body => body.scrollHeight === body.clientHeight")
    expect(page.locator("#menu")).to_be_hidden()
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) == 2


@pytest.mark.parametrize("name", ["rules.html", "rules-is.html"])
def test_the_rules_print_on_one_page(page, site, name):
    page.goto(site + name)
    expect(page.locator(".ladder")).to_contain_text("Tígulkóngur" if "-is" in name else "King of diamonds")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
