"""Text on its way out of the game. It is always there to select, since a frame may block every other way."""

from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.screen import Action
from alkort.ui.bind import Binding, Show
from alkort.ui.browser import dom, outbox
from alkort.ui.browser.elements import Element
from alkort.words import _

_ICONS = {
    Way.SEND: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    Way.COPY: "M9 9h11v11H9zM5 15H4V4h11v1",
    Way.DOWNLOAD: "M12 3v12M8 11l4 4 4-4M5 20h14",
}


def part(holder: Element, listeners: dom.Listeners) -> Show:
    """Shows an `Offer`, or nothing for None."""
    return _OfferView(holder, listeners).show


class _OfferView:
    _offer: Offer

    def __init__(self, holder: Element, listeners: dom.Listeners) -> None:
        self._holder, self._binding = holder, Binding(dom.template("app/shell/offer"))
        holder.append(self._binding.root)
        self._details, self._outcome = dom.find(holder, "details"), ""
        listeners.on(self._details, "toggle", lambda _event: self._tell(self._outcome))
        listeners.at_release(self._binding.remove)

    def show(self, offer: Offer | None) -> None:
        self._holder.hidden = offer is None
        if offer:
            self._offer = offer
            self._tell("")

    def _tell(self, outcome: str) -> None:
        offer, self._outcome = self._offer, outcome
        run = {Way.SEND: self._send, Way.COPY: self._copy, Way.DOWNLOAD: self._download}[offer.way]
        values = {
            "action": Action(offer.way.value, offer.label, run),
            "look": "primary" if offer.is_main else None,
            "icon": _ICONS[offer.way],
            "outcome": outcome,
            "text": offer.written() if self._details.matches("[open]") else "",
            "copy": None if offer.way is Way.COPY else self._copy,
        }
        self._binding.show(values)

    def _send(self) -> None:
        outbox.send(self._offer.written(), self._on_copied)

    def _copy(self) -> None:
        outbox.copy(self._offer.written(), self._on_copied)

    def _on_copied(self, is_copied: bool) -> None:
        if is_copied:
            self._tell(_("Copied."))
        else:
            self._select(_("Copying is blocked here. The text is selected, so you can copy it yourself."))

    def _download(self) -> None:
        outbox.download(self._offer.written(), name := self._offer.file_name)
        if outbox.is_framed():  # A frame is never told that its download was blocked.
            self._select(_("If no file arrives, this page blocks downloads. Copy the text instead."))
        else:
            self._tell(_("Look for {file} among your downloads.").format(file=name))

    def _select(self, why: str) -> None:
        self._details.setAttribute("open", "")
        self._tell(why)
        dom.focus(box := dom.find(self._holder, "textarea"))
        box.setSelectionRange(0, box.textLength, "backward")
