"""The deals that a newcomer's first round is drawn from.

The newcomer holds six cards that only K♦ can beat, and their opponents hold no seven. So whatever anyone
plays, the newcomer takes one of the first five tricks. The other three cards are there to be tried out.
"""

from dataclasses import replace

from alkort.cards import Card
from alkort.coach.scripts import stacked_deck
from alkort.match import Match
from alkort.randomness import derive_seed
from alkort.round import Round
from alkort.storage.progress import TIPS
from alkort.storage.store import Store
from alkort.table.seating import SeatedMatch

DEALER = 0
"""The newcomer, who then sees a whole trick form before playing to it."""

# By seat. Two players use the first two.
_HANDS = (
    (
        "2H 8S 9H 9D AS AH 7C 2S QD",
        "KD JS JH 6S 8H 3C 9S KS QH",
        "4C AD JD 6H 7H 2D 4S KH QS",
        "JC 6D 6C 8D 3H 4H 9C KC QC",
    ),
    (
        "4C 8S 9D AS AD AC 7D 2C 4H",
        "KD JD JC 6D 8C 3S 9C KH QS",
        "2H AH JS 6C 7S 2S 4D KC QD",
        "JH 6S 6H 8H 3D 4S 9S KS QH",
    ),
    (
        "2H 4C 9H AH AD AC 7S 2D 3H",
        "KD JH JD 6C 8D 4S 9S KC QC",
        "9D AS JC 6S 7D 3S 4H KS QH",
        "JS 6H 6D 8C 3C 4D 9C KH QD",
    ),
    (
        "2H 4C 8S 9D AS AC 7H 2S KH",
        "KD JS JC 6H 8H 3D 4D KS QD",
        "9H AH JH 6D 7C 2C 3H 9S QC",
        "JD 6S 6C 8D 3S 4H 9C KC QS",
    ),
)


def decks(players: int) -> list[tuple[Card, ...]]:
    return [stacked_deck(hands[:players], DEALER) for hands in _HANDS]


def opening_with_one(match: Match) -> Match:
    """A match that has yet to begin, with a teaching deal for its first round. Its seed deals the others."""
    choice = decks(match.rules.players)
    deck = choice[derive_seed("teaching deal", match.seed) % len(choice)]
    return Match.start(match.rules, match.target, match.seed, dealer=DEALER, decks=[deck])


def is_teaching(dealt: Round) -> bool:
    return dealt.deck in decks(dealt.rules.players)


def welcomed(store: Store, seated: SeatedMatch) -> SeatedMatch:
    """The new match, with a teaching deal if it is the first on this device and for one person."""
    if len(seated.people) > 1 or store.keys("statistics") or store.keys(TIPS.name):
        return seated
    store.write(TIPS, frozenset[str]())
    return replace(seated, match=opening_with_one(seated.match))
