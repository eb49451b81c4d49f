"""The set phrases that friends can say to each other. None of them can tell of a hand."""

from functools import partial

from alkort.app.shell.screen import Action, Screen, Sheet
from alkort.table.narration.names import seat_name
from alkort.together.participant import Participant
from alkort.words import N_, _

_SHOWN_MS = 4000
_WORDS = {
    "hello": N_("Hello!"),
    "good-luck": N_("Good luck!"),
    "well-played": N_("Well played!"),
    "thanks": N_("Thanks!"),
    "good-game": N_("Good game!"),
}


class ReactionBubbles:
    def __init__(self, screen: Screen, participant: Participant) -> None:
        assert participant.update
        self.showing: dict[int, str] = {}
        """By seat. While one shows, its seat can say nothing more."""
        self._screen = screen
        self._participant = participant
        self._counts = [seat.reaction_count for seat in participant.update.seats]
        participant.watch(self._follow)

    def action(self) -> Action:
        return Action("react", _("Say…"), self._offer, self._participant.scene.view.seat not in self.showing)

    def _offer(self) -> None:
        app, react = self._screen.app, self._participant.react
        phrases = (Action(name, _(words), partial(react, name)) for name, words in _WORDS.items())
        is_on = app.is_on("reactions")
        label = _("Mute the others") if is_on else _("Unmute the others")
        mute = Action("mute", label, partial(app.page.choose, "reactions", str(int(not is_on))))
        self._screen.nav.prompt(Sheet(_("Say to everybody"), actions=(*phrases, mute)))

    def _follow(self) -> None:
        update, app = self._participant.update, self._screen.app
        assert update
        before, self._counts = self._counts, [seat.reaction_count for seat in update.seats]
        for seat, (taken, count) in enumerate(zip(update.seats, before, strict=False)):
            is_wanted = seat not in self.showing and (seat == update.seat or app.is_on("reactions"))
            if taken.reaction and taken.reaction_count != count and is_wanted:
                self.showing[seat] = words = _(_WORDS[taken.reaction])
                app.page.announce(f"{seat_name(self._participant.scene.players, seat)}: {words}")
                app.clock.call_later(_SHOWN_MS, partial(self._take_down, seat))
                self._screen.changed()

    def _take_down(self, seat: int) -> None:
        del self.showing[seat]
        self._screen.changed()
