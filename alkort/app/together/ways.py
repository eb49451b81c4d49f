"""Play together: open a table for other devices, or seat friends around this one."""

from functools import partial

from alkort.app.play.match import play
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Screen
from alkort.storage import settings
from alkort.storage.together import HOSTED, tickets_on
from alkort.table.seating import SeatedMatch
from alkort.together.gathering import new_table
from alkort.together.invitation import MARK
from alkort.words import _


class Ways(Screen):
    kind = "together"

    def __init__(self, device: Device, nav: Navigator) -> None:
        self.choices = device.page.choices
        self.can_invite = device.page.network() is not None
        self._device = device
        self._nav = nav
        self._friends = {2}

    def title(self) -> str:
        return _("Play together")

    @property
    def friends(self) -> set[int]:
        """The seats, besides the first, that people take at this device."""
        return self._friends if self.choices["players"] == "4" else {1}

    def seat(self, seat: int, is_friend: bool) -> None:
        self._friends = self._friends | {seat} if is_friend else self._friends - {seat}
        self.changed()

    def ways_back(self) -> tuple[Action, ...]:
        """To this device's own table, and to the one that it joined last."""
        store, go = self._device.store, self._nav.go
        own = [Action("return-to-own", _("Return to your table"), partial(go, ("hosting",)))]
        joined = [
            Action(
                "return-to-friends",
                _("Return to your friend’s table"),
                partial(go, ("invitation", MARK + latest)),
            )
            for latest in list(tickets_on(store))[-1:]
        ]
        return (*(own if store.read(HOSTED) else ()), *joined) if self.can_invite else ()

    def deal_here(self) -> None:
        play(self._device, self._nav, self._new_match(self.friends))

    def invite(self) -> None:
        def open_table() -> None:
            self._device.store.write(HOSTED, new_table(self._new_match(set())))
            self._nav.go(("hosting",))

        hosted = self._device.store.read(HOSTED)
        if hosted and any(hosted.occupants[1:]) and hosted.seated.match.winner is None:
            question = _("The table that you have now will be closed, and its link will stop working.")
            self._nav.ask(_("Open a new table?"), question, _("Open a new one"), open_table)
        else:
            open_table()

    def _new_match(self, friends: set[int]) -> SeatedMatch:
        seats = {f"seat{seat}": "person" if seat in friends else "bot" for seat in range(1, 4)}
        seated = settings.new_match({**self.choices, **seats})
        self._device.page.choose("seed", "")  # A seed fixes one match, not the next.
        return seated
