"""What one browser has counted: its latest matches one by one, and running totals of all before them."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any, NamedTuple, TypeAlias

from alkort.bots import LEVELS
from alkort.rules import side_of
from alkort.scoring import TRICKS_TO_WIN
from alkort.storage.checked import among, checked
from alkort.table.own_bot import has_own_bot
from alkort.table.seating import SeatedMatch

TOGETHER = "together"
"""In place of a level, for matches with several people."""
OWN_BOT = "own-bot"
"""In place of a level, for matches with a bot that the site's owner wrote."""
OPPONENTS = (*LEVELS, TOGETHER, OWN_BOT)
Opponents: TypeAlias = Annotated[str, OPPONENTS]


class Totals(NamedTuple):
    """As the side of the first person at this device sees them."""

    matches: int = 0
    matches_won: int = 0
    matches_assisted: int = 0
    rounds: int = 0
    rounds_won: int = 0
    points_for: int = 0
    points_against: int = 0
    mukur_made: int = 0
    mukur_suffered: int = 0
    stroka_made: int = 0
    stroka_suffered: int = 0
    matches_won_unaided: int = 0
    """Won with no hint and no undo."""


ByTable: TypeAlias = dict[tuple[int, str], Totals]
"""By the number of players and the opponents' level."""


def summed(all_totals: Iterable[Totals]) -> Totals:
    return Totals(*map(sum, zip(*all_totals, strict=True)))


def summed_by_table(parts: Iterable[ByTable]) -> ByTable:
    found: dict[tuple[int, str], list[Totals]] = {}
    for part in parts:
        for table, totals in part.items():
            found.setdefault(table, []).append(totals)
    return {table: summed(found[table]) for table in sorted(found)}


def read_totals(saved: dict[str, Any]) -> ByTable:
    """Before version 3 nobody counted unaided wins, but there were at least as many as help can't explain."""
    tables = {}
    for table, sums in saved.items():
        players, level = table.split(".")
        at_least = {"matches_won_unaided": max(0, sums["matches_won"] - sums["matches_assisted"])}
        tables[int(players), among(OPPONENTS, level)] = checked(Totals, at_least | sums)
    return tables


class Entry(NamedTuple):
    """A match as far as it has been played, with the rounds that were played in other browsers."""

    at: int
    """Puts the matches in order. It is the time, but later than every other match's, whatever the clock."""
    id: str
    players: int
    level: Opponents
    over: bool
    assisted: bool
    points: tuple[int, ...]
    """Each finished round's, negative where the other side scored."""

    @classmethod
    def of(cls, seated: SeatedMatch, at: int) -> "Entry":
        match, seat = seated.match, seated.own_seat
        against = OWN_BOT if has_own_bot(seated) else str(seated.players[match.rules.left_of(seat)].level)
        level, over = TOGETHER if len(seated.people) > 1 else against, match.winner is not None
        return cls(
            at, seated.id, match.rules.players, level, over, seated.assisted, match.net_points(side_of(seat))
        )

    @property
    def rounds(self) -> int:
        return len(self.points)

    @property
    def won(self) -> bool:
        return self.over and self.points[-1] > 0

    def totals(self, after_round: int = 0) -> ByTable:
        made = [points for points in self.points[after_round:] if points > 0]
        suffered = [-points for points in self.points[after_round:] if points < 0]
        totals = Totals(
            matches=int(self.over),
            matches_won=int(self.won),
            matches_assisted=int(self.over and self.assisted),
            rounds=len(made) + len(suffered),
            rounds_won=len(made),
            points_for=sum(made),
            points_against=sum(suffered),
            mukur_made=made.count(TRICKS_TO_WIN),
            mukur_suffered=suffered.count(TRICKS_TO_WIN),
            stroka_made=sum(points > TRICKS_TO_WIN for points in made),
            stroka_suffered=sum(points > TRICKS_TO_WIN for points in suffered),
            matches_won_unaided=int(self.won and not self.assisted),
        )
        return {(self.players, self.level): totals}


class Ledger(NamedTuple):
    """Only its own browser writes in it, so of two copies the one with more `rounds` holds the other."""

    rounds: int
    """How many times a round has been noted."""
    entries: tuple[Entry, ...]
    """The oldest first."""
    totals: Annotated[ByTable, read_totals]
    """Of the matches that have left `entries`."""

    def noting(self, entry: Entry) -> "Ledger":
        others = (other for other in self.entries if other.id != entry.id)
        return self._replace(rounds=self.rounds + 1, entries=(*others, entry))

    def closing(self, old: Collection[Entry]) -> "Ledger":
        """With these entries moved into the totals."""
        totals = summed_by_table([self.totals, *(entry.totals() for entry in old)])
        return self._replace(
            entries=tuple(entry for entry in self.entries if entry not in old), totals=totals
        )
