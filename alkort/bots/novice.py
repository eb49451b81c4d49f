"""The novice: it knows the club player's rules of thumb, but often plays on a whim instead."""

from alkort.bots.club import club_kind
from alkort.bots.kinds import SEVEN, TAKERS
from alkort.bots.position import Position
from alkort.bots.sensible import sensible_kinds
from alkort.randomness import SeededRandom

# In percent, set so that a careless newcomer wins half of all matches. With four players the newcomer
# has an expert for a partner, so the novice is steadier.
WHIMS = {2: 87, 4: 20}


def novice_kind(position: Position, random: SeededRandom) -> int:
    if random.below(100) >= WHIMS[position.players]:
        return club_kind(position)
    kinds = _whims(position)
    return kinds[random.below(len(kinds))]


def _whims(position: Position) -> list[int]:
    """A beginner's mistakes: any lead, a dearer card than the trick needs, a trick let go, a seven wasted."""
    if not position.in_trick:
        return position.legal_kinds()
    kinds, hand = sensible_kinds(position), position.hands[position.mover]
    if position.partner_heads():
        return kinds
    return kinds + [kind for kind in (*TAKERS[position.best], SEVEN) if hand[kind] and kind not in kinds]
