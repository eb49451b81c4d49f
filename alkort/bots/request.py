"""What every search asks of its arguments, and what it has to choose between."""

from alkort.cards import KIND
from alkort.moves import Move, card_of
from alkort.view import View


def check_request(view: View, seed: int) -> None:
    if not isinstance(view, View):
        raise ValueError(f"a bot needs a View, as Round.view makes, not a {type(view).__name__}")
    if not isinstance(seed, int):
        raise ValueError(f"seed must be an integer, not {seed!r}")
    if view.to_move != view.seat:
        why = "the round is over" if view.result else f"it is not seat {view.seat}'s turn"
        raise ValueError(f"there is no move to choose: {why}")


def same_choice(one: Move, other: Move) -> bool:
    """Cards of one kind behave alike, so to play or keep one is as good as another."""
    return KIND.get(card_of(one)) == KIND.get(card_of(other))


def choices(view: View) -> list[Move]:
    """The first legal move of each kind, the cheapest kind first."""
    return list({KIND.get(card_of(move)): move for move in reversed(view.legal_moves())}.values())
