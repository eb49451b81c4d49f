"""A remark on a sheet, set apart from its text, with a row of figures."""

from alkort.app.shell.screen import Aside
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element


def aside_element(aside: Aside) -> Element:
    figures = (dom.make("span", "", f"{name} ", dom.make("b", "", value)) for name, value in aside.figures)
    element = dom.make("div", "aside", dom.make("p", "", aside.line), dom.make("div", "sums", *figures))
    if aside.note:
        element.append(dom.make("small", "", aside.note))
    dom.set_attribute(element, "aria-busy", None if aside.figures else "true")
    return element
