"""What only a browser shows: Pyodide grades as CPython does, and the widgets draw."""

import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.searches
def test_a_round_is_weighed_up_rated_and_its_mistake_comes_back(game, page):
    waiting, graded = (
        json.loads((FIXTURES / f"{name}-1.json").read_text()) for name in ("ungraded", "grades")
    )
    waiting["at"] = int(time.time() - 2 * 86_400) * 1000
    game.open(players=2, target=1, seed="skill")
    page.evaluate("text => { localStorage['alkort.ungraded.0'] = text }", json.dumps(waiting))
    game.press_play()
    expect(page.locator(".aside")).to_have_count(0)
    game.play_round()
    expect(page.locator(".aside .sums b")).to_have_count(3)
    page.wait_for_function("localStorage['alkort.mistakes'] && !localStorage['alkort.ungraded.0']")
    rows = json.loads(page.evaluate("localStorage['alkort.grades']"))["rounds"]
    assert rows[-1][1:] == graded["rounds"][0][1:]

    game.press("leave")
    page.click('[data-open="statistics"]')
    expect(page.locator(".rating .provisional")).to_be_visible()
    page.click('.rating [value="4"]')
    expect(page.locator(".rating .meaning")).to_have_text("So far you give away 3.65 points a round.")

    page.keyboard.press("Escape")
    page.click('[data-open="puzzles"]')
    game.press("mistakes")
    game.wait_for("your-turn")
    page.click('[data-move="AH"]')
    expect(page.locator(".sheet h2")).to_have_text("Put right!")
