"""What the table's own buttons and shortcuts do, whatever the activity."""

from collections.abc import Callable, Iterable

from alkort.app.play.glances import EarlierTricks, Ranking, ScoreSheet
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Sheet
from alkort.table.narration import speech
from alkort.table.scene import Scene
from alkort.words import _


def commands(
    device: Device, nav: Navigator, scene: Scene, aids: bool, menu_actions: Iterable[Action]
) -> dict[str, Callable[[], object]]:
    page = device.page

    def open_menu() -> None:
        actions = (
            Action("back", _("Back to the table"), lambda: None),
            *menu_actions,
            Action("rules", _("How to play"), lambda: nav.open(("panel", "rules"))),
            Action("settings", _("Settings"), by_name["settings"]),
            Action("leave", _("Main menu"), nav.go),
        )
        nav.prompt(Sheet(_("Menu"), actions=actions))

    by_name: dict[str, Callable[[], object]] = {
        "menu": open_menu,
        "mute": lambda: page.choose("sound", "0" if device.is_on("sound") else "1"),
        "settings": lambda: nav.open(("panel", "settings")),
        "ranking": lambda: nav.open(Ranking(scene, aids)),
        "score-sheet": lambda: nav.open(ScoreSheet(scene)),
        "read-trick": lambda: page.announce(speech.read_trick(scene, aids)),
        "read-hand": lambda: page.announce(speech.read_hand(scene)),
        "read-score": lambda: page.announce(speech.read_score(scene)),
    }
    if aids or not scene.view.tricks:
        by_name["read-shown"] = lambda: page.announce(speech.read_shown(scene))
        by_name["earlier-tricks"] = lambda: nav.open(EarlierTricks(scene))
    return by_name
