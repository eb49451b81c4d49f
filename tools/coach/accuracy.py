"""Whether the judge flags the right moves, and states its real error: python -m tools.coach.accuracy

The truth is 10,000 fresh deals, in batches far larger than the judge's. It fails if an aim is missed.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from alkort import bots
from alkort.bots.batch import Batch
from alkort.bots.kernel.calls import run_batch
from alkort.bots.request import choices, same_choice
from alkort.bots.stakes import stakes
from alkort.bots.trial import Gap, mean_gap
from alkort.coach.judge import Verdict, appraise
from alkort.moves import Move
from alkort.randomness import derive_seed
from alkort.rules import PLAYER_COUNTS, REVEALS, Rules
from alkort.steps import finish
from alkort.view import View
from tools.cache import cached
from tools.coach.rounds import decisions

BATCHES, DEALS, DRAWS = 10, 1000, 4000
COSTLY, HARMLESS = 180, 50
LEAST_FLAGGED, MOST_FALSE_FLAGS, LEAST_COVERED = 0.9, 0.01, 0.9


class Case(NamedTuple):
    verdict: Verdict
    was_played: bool
    true_loss: int
    """Against the move that is truly best."""
    true_gap: Gap
    """To the hint."""


def true_gaps(view: View) -> dict[Move, dict[Move, Gap]]:
    """Between every two moves. A second run finds them kept."""

    def measured() -> bytes:
        moves, worth = choices(view), finish(stakes(view))
        seeds = (derive_seed("truth", repr(view), number) for number in range(BATCHES))
        outcomes = [finish(run_batch(Batch(view, moves, DEALS, DRAWS, seed, worth))) for seed in seeds]
        gaps = {one: {other: mean_gap(outcomes, DEALS, one, other) for other in moves} for one in moves}
        return json.dumps(gaps).encode()

    kept = cached("truth.json", repr((view, BATCHES, DEALS, DRAWS, bots.VERSION)), make=measured)
    rows = json.loads(kept.read_bytes())
    return {one: {other: Gap(*gap) for other, gap in row.items()} for one, row in rows.items()}


def cases(rules: Rules, target: int | None, deal: int) -> Iterator[Case]:
    """Every move that the novice could have made in one round."""
    for view, played in decisions("novice", rules, deal, target):
        appraisal, truth = finish(appraise(view)), true_gaps(view)
        from_hint = next(row for move, row in truth.items() if same_choice(move, appraisal.best))
        for move in truth:
            loss = max(row[move].mean for row in truth.values())
            yield Case(appraisal.verdict(move), same_choice(move, played), loss, from_hint[move])


def share(name: str, hits: list[bool]) -> float:
    found = fmean(hits) if hits else float("nan")
    print(f"  {name}: {sum(hits)} of {len(hits)} ({found:.1%})")
    return found


def report(found: list[Case]) -> bool:
    """Prints the figures, and says whether they meet the aims."""
    met = True
    for which, some in (("legal", found), ("played", [case for case in found if case.was_played])):
        costly = [case.verdict.is_mistake for case in some if case.true_loss >= COSTLY]
        harmless = [case.verdict.is_mistake for case in some if case.true_loss < HARMLESS]
        met &= share(f"{which} moves that lose 0.18 or more, flagged", costly) >= LEAST_FLAGGED
        met &= share(f"{which} moves that lose under 0.05, flagged", harmless) <= MOST_FALSE_FLAGS
    # Only where the gap is wide, since a narrow one is charged as nothing.
    misses = [
        (verdict.thousandths - gap.mean) / (verdict.error**2 + gap.error**2) ** 0.5
        for verdict, _, _, gap in found
        if gap.mean >= COSTLY and verdict.error
    ]
    print(f"  real error over stated error: {fmean(miss**2 for miss in misses) ** 0.5:.2f}")
    covered = share("losses within two errors of the truth", [abs(miss) <= 2 for miss in misses])
    return met and covered >= LEAST_COVERED


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.accuracy", description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="for each number of players")
    parser.add_argument("--reveal", choices=REVEALS, default=REVEALS[0])
    parser.add_argument("--target", type=int, help="judge at the scores of matches to this, not for points")
    asked, met = parser.parse_args(), True
    for players in PLAYER_COUNTS:
        deals = tqdm(range(max(asked.rounds, 1)), leave=False, unit="round", disable=None)
        rounds = map(partial(cases, Rules(players, asked.reveal), asked.target), deals)
        found = [case for each in rounds for case in each]
        print(f"{players} players")
        met &= report(found)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
