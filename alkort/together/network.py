"""All that play between devices asks of a network. A message may be late, lost, repeated or out of order."""

from collections.abc import Mapping
from typing import Protocol

HOST = "host"
"""A guest's one peer: the device that holds the invitation's key."""


class LineListener(Protocol):
    def opened(self, invitation: str) -> None:
        """The line is being set up, for the table that this invitation leads to."""

    def heard(self, peer: str, text: str, is_direct: bool) -> None: ...

    def stirred(self, peer: str) -> None:
        """The way to this peer has changed, so it may have missed something. Empty for every peer."""


class TableLine(Protocol):
    def post(self, texts: Mapping[str, str]) -> None:
        """One event on the relays, with a text that only that peer can read. It may have none."""

    def send(self, peer: str, text: str) -> bool:
        """By the direct way. False if there is none."""

    def connect(self, peer: str) -> None:
        """Try for a direct way, which tells the peer this device's address. Both ends must ask for it."""

    def disconnect(self, peer: str) -> None: ...

    def fault(self) -> str:
        """Why no relay takes our events, as the value of an `Obstacle`. Empty if one does."""

    def close(self) -> None: ...


class TableNetwork(Protocol):
    def open(self, key: str, invitation: str, listener: LineListener) -> TableLine:
        """A host gives its key, and a guest its invitation, from which the key cannot be told."""

    def keep_awake(self) -> None:
        """Keep the screen on until a line closes. iOS allows that only if it is asked during a tap."""
