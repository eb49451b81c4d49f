"""Text on its way out of the game. It is always there to select, since a frame may block every other way."""

from pyscript import document, window

from alkort.ui import dom
from alkort.ui.dom import Element
from alkort.words import _

_DOWNLOAD_LIFE_MS = 60_000


def site_address() -> str:
    """The game's own address, without parameters."""
    return str(window.location.href).partition("#")[0].partition("?")[0].removesuffix("index.html")


def offer_text(
    listeners: dom.Listeners,
    text: str,
    label: str,
    *,
    file_name: str = "",
    rows: int = 3,
    share: bool = False,
) -> Element:
    """The text with Copy, with Download if it has a `file_name`, and with the system's Share if asked."""
    offer = dom.template(__file__, "sharing.html")
    dom.fill(offer, {".field > span": label})
    dom.find(offer, "textarea").rows = rows
    dom.find(offer, '[data-action="download"]').hidden = not file_name
    dom.find(offer, '[data-action="send"]').hidden = not (share and _can_share())
    change_offer(offer, text, file_name)
    listeners.actions(
        offer,
        {"copy": lambda: _copy(offer), "download": lambda: _download(offer), "send": lambda: _send(offer)},
    )
    return offer


def change_offer(offer: Element, text: str, file_name: str = "") -> None:
    dom.find(offer, "textarea").value = text
    offer.dataset.file = file_name
    _say(offer, "")


def stress(offer: Element) -> None:
    """Make the offer's handiest button the main one of its panel."""
    buttons = (dom.find(offer, f'[data-action="{action}"]') for action in ("send", "download", "copy"))
    next(button for button in buttons if not button.hidden).classList.add("primary")


def _is_framed() -> bool:
    return bool(window.self != window.top)


def _can_share() -> bool:
    return hasattr(window.navigator, "share") and not _is_framed()


def _say(offer: Element, outcome: str) -> None:
    dom.fill(offer, {".outcome": outcome})


def _select(offer: Element) -> Element:
    box = dom.find(offer, "textarea")
    dom.focus(box)
    box.setSelectionRange(0, box.textLength, "backward")
    return box


def _copy(offer: Element) -> None:
    def copied(_result: object = None) -> None:
        dom.focus(dom.find(offer, '[data-action="copy"]'))
        _say(offer, _("Copied."))

    def blocked(_error: object = None) -> None:
        _say(offer, _("Copying is blocked here. The text is selected, so you can copy it yourself."))

    box = _select(offer)
    # The old command comes first: unlike the clipboard's own interface, it works in a frame without leave.
    if document.execCommand("copy"):
        copied()
    elif hasattr(window.navigator, "clipboard"):
        window.navigator.clipboard.writeText(box.value).then(dom.guarded(copied), dom.guarded(blocked))
    else:
        blocked()


def _download(offer: Element) -> None:
    parts = window.Array.of(dom.find(offer, "textarea").value)
    link = dom.make("a")
    link.href = window.URL.createObjectURL(
        window.Blob.new(parts, dom.to_js({"type": "application/octet-stream"}))
    )
    link.download = offer.dataset.file
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_LIFE_MS, link.href)
    if _is_framed():  # A frame is never told that its download was blocked.
        _select(offer)
        _say(offer, _("If no file arrives, this page blocks downloads. Copy the text instead."))
    else:
        _say(offer, _("Look for {file} among your downloads.").format(file=offer.dataset.file))


def _send(offer: Element) -> None:
    def failed(error: object) -> None:
        if "AbortError" not in str(error):
            _copy(offer)

    window.navigator.share(dom.to_js({"text": dom.find(offer, "textarea").value})).catch(dom.guarded(failed))
