"""Seeded rounds for the bots' tests."""

from itertools import count, product

from alkort import Round, Rules
from alkort.bots import choose
from alkort.match import seeded_deck
from alkort.randomness import SeededRandom
from alkort.rules import PLAYER_COUNTS, REVEALS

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


def fingerprint(houses=HOUSES):
    """The moves of every level, and some appraisals, in a spread of positions. It also runs in Pyodide."""
    from dataclasses import replace

    from alkort.bots.master import appraise
    from alkort.steps import finish

    lines = {level: [] for level in ("novice", "club", "expert", "master", "appraise")}
    for seed, rules in enumerate(houses):
        for turn, current in enumerate(turns(rules, seed, exchange=seed % 3 == 1)):
            view = replace(view_of(current), needs=(5, 1 + seed))
            for level in ("novice", "club", "expert", "master")[: 4 if turn % 12 == seed else 3]:
                lines[level].append(choose(view, level, seed=turn))
            if turn == 2 * seed:
                lines["appraise"] += [str(found.points) for found in finish(appraise(view, seed, effort=500))]
    return {key: " ".join(words) for key, words in lines.items()}


if __name__ == "__main__":
    import json
    from pathlib import Path

    from alkort.bots import VERSION

    pinned = json.dumps({"version": VERSION, "moves": fingerprint()}, indent=2)
    Path(__file__).with_name("pinned_moves.json").write_text(pinned + "\n", encoding="utf-8")
