"""The help that a newcomer gets in an ordinary match: a teaching deal, and each rule once."""

from dataclasses import replace

from alkort.coach.teaching_deals import opening_with_one
from alkort.coach.tips import tips_for
from alkort.storage.store import Store
from alkort.storage.tips import TIPS
from alkort.table.scene import Phase, Scene
from alkort.table.seating import SeatedMatch


def welcomed(store: Store, seated: SeatedMatch) -> SeatedMatch:
    """The new match, with a teaching deal if it is the first on this device and for one person."""
    if len(seated.people) > 1 or store.keys("statistics") or store.keys(TIPS.name):
        return seated
    store.write(TIPS, frozenset())
    return replace(seated, match=opening_with_one(seated.match))


class Guide:
    """A tip stays while it matters, until the player has had a turn with it in view."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._seen = store.read(TIPS) or frozenset()

    def tip(self, scene: Scene) -> tuple[str, str]:
        """Its name and its words, or two empty strings."""
        is_playing = not (scene.over or scene.view.result or scene.view.exchanging)
        tips = tips_for(scene.view).items() if is_playing else ()
        return next((tip for tip in tips if tip[0] not in self._seen), ("", ""))

    def note_read(self, scene: Scene) -> None:
        if scene.phase is Phase.YOUR_TURN and (name := self.tip(scene)[0]):
            self._seen = (self._store.read(TIPS) or self._seen) | {name}
            self._store.write(TIPS, self._seen)
