"""A round laid out as in a bridge column: the hands around the trick, and the stock beneath."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from alkort.app.play.picture import wasted
from alkort.app.play.seats import place_of
from alkort.app.shell.screen import Values
from alkort.cards import Card, by_strength
from alkort.round import Round
from alkort.rules import side_of
from alkort.scoring import tricks_by_side
from alkort.table.narration.names import about, seat_name
from alkort.table.seating import Player
from alkort.words import _
from alkort.words.cards import name


def diagram(
    players: Sequence[Player], seat: int, current: Round, supposed: Mapping[int, Sequence[Card]] | None
) -> Values:
    """From that seat, with all cards face up. Given `supposed`, it shows only those and what the seat saw."""
    view, is_open = current.view(seat), supposed is None
    shown, supposed = current.shown if is_open else view.shown, supposed or {}
    places = {
        each: {"name": seat_name(players, each), "at": place_of(view, each), "side": side_of(each)}
        for each in current.rules.clockwise_from(seat)
    }
    hands = []
    for each, place in places.items():
        gone = [play.card for play in view.plays if play.seat == each]
        cards = by_strength((*supposed.get(each, current.hands[each]), *gone))
        is_seen = is_open or each == seat or each in supposed
        # Face-down cards go last, since their places in the order would tell their strength.
        chips = _chips((card for card in cards if is_seen or card in gone or card in shown), gone, shown)
        backs = range(len(cards) - len(chips))
        hands.append({**place, "chips": chips, "backs": backs, "is_supposed": each in supposed})

    put_by = [(_("Stock"), by_strength(current.stock))] if is_open else []
    for exchange in current.exchanges:
        put_by.append(
            (about(players, exchange.seat, _("You exchanged"), _("{name} exchanged")), exchange.hand)
        )
    trick = current.tricks[-1] if current.tricks and not current.trick.plays else current.trick
    taken, side = tricks_by_side(current.trick_winners), side_of(seat)
    return {
        "players": len(players),
        "hands": hands,
        "put_by": [{"name": title, "cards": cards} for title, cards in put_by if cards],
        "tricks": _("Tricks won {ours}–{theirs}").format(ours=taken[side], theirs=taken[1 - side]),
        "laid": {
            play: places[play.seat]
            | {"card": play.card, "is_head": play == trick.head, "wasted": wasted(trick, play)}
            for play in trick.plays
        },
    }


def _chips(cards: Iterable[Card], gone: Collection[Card], shown: Collection[Card | None]) -> list[Values]:
    patterns = {"gone": _("{card}, played"), "shown": _("{card}, shown"), None: "{card}"}
    states = {card: "gone" if card in gone else "shown" if card in shown else None for card in cards}
    return [
        {"card": card, "state": state, "spoken": patterns[state].format(card=name(card))}
        for card, state in states.items()
    ]
