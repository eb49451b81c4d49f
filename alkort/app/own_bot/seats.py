"""Asks the site's own bot for its moves, and keeps the match going when it fails."""

import json
from collections.abc import Callable
from functools import partial

from alkort import bots
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Screen, Values
from alkort.moves import Move
from alkort.storage.question import fragment_of
from alkort.table.bot_fault import BotFault, Mishap
from alkort.table.clock import Cancel
from alkort.table.own_bot import STAND_IN_LEVEL, has_stand_in, is_own_bot, with_stand_ins
from alkort.table.table import Table
from alkort.view import View
from alkort.words import _


def seat_own_bot(device: Device, nav: Navigator, table: Table) -> None:
    """Have the site's bot play the seats that bear its name, or house bots if this site lacks it."""
    player = next(filter(is_own_bot, table.seated.players))
    if player.name == device.page.choices["bot_name"]:
        table.ask_own_bot = partial(_ask, device, nav, table)
    elif not has_stand_in(player) and table.seated.match.winner is None:
        table.seated = with_stand_ins(table.seated)
        device.page.notify(
            _("{name} is not on this site, so a house bot takes over.").format(name=player.name)
        )


def _ask(
    device: Device, nav: Navigator, table: Table, view: View, seed: int, on_move: Callable[[Move], None]
) -> Cancel:
    is_wanted = True

    def cancel() -> None:
        nonlocal is_wanted
        is_wanted = False

    def make(move: Move) -> None:
        if is_wanted:
            on_move(move)

    def stand_in_once() -> None:
        make(bots.choose(view, STAND_IN_LEVEL, seed))

    def on_answer(text: str) -> None:
        answer = json.loads(text)
        if answer.get("move") in view.legal_moves():
            make(answer["move"])
        elif is_wanted:
            quote, mishap = answer.pop("quote", ""), Mishap[answer.pop("mishap")]
            nav.open(BotTrouble(device, nav, table, view, BotFault(mishap, **answer), quote, stand_in_once))

    device.page.ask_own_bot(fragment_of(view), str(seed), on_answer)
    return cancel


class BotTrouble(Screen):
    template = "own_bot/trouble"
    can_return = False

    def __init__(
        self,
        device: Device,
        nav: Navigator,
        table: Table,
        view: View,
        fault: BotFault,
        quote: str,
        stand_in_once: Callable[[], None],
    ) -> None:
        super().__init__(device, nav)
        self._table = table
        self._name = table.seated.players[view.seat].name
        self._link = f"{device.page.address}#{fragment_of(view)}"
        self._fault, self._quote = fault, quote
        self._stand_in_once = stand_in_once

    def title(self) -> str:
        return _("{name} went wrong").format(name=self._name)

    def values(self) -> Values:
        return {
            "fault": str(self._fault),
            "quote": self._quote,
            "link": self._link,
            "hand_over": self._hand_over,
        }

    def on_dropped(self) -> None:
        self._stand_in_once()

    def _hand_over(self) -> None:
        self._table.ask_own_bot = None
        self._table.seated = with_stand_ins(self._table.seated)
        self._table.start()
        self.nav.close(self)
