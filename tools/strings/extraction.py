"""Finds every string that a player reads, and the area whose catalogue it belongs in."""

from collections.abc import Iterator
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from tools.paths import ROOT
from tools.site import page
from tools.strings import markup

# By the start of a file's path. A string used in several areas goes to the first, and "game" has the rest.
AREAS = {
    "game": (),
    "coach": ("alkort/coach/", "alkort/ui/coach/"),
    "extras": (
        "alkort/ui/extras/",
        "alkort/record",
        "alkort/words/record",
        "alkort/table/statistics",
        "alkort/table/backup",
        "alkort/table/tally",
        "alkort/table/link",
    ),
}


class Found(NamedTuple):
    path: str
    id: str | tuple[str, ...]
    context: str | None = None


def templates() -> dict[str, Catalog]:
    """Each area's strings, untranslated."""
    by_area = {area: Catalog() for area in AREAS}
    home: dict[tuple[object, str | None], str] = {}
    for found in sorted(_found(), key=lambda found: list(AREAS).index(_area_of(found.path))):
        area = home.setdefault((found.id, found.context), _area_of(found.path))
        if area == _area_of(found.path):
            by_area[area].add(found.id, locations=[(found.path, 0)], context=found.context)
    return by_area


def _area_of(path: str) -> str:
    return next((area for area, starts in AREAS.items() if path.startswith(starts)), "game")


def _found() -> Iterator[Found]:
    for path, html in {"index.html": page.index(), "static/html/sheet.html": page.sheet()}.items():
        yield from (Found(path, phrase) for phrase in markup.phrases(html))
    for file in sorted((ROOT / "alkort").rglob("*")):
        path = file.relative_to(ROOT).as_posix()
        if file.suffix == ".html":
            yield from (Found(path, phrase) for phrase in markup.phrases(file.read_text("utf-8")))
        elif file.suffix == ".py":
            for _line, message, _comments, context in extract_from_file("python", file, DEFAULT_KEYWORDS):
                yield Found(path, message, context)
