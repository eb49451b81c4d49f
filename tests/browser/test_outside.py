"""What Python is given in a real browser: the player's time zone, and a stack that deep JSON overflows."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from alkort.storage.daily import DAILY, DEALS, DayResult
from tests.browser.tables import fill_storage
from tools.testing.driver import Driver

TUESDAY = 20809


def test_the_day_is_the_players_own_and_deep_json_stops_nothing(new_context, site):
    game = Driver(page := new_context(timezone_id="America/Los_Angeles").new_page(), site)
    page.clock.set_system_time(datetime(2026, 12, 23, 2, 0, 30, tzinfo=UTC))  # Tuesday, six in the evening.
    played = dict.fromkeys((TUESDAY - 1, TUESDAY), DayResult(1, (1,), (1,) * DEALS, (1,) * DEALS))
    fill_storage(game, **{DAILY.name: DAILY.dumps(played), "match.deep": "[" * 100_000 + "]" * 100_000})
    game.visit(open="daily")
    expect(page.locator(".daily .tiles b").first).to_have_text("2")
    expect(page.locator(".daily")).to_contain_text("New deals in 5 h 5")
    expect(page.locator(".notice")).to_contain_text("set aside")

    page.go_back()
    page.click('[data-open="games"]')
    page.click(".pasting summary")
    page.locator("dialog[open] textarea:not([readonly])").fill(
        '{"kind":"Alkort data","documents":' + "[" * 10_000
    )
    game.press("take-text")
    expect(page.locator("dialog[open]")).to_contain_text("damaged or cut short")
