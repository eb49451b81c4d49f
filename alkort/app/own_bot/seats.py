"""Asks the site's own bot for its moves, and keeps the match going when it fails."""

import json
from collections.abc import Callable
from functools import partial

from alkort import bots
from alkort.app.shell.app import App
from alkort.app.shell.screen import Screen, Values
from alkort.moves import Move
from alkort.storage.question import fragment_of
from alkort.table.bot_fault import BotFault, Mishap
from alkort.table.clock import Cancel
from alkort.table.own_bot import STAND_IN_LEVEL, has_stand_in, is_own_bot, with_stand_ins
from alkort.table.table import Table
from alkort.view import View
from alkort.words import _


def seat_own_bot(app: App, table: Table) -> None:
    """Have the site's bot play the seats that bear its name, or house bots if this site lacks it."""
    player = next(filter(is_own_bot, table.seated.players))
    if player.name == app.page.choices["bot_name"]:
        table.ask_own_bot = partial(_ask, app, table)
    elif not has_stand_in(player) and table.seated.match.winner is None:
        table.seated = with_stand_ins(table.seated)
        notice = _("{name} is not on this site, so a house bot takes over.")
        app.page.notify(notice.format(name=player.name))


def _ask(app: App, table: Table, view: View, seed: int, on_move: Callable[[Move], None]) -> Cancel:
    turn = OwnBotTurn(app, table, view, on_move)
    app.page.ask_own_bot(fragment_of(view), str(seed), turn.on_answer)
    return turn.cancel


class OwnBotTurn(Screen):
    """It comes into view only if the bot fails to move."""

    template = "own_bot/trouble"

    def __init__(self, app: App, table: Table, view: View, on_move: Callable[[Move], None]) -> None:
        super().__init__(app)
        self._table = table
        self._view = view
        self._on_move: Callable[[Move], None] | None = on_move

    def cancel(self) -> None:
        self._on_move = None

    def on_answer(self, text: str) -> None:
        answer = json.loads(text)
        if self._on_move and "move" in answer:
            self._on_move(answer["move"])
        elif self._on_move:
            self._quote = answer.pop("quote", "")
            self._fault = BotFault(Mishap[answer.pop("mishap")], **answer)
            self.nav.open(self)

    def title(self) -> str:
        return _("{name} went wrong").format(name=self._table.seated.players[self._view.seat].name)

    def values(self) -> Values:
        link = f"{self.app.page.address}#{fragment_of(self._view)}"
        return {"fault": str(self._fault), "quote": self._quote, "link": link, "hand_over": self._hand_over}

    def on_dropped(self) -> None:
        if self._on_move:
            self._on_move(bots.choose(self._view, STAND_IN_LEVEL))

    def _hand_over(self) -> None:
        self._table.ask_own_bot = None
        self._table.seated = with_stand_ins(self._table.seated)
        self._table.start()
        self.nav.close(self)
