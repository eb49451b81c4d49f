"""A scene as JSON. The host is a peer like any other, so what it sends is checked before it is drawn."""

from typing import Any

from alkort.cards import PACK, Card
from alkort.match import TARGETS
from alkort.moves import Exchange
from alkort.rules import HAND_SIZE, Rules
from alkort.scoring import Result, score_of
from alkort.storage.checked import among
from alkort.table.scene import Phase, Scene
from alkort.table.seating import Player
from alkort.trick import Play, Trick
from alkort.view import View


def encode_scene(scene: Scene) -> dict[str, Any]:
    view = scene.view
    return {
        "phase": scene.phase.name,
        "round": scene.round_index,
        "results": scene.results,
        "dealer": view.dealer,
        "hand": view.hand,
        "to_move": view.to_move,
        "exchanges": view.exchanges,
        "shown": view.shown,
        "plays": view.plays,
    }


def decode_scene(
    fields: dict[str, Any], rules: Rules, seat: int, players: tuple[Player, ...], target: int
) -> Scene:
    seats, index = range(rules.players), among(range(2 * TARGETS[-1]), fields["round"])
    results = tuple(
        Result(among((0, 1), side), among((1, 5, 6, 7, 8, 9), points)) for side, points in fields["results"]
    )
    plays = [Play(among(seats, player), among(PACK, card)) for player, card in fields["plays"]]
    *tricks, trick = (
        Trick(tuple(plays[at : at + len(seats)])) for at in range(0, len(plays) + 1, len(seats))
    )
    even, odd = score_of(results[:index])
    view = View(
        rules=rules,
        seat=seat,
        dealer=among(seats, fields["dealer"]),
        hand=_cards(fields["hand"]),
        to_move=among((None, *seats), fields["to_move"]),
        exchanges=tuple(
            Exchange(among(seats, player), _cards(hand), among((None, *PACK), kept))
            for player, hand, kept in fields["exchanges"]
        ),
        shown=tuple(among((None, *PACK), card) for card in fields["shown"]),
        tricks=tuple(tricks),
        trick=trick,
        needs=(target - even, target - odd),
    )
    scene = Scene(Phase[fields["phase"]], 0, view, players, index, results, target, assisted=False)
    if not _holds_together(scene):
        raise ValueError("no table makes such a scene")
    return scene


def _cards(names: list[Any]) -> tuple[Card, ...]:
    return tuple(among(PACK, name) for name in names)


def _holds_together(scene: Scene) -> bool:
    view, phase, players = scene.view, scene.phase, len(scene.players)
    cards = [*view.hand, *(play.card for play in view.plays)]
    return (
        phase is not Phase.CURTAIN
        and len(set(cards)) == len(cards)
        and len(view.hand) == view.hand_size(view.seat)
        and len(view.plays) <= HAND_SIZE * players
        and all(len(dict(trick.plays)) == len(trick.plays) for trick in (*view.tricks, view.trick))
        and len(view.shown) in (0, players)
        and view.stock_size >= 0
        and all(len(set(exchange.hand)) == len(exchange.hand) == HAND_SIZE for exchange in view.exchanges)
        and len(scene.results) == scene.round_index + scene.over
        and (not scene.over or view.result == scene.results[-1])
        and (phase is Phase.MATCH_OVER) == (max(scene.score) >= scene.target)
        and (not scene.trick_finished or bool(view.tricks))
        and (phase is not Phase.EXCHANGE_SHOWN or bool(view.exchanges))
        and (phase is not Phase.YOUR_TURN or bool(view.legal_moves()))
    )
