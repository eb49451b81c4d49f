"""All that play between devices asks of a network. A message may be late, lost, repeated or out of order."""

from typing import Protocol


class Listener(Protocol):
    def opened(self, invitation: str) -> None:
        """The line is being set up, for the table that this invitation leads to."""

    def met(self, peer: str) -> None: ...

    def heard(self, peer: str, text: str) -> None: ...

    def lost(self, peer: str) -> None:
        """Often this never comes: a phone just falls silent."""


class Line(Protocol):
    def send(self, peer: str, text: str) -> None: ...

    def fault(self) -> str:
        """What stands in the way, if that is known: "forbidden", "offline", "no-relay" or "no-route"."""

    def redial(self) -> None: ...

    def close(self) -> None: ...


class Network(Protocol):
    def host(self, key: str, listener: Listener) -> Line:
        """The invitation follows from the key, but the key cannot be told from the invitation."""

    def join(self, invitation: str, listener: Listener) -> Line:
        """The listener meets no peer but the one that holds the invitation's key."""
