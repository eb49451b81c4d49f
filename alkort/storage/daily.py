"""The daily challenge as it is stored: a day's deals, an attempt at them, and the days finished."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from alkort.cards import PACK
from alkort.match import TARGETS, Match
from alkort.moves import Move
from alkort.randomness import SeededRandom, derive_seed
from alkort.rules import Rules
from alkort.storage.checked import checked
from alkort.storage.store import Format, Store
from alkort.table.seating import SeatedMatch, against_bots
from alkort.words.dates import Day

DEALS = 5
ATTEMPTS_KEPT = 14
SEAT = 0
RULES = Rules()
PLAYERS = against_bots(RULES.players, "expert")


def match_of(day: Day, moves: Iterable[Iterable[Move]] = ()) -> Match:
    """The day's match, with these moves made in its first deals."""
    # Not `seeded_deck`, or an address with the right seed could rehearse the deals.
    decks = [SeededRandom(derive_seed("daily deck", day, deal)).shuffled(PACK) for deal in range(DEALS)]
    return Match.start(RULES, max(TARGETS), f"daily {day}", decks=decks).replayed(moves)


class DayResult(NamedTuple):
    began: int
    """When, in milliseconds. Of two attempts at one day, the earlier stands."""
    bots: tuple[int, ...]
    """The bots' version; more than one if a release came in the middle of the attempt."""
    points: tuple[int, ...]
    pars: tuple[int, ...]

    @property
    def margins(self) -> tuple[int, ...]:
        return tuple(points - par for points, par in zip(self.points, self.pars, strict=True))


Results: TypeAlias = dict[Day, DayResult]


def _decode_results(saved: dict[str, Any]) -> Results:
    results = {checked(Day, day): checked(DayResult, result) for day, *result in saved["days"]}
    if not all(len(result.points) == len(result.pars) == DEALS for result in results.values()):
        raise ValueError(f"a day has {DEALS} deals")
    return results


def _merge_results(stored: Results, imported: Results) -> Results:
    return stored | {day: min(result, stored.get(day, result)) for day, result in imported.items()}


DAILY = Format[Results](
    name="daily",
    version=1,
    encode=lambda results: {"days": [[day, *results[day]] for day in sorted(results)]},
    decode=_decode_results,
    merge=_merge_results,
    empty={},
)


class Attempt(NamedTuple):
    day: Day
    began: int
    bots: tuple[int, ...]
    match: Match
    pars: tuple[int, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for played in self.match.rounds for move in played.moves)

    @property
    def points(self) -> tuple[int, ...]:
        """Of the deals that are finished."""
        return self.match.net_points(SEAT)

    @property
    def seated(self) -> SeatedMatch:
        return SeatedMatch(f"daily-{self.day}", self.match, PLAYERS)

    @property
    def result(self) -> DayResult | None:
        complete = len(self.points) == len(self.pars) == DEALS
        return DayResult(self.began, self.bots, self.points, self.pars) if complete else None

    def continues(self, earlier: "Attempt") -> bool:
        return self.moves[: len(earlier.moves)] == earlier.moves


def _encode_attempt(attempt: Attempt) -> dict[str, Any]:
    moves = [" ".join(played.moves) for played in attempt.match.rounds]
    return {
        "day": attempt.day,
        "began": attempt.began,
        "bots": attempt.bots,
        "moves": moves,
        "pars": attempt.pars,
    }


def _decode_attempt(saved: dict[str, Any]) -> Attempt:
    if len(saved["moves"]) > DEALS or len(saved["pars"]) > DEALS:
        raise ValueError(f"a day has {DEALS} deals")
    moves = map(str.split, checked(list[str], saved["moves"]))
    return checked(Attempt, saved | {"match": match_of(saved["day"], moves)})


def _merge_attempts(stored: Attempt, imported: Attempt) -> Attempt:
    """The first attempt stands, as far as it got."""
    if imported.began != stored.began:
        return min(stored, imported, key=lambda attempt: attempt.began)
    further = (len(imported.moves), len(imported.pars)) > (len(stored.moves), len(stored.pars))
    return imported if further and imported.continues(stored) else stored


ATTEMPT = Format[Attempt]("daily-attempt", 1, _encode_attempt, _decode_attempt, _merge_attempts)


def key_of(day: Day) -> str:
    return f"{ATTEMPT.name}.{day}"


def attempt_on(store: Store, day: Day) -> Attempt | None:
    attempt = store.read(ATTEMPT, key_of(day))
    return attempt if attempt and attempt.day == day else None


def note_attempt(store: Store, attempt: Attempt) -> None:
    """Old attempts go by their number and never by the date, which may be wrong."""
    is_new = store.text(key_of(attempt.day)) is None
    store.write(ATTEMPT, attempt, key_of(attempt.day))
    if attempt.result:
        store.add(DAILY, {attempt.day: attempt.result})
    if is_new:
        needed = {attempt.day, *(waiting.day for waiting in awaiting_par(store))}
        for day in set(sorted(_days_begun(store))[:-ATTEMPTS_KEPT]) - needed:
            store.remove(key_of(day))


def awaiting_par(store: Store) -> list[Attempt]:
    """The attempts whose deals are all played, but which were closed before they had a result."""
    attempts = map(partial(attempt_on, store), sorted(_days_begun(store) - store.held(DAILY).keys()))
    return [attempt for attempt in attempts if attempt and len(attempt.points) == DEALS]


def _days_begun(store: Store) -> set[Day]:
    days = (key.partition(".")[2] for key in store.keys(ATTEMPT.name + "."))
    return {int(day) for day in days if day.isdecimal() and len(day) < 7}
