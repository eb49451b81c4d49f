"""What the address's `open`, `lesson` and `puzzle` lead to, and the way back from a screen to its address."""

from collections.abc import Callable
from functools import partial
from typing import cast

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.places import Place
from alkort.app.shell.screen import Action, Words
from alkort.words import _

_LONGEST_QUOTE = 24


def opener(device: Device, nav: Navigator) -> Callable[[], None] | None:
    """What opens the screen that the address names, if it names one."""
    is_named = any(device.page.choices[name].strip() for name in ("lesson", "puzzle", "open"))
    return partial(device.page.when_whole, partial(_go, device, nav)) if is_named else None


def link_action(device: Device, nav: Navigator, name: Words, **parameters: str) -> Action:
    """The button that gives the link and the embed code of the screen with these parameters."""

    def offer() -> None:
        from alkort.app.share.embed import LinkAndCode

        nav.open(LinkAndCode(device.page.address, name, parameters))

    return Action("link", _("Share"), offer)


def _go(device: Device, nav: Navigator) -> None:
    """An id that no lesson or puzzle has gives a notice and the list."""
    choices = device.page.choices
    lesson, puzzle = (choices[name].strip().lower().rstrip(".,;:!?)") for name in ("lesson", "puzzle"))

    def lacks(line: str, given: str) -> None:
        device.page.notify(line.format(name=given[:_LONGEST_QUOTE] + "…" * (len(given) > _LONGEST_QUOTE)))

    if choices["lesson"].strip():
        from alkort.coach.tutorial.lessons import LESSONS

        if any(each.id == lesson for each in LESSONS):
            nav.go(("lesson", lesson))
        else:
            lacks(_("There is no lesson “{name}”. Here are all of them."), choices["lesson"])
            nav.go(("lessons",))
    elif choices["puzzle"].strip():
        from alkort.coach.puzzles.puzzle import book

        if any(each.id == puzzle for each in book()):
            nav.go(("puzzle", puzzle, "", ""))
        else:
            lacks(_("There is no puzzle “{name}”. Here are all of them."), choices["puzzle"])
            nav.go(("puzzles",))
    else:
        nav.go(cast(Place, (choices["open"],)))
