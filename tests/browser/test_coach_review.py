"""The review, on the built site."""

from dataclasses import replace

from playwright.sync_api import expect

from alkort.table.seating import Player
from tests.browser.looks import SIZES, axe_violations
from tests.browser.tables import saved_match, sit_down
from tests.positions import HOPELESS, seated_with

# Seat 0 throws 3C where 9H would have broken the run.
HANDS = {0: "9H JC 6D 3C 4S 4H KC QS QC", 1: "KD 2H 4C 8S AD 6H 2D 9C KH"}
MUKUR_GIVEN_AWAY = "QS KD 2H QC 4C KC 8S 4S AD 3C 6H 9H"

SPILLS = """() => {
  const body = document.querySelector(".reviewing .panel-body");
  const { bottom } = document.querySelector(".stepper").getBoundingClientRect();
  return body.scrollWidth > body.clientWidth || bottom > innerHeight;
}"""


def sizes_that_spill(page):
    spilling = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        spilling += [(width, height)] * page.evaluate(SPILLS)
    return spilling


def test_a_mistake_is_found_tried_again_answered_and_played_on_from(game, page):
    sit_down(game, seated_with(HANDS, MUKUR_GIVEN_AWAY, players=2, target=20))
    game.wait_for("round-over")
    match = saved_match(page).match
    game.press("review")
    expect(page.locator(".diagram .chip[data-face]")).to_have_count(44)
    page.wait_for_selector(".review progress[hidden]", state="attached")
    expect(page.locator(".review .summary")).to_contain_text("mistake")

    page.locator(".swing input").fill("9")
    page.locator('[data-action="next-mistake"]').press("Enter")
    expect(page.locator(".comment h3")).to_contain_text("Mistake")
    expect(page.locator(".options tbody tr")).to_have_count(0)
    assert "9♥" not in page.inner_text(".comment")
    assert axe_violations(page) == []

    page.locator('[data-action="retry"]').press("Enter")
    expect(page.locator('[data-action="try-9H"]')).to_be_focused()
    expect(page.locator('.diagram [data-face="6H"]')).to_have_count(0)
    assert axe_violations(page) == []
    assert sizes_that_spill(page) == []
    page.locator('[data-action="try-JC"]').press("Enter")
    expect(page.locator(".comment h3")).to_contain_text("Mistake")
    page.locator('[data-action="try-9H"]').press("Enter")
    expect(page.locator(".comment h3")).to_contain_text("Best move")
    expect(page.locator(".review .spoken")).to_contain_text("nine of hearts")
    expect(page.locator(".options tbody tr")).to_have_count(5)
    assert axe_violations(page) == []
    assert sizes_that_spill(page) == []

    game.press("play-on")
    game.wait_for("your-turn")
    game.move("9H")
    game.press("review")
    expect(page.locator(".comment h3")).to_contain_text("You play 3♣")
    page.keyboard.press("Escape")
    assert game.state == "round-over"
    assert saved_match(page).match == match


def test_stepping_works_while_judging_is_cancelled_and_in_every_round(game, page):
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
    game.press("judge")
    expect(page.locator('[data-action="judge"]')).to_have_text("Go on")

    page.get_by_role("combobox", name="Round").select_option(index=0)
    page.locator('[data-action="next"]').focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".comment h3")).to_contain_text("<b>Ása</b> WWWWWWWWW exchanges, and keeps 7♠")
    game.press("judge")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".diagram .laid")).to_have_count(4)
    expect(page.locator(".diagram .gone")).to_have_count(4)
    assert axe_violations(page) == []
    assert sizes_that_spill(page) == []
