"""A player's figures, worked out from every browser's ledger, and how two sets of them join.

A match can be played on in several browsers, so it can stand in several ledgers. One copy of it counts.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, TypeVar

from alkort.bots import LEVELS
from alkort.storage.ledger import ByTable, Entry, Ledger, Opponents, Totals, summed, summed_by_table

RECENT_MATCHES = 50


class Streak(NamedTuple):
    """Matches won in a row, alone against bots."""

    at: int = 0
    current: int = 0
    best: int = 0

    def after(self, at: int, *, won: bool) -> "Streak":
        current = self.current + 1 if won else 0
        return Streak(at, current, max(current, self.best))


class Recent(NamedTuple):
    """Enough of a match to list it. The link holds all of it."""

    at: int
    id: str
    players: int
    level: Opponents
    rounds: int
    ours: int
    theirs: int
    over: bool
    assisted: bool
    link: str
    played_at: int = 0
    """What the clock said, from version 3 on. Unlike `at`, it is not pushed on by an earlier wrong clock."""

    @property
    def won(self) -> bool:
        return self.over and self.ours > self.theirs


Copy = TypeVar("Copy", bound=Entry | Recent)


def rank(copy: Entry | Recent) -> tuple[int, int, int]:
    """Of two copies of a match the first to finish counts, or else the one that has got further."""
    return copy.over, 0 if copy.over else copy.rounds, -copy.at


def _counting(copies: Iterable[Copy]) -> dict[str, Copy]:
    return {copy.id: copy for copy in sorted(copies, key=lambda copy: (rank(copy), repr(copy)))}


class Statistics(NamedTuple):
    ledgers: dict[str, Ledger]
    earlier_streak: Streak = Streak()
    """As it stood at its `at`. Later results are added from the entries."""
    recent: tuple[Recent, ...] = ()
    """The latest first."""
    travelled: frozenset[str] = frozenset()
    """The matches that left or reached a browser unfinished. Their entries stay, to meet their copies."""
    inherited: tuple[Recent, ...] = ()
    """The matches that version 1 listed, without links. It had put their rounds in the totals at once."""

    def match(self, match_id: str) -> Recent | None:
        return next((recent for recent in self.recent if recent.id == match_id), None)

    def counted(self) -> dict[str, Entry | Recent]:
        """By id, the copy that counts of each match that is known by name."""
        return _counting(chain[Entry | Recent](self._entries(), self.inherited))

    def is_over(self, match_id: str) -> bool:
        return bool((copy := self.counted().get(match_id)) and copy.over)

    def by_table(self) -> ByTable:
        parts = [ledger.totals for ledger in self.ledgers.values()]
        inherited = _counting(self.inherited)
        for entry in _counting(self._entries()).values():
            if (before := inherited.get(entry.id)) is None:
                parts.append(entry.totals())
            elif not before.over:
                parts.append(entry.totals(after_round=before.rounds))
        tables = summed_by_table(parts)
        # Earlier versions had no total of unaided wins, and the matches that they list may prove more.
        proven = Counter(
            (one.players, one.level) for one in inherited.values() if one.won and not one.assisted
        )
        return {
            table: totals._replace(matches_won_unaided=max(totals.matches_won_unaided, proven[table]))
            for table, totals in tables.items()
        }

    def against_bots(self) -> Totals:
        return summed(totals for (_, level), totals in self.by_table().items() if level in LEVELS)

    @property
    def streak(self) -> Streak:
        return self.streak_at(max((copy.at for copy in self.counted().values()), default=0))

    def streak_at(self, until: int) -> Streak:
        streak = self.earlier_streak
        for copy in sorted(self.counted().values(), key=lambda copy: (copy.at, copy.id)):
            if copy.over and copy.level in LEVELS and self.earlier_streak.at < copy.at <= until:
                streak = streak.after(copy.at, won=copy.won)
        return streak

    def trimmed(self, name: str, unfinished: Iterable[str]) -> "Statistics":
        """With a ledger's old entries moved into its totals, but for those that may meet another copy."""
        own = self.ledgers[name]
        others = self._replace(ledgers=self.ledgers | {name: own._replace(entries=())})
        staying = {*self.travelled, *unfinished, *others.counted()}
        if not (old := [entry for entry in own.entries[:-RECENT_MATCHES] if entry.id not in staying]):
            return self
        ledgers = self.ledgers | {name: own.closing(old)}
        return self._replace(ledgers=ledgers, earlier_streak=self.streak_at(old[-1].at))

    def joined(self, other: "Statistics") -> "Statistics":
        ledgers = dict(self.ledgers)
        for name, ledger in other.ledgers.items():
            if name not in ledgers or ledger.rounds > ledgers[name].rounds:
                ledgers[name] = ledger
        streak = max(self.earlier_streak, other.earlier_streak)
        best = max(side.streak_at(streak.at).best for side in (self, other))
        return Statistics(
            ledgers,
            streak._replace(best=best),
            latest_matches(self.recent + other.recent),
            self.travelled | other.travelled,
            tuple(sorted(_counting(self.inherited + other.inherited).values(), reverse=True)),
        )

    def _entries(self) -> Iterable[Entry]:
        return (entry for ledger in self.ledgers.values() for entry in ledger.entries)


def latest_matches(copies: Iterable[Recent]) -> tuple[Recent, ...]:
    return tuple(sorted(_counting(copies).values(), reverse=True)[:RECENT_MATCHES])
