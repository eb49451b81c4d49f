"""Rounds that wait to be graded, and the grades of the latest ones. The rating is worked out from these."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from alkort.bots import LEVELS
from alkort.randomness import derive_seed
from alkort.round import Round
from alkort.rules import PLAYER_COUNTS, Rules
from alkort.storage.store import Format, Store, expect
from alkort.table.seating import SeatedMatch

KEPT_COUNTED, KEPT_UNCOUNTED = 200, 20
"""For each number of players."""
KEPT_UNGRADED = 100
_GREATEST_FIGURE = 200_000
_LATEST_TIME = 10**13


def text_of(played: Round) -> str:
    rules = played.rules
    terms = f"{rules.players} {rules.reveal} {rules.opening_seven:d} {played.dealer}"
    return "/".join((terms, " ".join(played.deck), " ".join(played.moves)))


def round_in(text: str) -> Round:
    """Replays every move. Raises `ValueError`."""
    (players, reveal, opening_seven, dealer), deck, moves = (part.split() for part in text.split("/"))
    return Round.deal(Rules(int(players), reveal, opening_seven == "1"), deck, int(dealer)).after_all(moves)


def id_of(played: Round, seat: int) -> str:
    """The deal's fingerprint, a hyphen and that of its playing."""
    deal, playing = derive_seed(played.rules.players, *played.deck), derive_seed(seat, text_of(played))
    return f"{deal >> 24:010x}-{playing >> 40:06x}"


def checked_time(at: object) -> int:
    if not 0 <= (time := expect(at, int)) < _LATEST_TIME:
        raise ValueError(f"{at} is not a time")
    return time


class Ungraded(NamedTuple):
    at: int
    round: Round
    seat: int
    level: str
    """The opponents'."""
    counts: bool
    needs: tuple[int, int]

    @property
    def id(self) -> str:
        return id_of(self.round, self.seat)

    @property
    def key(self) -> str:
        return f"{UNGRADED.name}.{self.at:013}-{self.id}"


class RoundGrade(NamedTuple):
    at: int
    """When the round ended."""
    id: str
    players: int
    level: str
    counts: bool
    worth: int
    """This and the next two are in thousandths of a point."""
    loss: int
    outcome: int


Grades = tuple[RoundGrade, ...]
"""The latest first."""


def grades_on(store: Store) -> Grades:
    return store.read(GRADES) or ()


def grade_of(store: Store, played: Round, seat: int) -> RoundGrade | None:
    wanted = id_of(played, seat)
    return next((grade for grade in grades_on(store) if grade.id == wanted), None)


def note_grade(store: Store, grade: RoundGrade) -> None:
    store.write(GRADES, _latest([grade, *grades_on(store)]))


def ungraded_keys(store: Store) -> list[str]:
    """The oldest first."""
    return store.keys(UNGRADED.name + ".")


def ungraded(seated: SeatedMatch, at: int, counts: bool) -> Ungraded:
    """The round that a lone person has just ended."""
    match, (seat,) = seated.match, seated.people
    needs, level = match.view(seat).needs, seated.players[match.rules.left_of(seat)].level
    assert needs
    assert level
    return Ungraded(at, match.round, seat, level, counts, needs)


def ungraded_of(store: Store, played: Round, seat: int) -> Ungraded | None:
    wanted = id_of(played, seat)
    return next((store.read(UNGRADED, key) for key in ungraded_keys(store) if key.endswith(wanted)), None)


def note_ungraded(store: Store, waiting: Ungraded) -> None:
    """Unless it waits already, or has its grade."""
    keys, grades, wanted = ungraded_keys(store), grades_on(store), waiting.id
    if any(key.endswith(wanted) for key in keys) or any(grade.id == wanted for grade in grades):
        return
    if grades:  # A clock that was put back must not make it too old to keep.
        waiting = waiting._replace(at=max(waiting.at, min(grades[0].at + 1, _LATEST_TIME - 1)))
    store.write(UNGRADED, waiting, waiting.key)
    for key in keys[: 1 - KEPT_UNGRADED]:
        store.remove(key)


def _latest(grades: Iterable[RoundGrade]) -> Grades:
    """Keeping the last word on each id makes the order of merges irrelevant, even past the bound."""
    kept: dict[tuple[int, bool], list[RoundGrade]] = {}
    for grade in sorted({grade.id: grade for grade in sorted(grades)}.values(), reverse=True):
        alike = kept.setdefault((grade.players, grade.counts), [])
        if len(alike) < (KEPT_COUNTED if grade.counts else KEPT_UNCOUNTED):
            alike.append(grade)
    return tuple(sorted((grade for alike in kept.values() for grade in alike), reverse=True))


def _checked_grade(row: list[Any]) -> RoundGrade:
    grade = RoundGrade(*row)
    checked_time(grade.at)
    if tuple(map(type, row)) != (int, str, int, str, bool, int, int, int):
        raise TypeError(f"{row!r} has a field of the wrong type")
    if grade.players not in PLAYER_COUNTS or grade.level not in LEVELS:
        raise ValueError(f"{row!r} is not of a known table")
    if max(map(abs, (grade.worth, grade.loss, grade.outcome))) > _GREATEST_FIGURE:
        raise ValueError(f"{row!r} has a figure that no round gives")
    return grade


def _decode_ungraded(saved: dict[str, Any]) -> Ungraded:
    played, (even, odd) = round_in(saved["round"]), (expect(need, int) for need in saved["needs"])
    played.rules.check_seat(saved["seat"])
    if not played.result or saved["level"] not in LEVELS:
        raise ValueError("only a finished round against a known level is graded")
    counts = expect(saved["counts"], bool)
    return Ungraded(checked_time(saved["at"]), played, saved["seat"], saved["level"], counts, (even, odd))


def _encode_ungraded(waiting: Ungraded) -> dict[str, Any]:
    return waiting._asdict() | {"round": text_of(waiting.round)}


GRADES = Format[Grades](
    name="grades",
    version=1,
    encode=lambda grades: {"rounds": grades},
    decode=lambda saved: tuple(map(_checked_grade, expect(saved["rounds"], list))),
    merge=lambda stored, imported: _latest(stored + imported),
)

UNGRADED = Format[Ungraded](
    name="ungraded",
    version=1,
    encode=_encode_ungraded,
    decode=_decode_ungraded,
    merge=lambda *copies: min(copies, key=lambda waiting: (waiting.counts, waiting.level, waiting.needs)),
)
