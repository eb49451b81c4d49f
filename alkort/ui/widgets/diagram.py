"""A round laid out as in a bridge column: the hands around the trick, and the stock beneath."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from alkort.cards import Card, by_strength, is_seven
from alkort.round import Round
from alkort.rules import side_of
from alkort.table.narration.names import about, seat_name
from alkort.table.seating import Player
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.widgets.cards import card_element, chip_element, wasted_seven_element
from alkort.words import _
from alkort.words.cards import name

_POINTS = ("south", "west", "north", "east")


class Chip(NamedTuple):
    card: Card | None
    """None for a card that is face down."""
    gone: bool = False
    shown: bool = False


class Holding:
    """A row of chips. They keep their places as they are played, so that the eye can follow a hand."""

    def __init__(self, root: Element, title: str) -> None:
        self.element = dom.stamp(root, "holding")
        self.element.setAttribute("aria-label", title)
        dom.fill(self.element, {".name": title})
        self._row = dom.find(self.element, ".chips")
        self._drawn: Sequence[Chip] = ()

    def draw(self, chips: Sequence[Chip]) -> None:
        if len(chips) != len(self._drawn):
            self._row.replaceChildren(*map(_chip, chips))
        else:
            for place, (chip, drawn) in enumerate(zip(chips, self._drawn, strict=True)):
                if chip != drawn:
                    self._row.children[place].replaceWith(_chip(chip))
        self._drawn = chips
        self.element.hidden = not chips


class Diagram:
    def __init__(self, root: Element, players: Sequence[Player], anchor: int) -> None:
        self._root = root
        self._players = players
        self._middle = dom.find(root, ".middle")
        quarters = len(_POINTS) // len(players)
        self._places = [_POINTS[(seat - anchor) * quarters % len(_POINTS)] for seat in range(len(players))]
        self._hands = [Holding(root, seat_name(players, seat)) for seat in range(len(players))]
        self._stock = Holding(root, _("Stock"))
        self._exchanged: dict[int, Holding] = {}
        compass = dom.find(root, ".compass")
        compass.dataset.players = len(players)
        for seat, hand in enumerate(self._hands):
            hand.element.dataset.at, hand.element.dataset.side = self._places[seat], side_of(seat)
            compass.append(hand.element)
        dom.find(root, ".put-by").append(self._stock.element)

    def draw(self, current: Round, seen_by: int | None, supposed: Mapping[int, Sequence[Card]]) -> None:
        """With all cards face up, or else just as `seen_by` saw them. `supposed` hands are made up."""
        view = current.view(seen_by or 0)
        shown = current.shown if seen_by is None else view.shown
        for seat, hand in enumerate(self._hands):
            gone = [play.card for play in view.plays if play.seat == seat]
            cards = by_strength((*supposed.get(seat, current.hands[seat]), *gone))
            is_open = seen_by in (None, seat) or seat in supposed
            hand.element.classList.toggle("supposed", seat in supposed)
            seen = [card for card in cards if is_open or card in gone or card in shown]
            face_up = [Chip(card, card in gone, card in shown) for card in seen]
            # Face-down cards go last, since their places in the order would tell their strength.
            hand.draw(face_up + [Chip(None)] * (len(cards) - len(seen)))
        self._stock.draw([Chip(card) for card in by_strength(current.stock)] if seen_by is None else [])
        self._draw_exchanges(current)
        self._draw_trick(current)

    def _draw_exchanges(self, current: Round) -> None:
        laid_down = {exchange.seat: exchange.hand for exchange in current.exchanges}
        for seat in laid_down.keys() - self._exchanged.keys():
            title = about(self._players, seat, _("You exchanged"), _("{name} exchanged"))
            self._exchanged[seat] = Holding(self._root, title)
            dom.find(self._root, ".put-by").append(self._exchanged[seat].element)
        for seat, holding in self._exchanged.items():
            holding.draw([Chip(card) for card in laid_down.get(seat, ())])

    def _draw_trick(self, current: Round) -> None:
        trick = current.tricks[-1] if current.tricks and not current.trick.plays else current.trick
        self._middle.replaceChildren()
        for play in trick.plays:
            slot = dom.make("div", "laid head" if play == trick.head else "laid")
            slot.dataset.at, slot.dataset.side = self._places[play.seat], side_of(play.seat)
            slot.setAttribute("role", "group")
            slot.setAttribute("aria-label", seat_name(self._players, play.seat))
            wasted = is_seven(play.card) and play != trick.plays[0]
            card = wasted_seven_element(play.card) if wasted else card_element(play.card)
            card.removeAttribute("data-card")
            slot.append(card)
            self._middle.append(slot)


def _chip(chip: Chip) -> Element:
    if chip.card is None:
        back = dom.make("span", "chip back")
        back.setAttribute("aria-hidden", "true")
        return back
    element = chip_element(chip.card)
    if chip.gone:
        element.className = "chip gone"
        element.setAttribute("aria-label", _("{card}, played").format(card=name(chip.card)))
    elif chip.shown:
        element.className = "chip was-shown"
        element.setAttribute("aria-label", _("{card}, shown").format(card=name(chip.card)))
    return element
