"""Counts a player's rounds and matches, and stores them so that nothing counts twice however it travels."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from alkort import bots
from alkort.randomness import fresh_seed
from alkort.storage.checked import checked
from alkort.storage.figures import RECENT_MATCHES, Recent, Statistics, Streak, latest_matches, rank
from alkort.storage.fragment import Purpose
from alkort.storage.ledger import TOGETHER, Entry, Ledger, read_totals, summed
from alkort.storage.link import Link, fragment_of
from alkort.storage.saves import SAVE
from alkort.storage.store import Format, Store
from alkort.table.seating import SeatedMatch


class OwnLedger(NamedTuple):
    name: str
    rounds: int


def note_round(store: Store, seated: SeatedMatch, now: Callable[[], float] = time.time) -> None:
    """Count the match's finished rounds, unless they have been counted."""
    before, now_ms = store.held(STATISTICS), int(now() * 1000)
    entry = Entry.of(seated, max(now_ms, before.recent[0].at + 1 if before.recent else 1))
    counted = before.counted().get(seated.id)
    if not entry.rounds or (counted and (counted.over or rank(counted) >= rank(entry))):
        return
    name = _own_ledger(store, before)
    ledger = before.ledgers.get(name, Ledger(0, (), {})).noting(entry)
    recent = latest_matches([_recent(seated, entry, now_ms), *before.recent])
    noted = before._replace(ledgers=before.ledgers | {name: ledger}, recent=recent)
    store.write(OWN_LEDGER, OwnLedger(name, ledger.rounds))
    store.write(STATISTICS, noted.trimmed(name, saved_ids(store)))


def note_travelled(store: Store, match_ids: Iterable[str]) -> None:
    """These unfinished matches are leaving or arriving, so another browser may play them on too."""
    before = store.held(STATISTICS)
    if (travelled := before.travelled.union(match_ids)) != before.travelled:
        store.write(STATISTICS, before._replace(travelled=travelled))


def saved_ids(store: Store) -> list[str]:
    return [key.partition(".")[2] for key in store.keys(SAVE.name + ".")]


def _own_ledger(store: Store, statistics: Statistics) -> str:
    """A ledger that was lost, or put back to an earlier copy, is left: its copies would disagree."""
    own = store.read(OWN_LEDGER)
    is_whole = own and own.name in statistics.ledgers and statistics.ledgers[own.name].rounds == own.rounds
    return own.name if own and is_whole else fresh_seed()


def _recent(seated: SeatedMatch, entry: Entry, now_ms: int) -> Recent:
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
        played_at=now_ms,
    )


def _encode(statistics: Statistics) -> dict[str, Any]:
    def encoded(ledger: Ledger) -> dict[str, Any]:
        totals = {f"{players}.{level}": sums._asdict() for (players, level), sums in ledger.totals.items()}
        return ledger._asdict() | {"totals": totals}

    return statistics._asdict() | {
        "ledgers": {name: encoded(ledger) for name, ledger in statistics.ledgers.items()},
        "earlier_streak": statistics.earlier_streak._asdict(),
    }


def _decode(saved: dict[str, Any]) -> Statistics:
    """Versions 1 and 2 also held `reviews`, for a chart that the rating has replaced."""
    if saved["version"] == 1:
        return _from_version_1(saved)
    statistics = checked(Statistics, saved)
    if not all(entry.points for ledger in statistics.ledgers.values() for entry in ledger.entries):
        raise ValueError("an entry has a finished round")
    return statistics


def _from_version_1(saved: dict[str, Any]) -> Statistics:
    """Its ledgers were totals alone. Its streak is wound back to before its list, to join with others."""
    totals = {name: read_totals(ledger) for name, ledger in saved["ledgers"].items()}
    ledgers = {name: Ledger(summed(sums.values()).rounds, (), sums) for name, sums in totals.items()}
    streak, recent = checked(Streak, saved["streak"]), checked(tuple[Recent, ...], saved["recent"])
    listed = [match.won for match in recent if match.over and match.level != TOGETHER]
    wins_before = max(0, streak.current - len(listed)) if all(listed) else 0
    is_cut = wins_before or len(recent) >= RECENT_MATCHES
    at = min((match.at - 1 for match in recent), default=streak.at) if is_cut else 0
    inherited = tuple(match._replace(link="") for match in recent)
    return Statistics(ledgers, Streak(at, wins_before, streak.best), recent, inherited=inherited)


STATISTICS = Format[Statistics]("statistics", 3, _encode, _decode, Statistics.joined, Statistics({}))

OWN_LEDGER = Format[OwnLedger]("ledger", 1, OwnLedger._asdict, partial(checked, OwnLedger))
"""Which ledger this browser counts in."""
