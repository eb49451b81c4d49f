"""The card back, the border and the tablecloth, knitted from charts. The star is the eight-leaf rose."""

import math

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

# One repeat of the tablecloth's edge, which is knitted in the round like a sweater's yoke.
YOKE = """
o.o.o.o.
oooooooo
ooo...oo
oo..r..o
o..rrr..
....r...
o.......
"""
YOKE_REPEATS = 84  # In half a circle.

# The table's rim, from the outside in, as each ring's width and colour; and the yoke's yarns.
TABLES = {
    "day": (
        [(2, "#f7dfb2"), (11, "#dcae6e"), (3, "#b07f45"), (3, "#0004")],
        {"o": "#f6ecd6", "r": "#f7b955"},
    ),
    "night": (
        [(2, "#c08a52"), (11, "#7d4d2b"), (3, "#4d2c19"), (3, "#0006")],
        {"o": "#e9cfa0", "r": "#e8833f"},
    ),
}

# One plain stitch, which tiles.
CLOTH = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6" fill="none" stroke="#0000001c">'
    '<path d="M0 0l4 6 4-6M4 0v6"/></svg>'
)


def pictures() -> dict[str, str]:
    border = [row[:-1] for row in _mirrored(BORDER)]  # The next repeat supplies the last column.
    rims = {f"rim-{time}.svg": _rim(*table) for time, table in TABLES.items()}
    return {"back.svg": _knitted(_mirrored(BACK)), "border.svg": _knitted(border), "cloth.svg": CLOTH, **rims}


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


def _rim(wood: list[tuple[int, str]], yarns: dict[str, str]) -> str:
    """The far half of a round table of radius 1000. Separate repeats paint faster than dashed arcs."""
    radius, rings = 1000, ""
    for width, colour in wood:
        rings += f'<circle r="{radius - width / 2}" stroke="{colour}" stroke-width="{width + 0.5}"/>'
        radius -= width
    chart, stitches = YOKE.split(), dict.fromkeys(YARNS, "")
    stitch = math.pi * radius / (YOKE_REPEATS * len(chart[0]))
    for y, row in enumerate(chart, start=1):
        for x, yarn in enumerate(row):
            stitches[yarn] += f"M{x * stitch:.1f} {y * stitch - radius:.1f}h0"
    repeat = "".join(f'<path stroke="{colour}" d="{stitches[yarn]}"/>' for yarn, colour in yarns.items())
    turns = (180 * count / YOKE_REPEATS - 90 for count in range(YOKE_REPEATS))
    yoke = "".join(f'<use href="#repeat" transform="rotate({turn:.2f})"/>' for turn in turns)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1000 -1000 2000 1000" fill="none" '
        f'stroke-width="4.2" stroke-linecap="round"><defs><g id="repeat">{repeat}</g></defs>'
        f"{rings}{yoke}</svg>"
    )
