"""The player's latest mistakes, kept to come back as puzzles."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from alkort.moves import Move
from alkort.storage.skill import checked_time
from alkort.storage.store import Format, Store, expect

KEPT_MISTAKES = 60
"""Those put right are among them, or an older export would bring them back."""


class Mistake(NamedTuple):
    at: int
    id: str
    """The round's. Only its costliest mistake is kept."""
    solved: bool
    seen_at: int
    """When it was made or last tried."""
    position: str
    """The round just before the move, for `skill.round_in`. Replaying all of them would make reading slow."""
    played: Move
    right: tuple[Move, ...]
    """The best first."""
    loss: int


Mistakes = tuple[Mistake, ...]
"""The latest first."""


def mistakes_on(store: Store) -> Mistakes:
    return store.read(MISTAKES) or ()


def note_mistake(store: Store, mistake: Mistake) -> None:
    """A new one, or a later state of one that is kept."""
    store.write(MISTAKES, _latest([mistake, *mistakes_on(store)]))


def _latest(mistakes: Iterable[Mistake]) -> Mistakes:
    """Of two copies, one that is solved sorts last, and then the one tried later."""
    by_id = {mistake.id: mistake for mistake in sorted(mistakes)}
    return tuple(sorted(by_id.values(), reverse=True)[:KEPT_MISTAKES])


def _checked(row: list[Any]) -> Mistake:
    if tuple(map(type, row)) != (int, str, bool, int, str, str, list, int):
        raise TypeError(f"{row!r} has a field of the wrong type")
    mistake = Mistake(*row)
    checked_time(mistake.at)
    checked_time(mistake.seen_at)
    if not mistake.right:
        raise ValueError("a mistake needs a better move")
    return mistake._replace(right=tuple(expect(move, str) for move in mistake.right))


MISTAKES = Format[Mistakes](
    name="mistakes",
    version=1,
    encode=lambda mistakes: {"mistakes": mistakes},
    decode=lambda saved: tuple(map(_checked, expect(saved["mistakes"], list))),
    merge=lambda stored, imported: _latest(stored + imported),
)
