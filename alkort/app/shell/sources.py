"""A match to look at, named by text that a place can hold.

"match:" and an id is one of the player's matches, saved or counted. "own:" and a link's fragment is
something else that they played, with the seats of other devices before the colon. A bare fragment is
somebody else's match.
"""

from dataclasses import replace

from alkort import bots
from alkort.app.shell.app import App
from alkort.app.shell.routes import Source
from alkort.steps import Steps
from alkort.storage.fragment import BadLink, Purpose
from alkort.storage.link import Link, fragment_of, reading
from alkort.storage.statistics import STATISTICS
from alkort.storage.store import Store
from alkort.table.seating import SeatedMatch
from alkort.words import _


def link_to(seated: SeatedMatch, purpose: Purpose = Purpose.MATCH) -> Link:
    return Link(purpose, seated, str(bots.VERSION))


def own(seated: SeatedMatch) -> Source:
    elsewhere = "".join(str(seat) for seat, player in enumerate(seated.players) if player.remote)
    return f"own{elsewhere}:{fragment_of(link_to(seated))}"


def read(app: App, source: Source) -> Steps[Link | None]:
    """None for a match that is no longer stored, or a source that is damaged."""
    try:
        return (yield from _read(app, source))
    except BadLink:
        return None


def _read(app: App, source: Source) -> Steps[Link | None]:
    kind, _colon, rest = source.partition(":")
    if kind.rstrip("0123") == "own":
        link = yield from reading(rest)
        players = (one._replace(remote=str(seat) in kind) for seat, one in enumerate(link.seated.players))
        return link._replace(seated=replace(link.seated, players=tuple(players)))
    if kind != "match":
        return as_anothers((yield from reading(source)))
    if saved := app.saves.find(rest):
        # The round in play is left out, since its hands are still secret.
        rounds = tuple(played for played in saved.match.rounds if played.result) or saved.match.rounds
        return link_to(replace(saved, match=replace(saved.match, rounds=rounds)))
    return (yield from counted(app.store, rest))


def counted(store: Store, match_id: str) -> Steps[Link | None]:
    recent = store.held(STATISTICS).match(match_id)
    return (yield from reading(recent.link)) if recent else None


def as_anothers(link: Link) -> Link:
    """Nobody in it is "you", and none of it is the player's to count."""
    unnamed = _("The sender") if len(link.seated.people) == 1 else ""
    players = tuple(
        player if player.level else player._replace(name=player.name or unnamed, remote=True)
        for player in link.seated.players
    )
    return link._replace(seated=replace(link.seated, id="", players=players))
