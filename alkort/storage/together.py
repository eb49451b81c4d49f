"""What brings a device back to its seat among friends on other devices. These secrets are never exported."""

import re
from typing import Any, NamedTuple

from alkort.bots import LEVELS
from alkort.storage.saves import decode_seated, encode_seated
from alkort.storage.store import Format, Store, expect
from alkort.table.seating import SeatedMatch

TICKETS_KEPT = 8


class Occupant(NamedTuple):
    name: str
    token: str
    """Made up by the guest's device, and told to nobody but the host."""
    has_stand_in: bool = False
    is_ready: bool = False
    """For the next round, or a rematch."""


class Hosted(NamedTuple):
    key: str
    """Proves to guests that this is the table that they were invited to."""
    occupants: tuple[Occupant | None, ...]
    """By seat. The host is in seat 0."""
    seated: SeatedMatch
    """Before the first deal, only its rules, target and seed count."""
    opponent_level: str
    partner_level: str
    invitation: str = ""
    has_begun: bool = False
    removed: tuple[str, ...] = ()
    """The tokens that are no longer let in."""
    tab: str = ""
    """The tab that runs the table. Any other gives way to it."""


def is_secret(text: object) -> bool:
    """Whether this has the form of an invitation or a token."""
    return isinstance(text, str) and re.fullmatch("[0-9a-f]{32}", text) is not None


def _encode(hosted: Hosted) -> dict[str, Any]:
    return hosted._asdict() | {"seated": encode_seated(hosted.seated)}


def _decode(saved: dict[str, Any]) -> Hosted:
    hosted = Hosted(
        key=bytes.fromhex(saved["key"]).hex(),
        occupants=tuple(row and _occupant(*row) for row in saved["occupants"]),
        seated=decode_seated(saved["seated"]),
        opponent_level=LEVELS[LEVELS.index(saved["opponent_level"])],
        partner_level=LEVELS[LEVELS.index(saved["partner_level"])],
        invitation=expect(saved["invitation"], str),
        has_begun=expect(saved["has_begun"], bool),
        removed=tuple(expect(token, str) for token in saved["removed"]),
        tab=expect(saved["tab"], str),
    )
    if len(hosted.occupants) != len(hosted.seated.players) or not hosted.occupants[0]:
        raise ValueError("every seat needs a row, and the first is the host's")
    return hosted


def _occupant(name: str, token: str, has_stand_in: bool, is_ready: bool) -> Occupant:
    return Occupant(expect(name, str), expect(token, str), expect(has_stand_in, bool), expect(is_ready, bool))


HOSTED = Format[Hosted]("hosted", 1, _encode, _decode, lambda stored, _imported: stored)

TICKETS = Format[dict[str, str]](
    name="tickets",
    version=1,
    encode=lambda tokens: {"tokens": tokens},
    decode=lambda saved: {invitation: expect(token, str) for invitation, token in saved["tokens"].items()},
    merge=lambda stored, _imported: stored,
)
"""This device's token for each invitation that it has taken up, the latest last."""

AT_TABLE = Format[str](
    name="at-table",
    version=1,
    encode=lambda invitation: {"invitation": invitation},
    decode=lambda saved: expect(saved["invitation"], str),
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
