"""A player's results: running totals, streaks, the latest matches and the points lost in reviewed rounds.

Each browser counts in a ledger of its own, and the figures shown are the sum of all ledgers. An import only
ever swaps a ledger for a later copy of itself, so nothing is counted twice however data travels.
"""

import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from alkort import bots
from alkort.randomness import fresh_seed
from alkort.rules import side_of
from alkort.scoring import Win
from alkort.storage.link import Link, Purpose, fragment_of
from alkort.storage.store import Format, Store, expect
from alkort.table.seating import SeatedMatch

RECENT_MATCHES = 50
RECENT_REVIEWS = 200
TOGETHER = "together"
"""In place of a level, for matches with several people at the device."""


class Totals(NamedTuple):
    """As the side of the first person at the table sees them."""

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


class Streak(NamedTuple):
    """Matches won in a row, alone against bots."""

    at: int = 0
    current: int = 0
    best: int = 0


class Recent(NamedTuple):
    """Enough of a match to list it. The link holds all of it."""

    at: int
    id: str
    players: int
    level: str
    rounds: int
    ours: int
    theirs: int
    over: bool
    assisted: bool
    link: str


class Review(NamedTuple):
    at: int
    id: str
    """The match's id, a full stop and the round's index."""
    thousandths_lost: int


class OwnLedger(NamedTuple):
    name: str
    rounds: int


Ledger: TypeAlias = dict[tuple[int, str], Totals]
"""By the number of players and the opponents' level."""

Entry = TypeVar("Entry", Recent, Review)
Row = TypeVar("Row", Totals, Streak, Recent, Review)


