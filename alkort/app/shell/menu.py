"""The main menu's buttons that depend on what is saved, and the ways to a match."""

from functools import partial

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Place
from alkort.app.shell.screen import Action
from alkort.coach.teaching_deals import welcomed
from alkort.storage import settings
from alkort.table.narration.names import side_name
from alkort.table.own_bot import with_own_bot
from alkort.table.seating import SeatedMatch
from alkort.words import _


def play(device: Device, nav: Navigator, seated: SeatedMatch) -> None:
    """Go to the table with a match, new or resumed."""
    if nav.is_bound_for("match"):  # A second tap would leave the first one's match among the saves.
        return
    device.saves.take_up(seated)
    nav.go(("match", seated.id))


def play_new(device: Device, nav: Navigator, seated: SeatedMatch | None = None) -> None:
    """Play this new match, or one as the menu describes it. The player is asked before one is given up."""
    if nav.is_bound_for("match"):  # A second tap would ask to give up the first one's match.
        return
    saved = device.unfinished()

    def begin() -> None:
        if saved:
            device.saves.discard(saved)
        play(device, nav, seated or _as_chosen(device))

    if saved:
        question = _("Your unfinished match will be given up: {score}.").format(score=_standing(saved))
        nav.ask(_("Start a new match?"), question, _("Start anew"), begin)
    else:
        begin()


def way_to_a_match(device: Device, nav: Navigator) -> Action:
    if saved := device.unfinished():
        return Action("play", _("Back to your match"), partial(play, device, nav, saved))
    return Action("play", _("Play a match"), partial(play_new, device, nav))


def _as_chosen(device: Device) -> SeatedMatch:
    choices = device.page.choices
    seated = with_own_bot(
        settings.new_match({**choices, **settings.ALONE}), choices["bot_name"], choices["bot"]
    )
    if not choices["seed"]:
        return welcomed(device.store, seated)
    device.page.choose("seed", "")  # A seed fixes one match, not the next.
    return seated


def _standing(saved: SeatedMatch) -> str:
    scores = enumerate(saved.match.score)
    return ", ".join(f"{side_name(saved.players, side)} {points}" for side, points in scores)


class Menu:
    def __init__(self, device: Device, nav: Navigator) -> None:
        self._device = device
        self._nav = nav
        self.held: Place | None = None
        """What Play opens in an embed that holds something other than a match."""

    def standing(self) -> str:
        """The score of the match that Resume leads to, if there is one."""
        saved = self._device.unfinished()
        return _standing(saved) if saved else ""

    def start(self) -> None:
        if self.held:
            self._nav.go(self.held)
        else:
            play_new(self._device, self._nav)

    def resume(self) -> None:
        if saved := self._device.unfinished():
            self._device.page.clear_notices()
            play(self._device, self._nav, saved)
        else:
            self._nav.go()
