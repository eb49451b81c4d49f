"""A link to a match that is followed, and the link that takes one out of an embed."""

from functools import partial

from alkort.app.share.embed import address
from alkort.app.share.overview import open_overview
from alkort.app.shell import sources
from alkort.app.shell.app import App
from alkort.app.shell.menu import play
from alkort.app.shell.offer import Offer, Way
from alkort.app.shell.screen import Panel, Prompt, Screen, Sheet
from alkort.steps import Steps
from alkort.storage import statistics
from alkort.storage.fragment import BadLink, Purpose
from alkort.storage.link import fragment_of, reading
from alkort.storage.statistics import STATISTICS
from alkort.table.seating import SeatedMatch
from alkort.words import N_, _

_CARRIED_CHOICES = ("lang", "theme", "size", "pace")


def refusal(app: App, refused: BadLink) -> Prompt:
    return Prompt(app, Sheet(_("This link won’t open"), (_(refused.flaw.value),)))


def follow(app: App, fragment: str) -> Steps[Screen | None]:
    try:
        link = yield from reading(fragment)
    except BadLink as refused:
        return refusal(app, refused)
    yield
    if link.purpose is Purpose.CARRY:
        _take_over(app, link.seated)
        return None
    overview = open_overview(app, fragment, sources.as_anothers(link))
    overview.name = N_("A shared round") if link.purpose is Purpose.ROUND else N_("A shared match")
    overview.fragment = "" if app.is_on("embed") else fragment  # For a chat app's "Open in browser".
    return overview


def _take_over(app: App, carried: SeatedMatch) -> None:
    statistics.note_travelled(app.store, [carried.id])
    statistics.note_round(app.store, carried)
    if app.store.held(STATISTICS).is_over(carried.id):
        app.saves.discard(carried)
        app.nav.go(("match", carried.id))
        app.page.notify(_("This match has been played to its end."))
    elif saved := app.saves.find(carried.id):
        play(app, max(saved, carried, key=lambda copy: copy.progress))
    elif app.unfinished():
        question = _("Your unfinished match here stays saved. Resume offers it once this one is over.")
        carry_on = partial(play, app, carried)
        app.nav.ask(_("Carry on with the embedded match?"), question, _("Carry on"), carry_on)
    else:
        play(app, carried)


def open_carry_on(app: App, match_id: str) -> Steps[Panel | None]:
    """The embed's storage is not the site's, so the whole match travels in the address."""
    statistics.note_travelled(app.store, [match_id])
    saved = app.saves.find(match_id)
    if not (link := sources.link_to(saved) if saved else (yield from sources.counted(app.store, match_id))):
        return None
    choices = {name: app.page.choices[name] for name in _CARRIED_CHOICES}
    carrying = address(app.page.address, choices, fragment_of(link._replace(purpose=Purpose.CARRY)))
    offer = Offer(_("Copy the address"), carrying, Way.COPY)
    return Panel(app, N_("Carry on in its own tab"), "share/carry_on", lambda: {"offer": offer})
