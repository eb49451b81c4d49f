"""A match together with who is playing it."""

from dataclasses import dataclass
from typing import NamedTuple

from alkort.match import Match
from alkort.table.cast import CAST, Character, cast_for

MAX_NAME_LENGTH = 20
SUBSTITUTE_LEVEL = "expert"
"""The level of a bot that takes the seat of another person, when their cards are played again."""


class Player(NamedTuple):
    name: str = ""
    """Any text. A person may go without."""
    level: str | None = None
    """The bot's level, or None for a person."""
    remote: bool = False
    """A person who is not at this device, and so is never spoken to as "you"."""
    away: bool = False
    """Whether that person's device is out of touch."""


def bot(seat: int, level: str) -> Player:
    return Player(cast_for(seat, level).name, level)


def character_of(player: Player, seat: int) -> Character | None:
    """A bot keeps the face that goes with its stored name, whatever its level. Others have none."""
    if player.level is None:
        return None
    return next((one for one in CAST if one.name == player.name), None)


def against_bots(players: int, level: str, partner: str = "expert") -> tuple[Player, ...]:
    """A person in seat 0, and bots in the others."""
    return (Player(), *(bot(seat, level if seat % 2 else partner) for seat in range(1, players)))


@dataclass(frozen=True, slots=True)
class SeatedMatch:
    id: str
    """Tells this playing of a match from every other, also of the same seed."""
    match: Match
    players: tuple[Player, ...]
    assisted: bool = False
    """Whether a hint or an undo was used."""
    looks: int = 0
    """How many seats have had their first look at this round's hands, where everyone takes one in turn."""

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that people sit in."""
        return tuple(seat for seat, player in enumerate(self.players) if player.level is None)

    @property
    def own_seat(self) -> int:
        """That of the first person at this device, or else of the first person."""
        return min(self.people, key=lambda seat: self.players[seat].remote)

    @property
    def progress(self) -> tuple[int, int]:
        """Of two copies of one match, the one that has got further has the greater."""
        return len(self.match.rounds), len(self.match.round.moves)
