"""How much can be won from the two-player expert by a network trained against it and nothing else."""

import argparse
from functools import cache, partial

from tqdm import tqdm

from alkort.bots import choose
from alkort.bots.expert import expert_kind
from alkort.bots.network import unpack_network, weights_path
from alkort.bots.position import Position
from alkort.bots.sensible import card_of_kind
from alkort.cli.arena.duel import Chooser, play_both_ways
from alkort.moves import Move
from alkort.randomness import SeededRandom
from alkort.rules import Rules
from alkort.steps import finish
from alkort.view import View
from tools.bots.arena.players import player
from tools.bots.measure import measure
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


@cache
def expert_with(weights: bytes) -> Chooser:
    network = finish(unpack_network(weights))

    def chooser(view: View, seed: int) -> Move:
        if view.exchanging:
            return choose(view)
        roll = SeededRandom(seed).bits() >> 56
        return card_of_kind(view.hand, expert_kind(network, Position.seen_from(view), roll))

    return chooser


def _score(weights: bytes, deal: int) -> float:
    return play_both_ways([expert_with(weights)], [player("expert")], RULES, f"best response/{deal}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bots.training.best_response", description=__doc__)
    parser.add_argument("--lessons", type=int, default=COURSE.lessons, help=f"of {ROUNDS_PER_LESSON} rounds")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    if options.lessons < 1 or options.deals < 2:
        parser.error("it takes at least 1 lesson and 2 deals")
    weights = trained_against_expert(COURSE._replace(lessons=options.lessons), options.seed)
    won = measure(partial(_score, weights), options.deals, None, "playing")
    print(f"best response against expert, 2 players: {won} net points a round (95%, {options.deals} deals)")


if __name__ == "__main__":
    main()
