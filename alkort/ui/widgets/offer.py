"""Text on its way out of the game. It is always there to select, since a frame may block every other way."""

from pyscript import document, web, window
from pyscript.ffi import to_js

from alkort.app.shell import offer as offers
from alkort.ui.bind import Show
from alkort.ui.browser import dom, outbox
from alkort.ui.browser.elements import Element
from alkort.words import _

_DOWNLOAD_LIFE_MS = 60_000


def part(holder: Element, listeners: dom.Listeners) -> Show:
    """Shows an `Offer`, or nothing for None."""
    return _OfferView(holder, listeners).show


class _OfferView:
    _offer: offers.Offer

    def __init__(self, holder: Element, listeners: dom.Listeners) -> None:
        self._holder = holder
        holder.append(dom.template("app/shell/offer"))
        self._button, self._details = dom.find(holder, "button"), dom.find(holder, "details")
        self._box = dom.find(holder, "textarea")
        listeners.actions(holder, {"send": self._send, "copy": self._copy, "download": self._download})
        listeners.on(self._details, "toggle", lambda _event: self._fill())

    def show(self, offer: offers.Offer | None) -> None:
        self._holder.hidden = offer is None
        if offer:
            self._offer, self._button.dataset.action = offer, offer.way.value
            self._button.classList.toggle("primary", offer.is_main)
            self._box.setAttribute("aria-label", offer.label)
            dom.find(self._details, "button").hidden = offer.way is offers.Way.COPY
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


class Offer:
    """The text with Copy, with Download if it has a file name, and with the system's Share if asked."""

    def __init__(
        self, listeners: dom.Listeners, label: str, rows: int = 3, share: bool = False, is_main: bool = False
    ) -> None:
        self.element = element = dom.template("ui/widgets/offer")
        self._box = dom.find(element, "textarea")
        self._file_name = ""
        self._is_main = is_main
        self._box.setAttribute("rows", rows)
        dom.fill(element, {".field > span": label})
        can_share = share and hasattr(window.navigator, "share") and not _is_framed()
        dom.find_action(element, "send").hidden = not can_share
        listeners.actions(element, {"copy": self._copy, "download": self._download, "send": self._send})

    def show(self, text: str, file_name: str = "") -> "Offer":
        self._box.value, self._file_name = text, file_name
        dom.find_action(self.element, "download").hidden = not file_name
        buttons = (dom.find_action(self.element, action) for action in ("send", "download", "copy"))
        next(button for button in buttons if not button.hidden).classList.toggle("primary", self._is_main)
        self._say("")
        return self

    def _say(self, outcome: str) -> None:
        dom.fill(self.element, {".outcome": outcome})

    def _select(self) -> None:
        dom.focus(self._box)
        self._box.setSelectionRange(0, self._box.textLength, "backward")

    def _copy(self) -> None:
        def copied(_result: object = None) -> None:
            dom.focus(dom.find_action(self.element, "copy"))
            self._say(_("Copied."))

        def blocked(_error: object = None) -> None:
            self._say(_("Copying is blocked here. The text is selected, so you can copy it yourself."))

        self._select()
        # The old command comes first: unlike the clipboard's interface, it works in a frame without leave.
        if document.execCommand("copy"):
            copied()
        elif hasattr(window.navigator, "clipboard"):
            window.navigator.clipboard.writeText(self._box.value).then(
                dom.guarded(copied), dom.guarded(blocked)
            )
        else:
            blocked()

    def _download(self) -> None:
        file = window.Blob.new(to_js([self._box.value]), to_js({"type": "application/octet-stream"}))
        address = window.URL.createObjectURL(file)
        web.a(href=address, download=self._file_name).click()
        window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_LIFE_MS, address)
        if _is_framed():  # A frame is never told that its download was blocked.
            self._select()
            self._say(_("If no file arrives, this page blocks downloads. Copy the text instead."))
        else:
            self._say(_("Look for {file} among your downloads.").format(file=self._file_name))

    def _send(self) -> None:
        def failed(error: object) -> None:
            if "AbortError" not in str(error):
                self._copy()

        window.navigator.share(to_js({"text": self._box.value})).catch(dom.guarded(failed))


def _is_framed() -> bool:
    return bool(window.self != window.top)
