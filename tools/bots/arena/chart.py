"""Draws the chart in docs/develop/bots.md from its table, so that each figure is written down once."""

import re
from collections.abc import Iterator
from itertools import pairwise

from alkort.bots import LEVELS
from alkort.cli.arena.duel import Mean
from alkort.rules import PLAYER_COUNTS
from tools.paths import ROOT

PAGE = ROOT / "docs/develop/bots.md"
CHART = PAGE.with_suffix(".svg")

WIDTH, HEIGHT = 640, 270
LEFT, TOP, ROW, BAR = 170, 58, 60, 20
PIXELS_PER_POINT = 440
COLOURS = ("#1f6f54", "#d9a441")


def steps(page: str) -> dict[str, list[Mean]]:
    """Each level's gain on the one below it, by the number of players."""
    found = {}
    for lower, upper in pairwise(LEVELS):
        row = re.search(rf"^\| `{upper}` against `{lower}` \|(.*)$", page, re.MULTILINE)
        if row is None:
            raise ValueError(f"{PAGE.name} has no row for `{upper}` against `{lower}`")
        figures = re.findall(r"([+-][\d.]+) ± ([\d.]+)", row[1])
        found[f"{upper} over {lower}"] = [Mean(float(mean), float(margin)) for mean, margin in figures]
    return found


def _shapes(gains: dict[str, list[Mean]]) -> Iterator[str]:
    def x(points: float) -> int:
        return LEFT + round(points * PIXELS_PER_POINT)

    bottom = TOP + ROW * len(gains)
    yield f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>'
    yield '<text x="16" y="26" font-weight="bold">Net points a round, with 95% margins</text>'
    for column, (players, colour) in enumerate(zip(PLAYER_COUNTS, COLOURS, strict=True)):
        yield f'<rect x="{410 + 110 * column}" y="14" width="14" height="14" fill="{colour}"/>'
        yield f'<text x="{430 + 110 * column}" y="26">{players} players</text>'
    for tick in (0, 0.25, 0.5, 0.75, 1):
        yield f'<path d="M{x(tick)} {TOP - 10}V{bottom - 5}" stroke="#ddd"/>'
        yield f'<text x="{x(tick)}" y="{bottom + 14}" text-anchor="middle">{tick}</text>'
    for row, (label, estimates) in enumerate(gains.items()):
        top = TOP + ROW * row
        yield f'<text x="{LEFT - 12}" y="{top + BAR + 5}" text-anchor="end">{label}</text>'
        for (mean, margin), colour, y in zip(estimates, COLOURS, (top, top + BAR + 2), strict=True):
            yield f'<rect x="{LEFT}" y="{y}" width="{x(mean) - LEFT}" height="{BAR}" fill="{colour}"/>'
            whisker = f"M{x(mean - margin)} {y + BAR // 2}H{x(mean + margin)}"
            yield f'<path d="{whisker}" stroke="#000" stroke-width="2"/>'


def chart(page: str) -> str:
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
        ' font-family="sans-serif" font-size="14" fill="#222">'
    )
    return "\n".join([opening, *_shapes(steps(page)), "</svg>", ""])


if __name__ == "__main__":
    CHART.write_text(chart(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
