from dataclasses import replace

import pytest

from alkort import Round
from alkort.coach import judge
from alkort.coach.appraisals import Appraisals
from alkort.coach.judge import Verdict
from alkort.coach.review import commentary, summary
from alkort.coach.review.judged_round import JudgedRound
from alkort.steps import finish
from alkort.storage.skill import APPRAISALS
from alkort.table.seating import Player, against_bots
from alkort.words.cards import spoken
from tests.fakes import FakeStorage, store_on
from tests.positions import HOPELESS, dealt

# Seat 1 takes four tricks and leads an ace. Seat 0 can break the run with 9H, or give múkur away.
HANDS = {0: "9H JC 6D 3C 4S 4H KC QS QC", 1: "KD 2H 4C 8S AD 6H 2D 9C KH"}
BRINK = "QS KD 2H QC 4C KC 8S 4S AD"
BLUNDER = 10
ALONE = against_bots(2, "club")


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(judge, "EFFORT", judge.EFFORT // 30)


def round_with(moves):
    return dealt(HANDS, players=2).after_all(moves.split())


def judged(current):
    found = JudgedRound(current, 0, (20, 20))
    finish(found.judging(judge.appraise))
    return found


@pytest.mark.parametrize(
    ("move", "loss", "name", "sentence"),
    [
        ("AH", 0, "Best move", "Nothing else was clearly better."),
        (
            "QS",
            0,
            "No clear loss",
            "The coach would choose ace of spades, but queen of spades is about as good.",
        ),
        ("QS", 50, "Slight loss", "Ace of spades was better than queen of spades by about 0.05 points."),
        ("QS", 1190, "Mistake", "Ace of spades was better than queen of spades by about 1.19 points."),
        ("QS", 1200, "Blunder", "Ace of spades was better than queen of spades by about 1.20 points."),
    ],
)
def test_a_verdict_has_a_name_and_names_the_best_move_unless_asked_not_to(move, loss, name, sentence):
    verdict = Verdict(move, "AS", loss, 10)
    assert (commentary.grade_name(verdict), spoken(commentary.margin(verdict))) == (name, sentence)
    assert "♠" not in commentary.assessment(verdict)


def test_giving_mukur_away_is_the_costliest_mistake_and_breaking_the_run_is_none():
    found = judged(round_with(f"{BRINK} 3C 6H 9H"))
    assert (found.mistakes[0], found.moment(BLUNDER)[1:]) == (BLUNDER, (5, "3C", "9H"))
    assert found.losses[BLUNDER] > 3000
    assert BLUNDER not in judged(round_with(f"{BRINK} 9H")).losses


def test_verdicts_owe_nothing_to_hindsight():
    current = round_with(f"{BRINK} 3C")
    swap = {"6H": "7S", "7S": "6H"}
    deck = [swap.get(card, card) for card in current.deck]
    redealt = Round.deal(current.rules, deck, current.dealer).after_all(current.moves)
    assert redealt.hands[1] != current.hands[1]
    assert judged(redealt).appraisals == judged(current).appraisals


def test_judging_goes_on_from_where_it_was_cancelled():
    found = JudgedRound(current := round_with("QS KD 2H QC"), 0, (20, 20))
    steps = found.judging(judge.appraise)
    while not found.appraisals:
        next(steps)
    assert not found.is_complete
    finish(found.judging(judge.appraise))
    assert (found.is_complete, found.appraisals) == (True, judged(current).appraisals)


@pytest.mark.parametrize(
    ("moves", "seat", "steps"), [("QS KD 2H QC", 0, [1, 4]), ("QS KD 2H QC", 1, [2, 3]), ("", 0, [])]
)
def test_the_decisions_are_the_seats_own(moves, seat, steps):
    assert list(JudgedRound(round_with(moves), seat, (5, 5)).decisions) == steps


def test_the_exchange_is_a_decision_too():
    start = dealt({0: HOPELESS}, players=2)
    moment = judged(start.after("pass")).moment(1)._replace(better="keep:7S")
    assert spoken(summary.what_was_better(ALONE, 0, moment)) == (
        "The exchange: keeping seven of spades was better than no exchange"
    )
    assert commentary.margin(Verdict("pass", "keep:7S", 500, 0)).startswith("Keeping 7♠")
    assert commentary.what_happened(ALONE, start, "pass") == "You decline the exchange."
    assert commentary.what_happened(ALONE, start, "keep:7S").startswith("You exchange, and keep 7♠")


@pytest.mark.parametrize(
    ("players", "seat", "worth", "sentence"),
    [
        (ALONE, 0, -599, "An even deal."),
        (ALONE, 0, 600, "The cards were with you."),
        (ALONE, 0, -600, "The cards were against you."),
        (tuple(map(Player, "AB")), 1, 900, "B had the better cards."),
        (tuple(map(Player, "ABCD")), 3, -900, "A and C had the better cards."),
    ],
)
def test_how_the_cards_lay_follows_the_deals_worth(players, seat, worth, sentence):
    assert summary.how_cards_lay(players, seat, worth) == sentence


def test_two_who_ask_share_one_search_and_either_may_give_up(monkeypatch):
    view, appraise, searches = round_with(BRINK).view(0), judge.appraise, []
    monkeypatch.setattr(judge, "appraise", lambda view: searches.append(view) or appraise(view))
    appraisals = Appraisals(store_on(FakeStorage())[0])
    first, second = appraisals.appraising(view), appraisals.appraising(view)
    next(first), next(second), first.close()
    assert (finish(second), searches) == (finish(appraise(view)), [view])


def test_an_appraisal_is_kept_for_its_score_and_its_judge_and_a_damaged_one_is_not_believed(monkeypatch):
    (store, _), view = store_on(FakeStorage()), round_with(BRINK).view(0)
    found = finish((appraisals := Appraisals(store)).appraising(view))
    appraisals.save()
    assert (Appraisals(store).known(view), appraisals.known(replace(view, needs=(1, 1)))) == (found, None)
    with monkeypatch.context() as later:
        later.setattr(judge, "VERSION", judge.VERSION + 1)
        assert appraisals.known(view) is None
    (key,) = store.read(APPRAISALS)
    for damaged in ("", "0,9H 0 0", "0,KD 0 0", "0,9H x"):
        store.write(APPRAISALS, {key: damaged})
        assert appraisals.known(view) is None
