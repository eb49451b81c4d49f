"""The score keeper, for a match played with real cards."""

from functools import partial

from alkort.app.screen import Action, Row, Screen
from alkort.match import FULL_TARGET, TARGETS
from alkort.randomness import fresh_seed
from alkort.scoring import Result
from alkort.storage import tally
from alkort.storage.store import Store
from alkort.storage.tally import Tally
from alkort.table.clock import Clock
from alkort.words import _
from alkort.words.dates import day
from alkort.words.play import points, win_name

_EARLIER_LISTED = 20


class ScoreKeeper(Screen):
    """Every change starts from what is stored, so two tabs keep one score."""

    kind = "tally"

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self.news = ""

    def title(self) -> str:
        return _("Score keeper")

    def on_storage(self, key: str) -> None:
        self.changed()

    @property
    def current(self) -> Tally:
        return next(iter(tally.load(self._store)), None) or Tally(fresh_seed(), 0, ("", ""), FULL_TARGET)

    def verdict(self) -> str:
        current = self.current
        if current.winner is not None:
            return _("The match goes to: {name}").format(name=names_of(current)[current.winner])
        return self.news or _("After each round, tap what the winners scored.")

    def earlier(self) -> list[Row]:
        return [
            Row(
                Action("reopen", " – ".join(names_of(each)), partial(self._save, each)),
                day(each.changed_at),
                "–".join(map(str, each.score)),
            )
            for each in tally.load(self._store)[1 : 1 + _EARLIER_LISTED]
        ]

    def score(self, result: Result) -> None:
        if (current := self.current).winner is None:
            self._save(current.after(result), _told(current, result))

    def rename(self, first: str, second: str) -> None:
        self._save(self.current._replace(names=(first, second)))

    def set_target(self, typed: str) -> None:
        if typed in map(str, TARGETS):
            self._save(self.current._replace(target=int(typed)))

    def undo(self) -> None:
        if (current := self.current).results:
            self._save(
                current.undone(), _("Taken back: {round}").format(round=_told(current, current.results[-1]))
            )

    def start_anew(self) -> None:
        self._save(self.current._replace(id=fresh_seed(), results=()))

    def _save(self, changed: Tally, news: str = "") -> None:
        tally.save(self._store, changed, self._clock.now())
        self.news = news
        self.changed()


def names_of(match: Tally) -> tuple[str, str]:
    return match.names[0].strip() or _("Us"), match.names[1].strip() or _("Them")


def _told(match: Tally, result: Result) -> str:
    return f"{names_of(match)[result.side]}: {win_name(result)}, {points(result.points)}."
