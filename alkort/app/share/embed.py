"""The HTML that a blogger pastes. It is only ever shown as text."""

from collections.abc import Mapping
from functools import partial
from html import escape
from urllib.parse import urlencode, urlsplit

from alkort.app.shell.app import App
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.screen import Action, Panel, Screen, Values, Words
from alkort.match import TARGETS
from alkort.randomness import fresh_seed
from alkort.storage.settings import PREVIEW_NAME
from alkort.words import LANGUAGES, N_, _, page_name
from alkort.words.levels import LEVEL_NAMES, table_sizes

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
    name = N_("Embed this game")
    template = "share/embed"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.picked = {name: app.page.choices[name] for name in _FROM_THE_MENU}

    def values(self) -> Values:
        site, lang, options = self.app.page.address, self.app.page.choices["lang"], self.picked
        title = _("Play Alkort, Iceland’s old card game")
        preview = address(site, {"embed": "1", **options, "lang": options.get("lang") or lang})
        reveals = {"table": _("Everyone"), "partner": _("Partner only"), "none": _("No one")}
        return {
            "pickers": [
                self.picker("players", _("Players"), table_sizes()),
                self.picker("level", _("Opponents"), {level: _(name) for level, name in LEVEL_NAMES.items()}),
                self.picker("target", _("Points to win"), {target: target for target in TARGETS}),
                self.picker("lang", _("Language"), {"": _("Automatic"), **LANGUAGES}),
                self.picker(
                    "theme", _("Theme"), {"": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
                ),
                self.picker("reveal", _("Highest card shown to"), reveals),
            ],
            "opening_seven": options["opening_seven"] == "1",
            "set_opening_seven": lambda is_on: self.pick("opening_seven", str(int(is_on))),
            "seed": options.get("seed"),
            "set_seed": lambda is_on: self.pick("seed", fresh_seed()[:8] if is_on else ""),
            "is_local": _is_local(site),
            "frame": Offer(
                _("Copy the HTML for a frame"), frame(site, options, title), Way.COPY, is_main=True
            ),
            "link": Offer(_("Copy a plain link"), address(site, options), Way.COPY),
            "picture": Offer(_("Copy the HTML for a picture"), picture_link(site, options, title), Way.COPY),
            # A new frame for each address, since sending the old one elsewhere would add to the history.
            "preview": {preview: {"name": PREVIEW_NAME, "address": preview}},
            "sample": page_name("blog", lang),
        }


def link_and_code(app: App, name: Words, options: Mapping[str, str], question: str = "") -> Panel:
    """One lesson, puzzle or list, or the question with that fragment, as a link and as a frame."""
    site = app.page.address
    can_try = question and all(screen.fragment != question for screen in app.nav.stack)

    def values() -> Values:
        return {
            "name": name(),
            "is_question": bool(question),
            "link": Offer(_("Share the link"), address(site, options, question), is_main=True),
            "code": Offer(
                _("Copy the HTML for a frame"), frame(site, options, f"Alkort: {name()}", question), Way.COPY
            ),
            "is_local": _is_local(site),
            "try_it": partial(app.nav.open, ("question", question)) if can_try else None,
        }

    return Panel(app, N_("Link or embed"), "share/link_and_code", values)


def link_action(app: App, name: Words, **parameters: str) -> Action:
    """The button that gives the link and the embed code of the screen with these parameters."""
    return Action("link", _("Share"), lambda: app.nav.open(link_and_code(app, name, parameters)))
