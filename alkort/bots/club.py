"""The club player: rules of thumb, and a count of the cards."""

from math import comb

from alkort.bots.kinds import ACE, GRADE, KIND_OF, KINDS, SEVEN, TAKERS
from alkort.bots.position import Position
from alkort.bots.sensible import sensible_kinds
from alkort.rules import HAND_SIZE
from alkort.scoring import TRICKS_TO_WIN

LIKELY, FAIR = 60, 30
"""Chances in percent."""


def club_kind(position: Position) -> int:
    kinds = sensible_kinds(position)
    if len(kinds) == 1:
        return kinds[0]
    return _follow(position, kinds) if position.in_trick else _lead(position, kinds)


def _lead(position: Position, kinds: list[int]) -> int:
    """Cash sevens. Keep winners to capture with, unless there are enough of them to make a run pay."""
    if kinds[0] == SEVEN:
        return SEVEN
    hand, danger = position.hands[position.mover], position.danger()
    ours, theirs = position.tricks[position.mover % 2], position.tricks[1 - position.mover % 2]
    ranked = [kind for kind in kinds if kind < SEVEN]
    sure = [kind for kind in ranked if kind <= danger]
    sure_tricks = sum(hand[kind] for kind in sure) + hand[SEVEN]
    if sure and ours + sure_tricks >= TRICKS_TO_WIN - (theirs == 0):
        return sure[0]
    if ranked and theirs == 0 and ours >= TRICKS_TO_WIN - 2:
        return ranked[-1]
    # A middling card makes the opponents pay for the trick, and costs little if they do.
    middling = [kind for kind in ranked if kind >= ACE]
    if (
        middling
        and not sure
        and (position.players == 4 or ours + theirs == 0)
        and _chance_of_beating(position, 2, ACE) < 100
    ):
        return middling[-1]
    return kinds[0]


def _follow(position: Position, kinds: list[int]) -> int:
    """Win as cheaply as is likely to hold, and leave a trick to partner when partner can take it."""
    winners = [kind for kind in kinds if kind in TAKERS[position.best]]
    discard = next((kind for kind in kinds if kind not in winners), kinds[0])
    if not winners:
        return _spare(position, kinds)
    if position.in_trick == position.players - 1:
        return kinds[0]
    if position.in_trick == 1:
        dear = winners[0] < ACE and _chance_of_beating(position, 2, position.best) >= LIKELY
        return discard if dear and position.best > ACE else winners[0]

    def holds(kind: int) -> int:
        return 100 - _chance_of_beating(position, 1, kind)

    if position.partner_heads() and holds(position.best) >= FAIR and position.tricks[1 - position.mover % 2]:
        return discard
    wanted = LIKELY if position.tricks[1 - position.mover % 2] else 100
    good = [kind for kind in winners if holds(kind) >= wanted] or [
        kind for kind in winners if holds(kind) >= LIKELY
    ]
    if position.partner_heads() and (not good or holds(good[0]) <= holds(position.best)):
        return discard
    return good[0] if good else winners[0]


def _spare(position: Position, kinds: list[int]) -> int:
    """Between the weakest ranked card and a seven: sevens are no use without cards to win the lead."""
    hand = position.hands[position.mover]
    return SEVEN if hand[SEVEN] >= sum(hand[:SEVEN]) else kinds[0]


def _chance_of_beating(position: Position, ahead: int, kind: int) -> int:
    """In percent, the chance that the seat `ahead` places on, yet to play, can beat `kind`."""
    ahead %= position.players
    outlook, hand = position.outlooks[position.mover], position.hands[position.mover]
    unknown = HAND_SIZE - sum(position.tricks)
    if shown := outlook.shown[ahead]:
        grade = GRADE[KIND_OF[shown]]
        if not position.spent[(position.mover + ahead) % position.players] >> grade & 1:
            if KIND_OF[shown] in TAKERS[kind]:
                return 100
            unknown -= 1
    possible = (*outlook.may_hold[ahead], *range(SEVEN, KINDS))
    unseen = {other: max(position.unplayed[other] - hand[other], 0) for other in possible}
    pool = sum(unseen.values())
    harmless = pool - sum(unseen.get(other, 0) for other in TAKERS[kind])
    unknown = min(unknown, pool)
    return 100 - 100 * comb(harmless, unknown) // comb(pool, unknown)
