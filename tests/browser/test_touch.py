"""A finger makes only the moves that it means."""

import pytest
from playwright.sync_api import expect

from alkort.table.seating import Player
from tests.browser.tables import change_table, sit_down
from tests.positions import seated_with
from tools.testing.driver import Driver

RUNAWAY = {0: "KD 2H 4C 8S 9H 9D AS 7S QS"}
HEAR = """window.tones = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) {
  [window.tones, window.audio] = [tones + 1, this.context];
  start.call(this, at);
};"""


class Finger:
    """Its touches carry their own times, so that a slow machine can't turn a burst into separate taps."""

    def __init__(self, page):
        self._page, self._session = page, page.context.new_cdp_session(page)
        self._ms = page.evaluate("Date.now()")

    def on(self, selector):
        box = self._page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *steps, after_ms=600):
        """Each step gives a point for each finger."""
        self._ms += after_ms
        for kind, points in zip(["Start", *["Move"] * len(steps[1:]), "End"], [*steps, []], strict=True):
            self._ms += 10
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self._ms / 1000}
            self._session.send("Input.dispatchTouchEvent", event)

    def slide(self, card, across, rise):
        x, y = self.on(f'[data-move="{card}"]')
        self.touch(*([(x + across * part / 4, y - rise * part / 4)] for part in range(5)))


@pytest.fixture
def page(new_context):
    return new_context(viewport={"width": 390, "height": 750}, has_touch=True, is_mobile=True).new_page()


def test_a_swipe_plays_a_card_and_is_heard_and_a_slide_or_a_pinch_plays_none(page, site):
    game = Driver(page, site)
    page.add_init_script(HEAR)
    sit_down(game, seated_with(RUNAWAY, target=20))
    game.wait_for("your-turn")
    finger = Finger(page)
    for card, across, rise in (("4C", 0, 25), ("4C", 0, 45), ("9D", 0, 100), ("KD", 280, 80)):
        finger.slide(card, across, rise)
    assert len(game.hand()) == 9

    finger.slide("KD", 30, 120)
    expect(page.locator('[data-move="KD"]')).to_have_count(0)
    page.wait_for_function("tones > 0")

    game.wait_for("your-turn")
    (x, y), (_x, lower) = finger.on('[data-move="4C"]'), finger.on('[data-move="AS"]')
    finger.touch(*([(x, y - spread), (x, lower + spread / 4)] for spread in range(0, 160, 20)))
    page.wait_for_function("visualViewport.scale > 1")
    assert len(game.hand()) == 8

    page.evaluate("alkort.choose('sound', '0')")
    page.wait_for_function("audio.state === 'suspended'")
    page.keyboard.press("m")
    page.wait_for_function("audio.state === 'running'")
    page.go_back()
    page.wait_for_function("audio.state === 'suspended'")


def test_a_tap_lifts_a_card_and_a_double_tap_on_the_curtain_reaches_none(page, site):
    game = Driver(page, site)
    sit_down(game, seated_with(RUNAWAY))
    game.wait_for("your-turn")
    expect(page.locator("#settings .only-keyboard")).to_have_css("display", "none")
    finger = Finger(page)
    card = finger.on('[data-move="4C"]')
    finger.touch([card])
    expect(page.locator(".held.lifted")).to_have_attribute("data-move", "4C")
    finger.touch([card], after_ms=200)
    expect(page.locator(".held")).to_have_count(8)

    page.evaluate("alkort.choose('one_tap', '1')")
    page.set_viewport_size({"width": 390, "height": 720})
    for rise in (0, 10, 20):
        change_table(game, seated_with(RUNAWAY, seats=(Player("Ása"), Player("Bo")), players=2))
        x, y = finger.on('[data-action="reveal"]')
        for after_ms in (600, 200):
            finger.touch([(x, y - rise)], after_ms=after_ms)
            game.wait_for("your-turn")
        assert len(game.hand()) == 9
    finger.touch([finger.on('[data-move="9D"]')])
    expect(page.locator('[data-move="9D"]')).to_have_count(0)
