from dataclasses import replace

import pytest

from alkort import PACK, Round, Rules, bots
from alkort.bots import LEVELS, master
from alkort.coach.skill import decisions, luck, rate, rating
from alkort.coach.skill.decisions import Grader, seed_for
from alkort.coach.skill.estimate import skill_of
from alkort.coach.skill.standing import MARK_PLACES, MARKS, standing
from alkort.steps import finish
from alkort.storage.skill import RoundGrade
from tests.positions import HOPELESS, seated_with
from tools.bots.native import compiler
from tools.coach.skill.rounds import played_round, round_loss

needs_twins = pytest.mark.skipif(not compiler(), reason="no C compiler")


def played_out(current):
    while not current.result:
        current = current.after(bots.choose(current.view(current.to_move), "club"))
    return current


def graded(losses, players=4, level="novice", counts=True, start=0):
    rows = enumerate(losses, start)
    return tuple(RoundGrade(at, f"{at}-0", players, level, counts, 0, loss, 1000) for at, loss in rows)[::-1]


@needs_twins
def test_the_figures_are_pinned_and_the_benchmarks_twins_find_the_same():
    """If these move, so do the bots' marks: run `python -m tools.coach.skill` with an empty cache."""
    played = played_round("novice", 4, 1)
    assert rate([played]) == (0.126, 3.32, 1)
    assert round_loss(played) == 126
    assert round_loss(played_round("novice", 2, 0)) == 302


@needs_twins
def test_noise_falls_on_both_sides_of_the_masters_own_play():
    losses = [round_loss(played_round("master", 2, deal)) for deal in range(12)]
    assert min(losses) < 0 < max(losses)
    assert abs(skill_of(losses, 2).loss) < 0.03


def test_the_move_is_chosen_on_other_deals_than_it_is_measured_on_and_nothing_hidden_counts():
    one = Round.deal(Rules(2), PACK, dealer=1)
    other = Round.deal(Rules(2), (*PACK[:17], PACK[43], *PACK[18:43], PACK[17]), dealer=1)
    assert one.hands[1] != other.hands[1]
    assert seed_for("choose", one.view(0)) == seed_for("choose", other.view(0))
    assert seed_for("choose", one.view(0)) != seed_for("measure", one.view(0))


def test_what_was_found_during_a_round_is_not_sought_again(monkeypatch):
    monkeypatch.setattr(master, "EFFORT", 400)
    monkeypatch.setattr(decisions, "MEASURING_EFFORT", 400)
    played, grader = played_round("novice", 2, 2), Grader()
    at_once = finish(Grader().losses(played, 1))
    for count in range(len(played.moves)):
        finish(grader.losses(played.rewound(count), 1))
    monkeypatch.delattr(bots, "think")
    assert finish(grader.losses(played, 1)) == at_once != {}


def test_declining_an_exchange_is_a_decision_with_a_cost(monkeypatch):
    monkeypatch.setattr(decisions, "MEASURING_EFFORT", 3000)
    dealt = seated_with({0: HOPELESS}).match.round
    (decision, *_) = decisions.decisions(dealt.after("pass"), 0)
    loss = finish(Grader().loss(decision.view, decision.played))
    assert loss.points > 2 * loss.error > 0


TWO, FOUR = (played_out(Round.deal(Rules(players), PACK)) for players in (2, 4))


@pytest.mark.parametrize(
    ("rounds", "seat", "cause"),
    [
        ([], 0, "no rounds"),
        (TWO, 0, "sequence of Rounds, not a Round"),
        ([TWO, "KD"], 0, r"rounds\[1\] is a str"),
        ([TWO, TWO.rewound(3)], 0, r"rounds\[1\] is not finished"),
        ([TWO, FOUR], 0, "same number of players"),
        ([TWO], 2, "seat must be from 0 to 1"),
        ([FOUR], "0", "seat must be from 0 to 3"),
    ],
)
def test_bad_input_is_refused_before_any_work(rounds, seat, cause):
    with pytest.raises(ValueError, match=cause):
        rating(rounds, seat)


