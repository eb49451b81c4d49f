"""The rounds that the judge's benchmarks look at: each level plays the same deals among experts."""

from collections.abc import Iterator
from dataclasses import replace

from alkort.bots import choose
from alkort.coach.judge import is_a_choice
from alkort.match import Match
from alkort.moves import Move
from alkort.randomness import derive_seed
from alkort.rules import Rules
from alkort.view import View

SEAT = 0


def decisions(level: str, rules: Rules, deal: int, target: int | None = None) -> Iterator[tuple[View, Move]]:
    """The seat's choices in one round. With a `target`, it is played at a score from a match to that."""
    current = Match.start(rules, seed=f"skill {deal}").round
    needs = _typical_needs(rules, deal, target) if target else None
    while (seat := current.to_move) is not None:
        view = replace(current.view(seat), needs=needs)
        seed = derive_seed("skill benchmark", deal, len(current.moves))
        move = choose(view, level if seat == SEAT else "expert", seed)
        if seat == SEAT and is_a_choice(view):
            yield view, move
        current = current.after(move)


def _typical_needs(rules: Rules, deal: int, target: int) -> tuple[int, int] | None:
    """Those of one round, picked from a few matches between experts."""
    met = []
    for number in range(3):
        match = Match.start(rules, target, f"score {deal} {number}")
        while match.winner is None:
            match = match.next_round() if match.round.result else match
            met.append(match.view(SEAT).needs)
            while (seat := match.round.to_move) is not None:
                match = match.after(choose(match.view(seat)))
    return met[deal % len(met)]
