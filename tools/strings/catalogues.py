"""The .po files. A language has one for each area of the code, and the site gets them as one."""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from alkort.words import LANGUAGES
from tools.paths import ROOT

TRANSLATED = tuple(lang for lang in LANGUAGES if lang != "en")
FOLDER = ROOT / "alkort" / "locale"


def read(path: Path) -> Catalog:
    lang = path.parent.name
    return (
        read_po(io.BytesIO(path.read_bytes()), locale=lang) if path.exists() else Catalog(lang, fuzzy=False)
    )


def joined(lang: str) -> Catalog:
    """Every finished translation."""
    whole = Catalog(lang, fuzzy=False)
    for path in sorted((FOLDER / lang).glob("*.po")):
        for message in read(path):
            forms = message.string if isinstance(message.string, tuple | list) else [message.string]
            if message.id and all(forms) and not message.fuzzy:
                whole[message.id] = message
    return whole


def phrase_book(lang: str) -> dict[str, str]:
    """The translations that HTML can use: those with no plural and no context."""
    return {
        message.id: str(message.string)
        for message in joined(lang)
        if message.id and isinstance(message.id, str) and not message.context
    }


def compiled(lang: str) -> bytes:
    catalogue = joined(lang)
    # Babel would stamp the time of the build, and make every build a new release.
    catalogue.creation_date = datetime.fromtimestamp(0, UTC)
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()
