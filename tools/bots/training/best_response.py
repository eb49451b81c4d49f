"""How much can be won from the two-player expert by a network trained against it and nothing else."""

import argparse
import os
from functools import partial

from tqdm import tqdm

from alkort.bots.network import weights_path
from alkort.moves import Move
from alkort.rules import Rules
from alkort.view import View
from tools.bots.arena.duel import measure, play_both_ways
from tools.bots.arena.players import player
from tools.bots.native import twin
from tools.bots.native.weights import from_file
from tools.bots.training.learner import ROUNDS_PER_LESSON, Course, Learner

RULES = Rules(players=2)
COURSE = Course(lessons=200, first_rate=2.5e-3, first_temperature=0.06, last_temperature=0.005)


def trained_against_expert(course: Course, seed: int) -> bytes:
    """It starts from the expert's own weights, so it has only the expert's habits to learn."""
    expert = weights_path(RULES.players).read_bytes()
    learner = Learner(RULES.players, seed)
    learner.adopt(expert)
    for _ in tqdm(learner.study(course, rival=expert), "training", course.lessons, leave=False, disable=None):
        pass
    return learner.weights()


def _score(network: bytes, deal: int) -> float:
    def reader(view: View, seed: int) -> Move:
        return twin.choose(view, "expert", seed, network)

    return play_both_ways([reader], [player("expert")], RULES, f"best response/{deal}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bots.training.best_response", description=__doc__)
    parser.add_argument("--lessons", type=int, default=COURSE.lessons, help=f"of {ROUNDS_PER_LESSON} rounds")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    if options.lessons < 1 or options.deals < 2:
        parser.error("it takes at least 1 lesson and 2 deals")
    weights = trained_against_expert(COURSE._replace(lessons=options.lessons), options.seed)
    score = partial(_score, from_file(weights, RULES.players))
    won = measure(score, options.deals, os.cpu_count() or 1, "playing")
    print(f"best response against expert, 2 players: {won} net points a round (95%, {options.deals} deals)")


if __name__ == "__main__":
    main()
