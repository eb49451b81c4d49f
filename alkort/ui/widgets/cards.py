"""Cards as elements. `data-face` picks the art; `data-card` marks one that is face up at the table."""

from collections.abc import Callable, Sequence

from alkort.cards import Card, is_seven
from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _
from alkort.words.cards import badge, grade, label, name, name_with_strength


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
            _faced(element, face).replaceChildren(*parts(face))

    element.classList.add(look)
    return show


def face_up(element: Element, _listeners: dom.Listeners) -> Show:
    """A whole card at the table. The value is the card, and whether it is a seven that followed."""
    show_card = card(element, _listeners)

    def show(played: tuple[Card, bool]) -> None:
        face, is_wasted = played
        show_card(face)
        element.setAttribute("data-card", face)
        if is_wasted:
            _waste(element, face)

    return show


def _card_parts(face: Card) -> list[Element]:
    parts = [dom.make("span", "art"), dom.make("span", "rank", face[0])]
    if mark := badge(face):
        parts.append(dom.make("span", "badge worded" if is_seven(face) else "badge", mark))
    return parts


def _waste(element: Element, seven: Card) -> Element:
    """A seven that followed is no better than rubbish."""
    element.setAttribute("data-grade", "rubbish")
    element.setAttribute("aria-label", _("{card}, rubbish").format(card=name(seven)))
    dom.find(element, ".badge").textContent = _("not led")
    return element


def _faced(element: Element, card: Card) -> Element:
    element.setAttribute("data-face", card)
    element.setAttribute("data-grade", grade(card))
    element.setAttribute("role", "img")
    element.setAttribute("aria-label", name_with_strength(card))
    return element