def test_a_few_clean_rounds_do_not_make_a_sure_figure():
    margins = [skill_of([0] * count, 4).margin for count in (1, 4, 40)]
    assert margins == sorted(margins, reverse=True) == [0.8, 0.2, 0.02]


@pytest.mark.parametrize("reveal", ["table", "partner", "none"])
def test_a_deal_is_worth_the_same_however_it_was_played_and_the_opposite_to_the_other_side(reveal):
    dealt = seated_with({0: "KD 2H 4C 8S 9H 9D AS 7D 7H", 1: HOPELESS}).match.round
    dealt = Round.deal(replace(dealt.rules, reveal=reveal), dealt.deck, dealt.dealer)
    ours, theirs = (finish(luck.deal_worth(dealt, seat)) for seat in (0, 1))
    assert ours == -theirs == finish(luck.deal_worth(played_out(dealt), 2)) > 5000


@pytest.mark.parametrize(
    ("worth", "loss", "outcome", "line"),
    [
        (-1000, -40, -1000, "The cards were against you, and you played them well."),
        (-1000, 0, 1000, "The cards were against you, and you played well and won."),
        (250, 400, 1000, "An even deal, and only a little slipped away."),
        (5000, 3000, 1000, "The cards were with you, and there was more in them."),
        (1000, 100, -1000, "Good cards, well played, and it went against you all the same."),
    ],
)
def test_the_line_follows_the_figures(worth, loss, outcome, line):
    grade = RoundGrade(0, "", 4, "club", True, worth, loss, outcome)
    assert luck.line(grade) == line
    assert not luck.figures(grade)[1][1].startswith("−")


def test_two_and_four_are_rated_apart_and_only_first_unaided_playings_count():
    helped = graded([9000], counts=False, start=5)
    again = (helped[0]._replace(at=9, id="5-1", counts=True),)
    grades = again + helped + graded([700], players=2, start=3) + graded([100, 300])
    assert (standing(grades, 4).losses, standing(grades, 2).losses) == ((100, 300), (700,))
    assert standing(helped, 4) is None


@pytest.mark.parametrize(
    ("losses", "level", "is_provisional", "reached", "next_level"),
    [
        ([100] * 10, "novice", True, "club", None),
        ([0] * 29 + [9000], "novice", True, "club", None),
        ([100] * 30, "novice", False, "club", "club"),
        ([100] * 30, "expert", False, "club", None),
        ([900] * 70, "novice", False, None, None),
        ([0] * 30, "master", False, "master", None),
        ([5000] * 50 + [20] * 100, "expert", False, "expert", "master"),
    ],
)
def test_the_next_level_is_suggested_on_a_firm_rating(losses, level, is_provisional, reached, next_level):
    rated = standing(graded(losses, level=level), 4)
    assert (rated.is_provisional, rated.reached, rated.next_level) == (is_provisional, reached, next_level)


def test_a_trend_is_called_only_beyond_its_margins():
    courses = [1500] * 40 + [100] * 40, [100] * 40 + [1500] * 40, [500] * 20 + [450] * 20, [900, 0] * 4
    assert [standing(graded(losses), 4).direction for losses in courses] == [1, -1, 0, None]
    trend = standing(graded(courses[0]), 4).trend()
    assert (trend[0], trend[-1]) == (1.5, 0.1)


@pytest.mark.parametrize("players", MARKS)
def test_the_scale_runs_through_the_marks_and_holds_every_figure(players):
    place = standing(graded([0], players), players).place
    assert [place(MARKS[players][level]) for level in LEVELS] == pytest.approx(MARK_PLACES)
    places = [place(loss / 100) for loss in range(900, -100, -1)]
    assert (places == sorted(places), places[0], places[-1]) == (True, 0, 1)
