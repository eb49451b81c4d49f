"""The arena's arguments, and the run that they ask for."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path

from alkort.bots import LEVELS
from alkort.cli.arena import report
from alkort.cli.arena.contest import Contest
from alkort.cli.bot_source import check_imports
from alkort.cli.server import LOOPBACK, USUAL_PORT
from alkort.rules import PLAYER_COUNTS, REVEALS, Rules
from alkort.table.bot_fault import BotFault, Mishap


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", type=_side, metavar="A", help=f"a Python file, or {', '.join(LEVELS)}")
    parser.add_argument("second", type=_side, metavar="B", help="the same")
    parser.add_argument("--players", type=int, choices=PLAYER_COUNTS, default=4, help="default: %(default)s")
    add_shared_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.add_argument(
        "--url", default=f"http://{LOOPBACK}:{USUAL_PORT}/", help="the site that links lead to"
    )
    parser.add_argument("--any-import", action="store_true", help="allow modules that the browser lacks")


def add_shared_arguments(parser: argparse.ArgumentParser) -> None:
    """Those that the developers' gauges take too."""
    parser.add_argument("--deals", type=_from(2), default=1000, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="another gives other deals")
    parser.add_argument("--reveal", choices=REVEALS, default="table", help="who sees each highest card")
    parser.add_argument("--opening-seven", action="store_true", help="let a seven open a round")
    parser.add_argument("--jobs", type=_from(1), metavar="N", help="default: one for each core")


def run(options: argparse.Namespace) -> None:
    """Raises `BotFault`, with notes on how to bring its position back."""
    rules = Rules(options.players, options.reveal, options.opening_seven)
    contest = Contest((options.first, options.second), rules, options.seed)
    try:
        for file in [] if options.any_import else contest.files:
            check_imports(Path(file))
        result = contest, options.deals, *contest.run(options.deals, options.jobs), options.url
    except BotFault as fault:
        if fault.position:
            fault.add_note("\n".join(report.position_lines(contest, fault.path, fault.position, options.url)))
        elif fault.mishap is Mishap.LACKING_IMPORT:
            fault.add_note("To measure it all the same, add --any-import.")
        raise
    print(json.dumps(report.as_json(*result)) if options.json else "\n".join(report.as_lines(*result)))


def _side(text: str) -> str:
    if Path(text).is_file() and text not in LEVELS:
        return str(Path(text))
    if text.lower() not in LEVELS:
        raise argparse.ArgumentTypeError(f"{text!r} is neither a file nor one of {', '.join(LEVELS)}")
    return text.lower()


def _from(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of {least} or more")
        return int(text)

    return number
