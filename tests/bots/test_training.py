import pytest

from alkort import Rules
from alkort.cli.arena.duel import Mean, play_both_ways
from tools.bots.training import learner
from tools.bots.training.best_response import expert_with
from tools.bots.training.learner import Course, Learner
from tools.bots.training.native import compiler

pytestmark = pytest.mark.skipif(compiler() is None, reason="there is no C compiler")
SHORT_COURSE = Course(lessons=4, first_rate=5e-3, first_temperature=0.1, last_temperature=0.02, sparring=30)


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

    teams = [expert_with(first.weights())], [expert_with(untrained)]
    gain = Mean.of([play_both_ways(*teams, Rules(2), str(deal)) for deal in range(150)])
    assert gain.value > gain.margin


def test_adopted_weights_come_back_unchanged():
    weights, other = Learner(4, seed=1).weights(), Learner(4, seed=2)
    other.adopt(weights)
    assert other.weights() == weights


def test_a_damaged_checkpoint_is_refused(tmp_path):
    (tmp_path / "checkpoint").write_bytes(b"ALKC")
    with pytest.raises(ValueError, match="not a checkpoint"):
        Learner(2, seed=1).restore(tmp_path / "checkpoint")
