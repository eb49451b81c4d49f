"""What the pages give the build."""

import os
import re
from itertools import product
from pathlib import Path

import jinja2
from babel.messages.catalog import Catalog

from alkort.app.shell.routes import ROUTES
from alkort.cards import CARDS_OF_KIND, PACK, Kind, is_top
from alkort.match import FULL_TARGET, QUICK_TARGET
from alkort.storage.progress import SUMMARY
from alkort.storage.saves import SAVE
from alkort.storage.settings import CHOICES, PREVIEW_NAME, SETTINGS
from alkort.storage.store import PREFIX
from alkort.table import cast
from alkort.words import LANGUAGES, page_name
from alkort.words.cards import grade, label
from alkort.words.levels import LEVEL_LINES, LEVEL_NAMES
from alkort.words.shortcuts import SHORTCUTS
from tools.paths import ROOT, STATIC
from tools.site import art, strategy
from tools.strings import catalogues, markup
from tools.strings.extraction import template

SCRIPTS = ("main.js", "bot-page.js", "bot-worker.js")
SHEETS = ("rules", "strategy", "blog")
"""Pages that need no script, one for each language."""

# index.html is plain HTML, so that it can say what to do when it is opened unbuilt.
_BUILT_PART = re.compile(r"<!-- build: (\S+) -->.*?<!-- end -->", re.DOTALL)


def pages(assets: dict[str, str]) -> dict[str, str]:
    """Each page's HTML by its file name. `assets` gives the built address of "main.js" and the like."""
    sheets = {
        page_name(name, lang): markup.translated(sheet(name, assets, lang), catalogues.phrase_book(lang))
        for name, lang in product(SHEETS, LANGUAGES)
    }
    return {"index.html": index(assets), **sheets}


def index(assets: dict[str, str] | None = None) -> str:
    shell = _BUILT_PART.sub(r'{% include "\1" %}', (ROOT / "index.html").read_text("utf-8"))
    return _render(shell, assets)


def sheet(name: str, assets: dict[str, str] | None = None, lang: str = "en") -> str:
    return _render(f'{{% include "sheets/{name}.html" %}}', assets, name=name, lang=lang)


def not_found() -> str:
    """Without this page, some hosts answer for a missing file with the game's own, and let that be cached."""
    return _render('{% include "404.html" %}', None)


def menu_data() -> dict[str, object]:
    """What scripts get from `import … from "alkort:menu"`."""
    phrases = markup.phrases(index())
    books = {lang: catalogues.phrase_book(lang) for lang in catalogues.TRANSLATED}
    return {
        "choices": {
            name: {
                "fallback": choice.default,
                "pattern": choice.pattern,
                "isFreeText": not choice.allowed,
                "inAddress": choice.in_address,
            }
            for name, choice in CHOICES.items()
        },
        "routes": {
            "links": {name: route.pattern for name, route in ROUTES.items() if route.fragments},
            "parameters": [name for name, route in ROUTES.items() if route.parameter],
        },
        "stored": {
            "settingsKey": PREFIX + SETTINGS.name,
            "settingsVersion": SETTINGS.version,
            "summaryKey": PREFIX + SUMMARY.name,
            "summaryVersion": SUMMARY.version,
            "matchPrefix": f"{PREFIX}{SAVE.name}.",
            "previewName": PREVIEW_NAME,
        },
        "strings": {lang: {key: book[key] for key in phrases if key in book} for lang, book in books.items()},
        "translatedAttributes": markup.ATTRIBUTES,
    }


def every_string() -> Catalog:
    return template([index(), *map(sheet, SHEETS)])


def package_files() -> dict[str, bytes]:
    """Generated files for the Python archive, by their paths in it."""
    used = template()  # The pages are translated without Python.
    return {f"alkort/locale/{lang}.mo": catalogues.compiled(lang, used) for lang in catalogues.TRANSLATED}


def write_art(folder: Path) -> None:
    """Write the images that style sheets refer to as `url("art:NAME")`."""
    for name, text in art.files().items():
        (folder / name).write_text(text, "utf-8")


def _render(source: str, assets: dict[str, str] | None, **names: str) -> str:
    """Without `assets`, addresses come out empty, which does for reading the page's text."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(STATIC / "html"),
        autoescape=True,
        undefined=jinja2.StrictUndefined if assets else jinja2.Undefined,
    )
    templates.globals.update(
        assets=assets or {},
        # Link previews need a whole address. Netlify gives the site's in URL.
        site_url=os.environ["URL"].rstrip("/") + "/" if os.environ.get("URL") else "",
        choices=CHOICES,
        languages=LANGUAGES,
        level_names=LEVEL_NAMES,
        opponents=cast.OPPONENTS,
        partner=cast.EMBLA,
        level_lines=LEVEL_LINES,
        quick_target=str(QUICK_TARGET),
        full_target=str(FULL_TARGET),
        cards_of_kind=CARDS_OF_KIND,
        top_cards=tuple(filter(is_top, PACK)),
        sevens=CARDS_OF_KIND[Kind.SEVEN],
        shortcuts=SHORTCUTS.values(),
        grade=grade,
        label=label,
        page_name=page_name,
        habits=strategy.habits,
    )
    return re.sub(r"\s*\n\s*", "\n", templates.from_string(source).render(names))
