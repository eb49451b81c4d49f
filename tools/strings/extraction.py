"""Finds every string that a player reads."""

from collections.abc import Iterable

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir

from alkort.record.errors import Cause
from tools.paths import ROOT
from tools.strings import markup


def template(pages: Iterable[str] = ()) -> Catalog:
    """Every string of the package and of these pages' HTML, untranslated."""
    found = Catalog()
    screens = (file.read_text("utf-8") for file in (ROOT / "alkort").rglob("*.html"))
    for html in (*pages, *screens):
        for phrase in markup.phrases(html):
            found.add(phrase)
    for _file, _line, message, _comments, context in extract_from_dir(ROOT / "alkort"):
        found.add(message, context=context)
    for cause in Cause:  # A record's reader lies below `words`, and so can't mark them.
        found.add(cause.value)
    return found
