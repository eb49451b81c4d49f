"""What every search asks of its arguments."""

from alkort.view import View


def check_request(view: View, seed: int) -> None:
    if not isinstance(view, View):
        raise ValueError(f"a bot needs a View, as Round.view makes, not a {type(view).__name__}")
    if not isinstance(seed, int):
        raise ValueError(f"seed must be an integer, not {seed!r}")
    if view.result:
        raise ValueError("there is no move to choose: the round is over")
    if view.to_move != view.seat:
        raise ValueError(f"there is no move to choose: it is not seat {view.seat}'s turn")
