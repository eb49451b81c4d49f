"""Small positions for tests, written as strings of card names."""

from alkort import PACK, Match, Round, Rules
from alkort.table.cast import FIRST_CAST
from alkort.table.seating import Player, SeatedMatch
from alkort.trick import Play, Trick

HOPELESS = "8H 7S 2S 3S 4S 9S KS QS QH"
SURE_OF_ONE = {0: "KD 2H 4C 8S 9H 9D 7S 7H QS", 1: "AS JS 6S 2S 3S 4S 9S KS QH"}
ALSO_HOPELESS = "8D 7H 2D 3H 4H 9C KH QD QC"


def deck_for(hands, players=4, dealer=None, stock=""):
    """A deck that gives each seat the cards named for it, and fills up with the strongest left."""
    dealer = players - 1 if dealer is None else dealer
    held = [hands.get(seat, "").split() for seat in range(players)]
    named = {*stock.split(), *(card for hand in held for card in hand)}
    rest = [card for card in PACK if card not in named]
    while rest and any(len(hand) < 9 for hand in held):
        for hand in held:
            if len(hand) < 9:
                hand.append(rest.pop(0))
    order = [(dealer + step) % players for step in range(1, players + 1)]
    dealt = [card for start in (0, 3, 6) for seat in order for card in held[seat][start : start + 3]]
    return (*dealt, *stock.split(), *rest)


def dealt(hands, stock="", **rules):
    """A round with those cards, in which seat 0 is first to act."""
    rules = Rules(**rules)
    return Round.deal(rules, deck_for(hands, rules.players, stock=stock), dealer=rules.players - 1)


def trick(cards):
    return Trick(tuple(Play(seat, card) for seat, card in enumerate(cards.split())))


def seated_with(hands, moves="", seats=None, dealer=None, target=5, **rules):
    """Seat 0 leads, unless another dealer is given."""
    rules = Rules(**rules)
    dealer = rules.players - 1 if dealer is None else dealer
    match = Match.start(rules, target, "table", dealer=dealer, decks=[deck_for(hands, rules.players, dealer)])
    match = match.with_round(match.round.after_all(moves.split()))
    bots = (Player(one.name, "club") for one in FIRST_CAST[1 : rules.players])
    return SeatedMatch("test", match, seats or (Player(), *bots))


def mukur_given_away(target=20):
    """Seat 0 throws 3C, at the tenth move, where 9H would have broken the run."""
    hands = {0: "9H JC 6D 3C 4S 4H KC QS QC", 1: "KD 2H 4C 8S AD 6H 2D 9C KH"}
    return seated_with(hands, "QS KD 2H QC 4C KC 8S 4S AD 3C 6H 9H", players=2, target=target)
