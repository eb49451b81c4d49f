"""What a seat can tell for certain about the other hands and the tricks to come."""

from functools import lru_cache
from itertools import takewhile

from alkort.bots.knowledge import Knowledge
from alkort.cards import KIND, Card, Kind, by_strength, is_seven, strength
from alkort.rules import HAND_SIZE, side_of
from alkort.scoring import result_of
from alkort.trick import beats
from alkort.view import View


@lru_cache(maxsize=8)
def may_hold(view: View, seat: int) -> frozenset[Card]:
    """The cards that another seat holds now in at least one deal that fits the view."""
    knowledge = Knowledge(view)
    to_draw = [
        HAND_SIZE - len(known) - bool(keepable)
        for known, keepable in zip(knowledge.known, knowledge.keepable, strict=True)
    ]
    drawable, needed = set(knowledge.possible[seat] if to_draw[seat] else ()), 0
    for before in takewhile(seat.__ne__, knowledge.hidden_seats):
        needed += to_draw[before]
        if needed == len(knowledge.possible[before]):  # Those who showed lower cards need every one of these.
            drawable -= set(knowledge.possible[before])
    cards = drawable.union(knowledge.known[seat], knowledge.keepable[seat])
    return frozenset(cards - {play.card for play in view.plays})


def still_to_play(view: View) -> tuple[int, ...]:
    """The seats that follow this one to the trick: an opponent, the partner, the other opponent."""
    return view.rules.clockwise_from(view.seat)[1 : view.rules.players - len(view.trick.plays)]


def partner_heads(view: View) -> bool:
    return bool(view.trick.plays) and side_of(view.trick.head.seat) == side_of(view.seat)


def threats_to(view: View, head: Card) -> frozenset[Card]:
    """The cards that an opponent still to play might beat `head` with."""
    return frozenset(
        card for seat in still_to_play(view)[::2] for card in may_hold(view, seat) if beats(card, head)
    )


def plainest(view: View, threats: frozenset[Card]) -> Card | None:
    """The threat to name: one that was shown, or else the weakest."""
    return next(reversed(by_strength(threats.intersection(view.shown) or threats)), None)


def partner_may_beat(view: View, head: Card) -> bool:
    return any(beats(card, head) for seat in still_to_play(view)[1:2] for card in may_hold(view, seat))


def partners_card_over(view: View, head: Card) -> Card | None:
    """The shown card of a partner who is still to play, if it is ranked and beats `head`."""
    shown = next(map(view.still_shown.get, still_to_play(view)[1:2]), None)
    return shown if shown and strength(shown) and beats(shown, head) else None


def partners_sure_card(view: View, head: Card) -> Card | None:
    """The same, if it is sure of the trick: the opponent who plays first can't even equal it."""
    card = partners_card_over(view, head)
    if card is None or threats_to(view, card):
        return None
    return None if any(KIND[held] is KIND[card] for held in may_hold(view, still_to_play(view)[0])) else card


def goes_on(view: View, *won: bool) -> bool:
    """Whether there is another trick after this seat's side has won or lost the next ones."""
    winners = list(view.trick_winners)
    for ours in won:
        winners.append(view.seat + (not ours))
        if result_of(winners):
            return False
    return True


def seven_for_later(view: View, thrown: Card, won: bool) -> Card | None:
    """A seven that could still be led after `thrown` is: that takes a trick of one's own, and one more."""
    left = [card for card in view.hand if card != thrown]
    can_win = any(strength(card) or KIND[card] in (Kind.TWO, Kind.THREE) for card in left)
    return next(filter(is_seven, left), None) if can_win and goes_on(view, won, True) else None
