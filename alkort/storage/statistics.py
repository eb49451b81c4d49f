"""Counts a player's rounds and reviews, and stores them so that nothing counts twice however it travels."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from alkort import bots
from alkort.randomness import fresh_seed
from alkort.storage.figures import (
    RECENT_MATCHES,
    Recent,
    Review,
    Statistics,
    Streak,
    latest_matches,
    latest_reviews,
    rank,
)
from alkort.storage.fragment import Purpose
from alkort.storage.ledger import TOGETHER, ByTable, Entry, Ledger, Totals, summed
from alkort.storage.link import Link, fragment_of
from alkort.storage.saves import SAVE
from alkort.storage.store import Format, Store, expect
from alkort.table.seating import SeatedMatch

Row = TypeVar("Row", Totals, Streak, Recent, Review)


class OwnLedger(NamedTuple):
    name: str
    rounds: int


def load(store: Store) -> Statistics:
    return store.read(STATISTICS) or Statistics({})


def note_round(store: Store, seated: SeatedMatch, now: Callable[[], float] = time.time) -> None:
    """Count the match's finished rounds, unless they have been counted."""
    before = load(store)
    entry = Entry.of(seated, _after(before.recent, now))
    counted = before.counted().get(seated.id)
    if not entry.rounds or (counted and (counted.over or rank(counted) >= rank(entry))):
        return
    name = _own_ledger(store, before)
    ledger = before.ledgers.get(name, Ledger(0, (), {})).noting(entry)
    recent = latest_matches([_recent(seated, entry), *before.recent])
    noted = before._replace(ledgers=before.ledgers | {name: ledger}, recent=recent)
    store.write(OWN_LEDGER, OwnLedger(name, ledger.rounds))
    store.write(STATISTICS, noted.trimmed(name, saved_ids(store)))


def note_travelled(store: Store, match_ids: Iterable[str]) -> None:
    """These unfinished matches are leaving or arriving, so another browser may play them on too."""
    before = load(store)
    if (travelled := before.travelled.union(match_ids)) != before.travelled:
        store.write(STATISTICS, before._replace(travelled=travelled))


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
        store.write(STATISTICS, before._replace(reviews=latest_reviews([review, *before.reviews])))


def saved_ids(store: Store) -> list[str]:
    return [key.partition(".")[2] for key in store.keys(SAVE.name + ".")]


def _after(rows: tuple[Recent | Review, ...], now: Callable[[], float]) -> int:
    """The time in milliseconds, but later than every row even if the clock has been put back."""
    return max(int(now() * 1000), rows[0].at + 1 if rows else 1)


def _own_ledger(store: Store, statistics: Statistics) -> str:
    """A ledger that was lost, or put back to an earlier copy, is left: its copies would disagree."""
    own = store.read(OWN_LEDGER)
    is_whole = own and own.name in statistics.ledgers and statistics.ledgers[own.name].rounds == own.rounds
    return own.name if own and is_whole else fresh_seed()


def _recent(seated: SeatedMatch, entry: Entry) -> Recent:
    played = replace(seated, match=replace(seated.match, rounds=seated.match.rounds[: entry.rounds]))
    totals = summed(entry.totals().values())
    return Recent(
        at=entry.at,
        id=entry.id,
        players=entry.players,
        level=entry.level,
        rounds=entry.rounds,
        ours=totals.points_for,
        theirs=totals.points_against,
        over=entry.over,
        assisted=entry.assisted,
        link=fragment_of(Link(Purpose.MATCH, played, str(bots.VERSION))),
    )


def _encode(statistics: Statistics) -> dict[str, Any]:
    def encoded(ledger: Ledger) -> dict[str, Any]:
        totals = {f"{players}.{level}": sums._asdict() for (players, level), sums in ledger.totals.items()}
        return ledger._asdict() | {"totals": totals}

    return statistics._asdict() | {
        "ledgers": {name: encoded(ledger) for name, ledger in statistics.ledgers.items()},
        "earlier_streak": statistics.earlier_streak._asdict(),
        "travelled": sorted(statistics.travelled),
    }


def _decode(saved: dict[str, Any]) -> Statistics:
    recent = _matches(saved["recent"])
    reviews = tuple(_checked(Review(*row)) for row in saved["reviews"])
    if saved["version"] == 1:
        return _from_version_1(saved, recent, reviews)
    ledgers = {
        name: Ledger(
            expect(ledger["rounds"], int), tuple(map(_entry, ledger["entries"])), _totals(ledger["totals"])
        )
        for name, ledger in saved["ledgers"].items()
    }
    travelled = frozenset(expect(match_id, str) for match_id in expect(saved["travelled"], list))
    streak = _checked(Streak(**saved["earlier_streak"]))
    return Statistics(ledgers, streak, recent, reviews, travelled, _matches(saved["inherited"]))


def _from_version_1(
    saved: dict[str, Any], recent: tuple[Recent, ...], reviews: tuple[Review, ...]
) -> Statistics:
    """Its ledgers were totals alone. Its streak is wound back to before its list, to join with others."""
    totals = {name: _totals(ledger) for name, ledger in saved["ledgers"].items()}
    ledgers = {name: Ledger(summed(sums.values()).rounds, (), sums) for name, sums in totals.items()}
    streak = _checked(Streak(**saved["streak"]))
    listed = [match.won for match in recent if match.over and match.level != TOGETHER]
    wins_before = max(0, streak.current - len(listed)) if all(listed) else 0
    is_cut = wins_before or len(recent) >= RECENT_MATCHES
    at = min((match.at - 1 for match in recent), default=streak.at) if is_cut else 0
    inherited = tuple(match._replace(link="") for match in recent)
    return Statistics(ledgers, Streak(at, wins_before, streak.best), recent, reviews, inherited=inherited)


def _totals(saved: dict[str, Any]) -> ByTable:
    return {_table(*table.split(".")): _checked(Totals(**totals)) for table, totals in saved.items()}


def _matches(rows: list[Any]) -> tuple[Recent, ...]:
    matches = tuple(_checked(Recent(*row)) for row in rows)
    for match in matches:
        _table(match.players, match.level)
    return matches


def _entry(row: list[Any]) -> Entry:
    at, match_id, players, level, over, assisted, points = row
    if not points:
        raise ValueError("an entry has a finished round")
    return Entry(
        expect(at, int),
        expect(match_id, str),
        *_table(expect(players, int), level),
        expect(over, bool),
        expect(assisted, bool),
        tuple(expect(scored, int) for scored in points),
    )


def _table(players: int | str, level: str) -> tuple[int, str]:
    if level not in (*bots.LEVELS, TOGETHER):
        raise ValueError(f"{level!r} is not a level")
    return int(players), level


_FIELD_TYPES = {row: tuple(row.__annotations__.values()) for row in (Totals, Streak, Recent, Review)}


def _checked(row: Row) -> Row:
    if tuple(map(type, row)) != _FIELD_TYPES[type(row)]:
        raise TypeError(f"{row!r} has a field of the wrong type")
    return row


STATISTICS = Format[Statistics]("statistics", 2, _encode, _decode, Statistics.joined)

OWN_LEDGER = Format[OwnLedger](
    name="ledger",
    version=1,
    encode=OwnLedger._asdict,
    decode=lambda saved: OwnLedger(expect(saved["name"], str), expect(saved["rounds"], int)),
    merge=lambda stored, _imported: stored,
)
"""Which ledger this browser counts in. It is the one document that an export leaves behind."""
