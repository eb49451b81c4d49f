import argparse
import sys

from alkort.cli.arena.command import add_shared_arguments
from alkort.match import TARGETS
from alkort.rules import PLAYER_COUNTS, Rules
from tools.bots.arena.pairing import Pairing
from tools.bots.arena.players import NAMES
from tools.bots.measure import measure


def team(text: str) -> str:
    names = text.split("+")
    if len(names) > 2 or any(name not in NAMES for name in names):
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(NAMES)}, or two joined by +")
    return text


def parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bots.arena",
        description="Play two teams against each other, every deal both ways.",
    )
    parser.add_argument("team", type=team, nargs="?", default="expert", help=f"{', '.join(NAMES)}; or a+b")
    parser.add_argument("rivals", type=team, nargs="?", default="club", help="the same")
    parser.add_argument("--players", type=int, choices=PLAYER_COUNTS, help="default: both in turn")
    add_shared_arguments(parser)
    parser.add_argument("--target", type=int, help="play whole matches to this score, and count wins")
    options = parser.parse_args(arguments)
    if options.target is not None and options.target not in TARGETS:
        parser.error("--target must be from 1 to 99")
    if "+" in options.team + options.rivals:
        if options.players == 2:
            parser.error("a pair joined by + needs four players")
        options.players = 4
    return options


def main(arguments: list[str] | None = None) -> None:
    options = parse(arguments)
    for players in [options.players] if options.players else PLAYER_COUNTS:
        rules = Rules(players, options.reveal, options.opening_seven)
        pairing = Pairing(options.team, options.rivals, rules, options.seed, options.target)
        label = f"{pairing.team} against {pairing.rivals}, {players} players"
        found = measure(pairing.score, options.deals, options.jobs, label)
        if options.target:
            result = f"wins {found.value:.1%} ± {found.margin:.1%} of matches to {options.target}"
        else:
            result = f"{found} net points a round"
        print(f"{label}: {result} (95%, {options.deals} deals)", flush=True)


if __name__ == "__main__":
    try:
        main()
    except ModuleNotFoundError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
