"""The kinds of card as plain integers, which the inner loops read faster than an enum's members."""

from alkort.cards import CARDS_OF_KIND, PACK, Kind
from alkort.trick import beats

ACE = int(Kind.ACE)
LOW_EIGHT = int(Kind.LOW_EIGHT)
SEVEN = int(Kind.SEVEN)
TWO = int(Kind.TWO)
PLAIN = int(Kind.PLAIN)
KING = int(Kind.KING)
QUEEN = int(Kind.QUEEN)
KINDS = len(Kind)

# A grade is a kind, with all rubbish as one.
RUBBISH = TWO
GRADES = RUBBISH + 1
GRADE = tuple(min(kind, RUBBISH) for kind in range(KINDS))

KIND_OF = {card: int(kind) for kind, cards in CARDS_OF_KIND.items() for card in cards}
COPIES = tuple(map(len, CARDS_OF_KIND.values()))
_SAMPLES = tuple(cards[0] for cards in CARDS_OF_KIND.values())
FIRST_PLACE = tuple(map(PACK.index, _SAMPLES))

CHEAPEST_FIRST = tuple(reversed(range(KINDS)))
RANKED_CHEAPEST_FIRST = tuple(reversed(range(SEVEN)))
TAKERS = tuple(tuple(kind for kind in CHEAPEST_FIRST if beats(_SAMPLES[kind], head)) for head in _SAMPLES)
"""For each kind that heads a trick, the kinds that beat it, cheapest first."""
