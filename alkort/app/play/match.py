"""An ordinary match: saved after every move, and counted after every round."""

from alkort.app.ladder.next_opponent import after_a_win
from alkort.app.play.activity import TableActivity
from alkort.app.play.assistant import Assistant
from alkort.app.play.coach import Coach
from alkort.app.play.guide import Guide
from alkort.app.shell.app import App
from alkort.app.shell.menu import play
from alkort.app.shell.routes import own_match
from alkort.app.shell.screen import Action, Sheet
from alkort.moves import Move
from alkort.rules import side_of
from alkort.steps import Steps
from alkort.storage import settings, statistics
from alkort.storage.saves import key_of
from alkort.storage.statistics import STATISTICS
from alkort.table.clients import Client, SharedDevice
from alkort.table.narration.names import seat_name
from alkort.table.narration.speech import plays_since_last_turn
from alkort.table.own_bot import has_own_bot
from alkort.table.scene import Phase
from alkort.table.seating import SeatedMatch
from alkort.table.table import Table
from alkort.words import _


def open_match(app: App, match_id: str) -> Steps["MatchActivity | None"]:
    if seated := app.saves.find(match_id):
        app.saves.take_up(seated)
        app.tab.note(match_id=match_id)
        return _activity_for(app, seated)
    from alkort.app.shell.sources import counted

    yield
    link = yield from counted(app.store, match_id)
    return _activity_for(app, link.seated) if link and link.seated.match.winner is not None else None


def _activity_for(app: App, seated: SeatedMatch) -> "MatchActivity":
    table = app.set_table(seated)
    if has_own_bot(seated):
        from alkort.app.own_bot.seats import seat_own_bot

        seat_own_bot(app, table)
    return (FriendsMatch if len(seated.people) > 1 else SoloMatch)(app, table)


class MatchActivity(TableActivity):
    def __init__(self, app: App, table: Table, client: Client | None = None) -> None:
        super().__init__(app, table, client)
        self.coach = Coach(self, lambda: table.seated)

    def sheet(self) -> Sheet | None:
        sheet = super().sheet()
        return sheet and sheet._replace(parts=(*sheet.parts, *self.coach.verdict()))

    def on_scene(self) -> None:
        """A round counts at its last card, so that leaving while that trick lingers leaves nothing undone."""
        seated = self.table.seated
        if (seated.match.winner is not None or self._save()) and seated.match.round.result:
            statistics.note_round(self.app.store, seated)
        if seated.match.winner is not None:
            self.app.saves.discard(seated)

    def on_storage(self, key: str) -> None:
        if key == key_of(self.table.seated) and self.table.seated.match.winner is None:
            self._save()

    def ending_actions(self) -> tuple[Action, ...]:
        nav, seated = self.nav, self.table.seated
        review = Action(
            "review", _("Review"), lambda: nav.open(("review", own_match(seated.id), self.scene.round_index))
        )
        if self.scene.phase is Phase.ROUND_OVER:
            return (Action("continue", _("Next round"), self.table.next_round), review, *self._own_tab())
        again = Action("rematch", _("Rematch"), lambda: play(self.app, settings.rematch(seated)))
        return (
            again,
            review,
            Action("challenge", _("Challenge a friend"), self._challenge),
            Action("leave", _("Main menu"), nav.go),
        )

    def menu_actions(self) -> tuple[Action, ...]:
        source = own_match(self.table.seated.id)
        share = Action("share", _("Share or save a record"), lambda: self.nav.open(("share", source)))
        # An embed counts its matches apart from the site, and its main menu has no room for them.
        results = Action("games", _("Your games"), lambda: self.nav.open(("games",)))
        return (*self._own_tab(), share, *([results] if self.app.is_on("embed") else []))

    def _own_tab(self) -> tuple[Action, ...]:
        match_id = self.table.seated.id
        offer = Action(
            "carry-on", _("Carry on in its own tab"), lambda: self.nav.open(("carry-on", match_id))
        )
        return (offer,) if self.app.is_on("embed") else ()

    def _challenge(self) -> None:
        def send() -> None:
            from alkort.app.play.challenge import challenge

            challenge(self.app, self.table.seated)

        self.app.page.when_whole(send)

    def _save(self) -> bool:
        """Where another tab has carried the match on, this one gives way and returns False."""
        seated, store = self.table.seated, self.app.store
        if store.text(key_of(seated)) is None and store.held(STATISTICS).is_over(seated.id):
            self.nav.go(self.place)
            self.app.page.notify(_("This match has been played to its end."))
        elif self.app.saves.save(seated):
            return True
        else:
            self.nav.go()
            self.app.page.notify(_("This match has carried on in another tab. Press Resume to play it here."))
        self.table.stop()
        return False


class SoloMatch(MatchActivity):
    """One person among bots."""

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table)
        self._assistant = Assistant(self, self.coach)
        self._guide = Guide(self)

    def on_scene(self) -> None:
        super().on_scene()
        self._assistant.on_scene()

    def move(self, move: Move) -> None:
        self._guide.note_read()
        super().move(move)

    def tip(self) -> str:
        return self._guide.tip()

    def tools(self) -> tuple[Action, ...]:
        return self._assistant.tools()

    def sheet(self) -> Sheet | None:
        sheet = super().sheet()
        sheet = sheet and self._guide.after_round(sheet)
        seated = self.table.seated
        if sheet and seated.match.winner == side_of(seated.people[0]) and not has_own_bot(seated):
            return after_a_win(self.app, sheet, seated)
        return sheet


class FriendsMatch(MatchActivity):
    """Several people at this device."""

    def __init__(self, app: App, table: Table) -> None:
        self._shared = SharedDevice(table, app.clock)
        super().__init__(app, table, self._shared)

    def tools(self) -> tuple[Action, ...]:
        return (self.coach.hint(),) if self.app.is_on("hints") else ()

    def sheet(self) -> Sheet | None:
        if self.scene.phase is not Phase.CURTAIN:
            return super().sheet()
        title = _("{name} is next").format(name=seat_name(self.scene.players, self.scene.view.seat))
        recap = plays_since_last_turn(self.scene.view)
        line = _("Pass the device on. Since your last turn:") if recap else _("Pass the device on.")
        return Sheet(title, (line,), (Action("reveal", _("Show my hand"), self._shared.lift_curtain),), recap)
