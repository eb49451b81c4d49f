"""The review, on the built site."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from alkort.table.seating import Player
from tests.browser.looks import SIZES, axe_violations
from tests.browser.tables import saved_match, sit_down
from tests.positions import HOPELESS, mukur_given_away, seated_with

SPILLS = """() => {
  const body = document.querySelector(".panel-body:has(.review)");
  const { bottom } = document.querySelector(".stepper").getBoundingClientRect();
  return body.scrollWidth > body.clientWidth || bottom > innerHeight;
}"""


def sizes_that_spill(page):
    spilling = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        spilling += [(width, height)] * page.evaluate(SPILLS)
    return spilling


@pytest.mark.as_shipped
def test_a_mistake_is_opened_from_the_result_tried_again_and_played_on_from(game, page):
    sit_down(game, mukur_given_away())
    game.wait_for("round-over")
    match = saved_match(page).match
    game.press("moment")
    page.wait_for_selector('[data-review="judged"]')
    expect(page.locator(".comment h3")).to_contain_text("Blunder")
    expect(page.locator('.diagram [data-face="6H"]')).to_have_count(0)
    assert axe_violations(page) == []
    assert sizes_that_spill(page) == []

    page.locator('[data-action="try-9H"]').press("Enter")
    expect(page.locator(".review .spoken")).to_contain_text("What about nine of hearts? Best move.")
    expect(page.locator(".options tbody tr")).to_have_count(5)
    assert sizes_that_spill(page) == []

    game.press("play-on")
    game.wait_for("your-turn")
    assert "9H" not in game.hand()
    game.press("review")
    expect(page.locator(".comment h3")).to_contain_text("9♥")
    page.keyboard.press("Escape")
    game.wait_for("round-over")
    assert saved_match(page).match == match


def test_the_keys_step_through_any_round(game, page):
    seats = (Player("<b>Ása</b> " + "W" * 9), *(Player(f"Gestur {seat}") for seat in (1, 2, 3)))
    seated = seated_with({0: HOPELESS}, "keep:7S", seats, target=30)
    match = seated.match
    for index in range(2):
        match = match.next_round() if index else match
        while moves := match.round.legal_moves():
            match = match.after(moves[0])
    sit_down(game, replace(seated, match=match))
    game.wait_for("round-over")
    game.press("review")
    page.get_by_role("combobox", name="Round").select_option(index=0)
    page.locator(".swing input").fill("0")
    page.locator('[data-action="next"]').focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".comment h3")).to_contain_text("<b>Ása</b> WWWWWWWWW exchanges, and keeps 7♠")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".diagram .middle .card")).to_have_count(4)
    expect(page.locator('.diagram [data-state="gone"]')).to_have_count(4)
    assert axe_violations(page) == []
    assert sizes_that_spill(page) == []
