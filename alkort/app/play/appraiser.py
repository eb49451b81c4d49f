"""Grades a lone player's decisions during a match, when nothing else needs the processor."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from alkort.app.shell.device import Device
from alkort.app.shell.screen import Aside
from alkort.round import Round
from alkort.steps import Steps
from alkort.table.clock import Chore
from alkort.table.scene import Phase, Scene
from alkort.table.seating import SeatedMatch
from alkort.words import _

if TYPE_CHECKING:
    from alkort.app.shell.round_grading import RoundGrading

# Each comes after all that it imports.
_LATE_MODULES = (
    "storage.mistakes coach.skill coach.skill.luck coach.skill.grading coach.skill.standing"
    " app.shell.round_grading"
).split()


class Appraiser:
    """Only this much is loaded with the first hand. `RoundGrading` does the work."""

    def __init__(self, device: Device, seated: SeatedMatch, on_graded: Callable[[], None]) -> None:
        self.is_helped = seated.assisted
        """In this round. A match remembers only that it had help, so a resumed round may have had it."""
        self._device = device
        self._seated = seated
        self._scene: Scene | None = None
        self._on_graded = on_graded
        self._announced: Round | None = None
        self._is_wanted = False
        self._chore: Chore[None] | None = None
        self._grading: RoundGrading | None = None

    def follow(self, seated: SeatedMatch, scene: Scene) -> None:
        if len(seated.match.rounds) > len(self._seated.match.rounds):
            self.is_helped = False
        self._seated = seated
        if seated.match.round.result:
            self._device.page.when_whole(partial(self._queue, seated, not self.is_helped), quietly=True)
        self._scene = scene
        if scene.over:  # Once the result itself has been read out.
            self._device.clock.call_later(0, self._announce)
        self._is_wanted |= scene.phase is Phase.YOUR_TURN or bool(seated.match.round.result)
        if self._is_wanted:
            self._device.page.when_whole(self._wake, quietly=True)

    def stop(self) -> None:
        if self._chore:
            self._chore.cancel()
        self._chore, self._is_wanted = None, False

    def aside(self, scene: Scene) -> Aside | None:
        if not (scene.over and self._device.is_on("luck")):
            return None
        return (self._grading and self._grading.aside(self._seated)) or Aside(_("Weighing up the round…"))

    def _graded(self) -> None:
        self._on_graded()
        self._announce()

    def _announce(self) -> None:
        aside = self._scene and self.aside(self._scene)
        if aside and aside.figures and self._announced is not self._seated.match.round:
            self._announced = self._seated.match.round
            self._device.page.announce(aside.line)

    def _queue(self, seated: SeatedMatch, counts: bool) -> None:
        from alkort.storage.skill import note_ungraded, ungraded

        note_ungraded(self._device.store, ungraded(seated, int(self._device.clock.now()), counts))

    def _wake(self) -> None:
        if self._is_wanted and not self._chore:
            self._chore = Chore(self._device.clock, self._working())

    def _working(self) -> Steps[None]:
        if not self._grading:
            for name in _LATE_MODULES:
                import_module(f"alkort.{name}")
                yield
            from alkort.app.shell.round_grading import RoundGrading

            self._grading = RoundGrading(self._device.store, lambda: self._seated, self._graded)
        yield from self._grading.catch_up()
        self._chore = None
