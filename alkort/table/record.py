"""A seated match as a record, with who sat where."""

from alkort import record
from alkort.record import reader
from alkort.record.occupants import Occupant
from alkort.steps import Steps
from alkort.table.own_bot import STAND_IN_LEVEL, is_own_bot
from alkort.table.seating import MAX_NAME_LENGTH, Player, SeatedMatch, bot


def record_of(seated: SeatedMatch, *, has_target: bool = True) -> str:
    return record.write(seated.match, [_occupant(player) for player in seated.players], has_target=has_target)


def reading(text: str | bytes) -> Steps[SeatedMatch]:
    """Raises `RecordError`. Where a record does not say who played, each seat holds a nameless person."""
    match, occupants = yield from reader.reading(text)
    players = tuple(_player(seat, occupant) for seat, occupant in enumerate(occupants))
    if all(player.level for player in players):
        # Nor can a match be shown with no person in it, as the arena's are.
        names = [player.name for player in players] or [""] * match.rules.players
        players = tuple(Player(name, remote=True) for name in names)
    return SeatedMatch("", match, players)


def _occupant(player: Player) -> Occupant:
    if player.level is None:
        return Occupant("remote" if player.remote else "person", player.name)
    return Occupant("bot" if is_own_bot(player) else player.level, player.name)


def _player(seat: int, occupant: Occupant) -> Player:
    name = occupant.name[:MAX_NAME_LENGTH]
    if occupant.role in ("person", "remote"):
        return Player(name, remote=occupant.role == "remote")
    if occupant.role == "bot":
        return Player(name or "?", STAND_IN_LEVEL)
    return Player(name, occupant.role) if name else bot(seat, occupant.role)
