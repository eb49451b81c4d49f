"""What the pages give the build."""

from pathlib import Path

import jinja2

from tools.paths import ROOT

SCRIPTS = ("main.js",)


def pages(assets: dict[str, str]) -> dict[str, str]:
    """Each page's HTML by its file name. `assets` gives the built address of "main.js" and the like."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ROOT), autoescape=True, undefined=jinja2.StrictUndefined
    )
    return {"index.html": templates.get_template("index.html").render(assets=assets)}


def menu_data() -> dict[str, object]:
    """What scripts get from `import data from "alkort:menu"`."""
    return {}


def package_files() -> dict[str, bytes]:
    """Generated files for the Python archive, by paths such as "alkort/words/is.mo"."""
    return {}


def write_art(folder: Path) -> None:
    """Write the images that style sheets refer to as `url("art:NAME")`."""
