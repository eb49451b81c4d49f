"""Goes as soon as `match.py` makes its own `Coach`."""

from typing import Any

from alkort.app.play.coach import Coach


class Appraiser(Coach):
    def __init__(self, _device: object, _seated: object, changed: Any) -> None:
        super().__init__(changed.__self__, lambda: changed.__self__.table.seated)

    def follow(self, *_facts: object) -> None:
        pass

    stop = aside = follow
