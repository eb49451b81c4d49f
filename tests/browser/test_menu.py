"""The menu, the address, and matches that outlive the page."""

import json

from playwright.sync_api import expect

from alkort import Rules
from tests.browser.looks import axe_violations
from tests.browser.tables import fill_storage, saved_match, saved_round
from tools.testing.driver import Driver

FAIL_ONCE = """() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = () => {
        Element.prototype.setAttribute = setAttribute;
        throw new Error("No paint");
    };
}"""


def without_python(page):
    """Leaves the request for the runtime unanswered, until it is unrouted."""
    page.route("**/*.wasm", lambda route: None)


def test_the_address_fills_in_the_menu_and_a_press_during_loading_is_honoured(game, page):
    without_python(page)
    game.visit(
        players=2, level="Club", target=12, reveal="none", opening_seven=1, seed="þ&=", lang="", fbclid="x"
    )
    expect(page.locator('[name="level"]:checked')).to_have_value("club")
    expect(page.locator('select[data-choice="target"]')).to_have_value("12")
    expect(page.locator("#menu .terms")).to_contain_text("first to 12")
    expect(page.locator(".notice")).to_have_count(0)
    game.press("start")
    assert game.state == "loading"
    page.unroute("**/*.wasm")
    game.wait_for("your-turn")
    seated = saved_match(page)
    assert (seated.match.rules, seated.match.target) == (Rules(2, "none", True), 12)
    assert (seated.match.seed, seated.players[1].level) == ("þ&=", "club")


def test_each_bad_value_is_named_as_text_and_falls_back(game, page):
    without_python(page)
    game.visit(players=3, target=100, level="<b>x</b>", seed="s" * 65, theme="constructor")
    expect(page.locator(".notice p")).to_contain_text(
        ["“3” for players", "<b>x</b>", "target", "seed", "theme"]
    )
    expect(page.locator('[name="players"]:checked')).to_have_value("4")
    expect(page.locator('[name="target"]:checked')).to_have_value("5")


def test_any_target_can_be_picked_and_an_unfinished_match_is_given_up_only_by_consent(game, page):
    game.open()
    page.click('[data-panel="options"]')
    page.get_by_label("Points to win, from 1 to 99").select_option("99")
    page.keyboard.press("Escape")
    game.press_play()
    assert saved_match(page).match.target == 99

    game.press("menu")
    game.press("leave")
    game.press("start")
    game.press("cancel")
    game.press("resume")
    game.wait_for("your-turn")


def test_the_menu_speaks_the_browsers_language_before_python_is_up(new_context, site):
    page = new_context(locale="is-IS").new_page()
    without_python(page)
    page.goto(site)
    expect(page.locator('[data-action="start"]')).to_have_text("Spila")
    expect(page.locator("html")).to_have_attribute("lang", "is")
    page.click('[data-set="lang=en"]')
    expect(page.locator('[data-action="start"]')).to_have_text("Play")


def test_choices_made_by_hand_are_remembered_and_the_language_switches_in_play(game, page):
    game.open(theme="dark")
    page.click('[data-panel="options"]')
    page.check('[name="level"][value="club"]')
    page.keyboard.press("Escape")
    game.press_play()
    hand = game.hand()
    page.keyboard.press("?")
    page.check('[name="lang"][value="is"]')
    page.keyboard.press("Escape")
    expect(page.locator(".headline")).to_contain_text("Þú")
    assert game.hand() == hand

    game.open(players=2)
    expect(page.locator('[name="level"]:checked')).to_have_value("club")
    expect(page.locator('[data-action="start"]')).to_have_text("Spila")
    expect(page.locator("html")).to_have_attribute("data-theme", "auto")


def test_a_tab_gives_way_when_another_carries_its_match_on(game, page, context, site):
    game.start(seed="tabs")
    other = Driver(context.new_page(), site)
    assert other.open() == "your-turn"
    other.move(other.legal_moves()[0])
    game.wait_for("menu")
    expect(page.locator(".notice")).to_contain_text("another tab")
    expect(page.locator('[data-action="resume"]')).to_be_visible()


def test_unreadable_saves_are_set_aside_and_full_storage_does_not_stop_play(game, page):
    unreadable = {"match.a": "{broken", "match.b": json.dumps({"version": 99})}
    fill_storage(game, **unreadable)
    assert game.open() == "menu"
    expect(page.locator(".notice")).to_contain_text(["damaged", "newer"])
    for key, text in unreadable.items():
        assert page.evaluate("key => localStorage.getItem(key)", f"alkort.aside.1.{key}") == text

    page.evaluate(
        """() => {
            for (let size = 1 << 23, count = 0; size; ) {
                try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch { size >>= 1; }
            }
        }"""
    )
    game.press_play()
    game.play_round()
    expect(page.locator("#notices .warning")).to_contain_text("Storage is full")
    expect(page.locator(".notice")).to_have_count(0)


def test_an_unexpected_exception_gives_a_calm_report_and_the_match_survives(game, page, watch):
    watch.allow("Traceback")
    game.start(seed="crash")
    page.evaluate(FAIL_ONCE)
    page.click(f'[data-move="{(card := game.legal_moves()[0])}"]')
    game.wait_for("error")
    expect(page.locator(".crash h1")).to_have_text("Something went wrong")
    page.click(".crash summary")
    expect(page.locator(".crash textarea")).not_to_have_value("")
    report = page.input_value(".crash textarea")
    assert [part for part in ("Alkort 1.", "crash", "No paint") if part not in report] == []
    assert axe_violations(page) == []
    page.click('.crash [data-action="reload"]')
    page.wait_for_selector('[data-state="your-turn"]')
    assert card in saved_round(page).moves


def test_an_embed_waits_for_play_and_leaves_its_host_page_alone(page, site, new_host, watch, tmp_path):
    frame = f'<iframe src="{site}?embed=1&pace=instant" width="280" height="480"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,"><input>{frame}' + "<br>" * 200)
    blog = new_host(tmp_path).url.replace("127.0.0.1", "localhost")
    watch.allow_origin(blog)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(blog)
    game = Driver(page.frames[1])
    game.wait_for("menu")
    page.wait_for_load_state("networkidle")
    assert not [url for url in fetched if url.endswith((".wasm", ".bin"))]

    game.press("start")
    page.click("input")
    page.evaluate("scrollTo(0, 900)")
    game.wait_for("your-turn")
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 900]
    assert game.page.get_attribute(".mute", "aria-pressed") == "false"
