"""“What would you play?” as a link: one seat's view at its turn, and nothing more."""

from dataclasses import replace

from alkort.cards import PACK, Card, is_seven
from alkort.match import TARGETS
from alkort.moves import PASS, Exchange, keep
from alkort.round import Round, deck_dealing
from alkort.rules import HAND_SIZE, Rules
from alkort.storage.fragment import CARD, LETTER, BadLink, Flaw, Purpose, sealed, unsealed
from alkort.trick import Trick
from alkort.view import View

_NOTHING = "0"
_FLAG = {"0": False, "1": True}


def fragment_of(view: View) -> str:
    if not view.legal_moves():
        raise ValueError("a question is about the seat whose turn it is")
    rules = view.rules
    fields = [
        rules.reveal,
        f"{rules.players}{view.dealer}{rules.opening_seven:d}{view.seat}",
        *map(str, view.needs or (0, 0)),
        _letters(view.hand),
        _letters(view.shown),
        _letters(tuple(play.card for play in view.plays)),
        *(f"{swap.seat}{_letters((swap.kept, *swap.hand))}" for swap in view.exchanges),
    ]
    return sealed(Purpose.QUESTION, "-".join(fields))


def read(fragment: str) -> View:
    """A view that some deal really gives. Raises `BadLink`."""
    purpose, body = unsealed(fragment)
    try:
        view = _view_in(body)
        is_possible = replace(stand_in_for(view).view(view.seat), needs=view.needs) == view
    except (ValueError, LookupError, StopIteration) as fault:
        raise BadLink(Flaw.ALTERED) from fault
    if not (purpose is Purpose.QUESTION and is_possible and view.legal_moves()):
        raise BadLink(Flaw.ALTERED)
    return view


def stand_in_for(view: View) -> Round:
    """A round that looks just so from the view's seat. Its hidden cards are made up from the view alone."""
    rules, swaps = view.rules, {swap.seat: swap for swap in view.exchanges}
    hands = _whole_hands(view)
    kept = {seat: next(card for card in hands[seat] if card in swap.hand) for seat, swap in swaps.items()}
    dealt = [swaps[seat].hand if seat in swaps else hand for seat, hand in enumerate(hands)]
    stock = [card for seat in swaps for card in hands[seat] if card != kept[seat]]
    current = Round.deal(rules, deck_dealing(dealt, view.dealer, stock), view.dealer)
    while current.to_ask and not (view.exchanging and current.to_move == view.seat):
        seat = current.to_ask[0]
        current = current.after(keep(kept[seat]) if seat in kept else PASS)
    return current.after_all(play.card for play in view.plays)


def _whole_hands(view: View) -> list[list[Card]]:
    """Each seat's nine cards after the exchange: what it is known to have had, and the weakest left."""
    seats = range(view.rules.players)
    shown = view.shown or (None,) * len(seats)
    hands = [[play.card for play in view.plays if play.seat == seat] for seat in seats]
    hands[view.seat] += view.hand
    for hand, card in zip(hands, shown, strict=True):
        if card and card not in hand:
            hand.append(card)
    for swap in view.exchanges:
        if not set(swap.hand).intersection(hands[swap.seat]):
            hands[swap.seat].append(swap.kept or _weakest_first(swap.hand)[0])
    known = set[Card]().union(*hands, *(swap.hand for swap in view.exchanges))
    left = _weakest_first(tuple(card for card in PACK if card not in known))
    # The seat that showed the lowest card has the least to choose from, so it is served first.
    for seat in sorted(seats, key=lambda seat: PACK.index(shown[seat] or PACK[0]), reverse=True):
        while len(hands[seat]) < HAND_SIZE:
            hands[seat].append(left.pop(0))
    return hands


def _weakest_first(cards: tuple[Card, ...]) -> list[Card]:
    """Sevens come first, since they lie under any card that was shown."""
    return sorted(cards, key=lambda card: (is_seven(card), PACK.index(card)), reverse=True)


def _view_in(body: str) -> View:
    reveal, terms, even_needs, odd_needs, hand, shown, plays, *swaps = body.split("-")
    players, dealer, opening_seven, seat = list(terms)
    rules, needs = Rules(int(players), reveal, _FLAG[opening_seven]), (int(even_needs), int(odd_needs))
    if any(needs) and not all(points in TARGETS for points in needs):
        raise ValueError("each side needs from 1 to 99 points")
    tricks, trick, leader = [], Trick(), rules.left_of(int(dealer))
    for card in _cards(plays):
        trick = trick.after((leader + len(trick.plays)) % rules.players, card)
        if len(trick.plays) == rules.players:
            tricks.append(trick)
            trick, leader = Trick(), trick.head.seat
    return View(
        rules=rules,
        seat=int(seat),
        dealer=int(dealer),
        hand=_cards(hand),
        to_move=int(seat),
        exchanges=tuple(Exchange(int(swap[0]), _cards(swap[2:]), _card(swap[1])) for swap in swaps),
        shown=() if shown == _NOTHING else tuple(map(_card, shown)),
        tricks=tuple(tricks),
        trick=trick,
        needs=needs if any(needs) else None,
    )


def _letters(cards: tuple[Card | None, ...]) -> str:
    return "".join(LETTER[card] if card else _NOTHING for card in cards) or _NOTHING


def _card(letter: str) -> Card | None:
    return None if letter == _NOTHING else CARD[letter]


def _cards(field: str) -> tuple[Card, ...]:
    return () if field == _NOTHING else tuple(CARD[letter] for letter in field)
