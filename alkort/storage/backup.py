"""Everything in the store as one file, and back again. An import adds and merges, and loses nothing."""

import re
from enum import Enum
from typing import Any, NamedTuple

from alkort.steps import Steps
from alkort.storage import daily, mistakes, progress, saves, settings, skill, statistics, tally, together
from alkort.storage.saves import SAVE
from alkort.storage.statistics import STATISTICS
from alkort.storage.store import ASIDE, Format, Store, Trouble, Unreadable, keep_stored, of_one_field
from alkort.words import N_

_HOMES = daily, mistakes, progress, saves, settings, skill, statistics, tally, together
FORMATS = {form.name: form for home in _HOMES for form in vars(home).values() if isinstance(form, Format)}
"""Each needs a fixture in tests/fixtures. A key that is none's is known only to a later release."""
_STAYING = (tally.OPEN, *(name for name, form in FORMATS.items() if form.merge is keep_stored))
"""What belongs to one browser, can be worked out again, or is a secret."""


class ExportFlaw(Enum):
    DAMAGED = N_("This export is damaged or cut short. Nothing was changed.")
    WRAPPED = N_("This export’s lines were broken on the way here. Send it as an attached file.")
    """A break may stand for a space or for nothing, so it can't be mended."""
    NEWER = N_("This export is from a newer Alkort. Reload the page while online, then try again.")


class BadExport(ValueError):
    def __init__(self, flaw: ExportFlaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class Imported(NamedTuple):
    """The keys of the file's documents, by what became of each."""

    changed: list[str]
    unchanged: list[str]
    set_aside: list[str]


# Documents go as the text that was stored, so that even one which can't be read survives the trip.
_EXPORT = of_one_field("export", "documents", dict[str, str])._replace(
    encode=lambda documents: {"kind": "Alkort data", "documents": documents}
)


def is_export(text: str) -> bool:
    """Whether the text is meant as one, however damaged."""
    return bool(re.search(r"kind\W+Alkort\W+data\b", text))


def export(store: Store) -> str:
    tally.put_with_earlier(store)
    statistics.note_travelled(store, statistics.saved_ids(store))
    texts = {key: store.text(key) for key in store.keys() if key not in _STAYING}  # noqa: SIM118
    return _EXPORT.dumps({key: text for key, text in texts.items() if text is not None})


def importing(store: Store, message: str) -> Steps[Imported]:
    """Takes in a file a document at a time. Raises `BadExport` before anything is changed."""
    outcome = Imported([], [], [])
    # The statistics go first, since they say which of the saved matches are over.
    for key, text in sorted(_documents(message).items(), key=lambda item: item[0] != STATISTICS.name):
        yield
        form = FORMATS.get(key.partition(".")[0])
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
    form = FORMATS.get(key.partition(".")[0])
    if not form or (value := _readable(form, store.text(aside_key) or "")) is None:
        return False
    _merge_in(store, form, key, value)
    if store.lasts:
        store.remove(aside_key)
    return True


def original_key(key: str) -> str:
    return key.removeprefix(ASIDE).partition(".")[2] if key.startswith(ASIDE) else key


def _documents(message: str) -> dict[str, str]:
    """The export may stand in a mail, between a greeting and a signature, and be quoted."""
    text, depth = re.sub(r"(?m)^[> ]+", "", message), 0
    start = found.start() if (found := re.search(r'{\s*"(?:version|kind|documents)"', text)) else len(text)
    for token in re.compile(r'"(?:[^"\\]++|\\.)*+"?|[{}]', re.DOTALL).finditer(text, start):
        if "\n" in token[0] and re.match(r"\s*[:,}]", text[token.end() :]):
            raise BadExport(ExportFlaw.WRAPPED)
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            text = text[start : token.end()]
            break
    try:
        return _EXPORT.loads(text)
    except Unreadable as fault:
        raise BadExport(ExportFlaw.NEWER if fault.trouble is Trouble.NEWER else ExportFlaw.DAMAGED) from None


def _readable(form: Format[Any], text: str) -> Any:
    try:
        return form.loads(text)
    except Unreadable:
        return None


def _merge_in(store: Store, form: Format[Any], key: str, imported: Any) -> bool:
    if form is SAVE:
        if store.held(STATISTICS).is_over(imported.seated.id):
            return False  # An older export still has it as unfinished.
        statistics.note_travelled(store, [imported.seated.id])
    if form is tally.TALLIES:
        tally.put_with_earlier(store)
    stored = store.read(form, key)
    merged = imported if stored is None else form.merge(stored, imported)
    if changed := bool(merged != stored):
        store.write(form, merged, key)
    if form is tally.TALLIES and changed and store.lasts:
        store.remove(tally.OPEN)  # The import may have carried it further.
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
