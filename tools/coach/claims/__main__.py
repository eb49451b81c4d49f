"""Checks the coach's sentences over many rounds: python -m tools.coach.claims"""

import argparse
import sys
from collections import Counter

from tqdm import trange

from tools.coach.claims.checking import checks, turns
from tools.coach.claims.sentences import GROUNDS, MERITS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.claims", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3000, help="default: %(default)s")
    uses: Counter[object] = Counter()
    untrue: Counter[object] = Counter()
    for number in trange(parser.parse_args().rounds, leave=False, unit="round", disable=None):
        for current in turns(number):
            for check in checks(current):
                uses[check.sentence] += 1
                untrue[check.sentence] += not check.true
                if not check.true and untrue[check.sentence] == 1:
                    print(f"Untrue in round {number} after {' '.join(current.moves)}: {check.about}")
    for kind, sentences in (("hints", GROUNDS), ("contrasts", MERITS)):
        counts = [uses[sentence] for sentence in sentences]
        wrong = sum(untrue[sentence] for sentence in sentences)
        print(f"{sum(counts):,} {kind}, {wrong:,} untrue. The rarest sentence came up {min(counts):,} times.")
    return int(untrue.total() > 0)


if __name__ == "__main__":
    sys.exit(main())
