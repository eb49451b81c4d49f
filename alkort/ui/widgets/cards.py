"""Cards as elements. `data-face` picks the art; `data-card` marks one that is face up at the table."""

from collections.abc import Callable, Sequence

from alkort.cards import Card, is_seven, strength
from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _
from alkort.words.cards import grade, label, name, name_with_strength


def chip(element: Element, _listeners: dom.Listeners) -> Show:
    """Makes the element a card small enough for a line of text. None hides it."""
    return _shown_as(element, "chip", lambda face: [label(face)])


def card(element: Element, _listeners: dom.Listeners) -> Show:
    """Makes the element a whole card, as wide as the `--card-width` in force. None hides it."""
    return _shown_as(element, "card", _card_parts)


def _shown_as(element: Element, look: str, parts: Callable[[Card], Sequence[Element | str]]) -> Show:
    def show(face: Card | None) -> None:
        element.hidden = face is None
        if face:
            _faced(element, face, at_table=False).replaceChildren(*parts(face))

    element.classList.add(look)
    return show


def _card_parts(face: Card) -> list[Element]:
    return [dom.make("span", "art"), dom.make("span", "rank", face[0]), *badges(face)]


def card_element(card: Card, at_table: bool = False) -> Element:
    """A whole card, as wide as the `--card-width` in force."""
    return _faced(dom.make("span", "card", *_card_parts(card)), card, at_table)


def badges(card: Card) -> list[Element]:
    """What marks the card's strength. Rubbish has no mark."""
    if is_seven(card):
        return [dom.make("span", "badge worded", _("wins if led"))]
    return [dom.make("span", "badge", f"#{place}")] if (place := strength(card)) else []


def wasted_seven_element(card: Card) -> Element:
    """A seven that followed, and so is no better than rubbish."""
    element = card_element(card, at_table=True)
    element.setAttribute("data-grade", "rubbish")
    element.setAttribute("aria-label", _("{card}, rubbish").format(card=name(card)))
    dom.fill(element, {".badge": _("not led")})
    return element


def chip_element(card: Card, at_table: bool = False) -> Element:
    """A card small enough for a line of text."""
    return _faced(dom.make("span", "chip", label(card)), card, at_table)


def lay_backs(holder: Element, count: int) -> None:
    """Add or remove face-down cards, leaving the rest where they lie. Each knows its `--place`."""
    lying = holder.childElementCount
    for place in range(lying, count):
        back = dom.make("i", "back")
        back.style.setProperty("--place", str(place))
        holder.append(back)
    for _surplus in range(count, lying):
        holder.lastElementChild.remove()


def _faced(element: Element, card: Card, at_table: bool) -> Element:
    element.setAttribute("data-face", card)
    element.setAttribute("data-grade", grade(card))
    element.setAttribute("role", "img")
    element.setAttribute("aria-label", name_with_strength(card))
    if at_table:
        element.setAttribute("data-card", card)
    return element
