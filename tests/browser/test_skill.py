"""What only a browser shows: Pyodide grades as CPython does, and the verdict and the rating are drawn."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from alkort.coach.appraisals import Appraisals
from alkort.coach.skill.grading import grading
from alkort.steps import finish
from alkort.storage.skill import GRADES, UNGRADED
from tests.fakes import FakeStorage, store_on

WAITING = (Path(__file__).parents[1] / "fixtures" / "ungraded-1.json").read_text("utf-8")


@pytest.mark.as_shipped
def test_a_round_gets_its_verdict_and_one_that_waited_gets_the_grade_that_cpython_gives(game, page):
    game.open(players=2, target=1, seed="skill")
    page.evaluate("text => { localStorage['alkort.ungraded.0'] = text }", WAITING)
    game.press_play()
    game.play_round()
    expect(page.locator(".round-verdict:not([aria-busy])")).to_contain_text("mistake")
    store, _troubles = store_on(FakeStorage())
    finish(grading(store, Appraisals(store), UNGRADED.decode(json.loads(WAITING))))
    page.wait_for_function("!localStorage['alkort.ungraded.0']")
    assert store.held(GRADES)[0] in GRADES.loads(page.evaluate("localStorage['alkort.grades']"))

    game.press("leave")
    page.click('[data-open="games"]')
    page.select_option(".rating select", "2")
    for_two = page.inner_text(".rating .standing b")
    page.select_option(".rating select", "4")
    expect(page.locator(".rating .standing b")).not_to_have_text(for_two)
