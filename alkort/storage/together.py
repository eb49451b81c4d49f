"""What brings a device back to its seat among friends on other devices. These secrets are never exported."""

import os
from typing import Annotated, Any, NamedTuple

from alkort.bots import LEVELS
from alkort.storage.checked import checked
from alkort.storage.saves import decode_seated, encode_seated
from alkort.storage.store import Format, Store, of_one_field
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
    """Whether anybody else has made a move for this seat in this round. Version 1 ends before it."""
    missed: Annotated[SeatedMatch, decode_seated] | None = None
    """A match that ended while they were away, until they have seen how."""


class Hosted(NamedTuple):
    key: Annotated[str, lambda key: bytes.fromhex(key).hex()]
    """Proves to guests that this is the table that they were invited to."""
    occupants: tuple[SeatHolder | None, ...]
    """By seat. The host is in seat 0."""
    seated: Annotated[SeatedMatch, decode_seated]
    """Before the first deal, only its rules, target and seed count."""
    opponent_level: Annotated[str, LEVELS]
    partner_level: Annotated[str, LEVELS]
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
    hosted = checked(Hosted, saved)
    if len(hosted.occupants) != len(hosted.seated.players) or not hosted.occupants[0]:
        raise ValueError("every seat needs a row, and the first is the host's")
    return hosted


HOSTED = Format[Hosted]("hosted", 2, _encode, _decode)

TICKETS = of_one_field("tickets", "tokens", dict[str, str])
"""This device's token for each invitation that it has taken up, the latest last."""

AT_TABLE = of_one_field("at-table", "invitation", str)
"""Stored while a guest sits at that table, or the host (with "") at its own, for a new visit to return."""


def note_ticket(store: Store, invitation: str, token: str | None) -> None:
    """None forgets the invitation."""
    others = [ticket for ticket in store.held(TICKETS).items() if ticket[0] != invitation]
    store.write(TICKETS, dict([*others, (invitation, token)][-TICKETS_KEPT:] if token else others))
