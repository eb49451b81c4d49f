"""What one browser tab is doing, so that a reload comes back to it."""

from typing import Any, NamedTuple

from alkort.storage.checked import checked
from alkort.storage.store import Format, Storage, Store


class TabState(NamedTuple):
    match_id: str = ""
    """The ordinary match that the tab played last."""
    screen: tuple[str | int, ...] = ()
    """While anything else is on the table: its place."""
    same_cards: tuple[str, ...] = ()
    """The match whose cards were last played again, and then the moves of each deal."""
    attempt_id: str = ""
    """Tells that attempt from others at the same cards."""


def _decode(saved: dict[str, Any]) -> TabState:
    state = checked(TabState, saved)
    if saved["version"] == 1 and state.screen[:1] == ("same-cards",):
        return state._replace(screen=state.screen[:2], same_cards=tuple(map(str, state.screen[1:])))
    return state


TAB = Format[TabState]("tab", 3, TabState._asdict, _decode)


class Tab:
    def __init__(self, storage: Storage | None) -> None:
        # Without it a reload merely finds the match played last, which is not worth a notice.
        self._store = Store(storage, lambda _trouble: None)
        self.state = self._store.read(TAB) or TabState()

    def note(self, **changes: Any) -> None:
        if (state := self.state._replace(**changes)) != self.state:
            self.state = state
            self._store.write(TAB, state)
