"""The player's latest mistakes, kept to come back as puzzles."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from alkort.storage.checked import checked
from alkort.storage.skill import AnyMove, Thousandths, Time
from alkort.storage.store import Format

KEPT_MISTAKES = 60
"""Those put right stay while there is room, or an older export would bring them back."""


class Mistake(NamedTuple):
    at: Time
    id: str
    """The round's. Only its costliest mistake is kept."""
    solved: bool
    seen_at: Time
    """When it was made or last tried. Like `at` it is by the clock, and so decides no merge."""
    position: str
    """The round just before the move, for `skill.round_in`. Replaying all of them would make reading slow."""
    played: AnyMove
    right: tuple[AnyMove, ...]
    """The best first."""
    loss: Thousandths
    order: Time
    """The round's."""
    tries: int = 0
    needs: tuple[int, int] | None = None
    """The view's. Version 1 has none, and was judged in points."""


Mistakes = tuple[Mistake, ...]
"""The unsolved first, and then the latest first."""


def _kept(mistakes: Iterable[Mistake]) -> Mistakes:
    """Of two copies, one that is solved stands, or else the one that was tried more often."""
    by_id = {one.id: one for one in sorted(mistakes, key=lambda one: (one.solved, one.tries, one.seen_at))}
    return tuple(sorted(by_id.values(), key=lambda one: (one.solved, -one.order, one.id))[:KEPT_MISTAKES])


def _decode(saved: dict[str, Any]) -> Mistakes:
    rows = [[*row, row[0]] for row in saved["mistakes"]] if saved["version"] == 1 else saved["mistakes"]
    mistakes: Mistakes = checked(Mistakes, rows)
    if not all(mistake.right for mistake in mistakes):
        raise ValueError("a mistake needs a better move")
    return mistakes


MISTAKES = Format[Mistakes](
    name="mistakes",
    version=2,
    encode=lambda mistakes: {"mistakes": mistakes},
    decode=_decode,
    merge=lambda stored, imported: _kept(stored + imported),
    empty=(),
)
