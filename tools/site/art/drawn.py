"""The cast, the court cards and the view, drawn from the templates in drawings/."""

import math
import re
from pathlib import Path

import jinja2

from alkort.table.cast import CAST, Mood
from tools.site.art.suits import SIGNS

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("drawings")), undefined=jinja2.StrictUndefined
)
COURTS = [rank + suit for rank in "KQJ" for suit in SIGNS]


def pictures() -> dict[str, str]:
    moods = [mood.value for mood in Mood]
    drawn = {f"{one.portrait}.svg": _draw("portrait", name=one.portrait, moods=moods) for one in CAST}
    drawn |= {f"court-{card}.svg": _draw("court", rank=card[0], suit=card[1]) for card in COURTS}
    for time, night in (("day", False), ("night", True)):
        drawn[f"land-{time}.svg"] = _draw("land", night=night)
        drawn[f"sky-{time}.svg"] = _draw("sky", night=night, stars=_stars(), rays=_rays())
    return drawn


def _draw(template: str, **names: object) -> str:
    return re.sub(r">\s+<", "><", _TEMPLATES.get_template(f"{template}.svg").render(names)).strip()


def _stars() -> list[tuple[int, int, float]]:
    return [(count**2 * 389 % 1600, count * 233 % 520, 1 + count % 3 / 2) for count in range(70)]


def _rays() -> list[tuple[int, int, int, float]]:
    """Two curtains of upright rays, each hanging along a wave: every ray's foot, height and brightness."""
    return [
        (
            x,
            round(foot + 55 * math.sin(x / 150 + turn) - slope * x),
            round(190 + 45 * math.sin(x * x)),
            min(1, (x - start) / 200, (end - x) / 200),
        )
        for start, end, foot, slope, turn in ((0, 1150, 540, 0.16, 1), (700, 1600, 390, -0.06, 4))
        for x in range(start, end, 16)
    ]
