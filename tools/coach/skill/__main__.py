"""The bots' marks, and whether 40 rounds tell them apart: python -m tools.coach.skill

It needs a C compiler. It fails if a level does not rank below the next in 9 trials of 10 on the same deals,
if the master rates worse than the expert, or if a margin covers the long run less than 9 times in 10.
"""

import argparse
import sys
from functools import partial
from itertools import pairwise, permutations
from multiprocessing import Pool
from statistics import fmean, median

from tqdm import tqdm

from alkort.bots import LEVELS
from alkort.coach.skill.estimate import skill_of
from alkort.rules import PLAYER_COUNTS
from tools.bots.native import library
from tools.coach.skill.rounds import TRIAL_ROUNDS, trial

LEAST_SHARE = 0.9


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
    parser = argparse.ArgumentParser(prog="python -m tools.coach.skill", description=__doc__)
    parser.add_argument("--trials", type=int, default=100, help=f"of {TRIAL_ROUNDS} rounds a level")
    parser.add_argument("--others", choices=LEVELS, default="expert", help="who sits in the other seats")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    asked = parser.parse_args()
    if asked.trials < 2 or asked.jobs < 1:
        parser.error("it takes at least two trials and one job")
    library()
    met = True
    with Pool(asked.jobs) as pool:
        for players in PLAYER_COUNTS:
            graded = pool.imap(partial(trial, players, others=asked.others), range(asked.trials))
            trials = list(tqdm(graded, total=asked.trials, leave=False, unit="trial", disable=None))
            print(f"\n{players} players, {asked.trials} trials of {TRIAL_ROUNDS} rounds\n")
            met &= report(players, trials)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
