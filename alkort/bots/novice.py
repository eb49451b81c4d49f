"""The novice: it knows the club player's rules of thumb, but often plays on a whim instead."""

from alkort.bots.club import club_kind
from alkort.bots.kinds import SEVEN, TAKERS
from alkort.bots.manners import sensible_kinds
from alkort.bots.position import Position
from alkort.randomness import SeededRandom

# In percent, set so that a careless newcomer wins half of all matches. With four players the newcomer
# has an expert for a partner, so the novice is steadier.
WHIMS = {2: 87, 4: 20}


def novice_kind(state: Position, chance: SeededRandom) -> int:
    if chance.below(100) >= WHIMS[state.players]:
        return club_kind(state)
    kinds = _whims(state)
    return kinds[chance.below(len(kinds))]


def _whims(state: Position) -> list[int]:
    """A beginner's mistakes: any lead, a dearer card than the trick needs, a trick let go, a seven wasted."""
    if not state.in_trick:
        return state.legal_kinds()
    kinds, hand = sensible_kinds(state), state.hands[state.mover]
    if state.partner_heads():
        return kinds
    return kinds + [kind for kind in (*TAKERS[state.best], SEVEN) if hand[kind] and kind not in kinds]
