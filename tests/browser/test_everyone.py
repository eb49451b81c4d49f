"""Every screen size, the keyboard, screen readers and paper."""

import re

import pytest
from playwright.sync_api import expect

from alkort.table.seating import Player
from tests.browser.looks import EMBED_SIZES, SIZES, axe_violations, layout_faults
from tests.browser.panels import close_panel, top_panel
from tests.browser.tables import sit_down
from tests.positions import ALSO_HOPELESS, HOPELESS, SURE_OF_ONE, seated_with
from tools.testing.driver import Driver

HANDS = {0: "KD 9H JS 8H 7S", 1: "AS", 2: "QS", 3: "7H"}
MENU = {"en": "Menu", "is": "Valmynd"}
FRIENDS = tuple(Player(name) for name in ("Aðalheiður Þorbjörg", "Guðmundur Sigurðsson", "Bo", "Al"))


def check_both_languages(page):
    for lang in ("is", "en"):
        page.evaluate("(lang) => alkort.choose('lang', lang)", lang)
        expect(page.locator('[data-action="menu"]')).to_have_accessible_name(MENU[lang])
        assert layout_faults(page, SIZES + EMBED_SIZES) == {}, lang


def test_the_table_fits_every_screen_in_both_languages_from_the_first_trick_to_the_last(game, page):
    sit_down(game, seated_with(HANDS, "AS QS 7H", dealer=0, target=1))
    assert len(game.hand()) == 9
    check_both_languages(page)
    for _trick in range(2):  # Seven cards are the most that lie in one row on a phone.
        game.move(game.legal_moves()[-1])
    assert layout_faults(page, [(360, 640)]) == {}
    game.play_round()
    check_both_languages(page)


def test_the_offer_to_finish_fits_every_screen(game, page):
    sit_down(game, seated_with(SURE_OF_ONE, "QS AS 2S 9D 7S 3S 7H 4S 9H 9S", players=2))
    page.wait_for_selector('[data-action="finish"]')
    check_both_languages(page)


@pytest.mark.parametrize("players", [2, 4])
def test_the_exchange_fits_every_screen(game, page, players):
    moves = "keep:7H" if players == 2 else ""
    sit_down(
        game, seated_with({0: HOPELESS, 1: ALSO_HOPELESS}, moves, dealer=0 if moves else 3, players=players)
    )
    game.wait_for("your-turn")
    assert layout_faults(page, SIZES + EMBED_SIZES) == {}
    assert players == 2 or axe_violations(page) == []
    game.move("keep:7S")
    assert layout_faults(page, SIZES + EMBED_SIZES) == {}


def test_the_curtain_fits_every_screen_with_long_names(game, page):
    sit_down(game, seated_with(HANDS, "AS QS 7H", FRIENDS, dealer=0))
    assert layout_faults(page, SIZES + EMBED_SIZES) == {}
    assert axe_violations(page) == []
    game.press("reveal")
    assert layout_faults(page, SIZES + EMBED_SIZES) == {}
    page.set_viewport_size({"width": 320, "height": 480})
    game.press("score-sheet")
    assert page.locator("dialog[open] .panel-body").evaluate("body => body.scrollWidth <= body.clientWidth")


@pytest.mark.parametrize("lang", ["en", "is"])
def test_an_embeds_menu_fits_without_scrolling(game, page, lang):
    game.open(embed=1, lang=lang)
    assert layout_faults(page, EMBED_SIZES) == {}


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

    page.keyboard.press("?")
    top_panel(page, "Settings").locator('[data-choice="shortcuts"]').press("Space")
    close_panel(page)
    expect(page.locator(".held:focus-visible")).to_have_count(1)
    for key in ("Home", "2"):
        page.keyboard.press(key)
    expect(page.locator(".held").first).to_be_focused()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_by_transform_alone_unless_less_motion_is_asked_for(game, page, motion, moves):
    page.emulate_media(reduced_motion=motion)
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
    assert set(page.evaluate("animated")) == ({"transform"} if moves else set())
    assert (page.evaluate("styled") > 0) == moves


def test_a_card_is_played_by_a_swipe_or_a_drag_and_falls_back_from_a_short_one(new_context, site):
    page = new_context(viewport={"width": 360, "height": 640}, has_touch=True).new_page()
    game, finger = Driver(page, site), page.context.new_cdp_session(page)
    sit_down(game, seated_with(HANDS, "AS QS 7H", dealer=0, target=20))

    def middle_of(card):
        box = page.locator(f'[data-move="{card}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swipe(card, rise):
        x, y = middle_of(card)
        for kind, points in (("Start", [y]), ("Move", [y - rise]), ("End", [])):
            touches = [{"x": x, "y": height} for height in points]
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    swipe("9H", 25)
    swipe("KD", 90)
    expect(page.locator('[data-move="KD"]')).to_have_count(0)
    game.wait_for("your-turn")
    assert "9H" in game.hand()

    x, y = middle_of("9H")
    for rise, cards_left in ((20, 8), (90, 7)):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - rise)
        page.mouse.up()
        assert len(game.hand()) == cards_left


@pytest.mark.parametrize("name", ["rules.html", "rules-is.html"])
def test_the_rules_print_on_one_page(page, site, name):
    page.goto(site + name)
    expect(page.locator(".ladder")).to_contain_text("Tígulkóngur" if "-is" in name else "King of diamonds")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
