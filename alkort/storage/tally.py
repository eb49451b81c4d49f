"""The score of a match played with real cards."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from alkort.match import TARGETS
from alkort.scoring import ROUND_VALUES, Result, score_of
from alkort.storage.checked import checked
from alkort.storage.store import Format, Store

OPEN = "tallies.open"
"""The key of the match that lies open. It is apart so that a tap costs the same however many came before."""


class Tally(NamedTuple):
    id: str
    changed_at: int
    """When it was begun, or a round was last entered or taken back."""
    names: tuple[str, str]
    """By side. Either may be empty."""
    target: Annotated[int, TARGETS]
    entries: tuple[Result | None, ...] = ()
    """Each round entered, and None where one was taken back. So a later copy only ever has more."""
    terms_at: int = 0
    """When the names, the target or the first dealer last changed."""
    first_dealer: Annotated[int, range(4)] = 0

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

    def entering(self, result: Result | None, now_ms: float) -> "Tally":
        """With one more round, or for None with the last one taken back."""
        if result and self.winner is not None:
            raise ValueError("the match is over")
        return self._replace(entries=(*self.entries, result and _possible(result)), changed_at=int(now_ms))

    def on_terms(self, now_ms: float, **terms: Any) -> "Tally":
        return self._replace(terms_at=max(int(now_ms), self.terms_at + 1), **terms)

    def continues(self, earlier: "Tally") -> bool:
        return self.id == earlier.id and self.entries[: len(earlier.entries)] == earlier.entries


def current(store: Store) -> Tally | None:
    """The match that lies open, or else the one scored last."""
    return next(iter(store.read(TALLIES, OPEN) or store.held(TALLIES)), None)


def load(store: Store) -> tuple[Tally, ...]:
    """Every match in which something was entered, the one scored last first."""
    scored = [tally for tally in store.held(TALLIES, OPEN) if tally.entries]
    return _latest([*scored, *store.held(TALLIES)])


def save(store: Store, tally: Tally) -> None:
    """Make it the open match."""
    others = [other for other in store.held(TALLIES, OPEN) if not tally.continues(other)]
    if others:
        put_with_earlier(store)
    # Where there was no room for them among the earlier matches, they keep the room that they have.
    store.write(TALLIES, (tally, *(() if store.lasts else others)), OPEN)


def put_with_earlier(store: Store) -> None:
    if (kept := load(store)) != store.held(TALLIES):
        store.write(TALLIES, kept)


def _possible(result: Result) -> Result:
    if result.side not in (0, 1) or result.points not in ROUND_VALUES:
        raise ValueError(f"side {result.side} can't score {result.points} in a round")
    return result


def _decode_one(saved: dict[str, Any], version: int) -> Tally:
    if version == 1:
        saved = saved | {"entries": saved["results"], "terms_at": saved["changed_at"]}
    tally = checked(Tally, saved)
    for result in filter(None, tally.entries):
        _possible(result)
    return tally


def _latest(tallies: Iterable[Tally]) -> tuple[Tally, ...]:
    """Each match as far as it got, on its latest terms. Copies that were scored differently both stay."""
    by_id: dict[str, list[Tally]] = {}
    for tally in sorted(tallies, key=lambda tally: (-len(tally.entries), tally.changed_at)):
        by_id.setdefault(tally.id, []).append(tally)
    kept = []
    for copies in by_id.values():
        terms_at, names, target, dealer = max(
            (one.terms_at, one.names, one.target, one.first_dealer) for one in copies
        )
        for index, copy in enumerate(copies):
            if not any(further.continues(copy) for further in copies[:index]):
                kept.append(copy._replace(terms_at=terms_at, names=names, target=target, first_dealer=dealer))
    return tuple(
        sorted(kept, key=lambda tally: (tally.changed_at, tally.id, repr(tally.entries)), reverse=True)
    )


TALLIES = Format[tuple[Tally, ...]](
    name="tallies",
    version=3,
    encode=lambda tallies: {"tallies": [tally._asdict() for tally in tallies]},
    decode=lambda saved: tuple(_decode_one(tally, saved["version"]) for tally in saved["tallies"]),
    merge=lambda stored, imported: _latest(stored + imported),
    empty=(),
)
