"""What one decision gave away, against the master's move from the same view.

The master chooses on one sample of deals, and the two moves are then measured on another. So noise is as
likely to flatter a move as to wrong it, and a loss can come out below zero.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from alkort import bots
from alkort.cards import KIND
from alkort.moves import Move, card_of
from alkort.randomness import derive_seed
from alkort.round import Round
from alkort.steps import Steps
from alkort.view import View

Key = TypeVar("Key")
Value = TypeVar("Value")

MEASURING_EFFORT = 12_000
_REMEMBERED = 64


class Decision(NamedTuple):
    move_count: int
    """How many moves of the round came before it."""
    view: View
    played: Move | None
    """None while the seat is still thinking."""


class Loss(NamedTuple):
    """In thousandths of a point."""

    points: int = 0
    error: int = 0


def decisions(played: Round, seat: int) -> Iterator[Decision]:
    """The seat's turns so far that offered a real choice. Views hold no match score: only points count."""
    position = played.rewound(0)
    for move_count, move in enumerate((*played.moves, None)):
        if position.to_move == seat:
            first, *others = position.legal_moves()
            if not all(same_choice(first, other) for other in others):
                yield Decision(move_count, position.view(seat), move)
        if move:
            position = position.after(move)


def same_choice(one: Move, other: Move) -> bool:
    return KIND.get(card_of(one)) == KIND.get(card_of(other))


def seed_for(purpose: str, view: View) -> int:
    """It holds nothing hidden, so the same view gets the same figures everywhere."""
    return derive_seed("skill", purpose, *view.hand, *(play.card for play in view.plays))


def loss_of(view: View, played: Move, masters: Move) -> Steps[Loss]:
    if same_choice(played, masters):
        return Loss()
    from alkort.bots.appraisal import appraise  # Late: `think` loads the search a module a step.

    pair = yield from appraise(view, seed_for("measure", view), MEASURING_EFFORT, among=(masters, played))
    return Loss(pair[0].points - pair[1].points, max(option.gap_error for option in pair))


class Grader:
    """Remembers its latest answers, so that what was found during a round is not sought again at its end."""

    def __init__(self) -> None:
        self._masters: dict[View, Move] = {}
        self._losses: dict[tuple[View, Move], Loss] = {}

    def masters_move(self, view: View) -> Steps[Move]:
        """The larger part of the work. It needs only the view, so it can be done while the player thinks."""
        if view not in self._masters:
            _remember(self._masters, view, (yield from bots.think(view, "master", seed_for("choose", view))))
        return self._masters[view]

    def loss(self, view: View, played: Move) -> Steps[Loss]:
        if (view, played) not in self._losses:
            masters = yield from self.masters_move(view)
            _remember(self._losses, (view, played), (yield from loss_of(view, played, masters)))
        return self._losses[view, played]

    def losses(self, played: Round, seat: int) -> Steps[dict[Decision, Loss]]:
        """Of the decisions made so far. If the seat is to move, it gets ready for that one too."""
        found = {}
        for decision in decisions(played, seat):
            yield
            if decision.played:
                found[decision] = yield from self.loss(decision.view, decision.played)
            else:
                yield from self.masters_move(decision.view)
        return found


def _remember(memory: dict[Key, Value], key: Key, value: Value) -> None:
    memory[key] = value
    if len(memory) > _REMEMBERED:
        del memory[next(iter(memory))]
