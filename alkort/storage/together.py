"""What brings a device back to its seat among friends on other devices. These secrets are never exported."""

import os
from typing import Any, NamedTuple

from alkort.bots import LEVELS
from alkort.storage.checked import among, checked
from alkort.storage.saves import decode_seated, encode_seated
from alkort.storage.store import Format, Store
from alkort.table.seating import SeatedMatch

TICKETS_KEPT = 8


class SeatHolder(NamedTuple):
    name: str
    token: str
    """Made up by the guest's device, and told to nobody but the host."""
    has_stand_in: bool = False
    is_ready: bool = False
    """For the next round, or a rematch."""
    was_played_for: bool = False
    """Whether anybody else has made a move for this seat in this round."""
    missed: SeatedMatch | None = None
    """A match that ended while they were away, until they have seen how."""


class Hosted(NamedTuple):
    key: str
    """Proves to guests that this is the table that they were invited to."""
    occupants: tuple[SeatHolder | None, ...]
    """By seat. The host is in seat 0."""
    seated: SeatedMatch
    """Before the first deal, only its rules, target and seed count."""
    opponent_level: str
    partner_level: str
    invitation: str = ""
    has_begun: bool = False
    removed: tuple[str, ...] = ()
    """The tokens that the host has turned out or away."""
    tab: str = ""
    """The tab that runs the table. Any other gives way to it."""


def fresh_secret() -> str:
    return os.urandom(16).hex()


def _encode(hosted: Hosted) -> dict[str, Any]:
    rows = [one and (*one[:-1], one.missed and encode_seated(one.missed)) for one in hosted.occupants]
    return hosted._asdict() | {"occupants": rows, "seated": encode_seated(hosted.seated)}


def _decode(saved: dict[str, Any]) -> Hosted:
    occupants = tuple(None if row is None else _occupant(row) for row in saved["occupants"])
    hosted = Hosted(
        key=bytes.fromhex(saved["key"]).hex(),
        occupants=occupants,
        seated=decode_seated(saved["seated"]),
        opponent_level=among(LEVELS, saved["opponent_level"]),
        partner_level=among(LEVELS, saved["partner_level"]),
        invitation=checked(str, saved["invitation"]),
        has_begun=checked(bool, saved["has_begun"]),
        removed=checked(tuple[str, ...], saved["removed"]),
        tab=checked(str, saved["tab"]),
    )
    if len(occupants) != len(hosted.seated.players) or not occupants[0]:
        raise ValueError("every seat needs a row, and the first is the host's")
    return hosted


def _occupant(row: list[Any]) -> SeatHolder:
    holder = checked(SeatHolder, row[:5])  # Version 1 has only the first four.
    return holder._replace(missed=decode_seated(row[5])) if any(row[5:]) else holder


HOSTED = Format[Hosted]("hosted", 2, _encode, _decode, lambda stored, _imported: stored)

TICKETS = Format[dict[str, str]](
    name="tickets",
    version=1,
    encode=lambda tokens: {"tokens": tokens},
    decode=lambda saved: checked(dict[str, str], saved["tokens"]),
    merge=lambda stored, _imported: stored,
)
"""This device's token for each invitation that it has taken up, the latest last."""

AT_TABLE = Format[str](
    name="at-table",
    version=1,
    encode=lambda invitation: {"invitation": invitation},
    decode=lambda saved: checked(str, saved["invitation"]),
    merge=lambda stored, _imported: stored,
)
"""Stored while a guest sits at that table, or the host (with "") at its own, for a new visit to return."""

SECRETS = (HOSTED.name, TICKETS.name, AT_TABLE.name)


def tickets_on(store: Store) -> dict[str, str]:
    return store.read(TICKETS) or {}


def note_ticket(store: Store, invitation: str, token: str | None) -> None:
    """None forgets the invitation."""
    others = [ticket for ticket in tickets_on(store).items() if ticket[0] != invitation]
    store.write(TICKETS, dict([*others, (invitation, token)][-TICKETS_KEPT:] if token else others))
