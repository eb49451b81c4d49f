"""The novice: it knows how tricks are won, but counts nothing and often acts on a whim."""

from alkort.bots.kinds import TAKERS
from alkort.bots.manners import sensible_kinds
from alkort.bots.position import Position
from alkort.chance import Chance

# In percent. With four players it faces a newcomer who has an expert for a partner, so it is steadier.
WHIMS = {2: 60, 4: 10}


def novice_kind(now: Position, chance: Chance) -> int:
    kinds = sensible_kinds(now)
    if chance.below(100) >= WHIMS[now.players]:
        return kinds[0]
    if not now.in_trick:
        return kinds[chance.below(len(kinds))]
    winners = [kind for kind in TAKERS[now.best] if now.hands[now.mover][kind]]
    return winners[chance.below(len(winners))] if winners and not now.partner_heads() else kinds[0]
