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
    """When it was begun, or a round was last entered or taken back."""
    names: tuple[str, str]
    """By side. Either may be empty."""
    target: int
    entries: tuple[Result | None, ...] = ()
    """Each round entered, and None where one was taken back. So a later copy only ever has more."""
    terms_at: int = 0
    """When the names or the target last changed."""

    @property
    def results(self) -> tuple[Result, ...]:
        results: tuple[Result, ...] = ()
        for entry in self.entries:
            results = (*results, entry) if entry else results[:-1]
        return results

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
        return self._replace(entries=(*self.entries, _checked(*result)))

    def undone(self) -> "Tally":
        return self._replace(entries=(*self.entries, None))

    def continues(self, earlier: "Tally") -> bool:
        return self.id == earlier.id and self.entries[: len(earlier.entries)] == earlier.entries


def load(store: Store) -> tuple[Tally, ...]:
    """Every match kept, the one scored last first."""
    return store.read(TALLIES) or ()


def save(store: Store, tally: Tally, now_ms: float) -> None:
    """Store the tally, and stamp only what has changed in it. Others with nothing entered are dropped."""
    stored = load(store)
    now = max([int(now_ms), *(max(other.changed_at, other.terms_at) + 1 for other in stored)])
    before = next(filter(tally.continues, stored), None)
    if before is None or before.entries != tally.entries:
        tally = tally._replace(changed_at=now)
    if before is None or (before.names, before.target) != (tally.names, tally.target):
        tally = tally._replace(terms_at=now)
    store.write(TALLIES, _latest([tally, *(other for other in stored if other.entries)]))


def _checked(side: int, points: int) -> Result:
    if expect(side, int) not in (0, 1) or expect(points, int) not in POINTS:
        raise ValueError(f"side {side} can't score {points} in a round")
    return Result(side, points)


def _decode_one(saved: dict[str, Any], version: int) -> Tally:
    if version == 1:
        saved = saved | {"entries": saved["results"], "terms_at": saved["changed_at"]}
    first, second = (expect(name, str) for name in expect(saved["names"], list))
    if expect(saved["target"], int) not in TARGETS:
        raise ValueError("the target must be from 1 to 99")
    return Tally(
        expect(saved["id"], str),
        expect(saved["changed_at"], int),
        (first, second),
        saved["target"],
        tuple(None if entry is None else _checked(*entry) for entry in saved["entries"]),
        expect(saved["terms_at"], int),
    )


def _latest(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    """Each match as far as it got, on its latest terms. Copies that were scored differently both stay."""
    by_id: dict[str, list[Tally]] = {}
    for tally in sorted(tallies, key=lambda tally: (-len(tally.entries), tally.changed_at)):
        by_id.setdefault(tally.id, []).append(tally)
    kept = []
    for copies in by_id.values():
        terms_at, names, target = max((copy.terms_at, copy.names, copy.target) for copy in copies)
        for index, copy in enumerate(copies):
            if not any(further.continues(copy) for further in copies[:index]):
                kept.append(copy._replace(terms_at=terms_at, names=names, target=target))
    return tuple(sorted(kept, key=lambda tally: (tally.changed_at, repr(tally)), reverse=True))


TALLIES = Format[tuple[Tally, ...]](
    name="tallies",
    version=2,
    encode=lambda tallies: {"tallies": [tally._asdict() for tally in tallies]},
    decode=lambda saved: tuple(_decode_one(tally, saved["version"]) for tally in saved["tallies"]),
    merge=lambda stored, imported: _latest(stored + imported),
)
