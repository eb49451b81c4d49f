"""Whether a scene that came from another device is one that a table could have made."""

from alkort.cards import PACK
from alkort.rules import HAND_SIZE
from alkort.scoring import ROUND_VALUES, score_of
from alkort.table.scene import Phase, Scene
from alkort.view import View


def is_possible(scene: Scene) -> bool:
    view, phase, (even, odd) = scene.view, scene.phase, score_of(scene.results[: scene.round_index])
    return (
        phase is not Phase.CURTAIN
        and _is_possible_view(view)
        and all(side in (0, 1) and points in ROUND_VALUES for side, points in scene.results)
        and len(scene.results) == scene.round_index + scene.over
        and view.needs == (scene.target - even, scene.target - odd)
        and (not scene.over or view.result == scene.results[-1])
        and (phase is Phase.MATCH_OVER) == (max(scene.score) >= scene.target)
        and (not scene.trick_finished or bool(view.tricks))
        and (phase is not Phase.EXCHANGE_SHOWN or bool(view.exchanges))
        and (phase is not Phase.YOUR_TURN or bool(view.legal_moves()))
    )


def _is_possible_view(view: View) -> bool:
    seats, swaps = range(view.rules.players), view.exchanges
    cards = [*view.hand, *(play.card for play in view.plays)]
    return (
        {view.dealer, view.to_move or 0, *(each.seat for each in view.plays + swaps)} <= set(seats)
        and {*view.shown, *(swap.kept for swap in swaps)} <= {None, *PACK}
        and len(set(cards) & set(PACK)) == len(cards)
        and len(view.hand) == view.hand_size(view.seat)
        and all(len(dict(trick.plays)) == len(trick.plays) == len(seats) for trick in view.tricks)
        and len(dict(view.trick.plays)) == len(view.trick.plays) < len(seats)
        and len(view.plays) <= HAND_SIZE * len(seats)
        and len(view.shown) in (0, len(seats))
        and view.stock_size >= 0
        and all(len(set(swap.hand) & set(PACK)) == len(swap.hand) == HAND_SIZE for swap in swaps)
    )
