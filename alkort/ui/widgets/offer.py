"""Text on its way out of the game. It is always there to select, since a frame may block every other way."""

from alkort.app.shell.offer import Offer, Way
from alkort.ui.bind import Show
from alkort.ui.browser import dom, outbox
from alkort.ui.browser.elements import Element
from alkort.words import _


def part(holder: Element, listeners: dom.Listeners) -> Show:
    """Shows an `Offer`, or nothing for None."""
    return _OfferView(holder, listeners).show


class _OfferView:
    _offer: Offer

    def __init__(self, holder: Element, listeners: dom.Listeners) -> None:
        self._holder = holder
        holder.append(dom.template("app/shell/offer"))
        self._button, self._details = dom.find(holder, "button"), dom.find(holder, "details")
        self._box = dom.find(holder, "textarea")
        listeners.actions(holder, {"send": self._send, "copy": self._copy, "download": self._download})
        listeners.on(self._details, "toggle", lambda _event: self._fill())

    def show(self, offer: Offer | None) -> None:
        self._holder.hidden = offer is None
        if offer:
            self._offer, self._button.dataset.action = offer, offer.way.value
            self._button.classList.toggle("primary", offer.is_main)
            self._box.setAttribute("aria-label", offer.label)
            dom.find(self._details, "button").hidden = offer.way is Way.COPY
            dom.fill(self._holder, {"button span": offer.label, ".outcome": ""})
            self._fill()

    def _fill(self) -> None:
        if self._details.matches("[open]") and self._box.value != (text := self._offer.written()):
            self._box.value = text

    def _send(self) -> None:
        outbox.send(self._offer.written(), self._on_copied)

    def _copy(self) -> None:
        outbox.copy(self._offer.written(), self._on_copied)

    def _on_copied(self, is_copied: bool) -> None:
        if is_copied:
            dom.fill(self._holder, {".outcome": _("Copied.")})
        else:
            self._select(_("Copying is blocked here. The text is selected, so you can copy it yourself."))

    def _download(self) -> None:
        outbox.download(self._offer.written(), name := self._offer.file_name)
        if outbox.is_framed():  # A frame is never told that its download was blocked.
            self._select(_("If no file arrives, this page blocks downloads. Copy the text instead."))
        else:
            dom.fill(self._holder, {".outcome": _("Look for {file} among your downloads.").format(file=name)})

    def _select(self, why: str) -> None:
        self._details.setAttribute("open", "")
        self._fill()
        dom.focus(self._box)
        self._box.setSelectionRange(0, self._box.textLength, "backward")
        dom.fill(self._holder, {".outcome": why})
