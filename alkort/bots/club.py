"""The club player: rules of thumb, and a count of the cards."""

from math import comb

from alkort.bots.kinds import ACE, GRADE, KIND_OF, KINDS, SEVEN, TAKERS
from alkort.bots.manners import sensible_kinds
from alkort.bots.position import Position
from alkort.rules import HAND_SIZE
from alkort.scoring import TRICKS_TO_WIN

LIKELY, FAIR = 60, 30
"""Chances in percent."""


def club_kind(now: Position) -> int:
    kinds = sensible_kinds(now)
    if len(kinds) == 1:
        return kinds[0]
    return _follow(now, kinds) if now.in_trick else _lead(now, kinds)


def _lead(now: Position, kinds: list[int]) -> int:
    """Cash sevens. Keep winners to capture with, unless there are enough of them to make a run pay."""
    if kinds[0] == SEVEN:
        return SEVEN
    hand, danger = now.hands[now.mover], now.danger()
    ours, theirs = now.tricks[now.mover % 2], now.tricks[1 - now.mover % 2]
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
        and (now.players == 4 or ours + theirs == 0)
        and _chance_of_beating(now, 2, ACE) < 100
    ):
        return middling[-1]
    return kinds[0]


def _follow(now: Position, kinds: list[int]) -> int:
    """Win as cheaply as is likely to hold, and leave a trick to partner when partner can take it."""
    winners = [kind for kind in kinds if kind in TAKERS[now.best]]
    discard = next((kind for kind in kinds if kind not in winners), kinds[0])
    if not winners:
        return _spare(now, kinds)
    if now.in_trick == now.players - 1:
        return kinds[0]
    if now.in_trick == 1:
        dear = winners[0] < ACE and _chance_of_beating(now, 2, now.best) >= LIKELY
        return discard if dear and now.best > ACE else winners[0]

    def holds(kind: int) -> int:
        return 100 - _chance_of_beating(now, 1, kind)

    if now.partner_heads() and holds(now.best) >= FAIR and now.tricks[1 - now.mover % 2]:
        return discard
    wanted = LIKELY if now.tricks[1 - now.mover % 2] else 100
    good = [kind for kind in winners if holds(kind) >= wanted] or [
        kind for kind in winners if holds(kind) >= LIKELY
    ]
    if now.partner_heads() and (not good or holds(good[0]) <= holds(now.best)):
        return discard
    return good[0] if good else winners[0]


def _spare(now: Position, kinds: list[int]) -> int:
    """Between the weakest ranked card and a seven: sevens are no use without cards to win the lead."""
    hand = now.hands[now.mover]
    return SEVEN if hand[SEVEN] >= sum(hand[:SEVEN]) else kinds[0]


def _chance_of_beating(now: Position, ahead: int, kind: int) -> int:
    """In percent, the chance that the seat `ahead` places on, yet to play, can beat `kind`."""
    ahead %= now.players
    outlook, hand = now.outlooks[now.mover], now.hands[now.mover]
    unknown = HAND_SIZE - sum(now.tricks)
    if shown := outlook.shown[ahead]:
        grade = GRADE[KIND_OF[shown]]
        if not now.spent[(now.mover + ahead) % now.players] >> grade & 1:
            if KIND_OF[shown] in TAKERS[kind]:
                return 100
            unknown -= 1
    possible = (*outlook.may_hold[ahead], *range(SEVEN, KINDS))
    unseen = {other: max(now.unplayed[other] - hand[other], 0) for other in possible}
    pool = sum(unseen.values())
    harmless = pool - sum(unseen.get(other, 0) for other in TAKERS[kind])
    unknown = min(unknown, pool)
    return 100 - 100 * comb(harmless, unknown) // comb(pool, unknown)
