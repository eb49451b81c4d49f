"""The four suit signs, each also upside down for the lower half of a card, and the rose."""

RED, BLACK = "#b92b27", "#16202e"
SIGNS = {
    "S": (
        BLACK,
        "M50 2C38 24 7 38 7 60c0 21 27 27 39 9-1 14-5 22-13 29h34c-8-7-12-15-13-29 "
        "12 18 39 12 39-9C93 38 62 24 50 2z",
    ),
    "H": (RED, "M50 96C38 74 4 58 4 30 4 2 42-3 50 26 58-3 96 2 96 30c0 28-34 44-46 66z"),
    "D": (RED, "M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1z"),
    "C": (
        BLACK,
        "M46 68c-1 15-5 23-13 30h34c-8-7-12-15-13-30a22 22 0 1 0 11-27 22 22 0 1 0-30 0 22 22 0 1 0 11 27z",
    ),
}


# The eight-leaf rose, as a shape to be coloured through a mask.
ROSE = "".join(
    f'<path transform="rotate({degrees} 50 50)" d="M48 45V19L30 1v26zM52 45V19L70 1v26z"/>'
    for degrees in (0, 90, 180, 270)
)
_SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'


def pictures() -> dict[str, str]:
    return {"rose.svg": _SQUARE.format(ROSE)} | {
        f"suit-{suit}{way}.svg": _SQUARE.format(
            f'<path fill="{colour}" transform="rotate({degrees} 50 50)" d="{outline}"/>'
        )
        for suit, (colour, outline) in SIGNS.items()
        for way, degrees in (("", 0), ("-down", 180))
    }