class Statistics(NamedTuple):
    ledgers: dict[str, Ledger]
    streak: Streak = Streak()
    recent: tuple[Recent, ...] = ()
    """The latest first."""
    reviews: tuple[Review, ...] = ()
    """The latest first."""

    def match(self, match_id: str) -> Recent | None:
        return next((recent for recent in self.recent if recent.id == match_id), None)

    def has_counted(self, seated: SeatedMatch) -> bool:
        """Whether the match's current round is in the totals, or the whole match is."""
        counted = self.match(seated.id)
        return bool(counted and (counted.over or len(seated.match.rounds) <= counted.rounds))

    def by_table(self) -> Ledger:
        tables = {table for ledger in self.ledgers.values() for table in ledger}
        return {
            table: summed(ledger[table] for ledger in self.ledgers.values() if table in ledger)
            for table in sorted(tables)
        }

    def against_bots(self) -> Totals:
        return summed(totals for (_, level), totals in self.by_table().items() if level != TOGETHER)

    def trend(self, window: int) -> list[int]:
        """Thousandths lost in a round, as a running mean over `window` reviewed rounds, the oldest first."""
        lost = [review.thousandths_lost for review in reversed(self.reviews)]
        spans = (lost[max(0, end - window) : end] for end in range(1, len(lost) + 1))
        return [sum(span) // len(span) for span in spans]


def summed(all_totals: Iterable[Totals]) -> Totals:
    return Totals(*map(sum, zip(*all_totals, strict=True)))


def load(store: Store) -> Statistics:
    return store.read(STATISTICS) or Statistics({})


def note_round(store: Store, seated: SeatedMatch, now: Callable[[], float] = time.time) -> None:
    """Count the round that has just ended, unless it has been counted."""
    match = seated.match
    before = load(store)
    if match.round.result is None or before.has_counted(seated):
        return
    at = _after(before.recent, now)
    gained = _gained(seated)
    level = _level(seated)
    table = match.rules.players, level
    name = _own_ledger(store, before)
    ledger = before.ledgers.get(name, {})
    ledger = ledger | {table: summed([ledger.get(table, Totals()), gained])}
    store.write(OWN_LEDGER, OwnLedger(name, _rounds_in(ledger)))
    streak = before.streak
    if gained.matches and level != TOGETHER:
        current = streak.current + 1 if gained.matches_won else 0
        streak = Streak(at, current, max(current, streak.best))
    recent = _latest([_recent(seated, at), *before.recent], RECENT_MATCHES)
    store.write(STATISTICS, Statistics(before.ledgers | {name: ledger}, streak, recent, before.reviews))


def note_counted_elsewhere(store: Store, seated: SeatedMatch, now: Callable[[], float] = time.time) -> None:
    """Keep `note_round` from counting a round that ended in another browser's ledger, such as an embed's."""
    if not (before := load(store)).has_counted(seated):
        recent = _latest([_recent(seated, _after(before.recent, now)), *before.recent], RECENT_MATCHES)
        store.write(STATISTICS, before._replace(recent=recent))


def note_review(
    store: Store,
    seated: SeatedMatch,
    round_index: int,
    thousandths_lost: int,
    now: Callable[[], float] = time.time,
) -> None:
    """Keep what a review found, for a round that the player played alone. A link's rounds are not theirs."""
    before = load(store)
    played = before.match(seated.id)
    review = Review(_after(before.reviews, now), f"{seated.id}.{round_index}", thousandths_lost)
    if played and played.level != TOGETHER and all(noted.id != review.id for noted in before.reviews):
        store.write(STATISTICS, before._replace(reviews=_latest([review, *before.reviews], RECENT_REVIEWS)))


def _after(entries: tuple[Entry, ...], now: Callable[[], float]) -> int:
    """The time in milliseconds, but later than every entry even if the clock has been put back."""
    return max(int(now() * 1000), entries[0].at + 1 if entries else 0)


def _own_ledger(store: Store, statistics: Statistics) -> str:
    """A ledger that was lost, or put back to an earlier copy, is left: its copies would disagree."""
    own = store.read(OWN_LEDGER)
    is_whole = own and _rounds_in(statistics.ledgers.get(own.name, {})) == own.rounds
    return own.name if own and is_whole else fresh_seed()


def _rounds_in(ledger: Ledger) -> int:
    return summed(ledger.values()).rounds


def _level(seated: SeatedMatch) -> str:
    first, *others = seated.people
    return TOGETHER if others else str(seated.players[seated.match.rules.left_of(first)].level)


def _gained(seated: SeatedMatch) -> Totals:
    match, result = seated.match, seated.match.round.result
    assert result
    over = int(match.winner is not None)
    won = int(result.side == side_of(seated.people[0]))
    lost = 1 - won
    mukur, stroka = result.win is Win.MUKUR, result.win is Win.STROKA
    return Totals(
        matches=over,
        matches_won=over * won,
        matches_assisted=over * seated.assisted,
        rounds=1,
        rounds_won=won,
        points_for=won * result.points,
        points_against=lost * result.points,
        mukur_made=won * mukur,
        mukur_suffered=lost * mukur,
        stroka_made=won * stroka,
        stroka_suffered=lost * stroka,
    )


def _recent(seated: SeatedMatch, at: int) -> Recent:
    match, side = seated.match, side_of(seated.people[0])
    return Recent(
        at=at,
        id=seated.id,
        players=match.rules.players,
        level=_level(seated),
        rounds=len(match.rounds),
        ours=match.score[side],
        theirs=match.score[1 - side],
        over=match.winner is not None,
        assisted=seated.assisted,
        link=fragment_of(Link(Purpose.MATCH, seated, str(bots.VERSION))),
    )


def _latest(entries: Iterable[Entry], count: int) -> tuple[Entry, ...]:
    """The last word on each id, the latest first."""
    by_id = {entry.id: entry for entry in sorted(entries)}
    return tuple(sorted(by_id.values(), reverse=True)[:count])


def _merge(stored: Statistics, imported: Statistics) -> Statistics:
    ledgers = dict(stored.ledgers)
    for name, ledger in imported.ledgers.items():
        if _rounds_in(ledger) > _rounds_in(ledgers.get(name, {})):
            ledgers[name] = ledger
    best = max(stored.streak.best, imported.streak.best)
    return Statistics(
        ledgers,
        max(stored.streak, imported.streak)._replace(best=best),
        _latest(stored.recent + imported.recent, RECENT_MATCHES),
        _latest(stored.reviews + imported.reviews, RECENT_REVIEWS),
    )


def _encode(statistics: Statistics) -> dict[str, Any]:
    return {
        "ledgers": {
            name: {f"{players}.{level}": totals._asdict() for (players, level), totals in ledger.items()}
            for name, ledger in statistics.ledgers.items()
        },
        "streak": statistics.streak._asdict(),
        "recent": statistics.recent,
        "reviews": statistics.reviews,
    }


def _decode(saved: dict[str, Any]) -> Statistics:
    recent = tuple(_checked(Recent(*row)) for row in saved["recent"])
    ledgers = {
        name: {_table(*table.split(".")): _checked(Totals(**totals)) for table, totals in ledger.items()}
        for name, ledger in saved["ledgers"].items()
    }
    for match in recent:
        _table(match.players, match.level)
    reviews = tuple(_checked(Review(*row)) for row in saved["reviews"])
    return Statistics(ledgers, _checked(Streak(**saved["streak"])), recent, reviews)


def _table(players: int | str, level: str) -> tuple[int, str]:
    if level not in (*bots.LEVELS, TOGETHER):
        raise ValueError(f"{level!r} is not a level")
    return int(players), level


_FIELD_TYPES = {row: tuple(row.__annotations__.values()) for row in (Totals, Streak, Recent, Review)}


def _checked(row: Row) -> Row:
    if tuple(map(type, row)) != _FIELD_TYPES[type(row)]:
        raise TypeError(f"{row!r} has a field of the wrong type")
    return row


STATISTICS = Format[Statistics]("statistics", 1, _encode, _decode, _merge)

OWN_LEDGER = Format[OwnLedger](
    name="ledger",
    version=1,
    encode=OwnLedger._asdict,
    decode=lambda saved: OwnLedger(expect(saved["name"], str), expect(saved["rounds"], int)),
    merge=lambda stored, _imported: stored,
)
"""Which ledger this browser counts in. It is the one document that an export leaves behind."""
