"""“Play my cards and do better”: the message that carries a match to a friend, and the answer to it."""

from alkort.app.shell import offer, sources
from alkort.app.shell.app import App
from alkort.storage.fragment import Purpose
from alkort.storage.link import fragment_of
from alkort.table.seating import SeatedMatch
from alkort.words import N_, _


def challenge(app: App, seated: SeatedMatch) -> None:
    """The words tell nothing of how it went."""
    _send(app, N_("Challenge a friend"), _("Play my cards in Alkort, and see if you can do better:"), seated)


def answer(app: App, seated: SeatedMatch) -> None:
    words = _("I have played the same cards in Alkort. See who did better:")
    _send(app, N_("Send your result"), words, seated)


def _send(app: App, title: str, words: str, seated: SeatedMatch) -> None:
    link = fragment_of(sources.link_to(seated, Purpose.CHALLENGE))
    offer.send(app, title, f"{words}\n{app.page.address}#{link}")
