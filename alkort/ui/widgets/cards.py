"""Cards as elements. `data-face` picks the art; `data-card` marks one that is face up at the table."""

from alkort.cards import Card, is_seven, strength
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _
from alkort.words.cards import caption, grade, label, name, name_with_strength


def card_element(card: Card, at_table: bool = False) -> Element:
    """A whole card, as wide as the `--card-width` in force."""
    element = _faced(dom.make("span", "card"), card, at_table)
    element.append(dom.make("span", "art"), dom.make("span", "rank", card[0]))
    if place := strength(card):
        element.append(dom.make("span", "badge", f"#{place}"))
    elif is_seven(card):
        element.append(dom.make("span", "badge", _("lead")))
    element.append(dom.make("span", "caption", caption(card)))
    return element


def wasted_seven_element(card: Card) -> Element:
    """A seven that followed, and so is no better than rubbish."""
    element = card_element(card, at_table=True)
    element.setAttribute("data-grade", "rubbish")
    element.setAttribute("aria-label", _("{card}, rubbish").format(card=name(card)))
    dom.find(element, ".badge").remove()
    dom.fill(element, {".caption": _("Not led")})
    return element


def chip_element(card: Card, at_table: bool = False) -> Element:
    """A card small enough for a line of text."""
    return _faced(dom.make("span", "chip", label(card)), card, at_table)


def _faced(element: Element, card: Card, at_table: bool) -> Element:
    element.setAttribute("data-face", card)
    element.setAttribute("data-grade", grade(card))
    element.setAttribute("role", "img")
    element.setAttribute("aria-label", name_with_strength(card))
    if at_table:
        element.setAttribute("data-card", card)
    return element
