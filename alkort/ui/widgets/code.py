"""A link as a QR code."""

from pyscript import window

from alkort.ui.bind import Show
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element


def qr(svg: Element, _listeners: dom.Listeners) -> Show:
    """The script for play between devices works it out, and is there by the time that a table has a link."""

    def show(link: str) -> None:
        width, squares = window.alkortTogether.qrCode(link)
        svg.setAttribute("viewBox", f"0 0 {width} {width}")
        dom.find(svg, "path").setAttribute("d", squares)

    return show
