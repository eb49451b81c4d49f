"""Seeded rounds for the bots' tests."""

import json
from dataclasses import replace
from itertools import count, product
from pathlib import Path

from alkort import PACK, Round, Rules, bots
from alkort.bots import choose, master
from alkort.coach import judge
from alkort.match import seeded_deck
from alkort.randomness import SeededRandom
from alkort.rules import PLAYER_COUNTS, REVEALS
from alkort.steps import finish

HASTY = 400
"""What the effort is divided by where Python must do the searching."""
HOUSES = [
    Rules(players, reveal, opening_seven=reveal == "partner")
    for players, reveal in product(PLAYER_COUNTS, REVEALS)
]


def name(rules):
    return f"{rules.players}-{rules.reveal}"


def deal(rules, seed, exchange=False):
    deals = (Round.deal(rules, seeded_deck(str(seed), index), seed % rules.players) for index in count())
    return next(current for current in deals if current.exchanging == exchange)


def turns(rules, seed, exchange=False):
    """Each state of a round in which someone is to move. One card in three is played at random."""
    current, random = deal(rules, seed, exchange), SeededRandom(seed)
    while current.to_move is not None:
        yield current
        moves = current.legal_moves()
        wild = not current.exchanging and random.below(3) == 0
        current = current.after(moves[random.below(len(moves))] if wild else choose(view_of(current), "club"))


def view_of(current):
    return current.view(current.to_move)


def redealt(current, random):
    """The round with cards swapped wherever the mover can't tell."""
    view = view_of(current)
    seen = {*view.hand, *view.shown, *current.moves, *(card for swap in view.exchanges for card in swap.hand)}
    hidden = [card for card in PACK if card not in seen]
    for _ in range(25):
        one, other = random.shuffled(hidden)[:2]
        deck = [{one: other, other: one}.get(card, card) for card in current.deck]
        swapped = Round.deal(current.rules, deck, current.dealer)
        if swapped.to_ask == current.rewound(0).to_ask and view_of(swapped.after_all(current.moves)) == view:
            current = swapped.after_all(current.moves)
    return current


def fingerprint(houses=HOUSES, haste=1):
    """The moves of every level, and some appraisals, in a spread of positions. It also runs in Pyodide."""
    lines = {level: [] for level in (*bots.LEVELS, "judge")}
    efforts = master.EFFORT, judge.EFFORT
    master.EFFORT, judge.EFFORT = (effort // haste for effort in efforts)
    try:
        for seed, rules in enumerate(houses):
            for turn, current in enumerate(turns(rules, seed, exchange=seed % 3 == 1)):
                view = replace(view_of(current), needs=(5, 1 + seed))
                for level in bots.LEVELS[: 4 if turn % 12 == seed else 3]:
                    lines[level].append(choose(view, level, seed=turn))
                if turn == 2 * seed:
                    worth, options = finish(judge.appraise(view))
                    lines["judge"] += [str(worth), *("{}:{}:{}".format(*option) for option in options)]
    finally:
        master.EFFORT, judge.EFFORT = efforts
    return {key: " ".join(words) for key, words in lines.items()}


def pins():
    versions = {"bots": bots.VERSION, "judge": judge.VERSION}
    return {"versions": versions, "moves": fingerprint(), "hasty": fingerprint(haste=HASTY)}


if __name__ == "__main__":
    Path(__file__).with_name("pinned_moves.json").write_text(json.dumps(pins(), indent=2) + "\n", "utf-8")
