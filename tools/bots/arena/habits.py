"""What each habit on the strategy page is worth: python -m tools.bots.arena.habits

One seat among experts plays as they do, but for one lapse. What it loses to them is the habit's gain.
"""

import argparse
import json
import os
from collections.abc import Callable
from functools import partial
from itertools import product

from alkort.cards import Card, is_seven, is_top, strength
from alkort.cli.arena.duel import play_both_ways
from alkort.moves import Move
from alkort.rules import PLAYER_COUNTS, Rules, side_of
from alkort.scoring import tricks_by_side
from alkort.trick import beats
from alkort.view import View
from tools.bots.arena.players import player
from tools.bots.measure import measure
from tools.site.strategy import HABITS


def _takers(view: View) -> list[Card]:
    """From the strongest."""
    return [card for card in view.hand if view.trick.plays and beats(card, view.trick.head.card)]


def _on_a_run(view: View, side: int) -> bool:
    return bool(view.tricks) and not tricks_by_side(view.trick_winners)[1 - side]


def wins_with_its_best(view: View, card: Card) -> Card:
    return _takers(view)[0] if card in _takers(view) else card


def hoards_sevens(view: View, card: Card) -> Card:
    others = [held for held in view.hand if not is_seven(held)]
    return others[-1] if others and is_seven(card) and not view.trick.plays else card


def leads_its_best(view: View, card: Card) -> Card:
    best = view.hand[0]
    return best if strength(best) and not view.trick.plays and not is_seven(card) else card


def spares_top_cards_in_their_run(view: View, card: Card) -> Card:
    if not (is_top(card) and _on_a_run(view, 1 - side_of(view.seat))):
        return card
    return ([held for held in _takers(view) if not is_top(held)] or [view.hand[-1]])[-1]


def leads_low_in_its_run(view: View, card: Card) -> Card:
    leading = not view.trick.plays and _on_a_run(view, side_of(view.seat))
    return view.hand[-1] if leading and not is_seven(card) else card


def wins_cheaply_before_an_opponent(view: View, card: Card) -> Card:
    return _takers(view)[-1] if card in _takers(view) else card


LAPSES: dict[str, Callable[[View, Card], Card]] = {
    "cash-sevens": hoards_sevens,
    "break-runs": spares_top_cards_in_their_run,
    "lead-low": leads_its_best,
    "play-high": wins_cheaply_before_an_opponent,
    "win-cheaply": wins_with_its_best,
    "press-runs": leads_low_in_its_run,
}
"""By habit, what is played in place of the expert's card."""


def lapsing(habit: str, view: View, seed: int) -> Move:
    move = player("expert")(view, seed)
    return move if view.exchanging else LAPSES[habit](view, move)


def gain(habit: str, players: int, deal: int) -> float:
    expert = player("expert")
    return play_both_ways([expert], [partial(lapsing, habit), expert], Rules(players), f"habits/{deal}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bots.arena.habits", description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="default: every core")
    parser.add_argument("--write", action="store_true", help="put the figures on the strategy page")
    options = parser.parse_args()
    if options.deals < 2 or options.jobs < 1:
        parser.error("--deals must be 2 or more, and --jobs 1 or more")
    habits = json.loads(HABITS.read_text("utf-8"))
    for habit, players in product(LAPSES, PLAYER_COUNTS):
        found = measure(partial(gain, habit, players), options.deals, options.jobs, habit)
        print(f"{habit}, {players} players: {found} points a round (95%, {options.deals} deals)", flush=True)
        habits[habit]["gains"][str(players)] = round(found.value, 3)
    if options.write:
        HABITS.write_text(json.dumps(habits, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
