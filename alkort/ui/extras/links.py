"""Follows the link in an address, and makes the one that carries an embed's match to a tab of its own."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window

from alkort import bots
from alkort.storage.link import BadLink, Flaw, Link, Purpose, fragment_of, is_link, reading
from alkort.storage.statistics import note_counted_elsewhere
from alkort.table.clock import Task
from alkort.table.seating import SeatedMatch
from alkort.ui import dom, page
from alkort.ui.extras.sharing import offer_text, site_address
from alkort.ui.panel import Panel, ask
from alkort.words import N_, _

if TYPE_CHECKING:
    from alkort.ui.app import App

_FLAWS = {
    Flaw.CUT_SHORT: N_(
        "This link has been cut short, as some apps do. Ask for it again, or for the record as a file."
    ),
    Flaw.ALTERED: N_(
        "This link has been changed on its way here. Ask for it again, or for the record as a file."
    ),
    Flaw.NEWER: N_(
        "This link is from a newer Alkort. Reload the page while online, then open the link again."
    ),
}
_CARRIED_CHOICES = ("lang", "theme", "pace")


def open_link(app: "App", fragment: str) -> None:
    if is_link(fragment):
        Task(app.clock, _following(app, fragment))


def carry_on(app: "App", seated: SeatedMatch) -> None:
    """The embed's storage is not the site's, so the whole match travels in the address."""
    query = "&".join(f"{name}={page.choice(name)}" for name in _CARRIED_CHOICES)
    address = f"{site_address()}?{query}#{fragment_of(Link(Purpose.CARRY, seated, str(bots.VERSION)))}"
    content = dom.template(__file__, "carry.html")
    dom.find(content, "a").href = address
    panel = Panel(_("Carry on in its own tab"), content)
    content.append(offer_text(panel.listeners, address, _("Address"), rows=2))


def read_or_explain(fragment: str) -> Generator[None, None, Link | None]:
    try:
        return (yield from reading(fragment))
    except BadLink as refused:
        Panel(_("This link won’t open"), dom.make("p", text=_(_FLAWS[refused.flaw])))
        return None


def _following(app: "App", fragment: str) -> Generator[None, None, None]:
    # Left in the address, the link would come back at each reload, and a carried match would start over.
    _set_fragment("")
    if (link := (yield from read_or_explain(fragment))) is None:
        return
    if link.purpose is Purpose.CARRY:
        yield
        _take_over(app, link.seated)
        return
    from alkort.ui.extras.overview import open_overview

    yield
    title = _("A shared round") if link.purpose is Purpose.ROUND else _("A shared match")
    open_overview(app, title, _as_anothers(link.seated), link.bots_version)
    if not page.is_on("embed"):
        # On the panel's own entry in the history, for a chat app's "Open in browser". It goes with the panel.
        _set_fragment(f"#{fragment}")


def _set_fragment(ending: str) -> None:
    with suppress(JsException):
        window.history.replaceState(
            window.history.state, "", str(window.location.href).partition("#")[0] + ending
        )


def _as_anothers(seated: SeatedMatch) -> SeatedMatch:
    """Someone who plays alone and gives no name would otherwise be called "you"."""
    players = list(seated.players)
    first, *others = seated.people
    if not others and not players[first].name:
        players[first] = players[first]._replace(name=_("The sender"))
    return replace(seated, id="", players=tuple(players))


def _take_over(app: "App", carried: SeatedMatch) -> None:
    if carried.match.round.result:
        note_counted_elsewhere(app.store, carried)
    saved = app.saves.unfinished(carried.id)
    if saved and saved.id == carried.id:
        app.play_match(max(saved, carried, key=lambda copy: copy.progress))
    elif saved:
        question = _("Your unfinished match here stays saved. Resume offers it once this one is over.")
        ask(_("Carry on with the embedded match?"), question, _("Carry on"), lambda: app.play_match(carried))
    else:
        app.play_match(carried)
