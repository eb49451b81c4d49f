"""Everything in the store as one file, and back again. An import adds and merges, and loses nothing."""

from collections.abc import Generator
from enum import Enum, auto
from typing import Any, NamedTuple

from alkort.record.text import decoded
from alkort.storage import statistics
from alkort.storage.formats import format_of
from alkort.storage.saves import SAVE
from alkort.storage.statistics import OWN_LEDGER, STATISTICS
from alkort.storage.store import ASIDE, Format, Store, Trouble, Unreadable, expect
from alkort.storage.together import SECRETS

MAX_BYTES = 20_000_000  # Several times what a browser stores for one site.

_KIND = "Alkort data"
_STAYING = (OWN_LEDGER.name, *SECRETS)


class Refusal(Enum):
    TOO_LARGE = auto()
    NOT_AN_EXPORT = auto()
    DAMAGED = auto()
    NEWER = auto()


class BadExport(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Imported(NamedTuple):
    """The keys of the file's documents, by what became of each."""

    changed: list[str]
    unchanged: list[str]
    set_aside: list[str]


def _decode(saved: dict[str, Any]) -> dict[str, str]:
    return {key: expect(text, str) for key, text in saved["documents"].items()}


# Documents go as the text that was stored, so that even one which can't be read survives the trip.
_EXPORT = Format[dict[str, str]](
    name="export",
    version=1,
    encode=lambda documents: {"kind": _KIND, "documents": documents},
    decode=_decode,
    merge=lambda stored, imported: stored | imported,
)


def export(store: Store) -> str:
    statistics.note_travelled(store, statistics.saved_ids(store))
    texts = {key: store.text(key) for key in store.keys() if key not in _STAYING}  # noqa: SIM118
    return _EXPORT.dumps({key: text for key, text in texts.items() if text is not None})


def importing(store: Store, data: str | bytes) -> Generator[None, None, Imported]:
    """Takes in a file a document at a time. Raises `BadExport` before anything is changed."""
    outcome = Imported([], [], [])
    # The statistics go first, since they say which of the saved matches are over.
    for key, text in sorted(_documents(data).items(), key=lambda item: item[0] != STATISTICS.name):
        yield
        form = format_of(key)
        if key in _STAYING or store.text(key) == text:
            outcome.unchanged.append(key)
        elif form and (value := _readable(form, text)) is not None:
            yield
            changed = _merge_in(store, form, key, value)
            (outcome.changed if changed else outcome.unchanged).append(key)
        elif not form and not key.startswith(ASIDE) and store.text(key) is None:
            store.put_text(key, text)  # Of a later release, which will find it in its place.
            outcome.changed.append(key)
        else:
            (outcome.set_aside if _put_aside(store, key, text) else outcome.unchanged).append(key)
    return outcome


def restore(store: Store, aside_key: str) -> bool:
    """Put back what was set aside, if this release can read it."""
    key = original_key(aside_key)
    form = format_of(key)
    if not form or (value := _readable(form, store.text(aside_key) or "")) is None:
        return False
    _merge_in(store, form, key, value)
    if store.lasts:
        store.remove(aside_key)
    return True


def original_key(key: str) -> str:
    return key.removeprefix(ASIDE).partition(".")[2] if key.startswith(ASIDE) else key


def _documents(data: str | bytes) -> dict[str, str]:
    if len(data) > MAX_BYTES:
        raise BadExport(Refusal.TOO_LARGE)
    text = decoded(data).lstrip("\ufeff").strip()
    if f'"{_KIND}"' not in text:
        raise BadExport(Refusal.NOT_AN_EXPORT)
    try:
        return _EXPORT.loads(text)
    except Unreadable as unreadable:
        raise BadExport(Refusal.NEWER if unreadable.trouble is Trouble.NEWER else Refusal.DAMAGED) from None


def _readable(form: Format[Any], text: str) -> Any:
    try:
        return form.loads(text)
    except Unreadable:
        return None


def _merge_in(store: Store, form: Format[Any], key: str, imported: Any) -> bool:
    if form is SAVE:
        if statistics.load(store).is_over(imported.seated.id):
            return False  # An older export still has it as unfinished.
        statistics.note_travelled(store, [imported.seated.id])
    stored = store.read(form, key)
    merged = imported if stored is None else form.merge(stored, imported)
    if changed := bool(merged != stored):
        store.write(form, merged, key)
    if form is STATISTICS:
        for match_id in filter(merged.is_over, statistics.saved_ids(store)):
            store.remove(f"{SAVE.name}.{match_id}")  # It was finished elsewhere.
    return changed


def _put_aside(store: Store, key: str, text: str) -> bool:
    """Returns False if that very text is already there."""
    if any(store.text(aside) == text for aside in store.keys(ASIDE)):
        return False
    store.put_aside(original_key(key), text)
    return True
