"""The one way to hear that something has changed."""

from collections.abc import Callable

from alkort.table.clock import Cancel


class Watched:
    _watchers: tuple[Callable[[], object], ...] = ()

    def watch(self, watcher: Callable[[], object]) -> Cancel:
        """Call `watcher` after each change, until the function that this returns is called."""
        self._watchers += (watcher,)

        def cancel() -> None:
            self._watchers = tuple(other for other in self._watchers if other is not watcher)

        return cancel

    def changed(self) -> None:
        for watcher in self._watchers:
            watcher()
