import pytest

from alkort import PACK, Round, Rules
from alkort.bots import choose
from alkort.coach import judge as judging
from alkort.coach.judge import appraise
from alkort.coach.skill import rate
from alkort.coach.skill.estimate import skill_of
from alkort.steps import finish
from tests.bots.games import deal, view_of


def played_out(current, first=lambda view: choose(view, "club")):
    while not current.result:
        view = view_of(current)
        current = current.after(choose(view, "club") if view.seat else first(view))
    return current


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(judging, "EFFORT", 1500)


@pytest.mark.parametrize("players", [2, 4])
def test_following_every_hint_gives_away_exactly_nothing(players):
    dealt = [deal(Rules(players), seed, exchange=seed == 0) for seed in range(2)]
    assert rate([played_out(each, lambda view: finish(appraise(view)).best) for each in dealt]).loss == 0


def test_the_figure_is_the_mean_of_the_sums_of_the_verdicts():
    losses = []

    def carelessly(view):
        losses.append(finish(appraise(view)).verdict(view.legal_moves()[-1]).thousandths)
        return view.legal_moves()[-1]

    skill = rate(played_out(deal(Rules(2), seed), carelessly) for seed in range(2))
    assert (skill.loss, skill.rounds) == (sum(losses) / 2000, 2)
    assert skill.margin > skill.loss > 0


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
        rate(rounds, seat)


def test_a_few_clean_rounds_do_not_make_a_sure_figure():
    margins = [skill_of([0] * count, 4).margin for count in (1, 4, 40)]
    assert margins == sorted(margins, reverse=True) == [0.8, 0.2, 0.02]
