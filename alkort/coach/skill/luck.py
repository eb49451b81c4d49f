"""What a deal was worth, and the line that sets it beside the play and the result."""

from itertools import product

from alkort.bots.exchange import exchange_move
from alkort.randomness import SeededRandom
from alkort.round import Round
from alkort.rules import side_of
from alkort.scoring import POINT
from alkort.steps import Steps
from alkort.storage.skill import RoundGrade
from alkort.words import N_, _
from alkort.words.numbers import decimal

EVEN_DEAL = 600
"""In thousandths of a point, like the next two."""
WELL_PLAYED, FAIRLY_PLAYED = 250, 900

# By the deal, and then by the play from the best.
_AGAINST, _EVEN, _WITH = (
    (
        N_("The cards were against you, and you played them well."),
        N_("The cards were against you, and a little more slipped away."),
        N_("The cards were against you, but there was more in them."),
    ),
    (
        N_("An even deal, and you played it well."),
        N_("An even deal, and only a little slipped away."),
        N_("An even deal, and there was more in it."),
    ),
    (
        N_("The cards were with you, and you played them well."),
        N_("The cards were with you, and only a little slipped away."),
        N_("The cards were with you, and there was more in them."),
    ),
)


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


def line(grade: RoundGrade) -> str:
    deal = _EVEN if abs(grade.worth) < EVEN_DEAL else _WITH if grade.worth > 0 else _AGAINST
    play = (grade.loss >= WELL_PLAYED) + (grade.loss >= FAIRLY_PLAYED)
    if not play and deal is _WITH and grade.outcome < 0:
        return _("Good cards, well played, and it went against you all the same.")
    if not play and deal is _AGAINST and grade.outcome > 0:
        return _("The cards were against you, and you played well and won.")
    return _(deal[play])


def figures(grade: RoundGrade) -> tuple[tuple[str, str], ...]:
    """Each with its label. Noise can put one round's loss a little under zero, which shows as none."""
    return (
        (_("The deal"), decimal(grade.worth, signed=True, places=1)),
        (_("Given away"), decimal(max(grade.loss, 0), places=1)),
        (_("Result"), f"{grade.outcome // POINT:+}".replace("-", "−")),
    )
