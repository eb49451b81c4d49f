"""The page's choices, language, state and notices. static/js/main.js is the other side."""

import gettext
from pathlib import Path

from pyscript import document, window

from alkort import words
from alkort.ui import dom
from alkort.words.cards import spoken

_CATALOGUES = Path(__file__).parent.parent / "locale"
_ANNOUNCEMENTS_KEPT = 10


def choices() -> dict[str, str]:
    """The value in force for each of `alkort.storage.settings.CHOICES`."""
    return dict(window.alkort.values.to_py())


def choice(name: str) -> str:
    return str(getattr(window.alkort.values, name))


def is_on(name: str) -> bool:
    return choice(name) == "1"


def choose(name: str, value: str) -> None:
    window.alkort.choose(name, value)


def asked_in_address() -> dict[str, str]:
    return dict(window.alkort.asked.to_py())


def take_changed_choices() -> dict[str, str]:
    changed = dict(window.alkort.changed.to_py())
    for name in changed:
        delattr(window.alkort.changed, name)
    return changed


def held_press() -> str:
    """What was pressed while Python loaded: "start", the name of a screen, or nothing."""
    return str(window.alkort.heldPress)


def is_revisit() -> bool:
    """Whether the page was reloaded or restored, rather than opened by its address."""
    return any(entry.type != "navigate" for entry in window.performance.getEntriesByType("navigation"))


def use_language() -> None:
    path = _CATALOGUES / f"{choice('lang')}.mo"
    if path.exists():
        with path.open("rb") as file:
            words.use_catalogue(gettext.GNUTranslations(file))
    else:
        words.use_catalogue(gettext.NullTranslations())


def set_state(state: str) -> None:
    document.body.dataset.state = state


def notify(text: str) -> None:
    """Show a notice at the top of the page, until it is closed or the player makes a move."""
    window.alkort.notify(text)


def clear_notices() -> None:
    window.alkort.clearNotices()


def open_panel(panel_id: str) -> None:
    """Open one of the panels in the static page: "rules", "settings" or "options"."""
    window.alkort.openPanel(document.getElementById(panel_id))


def set_table_shown(shown: bool) -> None:
    """While it is, Back leads to the menu, by way of an "alkort:back" event."""
    window.alkort.setCover("table", shown)


def close_panels() -> None:
    for dialog in dom.find_all(document, "dialog[open]"):
        dialog.close()


def announce(sentence: str) -> None:
    """Have a screen reader say it."""
    log = document.getElementById("announcer")
    log.append(dom.make("p", text=spoken(sentence)))
    if log.childElementCount > _ANNOUNCEMENTS_KEPT:
        log.firstElementChild.remove()


def forget_announcements() -> None:
    document.getElementById("announcer").replaceChildren()
