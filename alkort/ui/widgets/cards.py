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


def wasted(element: Element, _listeners: dom.Listeners) -> Show:
    """After `card`, for a seven that followed, which is no better than rubbish. Else its value is None."""

    def show(seven: Card | None) -> None:
        if seven:
            element.setAttribute("data-grade", "rubbish")
            element.setAttribute("aria-label", _("{card}, rubbish").format(card=name(seven)))
            dom.find(element, ".badge").textContent = _("not led")

    return show


def _shown_as(element: Element, look: str, parts: Callable[[Card], Sequence[Element | str]]) -> Show:
    def show(face: Card | None) -> None:
        element.hidden = face is None
        if face:
            element.setAttribute("data-face", face)
            element.setAttribute("data-grade", grade(face))
            element.setAttribute("aria-label", name_with_strength(face))
            element.replaceChildren(*parts(face))

    element.classList.add(look)
    element.setAttribute("role", "img")
    return show


def _card_parts(face: Card) -> list[Element]:
    parts = [dom.make("span", "art"), dom.make("span", "rank", face[0])]
    if mark := badge(face):
        parts.append(dom.make("span", "badge worded" if is_seven(face) else "badge", mark))
    return parts
