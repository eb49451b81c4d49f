"""The .po files. There is one for each language but English."""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from alkort.words import LANGUAGES
from tools.paths import ROOT

TRANSLATED = tuple(lang for lang in LANGUAGES if lang != "en")


def path_of(lang: str) -> Path:
    return ROOT / "alkort" / "locale" / f"{lang}.po"


def read(lang: str) -> Catalog:
    path = path_of(lang)
    return read_po(io.BytesIO(path.read_bytes()), lang) if path.exists() else Catalog(lang, fuzzy=False)


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


def finished(lang: str) -> Catalog:
    """Every finished translation."""
    whole = Catalog(lang, fuzzy=False)
    for message in read(lang):
        if message.id and is_translated(message):
            whole[message.id] = message
    return whole


def phrase_book(lang: str) -> dict[str, str]:
    """The translations that HTML can use: those with no plural and no context."""
    return {
        message.id: str(message.string)
        for message in finished(lang)
        if message.id and isinstance(message.id, str) and not message.context
    }


def compiled(lang: str, only: Catalog | None = None) -> bytes:
    catalogue = finished(lang)
    for unused in [message.id for message in catalogue if only and message.id and message.id not in only]:
        del catalogue[unused]
    # Babel would stamp the time of the build, and make every build a new release.
    catalogue.creation_date = datetime.fromtimestamp(0, UTC)
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()
