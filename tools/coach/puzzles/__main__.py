"""python -m tools.coach.puzzles mine | prove"""

import argparse
import sys

from alkort.coach.puzzles.puzzle import BOOK, book
from tools.coach.puzzles.mining import line_of, mine
from tools.coach.puzzles.placings import TooManyPlacings
from tools.coach.puzzles.proof import NotAPuzzle, check


def prove_all() -> int:
    failures = 0
    for number, puzzle in enumerate(book(), 1):
        try:
            check(puzzle)
        except (NotAPuzzle, TooManyPlacings) as fault:
            failures += 1
            print(f"{number:3} {puzzle.id} FAILS: {fault}")
        else:
            print(f"{number:3} {puzzle.id} holds in {puzzle.deals:,} deals")
    print(f"{len(book()) - failures} of {len(book())} puzzles proved.")
    return 1 if failures else 0


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.coach.puzzles", description="Mine or prove the puzzles."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("prove", help="prove every puzzle in the book")
    mining = commands.add_parser("mine", help="replace the book with puzzles from fresh self-play")
    mining.add_argument("--rounds", type=int, default=3000, help="for each number of players")
    mining.add_argument("--puzzles", type=int, default=72)
    mining.add_argument("--seed", default="puzzles")
    options = parser.parse_args()
    if options.command == "prove":
        return prove_all()
    puzzles = mine(options.rounds, options.puzzles, options.seed)
    if len(puzzles) < options.puzzles:
        sys.exit(f"Only {len(puzzles)} puzzles were found, so the book is unchanged. Try more --rounds.")
    BOOK.write_text("".join(line_of(puzzle) + "\n" for puzzle in puzzles), encoding="utf-8")
    print(f"Wrote {len(puzzles)} puzzles to {BOOK}.")
    return 0


sys.exit(main())
