"""What is lifted, marked and said at the table."""

import gettext
import io

from alkort import words
from alkort.table.narration.status import stakes
from tests.app.visitor import Visitor
from tests.positions import HOPELESS, seated_with
from tools.strings import catalogues

RUNAWAY = {0: "KD 2H 4C 8S 9H 9D AS 7S QS"}


def at(*places, **asked):
    player = Visitor(**asked)
    return player.do(player.visit.nav.go, *places)


def test_a_hint_takes_the_place_of_a_refusal_and_of_a_lifted_card():
    player = Visitor.at(seated_with(RUNAWAY)).move("7S")
    assert "can’t open" in player.activity.status().detail
    advice = player.press("hint").activity.status()
    assert ("can’t open" in advice.detail, player.scene.assisted) == (False, True)
    for press in (lambda: player.move("7S"), lambda: player.activity.lift("QS")):
        press()
        assert player.press("hint").activity.status() == advice


def test_a_lifted_card_leaves_the_advice_standing_and_is_named_if_it_is_another():
    activity = Visitor.at(seated_with(RUNAWAY)).press("hint").activity
    advice, other = activity.remark(), "AS" if activity.feedback.marked == ("QS",) else "QS"
    activity.lift(other)
    assert activity.status().detail == advice
    assert activity.status().headline.startswith(f"Tap again to choose {other[0]}")
    activity.lift(*activity.feedback.marked)
    assert activity.status() == ("Tap again to play it", advice)


def test_a_hint_and_a_refusal_follow_the_language():
    activities = [
        Visitor.at(seated_with(RUNAWAY)).press("hint").activity,
        at(("tutorial",)).move("KD").activity,
    ]
    english = [activity.remark() for activity in activities]
    words.use_catalogue(gettext.GNUTranslations(io.BytesIO(catalogues.compiled("is"))))
    try:
        assert not set(english) & {activity.remark() for activity in activities}
    finally:
        words.use_catalogue(gettext.NullTranslations())


def test_undo_is_announced():
    player = Visitor.at(seated_with(RUNAWAY)).move("KD").press("undo")
    assert (player.page.announced[-1], player.scene.view.plays) == ("Your last move is taken back.", ())


def test_a_bots_exchange_is_explained():
    player = Visitor.at(seated_with({1: HOPELESS}))
    assert any("Hrafn exchanges. Hrafn had nothing that beats" in line for line in player.page.announced)


def test_a_run_goes_on_past_five_tricks_and_scores_as_stroka():
    player = Visitor.at(seated_with(RUNAWAY | {1: "JS QH QD QC KS KH KC 3S 3H"}, target=20, players=2))
    for card in RUNAWAY[0].split()[:5]:
        player.move(card)
    assert "6 points" in stakes(player.scene)
    for card in RUNAWAY[0].split()[5:]:
        player.move(card)
    assert ("Stroka" in player.activity.sheet().lines[0], player.scene.score[0] >= 8) == (True, True)
