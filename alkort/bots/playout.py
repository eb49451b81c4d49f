"""Trying a move: the expert plays the rest of a guessed deal from every seat."""

from typing import NamedTuple

from alkort.bots.expert import expert_kind
from alkort.bots.network import Network
from alkort.bots.position import Position
from alkort.rules import HAND_SIZE
from alkort.steps import Steps
from alkort.view import View

EFFORT = 16_000
"""How many plays a decision may try or weigh. It is never measured in seconds, so all devices agree."""


class Ending(NamedTuple):
    points: int
    """Net, for the side that was asked about."""
    plays: int


def play_out(network: Network, position: Position, side: int, roll: int) -> Steps[Ending]:
    """Play `position` to its end. Moves that are compared get the same `roll`, so that it cancels out."""
    plays = 0
    while not position.result:
        roll = (roll * 25173 + 13849) & 0xFFFF
        position.play(expert_kind(network, position, roll >> 8))
        plays += 1
        if plays % 8 == 0:
            yield
    yield
    return Ending(-position.result if side else position.result, plays)


def try_kind(network: Network, position: Position, kind: int, roll: int) -> Steps[Ending]:
    tried = position.copy()
    tried.play(kind)
    return play_out(network, tried, position.mover % 2, roll)


def guessing_cost(view: View) -> int:
    """What it costs to draw and weigh one deal, counted in plays like all effort."""
    return 2 * (view.rules.players - 1) + sum(play.seat != view.seat for play in view.plays)


def plays_left(view: View) -> int:
    return view.rules.players * HAND_SIZE - len(view.plays)
