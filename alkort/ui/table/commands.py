"""What the table's own buttons and shortcuts do, whatever the activity."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from alkort.table.narration import speech
from alkort.ui import page
from alkort.ui.activity import Action, Activity
from alkort.ui.table import panels
from alkort.words import _

if TYPE_CHECKING:
    from alkort.ui.app import App


def commands(app: "App", activity: Activity, aids: bool) -> dict[str, Callable[[], object]]:
    scene = activity.table.scene

    def open_menu() -> None:
        panels.open_menu(
            *activity.menu_actions(),
            Action("rules", _("How to play"), lambda: page.open_panel("rules")),
            Action("settings", _("Settings"), lambda: page.open_panel("settings")),
            Action("leave", _("Main menu"), app.show_menu),
        )

    def toggle_sound() -> None:
        page.choose("sound", "0" if page.is_on("sound") else "1")

    by_name: dict[str, Callable[[], object]] = {
        "skip": activity.table.pacer.skip,
        "menu": open_menu,
        "mute": toggle_sound,
        "settings": lambda: page.open_panel("settings"),
        "ranking": lambda: panels.open_ranking(scene, aids),
        "score-sheet": lambda: panels.open_score_sheet(scene),
        "read-trick": lambda: page.announce(speech.read_trick(scene, aids)),
        "read-hand": lambda: page.announce(speech.read_hand(scene)),
        "read-score": lambda: page.announce(speech.read_score(scene)),
    }
    if aids or not scene.view.tricks:
        by_name["read-shown"] = lambda: page.announce(speech.read_shown(scene))
        by_name["earlier-tricks"] = lambda: panels.open_earlier_tricks(scene)
    return by_name
