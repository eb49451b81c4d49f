"""The bots' marks, and whether 40 rounds tell them apart: python -m tools.coach.marks

It fails if a level does not rank below the next in 9 trials of 10 on the same deals, if the
master rates worse than the expert, or if a margin covers the long run less than 9 times in 10.
"""

import argparse
import json
import sys
from functools import partial
from itertools import pairwise, permutations
from statistics import fmean, median

from alkort import bots
from alkort.bots import LEVELS
from alkort.cli.arena.workers import for_each, workers
from alkort.coach import judge
from alkort.coach.skill.estimate import skill_of
from alkort.rules import PLAYER_COUNTS, Rules
from tools.cache import cached
from tools.coach.rounds import decisions

TRIAL_ROUNDS = 40
LEAST_SHARE = 0.9


def given_away(players: int, target: int | None, deal: int) -> dict[str, int]:
    """By level, in thousandths. A second run finds them kept."""

    def judged() -> bytes:
        rounds = {level: decisions(level, Rules(players), deal, target) for level in LEVELS}
        sums = {level: sum(judge.judge(*each).thousandths for each in rounds[level]) for level in LEVELS}
        return json.dumps(sums).encode()

    inputs = players, target, deal, bots.VERSION, judge.VERSION
    return dict(json.loads(cached("given-away.json", repr(inputs), make=judged).read_bytes()))


def report(players: int, trials: list[dict[str, list[int]]]) -> bool:
    """Prints the tables for one number of players, and says whether every aim was met."""
    long_run = {
        level: skill_of([loss for each in trials for loss in each[level]], players) for level in LEVELS
    }
    rated = {level: [skill_of(each[level], players) for each in trials] for level in LEVELS}
    shares = []
    print(f"| Level | Given away | Median margin of {TRIAL_ROUNDS} rounds | It covers the long run |")
    print("|---|---|---|---|")
    for level, (loss, margin, _) in long_run.items():
        shares.append(fmean(abs(short.loss - loss) <= short.margin for short in rated[level]))
        typical = median(short.margin for short in rated[level])
        print(f"| `{level}` | {loss:.3f} ± {margin:.3f} | {typical:.2f} | {shares[-1]:.0%} |")
    print("\n| Ranks below | On the same deals | On different deals |\n|---|---|---|")
    for lower, higher in pairwise(LEVELS):
        below, above = rated[lower], rated[higher]
        same = fmean(one.loss > other.loss for one, other in zip(below, above, strict=True))
        apart = fmean(
            below[one].loss > above[other].loss for one, other in permutations(range(len(trials)), 2)
        )
        print(f"| `{lower}`, `{higher}` | {same:.0%} | {apart:.0%} |")
        shares += [same] * (higher != "master")
    return min(shares) >= LEAST_SHARE and long_run["master"].loss <= long_run["expert"].loss


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.marks", description=__doc__)
    parser.add_argument("--trials", type=int, default=10, help=f"of {TRIAL_ROUNDS} rounds a level")
    parser.add_argument("--target", type=int, help="judge at the scores of matches to this, not for points")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    asked = parser.parse_args()
    if asked.trials < 2 or asked.jobs < 1:
        parser.error("it takes at least two trials and one job")
    met, deals = True, asked.trials * TRIAL_ROUNDS
    with workers(asked.jobs) as pool:
        for players in PLAYER_COUNTS:
            rows = for_each(pool, partial(given_away, players, asked.target), deals, f"{players} players")
            parts = (rows[start : start + TRIAL_ROUNDS] for start in range(0, deals, TRIAL_ROUNDS))
            trials = [{level: [row[level] for row in part] for level in LEVELS} for part in parts]
            print(f"\n{players} players, {asked.trials} trials of {TRIAL_ROUNDS} rounds\n")
            met &= report(players, trials)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
