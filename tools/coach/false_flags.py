"""How often the review calls the master's own moves mistakes: python -m tools.coach.false_flags

The bots play quick matches, and each decision of seat 0 is then reviewed with the review's own seeds. The
novice's rate is given beside it, to show that the review is not simply silent.
"""

import argparse
import sys
from collections import Counter
from itertools import count
from math import sqrt

from alkort.bots import choose
from alkort.coach.review.round_review import RoundReview
from alkort.coach.review.verdict import Grade
from alkort.match import Match
from alkort.rules import PLAYER_COUNTS, Rules
from alkort.steps import finish
from alkort.table.seating import SeatedMatch, against_bots
from alkort.table.table import bot_seed

LIMIT_PERCENT = 2
Z_95 = 1.96


def played_match(level: str, players: int, seed: str) -> SeatedMatch:
    """With `level` in the person's seat, among experts."""
    seats = against_bots(players, "expert")
    match = Match.start(Rules(players), seed=seed)
    while match.winner is None:
        if (seat := match.round.to_move) is None:
            match = match.next_round()
        else:
            view = match.view(seat)
            match = match.after(choose(view, seats[seat].level or level, bot_seed(match, view)))
    return SeatedMatch(seed, match, seats)


def grades(level: str, players: int, decisions: int) -> Counter[Grade]:
    """Of at least that many decisions, in whole rounds."""
    found: Counter[Grade] = Counter()
    matches = (played_match(level, players, f"false flags {number}") for number in count())
    reviews = (RoundReview(each, index) for each in matches for index in range(len(each.match.rounds)))
    while found.total() < decisions:
        review = next(reviews)
        finish(review.judge_all(lambda: None))
        found.update(verdict.grade(verdict.played) for verdict in review.verdicts.values())
    return found


def upper_bound(flagged: int, total: int) -> float:
    """The top of Wilson's 95% interval, in percent."""
    spread = Z_95 * sqrt(flagged * (total - flagged) / total + Z_95**2 / 4)
    return 100 * (flagged + Z_95**2 / 2 + spread) / (total + Z_95**2)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.false_flags", description=__doc__)
    parser.add_argument("--decisions", type=int, default=300, help="the master's, for each number of players")
    decisions = max(parser.parse_args().decisions, 1)
    too_many = False
    print("| Player | Players | Decisions | Flagged | At most (95%) | Excused by the score |")
    print("|---|---|---|---|---|---|")
    for level, wanted in (("master", decisions), ("novice", -(-decisions // 4))):
        for players in PLAYER_COUNTS:
            found = grades(level, players, wanted)
            flagged, total = sum(found[grade] for grade in Grade if grade.is_mistake), found.total()
            figures = f"{flagged} ({flagged / total:.1%}) | {upper_bound(flagged, total):.1f}%"
            print(
                f"| `{level}` | {players} | {total} | {figures} | {found[Grade.MASTERS_CHOICE]} |", flush=True
            )
            too_many |= level == "master" and 100 * flagged >= LIMIT_PERCENT * total
    return int(too_many)


if __name__ == "__main__":
    sys.exit(main())
