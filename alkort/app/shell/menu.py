"""The main menu's two buttons that depend on what is saved: Play and Resume."""

from collections.abc import Callable

from alkort.app.play.match import play, play_new
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.table.narration.names import side_name
from alkort.words import _


class Menu:
    def __init__(self, device: Device, nav: Navigator) -> None:
        self._device = device
        self._nav = nav
        self.held: Callable[[], None] | None = None
        """What Play opens in an embed that holds something other than a match."""

    @property
    def is_returning(self) -> bool:
        return bool(self._device.store.keys("statistics"))

    def standing(self) -> str:
        """The score of the match that Resume leads to, if there is one."""
        saved = self._device.unfinished()
        scores = enumerate(saved.match.score) if saved else ()
        return ", ".join(f"{side_name(saved.players, side)} {points}" for side, points in scores if saved)

    def start(self) -> None:
        if self.held:
            self.held()
            return
        saved = self._device.unfinished()

        def begin() -> None:
            if saved:
                self._device.saves.discard(saved)
            play_new(self._device, self._nav)

        if saved:
            question = _("Your unfinished match will be given up: {score}.").format(score=self.standing())
            self._nav.ask(_("Start a new match?"), question, _("Start anew"), begin)
        else:
            begin()

    def resume(self) -> None:
        if saved := self._device.unfinished():
            self._device.page.clear_notices()
            play(self._device, self._nav, saved)
        else:
            self._nav.go()
