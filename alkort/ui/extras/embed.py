"""The "Embed this game" panel: options, a preview, and the code to copy."""

from typing import TYPE_CHECKING

from pyscript import window

from alkort.storage.settings import CHOICES
from alkort.ui import dom, page
from alkort.ui.dom import Element
from alkort.ui.extras import embed_code
from alkort.ui.extras.sharing import change_offer, offer_text, site_address, stress
from alkort.ui.panel import Panel
from alkort.words import LANGUAGES, _
from alkort.words.levels import LEVEL_NAMES

if TYPE_CHECKING:
    from alkort.ui.app import App

PREVIEW_NAME = "alkort-preview"
"""In a frame of this name, the page leaves the player's own match and settings alone."""

_FROM_THE_MENU = ("players", "level", "target", "reveal")
_LOCAL_HOSTS = ("localhost", "127.0.0.1", "[::1]")


def open_embed(app: "App") -> None:
    form = dom.template(__file__, "embed.html")
    _add_options(_field(form, "level"), {level: _(name) for level, name in LEVEL_NAMES.items()})
    _add_options(_field(form, "lang"), LANGUAGES)
    for name in _FROM_THE_MENU:
        _field(form, name).value = page.choice(name)
    _field(form, "opening_seven").checked = page.is_on("opening_seven")
    dom.find(form, ".local").hidden = window.location.hostname not in _LOCAL_HOSTS
    dom.find(form, ".sample").href = (
        "blog.html" if page.choice("lang") == "en" else f"blog-{page.choice('lang')}.html"
    )

    panel = Panel(_("Embed this game"), form, wide=True)
    frame_offer = offer_text(panel.listeners, "", _("HTML for the frame"))
    picture_offer = offer_text(panel.listeners, "", _("HTML for the picture link"))
    stress(frame_offer)
    dom.find(form, '[data-part="frame"]').append(frame_offer)
    dom.find(form, '[data-part="picture"]').append(picture_offer)

    def show(_event: object = None) -> None:
        site, options, title = site_address(), _chosen(form), _("Play Alkort, Iceland’s old card game")
        change_offer(frame_offer, embed_code.frame(site, options, title))
        change_offer(picture_offer, embed_code.picture_link(site, options, title))
        shown = options | {"lang": options["lang"] or page.choice("lang")}
        dom.find(form, ".window").replaceChildren(_preview(embed_code.embedded_address(site, shown)))

    panel.listeners.on(form, "change", show)
    app.clock.call_later(0, show)


def _field(form: Element, name: str) -> Element:
    return dom.find(form, f'[name="{name}"]')


def _add_options(select: Element, labels: dict[str, str]) -> None:
    for value, label in labels.items():
        select.append(window.Option.new(label, value))


def _chosen(form: Element) -> dict[str, str]:
    """A target that is out of range goes back to the default, in the field too."""
    if (target := _field(form, "target")).value not in CHOICES["target"].allowed:
        target.value = CHOICES["target"].default
    chosen = {name: _field(form, name).value for name in (*_FROM_THE_MENU, "lang", "theme")}
    return chosen | {"opening_seven": "1" if _field(form, "opening_seven").checked else ""}


def _preview(address: str) -> Element:
    """A new frame each time, since sending the old one elsewhere would add to the history."""
    frame = dom.make("iframe")
    frame.name, frame.title, frame.inert, frame.src = PREVIEW_NAME, _("Preview"), True, address
    return frame
