"""The pictures that the build makes, and the style rules that put them on cards."""

from tools.site.art import courts, faces, knitting, suits


def files() -> dict[str, str]:
    """What style sheets refer to as "art:NAME"."""
    return courts.pictures() | knitting.pictures() | suits.pictures() | {"faces.css": faces.rules()}
