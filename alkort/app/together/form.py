"""Play together: open a table for other devices, or seat friends around this one."""

from functools import partial

from alkort.app.shell.app import App
from alkort.app.shell.menu import play_new
from alkort.app.shell.screen import Action, Screen, Values
from alkort.app.together.controls import hints_switch, name_field
from alkort.storage import settings
from alkort.storage.together import HOSTED, TICKETS
from alkort.table.seating import SeatedMatch
from alkort.together.gathering import new_table
from alkort.together.invitation import fragment_of
from alkort.words import N_, _
from alkort.words.levels import table_sizes

_ROLES = {2: N_("Partner"), 1: N_("Opponent"), 3: N_("Second opponent")}


class PlayTogether(Screen):
    name = N_("Play together")
    template = "together/form"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._network = app.page.network()
        self._ticked = {2}

    def values(self) -> Values:
        ways_back = self._ways_back() if self._network else []
        return {
            "ways_back": ways_back,
            "name": name_field(self.app),
            "players": self.picker("players", _("Players"), table_sizes(), self._players),
            "hints": hints_switch(self.app),
            "invite": self._network and Action("invite", _("Invite"), self._invite),
            "invite_look": None if ways_back else "primary",
            "seats": [self._seat(seat) for seat in _ROLES if seat < self._players],
            "deal_here": Action("deal-here", _("Deal here"), self._deal_here, bool(self._friends)),
            "deal_look": None if self._network else "primary",
        }

    def pick(self, name: str, value: str) -> None:
        self.app.page.choose(name, value)

    @property
    def _players(self) -> int:
        return int(self.app.page.choices["players"])

    @property
    def _friends(self) -> set[int]:
        """The seats, besides the first, that people take at this device."""
        return self._ticked if self._players == 4 else {1}

    def _seat(self, seat: int) -> Values:
        def tick(is_friend: bool) -> None:
            self._ticked = self._ticked | {seat} if is_friend else self._ticked - {seat}
            self.changed()

        is_friend = seat in self._friends
        return {
            "role": _(_ROLES[seat]),
            "is_friend": is_friend,
            "can_be_bot": self._players == 4,
            "tick": tick,
            "tick_name": f"seat{seat}",
            "name": name_field(self.app, seat) if is_friend else {"text": "", "set": None},
            "field_name": f"name{seat}",
            "placeholder": _("Name") if is_friend else _("Bot"),
        }

    def _ways_back(self) -> list[Action]:
        """To this device's own table, and to the one that it joined last."""
        store, go, ways = self.app.store, self.nav.go, []
        if store.read(HOSTED):
            ways.append(Action("return-to-own", _("Return to your table"), partial(go, ("hosting",))))
        for latest in list(store.held(TICKETS))[-1:]:
            back = partial(go, ("invitation", fragment_of(latest)))
            ways.append(Action("return-to-friends", _("Return to your friend’s table"), back))
        return ways

    def _deal_here(self) -> None:
        play_new(self.app, self._new_match(self._friends))

    def _invite(self) -> None:
        def open_table() -> None:
            assert self._network
            self._network.keep_awake()
            self.app.store.write(HOSTED, new_table(self._new_match(set())))
            self.nav.go(("hosting",))

        hosted = self.app.store.read(HOSTED)
        if hosted and any(hosted.occupants[1:]) and hosted.seated.match.winner is None:
            question = _("The table that you have now will be closed, and its link will stop working.")
            self.nav.ask(_("Open a new table?"), question, _("Open a new one"), open_table)
        else:
            open_table()

    def _new_match(self, friends: set[int]) -> SeatedMatch:
        seated = settings.new_match(self.app.page.choices, friends)
        self.app.page.choose("seed", "")  # A seed fixes one match, not the next.
        return seated
