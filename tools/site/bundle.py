"""Scripts and style sheets, through esbuild."""

import base64
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from tools.node import run_node


class Bundled(NamedTuple):
    """A font or an image has its address already, since a style sheet holds it."""

    name: str
    address: str | None
    content: bytes


def bundle(
    entries: Iterable[Path],
    *,
    modules: Mapping[str, object] | None = None,
    art: Path | None = None,
    **options: object,
) -> list[Bundled]:
    """Each entry as one file, and the fonts and images that they refer to.

    `modules` holds the data behind "alkort:NAME" imports, `art` the images behind "art:NAME" addresses,
    and `options` are esbuild's.
    """
    job = {
        "options": {"entryPoints": [str(entry) for entry in entries], **options},
        "modules": modules or {},
        "art": str(art),
    }
    made = json.loads(run_node(Path(__file__).with_suffix(".mjs"), job))
    return [Bundled(file["name"], file["address"], base64.b64decode(file["content"])) for file in made]
