"""Each view is appraised once, however many ask for it, and the answer is kept."""

from contextlib import suppress
from weakref import WeakValueDictionary

from alkort.coach import judge
from alkort.coach.judge import Appraisal, Option
from alkort.randomness import derive_seed
from alkort.steps import Steps
from alkort.storage.skill import APPRAISALS, note_appraisals
from alkort.storage.store import Store
from alkort.view import View


class Appraisals:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}
        self._searches: WeakValueDictionary[str, Steps[None]] = WeakValueDictionary()
        """Each lasts for as long as somebody waits for it."""

    def known(self, view: View) -> Appraisal | None:
        key = _fingerprint(view)
        with suppress(KeyError, ValueError):  # What is damaged is worked out again.
            return _read(self._unsaved.get(key) or self._store.held(APPRAISALS)[key], view)
        return None

    def appraising(self, view: View) -> Steps[Appraisal]:
        if not self.known(view):
            search = self._searches.setdefault(_fingerprint(view), self._search(view))
            for _step in search:  # With `yield from`, one who gave up would end it for all.
                yield
        found = self.known(view)
        assert found
        return found

    def save(self) -> None:
        if self._unsaved:
            note_appraisals(self._store, self._unsaved)
            self._unsaved = {}

    def _search(self, view: View) -> Steps[None]:
        worth, options = yield from judge.appraise(view)
        rows = (f"{option.move} {option.loss} {option.error}" for option in options)
        self._unsaved[_fingerprint(view)] = ",".join((str(worth), *rows))


def _fingerprint(view: View) -> str:
    return f"{derive_seed(judge.VERSION, repr(view)) >> 16:012x}"


def _read(text: str, view: View) -> Appraisal:
    (worth,), *rows = map(str.split, text.split(","))
    options = (Option(move, int(loss), int(error)) for move, loss, error in rows)
    appraisal = Appraisal(int(worth), tuple(options))
    if not {option.move for option in appraisal.options} <= set(view.legal_moves()):
        raise ValueError("the moves are another view's")
    for move in view.legal_moves():
        appraisal.verdict(move)  # It raises for a move that is missing.
    return appraisal
