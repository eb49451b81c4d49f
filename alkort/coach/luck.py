"""What a deal was worth, with every card known. It judges no move."""

from itertools import product

from alkort.bots.exchange import exchange_move
from alkort.randomness import SeededRandom
from alkort.round import Round
from alkort.rules import side_of
from alkort.scoring import POINT
from alkort.steps import Steps


def deal_worth(played: Round, seat: int) -> Steps[int]:
    """The net thousandths that these very cards bring the seat's side, between good players.

    One playing can turn on a guess, so this is the mean of 16: each way to seat club players and experts.
    """
    from alkort.bots.club import club_kind
    from alkort.bots.expert import expert_kind
    from alkort.bots.network import load_network
    from alkort.bots.position import Position

    start, players = played.rewound(0), played.rules.players
    while start.to_ask:
        start = start.after(exchange_move(start.hands[start.to_ask[0]]))
    hidden = {other: hand for other, hand in enumerate(start.hands) if other != seat}
    opening = Position.opening(start.view(seat)).supposing(hidden)
    network, random, results = (yield from load_network(players)), SeededRandom(1), []
    for is_expert in product((False, True), repeat=4):
        position = opening.copy()
        while not position.result:
            if is_expert[position.mover]:
                position.play(expert_kind(network, position, random.bits() >> 56))
            else:
                position.play(club_kind(position))
            yield
        results.append(-position.result if side_of(seat) else position.result)
    return POINT * sum(results) // len(results)
