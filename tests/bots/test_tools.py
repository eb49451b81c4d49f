"""The C twins, the learner and the arena."""

from dataclasses import replace

import pytest

from alkort import Rules
from alkort.bots import choose
from tests.bots.games import HOUSES, name, turns, view_of
from tools.bots.arena.__main__ import main as arena
from tools.bots.arena.duel import Duel, Estimate, measure, play_both_ways
from tools.bots.arena.players import at_random
from tools.bots.native import compiler, twin
from tools.bots.native.weights import from_file
from tools.bots.training import learner
from tools.bots.training.learner import Course, Learner

needs_compiler = pytest.mark.skipif(compiler() is None, reason="there is no C compiler")
SHORT_COURSE = Course(lessons=4, first_rate=5e-3, first_temperature=0.1, last_temperature=0.02, sparring=30)


@needs_compiler
@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_the_compiled_twins_make_the_same_moves(rules):
    for seed in range(5):
        for turn, current in enumerate(turns(rules, seed, exchange=seed % 2 == 0)):
            view = replace(view_of(current), needs=(5, 2)) if seed % 3 else view_of(current)
            level = "master" if turn == 2 * seed + 1 else "expert"
            assert twin.choose(view, level, turn) == choose(view, level, turn)


@needs_compiler
def test_training_resumes_from_a_checkpoint_to_the_same_weights_and_learns(tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "BATCHES_PER_LESSON", 10)
    first, second = Learner(2, seed=1), Learner(2, seed=2)
    untrained = first.weights()
    for _ in first.study(SHORT_COURSE):
        if first.lessons_done == 2:
            first.save(tmp_path / "checkpoint")
    second.restore(tmp_path / "checkpoint")
    assert len(list(second.study(SHORT_COURSE))) == 2
    assert second.weights() == first.weights()

    def expert(weights):
        network = from_file(weights, 2)
        return [lambda view, seed: twin.choose(view, "expert", seed, network)]

    teams = expert(first.weights()), expert(untrained)
    gain = Estimate.of([play_both_ways(*teams, Rules(2), str(deal)) for deal in range(150)])
    assert gain.mean > gain.margin


@needs_compiler
def test_adopted_weights_come_back_unchanged():
    weights, other = Learner(4, seed=1).weights(), Learner(4, seed=2)
    other.adopt(weights)
    assert other.weights() == weights


@needs_compiler
def test_a_damaged_checkpoint_is_refused(tmp_path):
    (tmp_path / "checkpoint").write_bytes(b"ALKC")
    with pytest.raises(ValueError, match="not a checkpoint"):
        Learner(2, seed=1).restore(tmp_path / "checkpoint")


def test_equal_teams_tie_on_every_deal():
    assert {play_both_ways([at_random], [at_random], Rules(), str(deal)) for deal in range(10)} == {0}
    assert play_both_ways([at_random], [at_random], Rules(), "match", target=5) == 0.5


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("better", "worse"),
    [("novice", "random"), ("club", "novice"), ("expert", "club"), ("club", "thumb"), ("thumb", "random")],
)
def test_each_level_beats_the_one_below(better, worse, players):
    gain = measure(Duel(better, worse, Rules(players)).score, deals=120, jobs=1, label="")
    assert gain.mean > gain.margin


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_the_arena_s_result_does_not_depend_on_the_cores(capsys):
    for jobs in "12":
        arena(["club+novice", "random", "--deals", "10", "--jobs", jobs])
    one, two = capsys.readouterr().out.splitlines()
    assert one == two
    assert one.startswith("club+novice against random, 4 players: +")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("wizard club", "'wizard' is not one of novice"),
        ("--deals 1", "--deals must be 2 or more"),
        ("--target 0", "--target must be from 1 to 99"),
        ("expert+club club --players 2", "needs four players"),
    ],
)
def test_the_arena_names_a_bad_argument(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        arena(arguments.split())
    assert cause in capsys.readouterr().err
