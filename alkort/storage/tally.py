"""The score of a match played with real cards."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from alkort.match import TARGETS
from alkort.rules import HAND_SIZE
from alkort.scoring import TRICKS_TO_WIN, Result, score_of
from alkort.storage.store import Format, Store, expect

POINTS = (1, *range(TRICKS_TO_WIN, HAND_SIZE + 1))
"""What a round can be worth."""


class Tally(NamedTuple):
    id: str
    changed_at: int
    names: tuple[str, str]
    """By side. Either may be empty."""
    target: int
    results: tuple[Result, ...] = ()

    @property
    def score(self) -> tuple[int, int]:
        return score_of(self.results)

    @property
    def winner(self) -> int | None:
        """A target lowered under both scores goes to the side that reached it first."""
        score = [0, 0]
        for result in self.results:
            score[result.side] += result.points
            if score[result.side] >= self.target:
                return result.side
        return None

    def after(self, result: Result) -> "Tally":
        if self.winner is not None:
            raise ValueError("the match is over")
        return self._replace(results=(*self.results, _checked(*result)))

    def undone(self) -> "Tally":
        return self._replace(results=self.results[:-1])


def load(store: Store) -> tuple[Tally, ...]:
    """Every match kept, the one touched last first."""
    return store.read(TALLIES) or ()


def save(store: Store, tally: Tally, now_ms: float) -> None:
    """Store the tally as the one touched last. Others with nothing scored are dropped."""
    stored = load(store)
    changed_at = max([int(now_ms), *(other.changed_at + 1 for other in stored)])
    others = (other for other in stored if other.results and other.id != tally.id)
    store.write(TALLIES, (tally._replace(changed_at=changed_at), *others))


def _checked(side: int, points: int) -> Result:
    if expect(side, int) not in (0, 1) or expect(points, int) not in POINTS:
        raise ValueError(f"side {side} can't score {points} in a round")
    return Result(side, points)


def _decode_one(saved: dict[str, Any]) -> Tally:
    first, second = (expect(name, str) for name in expect(saved["names"], list))
    if expect(saved["target"], int) not in TARGETS:
        raise ValueError("the target must be from 1 to 99")
    results = tuple(_checked(*result) for result in saved["results"])
    return Tally(
        expect(saved["id"], str), expect(saved["changed_at"], int), (first, second), saved["target"], results
    )


def _latest(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    oldest_first = sorted(tallies, key=lambda tally: (tally.changed_at, tally))
    last = {tally.id: tally for tally in oldest_first}
    return tuple(sorted(last.values(), key=lambda tally: (tally.changed_at, tally.id), reverse=True))


TALLIES = Format[tuple[Tally, ...]](
    name="tallies",
    version=1,
    encode=lambda tallies: {"tallies": [tally._asdict() for tally in tallies]},
    decode=lambda saved: tuple(map(_decode_one, saved["tallies"])),
    merge=lambda stored, imported: _latest(stored + imported),
)
