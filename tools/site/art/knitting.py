"""The card back and the border, knitted from charts. The star is the áttablaðarós, the eight-leaf rose."""

GROUND = "#132844"
YARNS = {".": "#24456e", "o": "#f3ead6", "r": "#d4593f", "g": "#5fc7ae"}

# The top left quarter. Its last row and column lie on the axes.
BACK = """
r.r.r.r.
.r.r.r.r
........
.g...g..
g.g.g.g.
........
....o...
....oo..
....ooo.
.ooo.oo.
..ooo.o.
...ooo..
.......r
"""

# The left half of the top half of one repeat.
BORDER = """
r.r.r.r.r
.........
.....o...
.....oo..
...oo.o..
g...oo...
.g......r
"""


def pictures() -> dict[str, str]:
    border = [row[:-1] for row in _mirrored(BORDER)]  # The next repeat supplies the last column.
    return {"back.svg": _knitted(_mirrored(BACK)), "border.svg": _knitted(border)}


def _mirrored(quarter: str) -> list[str]:
    half = [row + row[-2::-1] for row in quarter.split()]
    return half + half[-2::-1]


def _knitted(chart: list[str]) -> str:
    """Each stitch is a V of two short strokes."""
    width, height = 10 * len(chart[0]), 9 * len(chart) + 2
    stitches = dict.fromkeys(YARNS, "")
    for y, row in enumerate(chart):
        for x, yarn in enumerate(row):
            stitches[yarn] += f"M{10 * x + 2} {9 * y + 2}l2 6m2 0l2-6"
    paths = "".join(f'<path stroke="{YARNS[yarn]}" d="{strokes}"/>' for yarn, strokes in stitches.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" stroke-width="4.4" stroke-linecap="round">'
        f'<path fill="{GROUND}" d="M0 0h{width}v{height}H0z"/>{paths}</svg>'
    )
