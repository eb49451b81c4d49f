"""What one browser tab is doing, so that a reload comes back to it."""

from typing import Any, NamedTuple

from alkort.storage.store import Format, Storage, Store, expect


class Place(NamedTuple):
    match_id: str = ""
    """The ordinary match that the tab played last."""
    screen: tuple[str, ...] = ()
    """While anything else is on the table: the screen that leads back to it, and its arguments."""


def _decode(saved: dict[str, Any]) -> Place:
    return Place(expect(saved["match_id"], str), tuple(expect(part, str) for part in saved["screen"]))


PLACE = Format[Place]("tab", 1, Place._asdict, _decode, lambda stored, _imported: stored)


class Tab:
    def __init__(self, storage: Storage | None) -> None:
        # Without it a reload merely finds the match played last, which is not worth a notice.
        self._store = Store(storage, lambda _trouble: None)
        self.place = self._store.read(PLACE) or Place()

    def note_match(self, match_id: str) -> None:
        self._move_to(self.place._replace(match_id=match_id))

    def note_screen(self, screen: tuple[str, ...]) -> None:
        self._move_to(self.place._replace(screen=screen))

    def _move_to(self, place: Place) -> None:
        if place != self.place:
            self.place = place
            self._store.write(PLACE, place)
