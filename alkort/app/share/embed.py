"""The HTML that a blogger pastes. It is only ever shown as text."""

from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from urllib.parse import urlencode, urlsplit

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.screen import Action, Screen, Values, Words
from alkort.randomness import fresh_seed
from alkort.rules import PLAYER_COUNTS
from alkort.storage.settings import CHOICES
from alkort.words import LANGUAGES, _, page_name
from alkort.words.levels import LEVEL_NAMES, player_count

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


def _is_local(site: str) -> bool:
    return urlsplit(site).hostname in ("localhost", "127.0.0.1", "::1")


def picture_link(site: str, options: Mapping[str, str], title: str) -> str:
    size = 'width="600" height="315" style="max-width:100%;height:auto"'
    picture = f'<img src="{escape(site)}preview.png" alt="{escape(title)}" loading="lazy" {size}>'
    return f'<a href="{escape(address(site, options))}">{picture}</a>'


class Embedding(Screen):
    template = "share/embed"

    def __init__(self, device: Device, nav: Navigator) -> None:
        super().__init__(device, nav)
        self._options = {name: device.page.choices[name] for name in _FROM_THE_MENU}

    def title(self) -> str:
        return _("Embed this game")

    def values(self) -> Values:
        site, lang, title = (
            self.device.page.address,
            self.device.page.choices["lang"],
            _("Play Alkort, Iceland’s old card game"),
        )
        is_target_wrong = not CHOICES["target"].allows(target := self._options["target"])
        options = self._options | {"target": "" if is_target_wrong else target}
        return {
            "fields": [self._field(*field) for field in _fields()],
            "target": target,
            "is_target_wrong": is_target_wrong,
            "set_target": partial(self._choose, "target"),
            "opening_seven": options["opening_seven"] == "1",
            "set_opening_seven": lambda is_on: self._choose("opening_seven", str(int(is_on))),
            "seed": options.get("seed"),
            "set_seed": lambda is_on: self._choose("seed", fresh_seed()[:8] if is_on else ""),
            "is_local": _is_local(site),
            "frame": Offer(
                _("Copy the HTML for a frame"), frame(site, options, title), Way.COPY, is_main=True
            ),
            "link": Offer(_("Copy a plain link"), address(site, options), Way.COPY),
            "picture": Offer(_("Copy the HTML for a picture"), picture_link(site, options, title), Way.COPY),
            "preview": address(site, {"embed": "1", **options, "lang": options.get("lang") or lang}),
            "sample": page_name("blog", lang),
        }

    def _field(self, name: str, label: str, labels: Mapping[str, str]) -> Values:
        return {
            "name": name,
            "label": label,
            "options": [{"value": value, "label": text} for value, text in labels.items()],
            "chosen": self._options.get(name, ""),
            "choose": partial(self._choose, name),
        }

    def _choose(self, name: str, value: str) -> None:
        self._options[name] = value
        self.changed()


def _fields() -> list[tuple[str, str, Mapping[str, str]]]:
    reveals = {"table": _("Everyone"), "partner": _("Partner only"), "none": _("No one")}
    return [
        ("players", _("Players"), {str(count): player_count(count) for count in PLAYER_COUNTS}),
        ("level", _("Opponents"), {level: _(name) for level, name in LEVEL_NAMES.items()}),
        ("lang", _("Language"), {"": _("Automatic"), **LANGUAGES}),
        ("theme", _("Theme"), {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}),
        ("reveal", _("Highest card shown to"), reveals),
    ]


class LinkAndCode(Screen):
    """One lesson, puzzle, question or list, as a link and as a frame. `name` says which."""

    template = "share/link_and_code"
    can_return = False

    def __init__(
        self,
        site: str,
        name: Words,
        options: Mapping[str, str],
        fragment: str = "",
        try_it: Callable[[], object] | None = None,
    ) -> None:
        self._site, self._name, self._options, self._fragment = site, name, options, fragment
        self._try_it = try_it

    def title(self) -> str:
        return _("Link or embed")

    def values(self) -> Values:
        site, options, fragment = self._site, self._options, self._fragment
        code = frame(site, options, f"Alkort: {self._name()}", fragment)
        return {
            "name": self._name(),
            "is_question": bool(fragment),
            "link": Offer(_("Share the link"), address(site, options, fragment), is_main=True),
            "code": Offer(_("Copy the HTML for a frame"), code, Way.COPY),
            "is_local": _is_local(site),
            "try_it": self._try_it,
        }


def link_action(device: Device, nav: Navigator, name: Words, **parameters: str) -> Action:
    """The button that gives the link and the embed code of the screen with these parameters."""
    return Action("link", _("Share"), lambda: nav.open(LinkAndCode(device.page.address, name, parameters)))
