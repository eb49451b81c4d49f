from dataclasses import replace

import pytest

from alkort import Round, bots
from alkort.coach.luck import deal_worth
from alkort.coach.skill.standing import FIRST_ROUNDS, MARKS, RATINGS, Standing, rating_of, standing
from alkort.steps import finish
from alkort.storage.skill import GRADES, RoundGrade
from tests.fakes import FakeStorage, store_on
from tests.positions import HOPELESS, seated_with


def played_out(current):
    while not current.result:
        current = current.after(bots.choose(current.view(current.to_move), "club"))
    return current


def graded(losses, players=4, counts=True, start=0):
    rows = enumerate(losses, start)
    return tuple(RoundGrade(at, f"{at}-0", players, "club", counts, 0, loss, 1000) for at, loss in rows)[::-1]


def store_with(grades):
    store, _troubles = store_on(FakeStorage())
    store.write(GRADES, grades)
    return store


@pytest.mark.parametrize("reveal", ["table", "partner", "none"])
def test_a_deal_is_worth_the_same_however_it_was_played_and_the_opposite_to_the_other_side(reveal):
    dealt = seated_with({0: "KD 2H 4C 8S 9H 9D AS 7D 7H", 1: HOPELESS}).match.round
    dealt = Round.deal(replace(dealt.rules, reveal=reveal), dealt.deck, dealt.dealer)
    ours, theirs = (finish(deal_worth(dealt, seat)) for seat in (0, 1))
    assert ours == -theirs == finish(deal_worth(played_out(dealt), 2)) > 5000


def test_two_and_four_are_rated_apart_and_only_first_unaided_playings_count():
    helped = graded([9000], counts=False, start=5)
    again = (helped[0]._replace(order=9, id="5-1", counts=True),)
    store = store_with(again + helped + graded([700], players=2, start=3) + graded([100, 300]))
    assert (standing(store, 4).losses, standing(store, 2).losses) == ((100, 300), (700,))
    assert standing(store_with(helped), 4) is None


@pytest.mark.parametrize(
    ("losses", "is_provisional"),
    [([100] * 10, True), ([0] * 29 + [9000], True), ([100] * 30, False), ([900] * 70, False)],
)
def test_a_rating_is_provisional_until_its_margin_is_small(losses, is_provisional):
    assert Standing(4, tuple(losses)).is_provisional == is_provisional


@pytest.mark.parametrize("players", MARKS)
def test_the_bots_stand_at_fixed_marks_and_less_given_away_never_rates_lower(players):
    assert {level: rating_of(mark, players) for level, mark in MARKS[players].items()} == RATINGS
    ratings = [rating_of(loss / 100, players) for loss in range(900, -100, -1)]
    assert (ratings == sorted(ratings), ratings[0] > 0, ratings[-1]) == (True, True, RATINGS["master"])


def test_a_newcomers_rating_rises_from_the_novices_and_old_rounds_drop_out():
    clean = Standing(4, (0,) * FIRST_ROUNDS)
    course = [clean.rating_after(rounds) for rounds in range(FIRST_ROUNDS + 1)]
    assert (course == sorted(set(course)), course[0], course[-1]) == (True, 800, 2000)
    assert Standing(4, (5000,) * 50 + (0,) * 100).rating == 2000
