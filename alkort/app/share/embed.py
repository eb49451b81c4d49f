"""The HTML that a blogger pastes. It is only ever shown as text."""

from collections.abc import Callable, Mapping
from html import escape
from urllib.parse import urlencode, urlsplit

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Screen, Words
from alkort.storage.settings import CHOICES
from alkort.words import _, page_name

_FRAME_STYLE = (
    "display:block;width:100%;max-width:800px;height:clamp(480px,75vw,600px);border:0;border-radius:12px"
)
_FROM_THE_MENU = ("players", "level", "target", "reveal", "opening_seven")


def address(site: str, options: Mapping[str, str], fragment: str = "") -> str:
    """Empty options are left to the reader."""
    query = urlencode({name: value for name, value in options.items() if value})
    return site + (query and f"?{query}") + (fragment and f"#{fragment}")


def frame(site: str, options: Mapping[str, str], title: str, fragment: str = "") -> str:
    """The width and height attributes serve where a blog strips the style."""
    source = escape(address(site, {"embed": "1", **options}, fragment))
    size = f'width="100%" height="560" style="{_FRAME_STYLE}"'
    return f'<iframe src="{source}" title="{escape(title)}" loading="lazy" {size}></iframe>'


def is_local(site: str) -> bool:
    return urlsplit(site).hostname in ("localhost", "127.0.0.1", "::1")


def picture_link(site: str, options: Mapping[str, str], title: str) -> str:
    size = 'width="600" height="315" style="max-width:100%;height:auto"'
    picture = f'<img src="{escape(site)}preview.png" alt="{escape(title)}" loading="lazy" {size}>'
    return f'<a href="{escape(address(site, options))}">{picture}</a>'


class Embedding(Screen):
    kind = "embed"

    def __init__(self, device: Device, nav: Navigator) -> None:
        site, choices = device.page.address, device.page.choices
        self.options = {name: choices[name] for name in _FROM_THE_MENU} | {"lang": "", "theme": ""}
        self.is_local = is_local(site)
        self.sample = page_name("blog", choices["lang"])
        self._site = site
        self._lang = choices["lang"]

    def title(self) -> str:
        return _("Embed this game")

    def choose(self, name: str, value: str) -> None:
        """A target that is out of range leaves the one before."""
        if name != "target" or CHOICES[name].allows(value):
            self.options[name] = value
        self.changed()

    def code(self) -> tuple[str, str]:
        """For the frame, and for the picture link."""
        title = _("Play Alkort, Iceland’s old card game")
        return frame(self._site, self.options, title), picture_link(self._site, self.options, title)

    def preview(self) -> str:
        return address(self._site, {"embed": "1", **self.options, "lang": self.options["lang"] or self._lang})


class LinkAndCode(Screen):
    """One lesson, puzzle, question or list, as a link and as a frame. `name` says which."""

    kind = "link_and_code"

    def __init__(
        self,
        site: str,
        name: Words,
        options: Mapping[str, str],
        fragment: str = "",
        try_it: Callable[[], object] | None = None,
    ) -> None:
        self.name = name
        self.link = address(site, options, fragment)
        self.is_local = is_local(site)
        self.try_it = try_it
        self._site, self._options, self._fragment = site, options, fragment

    def title(self) -> str:
        return _("Link or embed")

    def code(self) -> str:
        return frame(self._site, self._options, f"Alkort: {self.name()}", self._fragment)


def link_action(device: Device, nav: Navigator, name: Words, **parameters: str) -> Action:
    """The button that gives the link and the embed code of the screen with these parameters."""
    return Action("link", _("Share"), lambda: nav.open(LinkAndCode(device.page.address, name, parameters)))
