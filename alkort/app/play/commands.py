"""What the table's own buttons and shortcuts do, whatever the activity."""

from collections.abc import Callable, Iterable

from alkort.app.play import glances
from alkort.app.shell.app import App
from alkort.app.shell.screen import Action, Sheet
from alkort.table.narration import speech
from alkort.table.scene import Scene
from alkort.words import _


def commands(
    app: App, scene: Scene, aids: bool, menu_actions: Iterable[Action]
) -> dict[str, Callable[[], object]]:
    page = app.page

    def open_menu() -> None:
        actions = (
            Action("back", _("Back to the table"), lambda: None),
            *menu_actions,
            Action("rules", _("How to play"), lambda: app.nav.open(("panel", "rules"))),
            Action("settings", _("Settings"), by_name["settings"]),
            Action("leave", _("Main menu"), app.nav.go),
        )
        app.nav.prompt(Sheet(_("Menu"), actions=actions))

    by_name: dict[str, Callable[[], object]] = {
        "menu": open_menu,
        "mute": lambda: page.choose("sound", "0" if app.is_on("sound") else "1"),
        "settings": lambda: app.nav.open(("panel", "settings")),
        "ranking": lambda: app.nav.open(glances.ranking(app, scene, aids)),
        "score-sheet": lambda: app.nav.open(glances.score_sheet(app, scene)),
        "read-trick": lambda: page.announce(speech.read_trick(scene, aids)),
        "read-hand": lambda: page.announce(speech.read_hand(scene)),
        "read-score": lambda: page.announce(speech.read_score(scene)),
    }
    if aids or not scene.view.tricks:
        by_name["read-shown"] = lambda: page.announce(speech.read_shown(scene))
        by_name["earlier-tricks"] = lambda: app.nav.open(glances.earlier_tricks(app, scene))
    return by_name
