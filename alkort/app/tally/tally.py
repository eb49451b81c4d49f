"""The score keeper, for a match played with real cards."""

from functools import partial

from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.screen import Action, Row, Screen
from alkort.match import FULL_TARGET, TARGETS
from alkort.randomness import fresh_seed
from alkort.scoring import Result
from alkort.storage import tally
from alkort.storage.tally import Tally
from alkort.words import _
from alkort.words.dates import day
from alkort.words.play import points, win_name

_EARLIER_LISTED = 20


class ScoreKeeper(Screen):
    """Every change starts from what is stored, so two tabs keep one score."""

    kind = "tally"

    def __init__(self, device: Device, nav: Navigator) -> None:
        self._store = device.store
        self._clock = device.clock
        self._opened: Tally | None = None
        self.news = ""
        self.is_target_wrong = False

    def title(self) -> str:
        return _("Score keeper")

    def on_storage(self, key: str) -> None:
        self.changed()

    @property
    def current(self) -> Tally:
        """The match that was opened from the list, or else the one scored last."""
        kept = tally.load(self._store)
        opened = [each for each in kept if self._opened and each.continues(self._opened)]
        return next(iter(opened or kept), None) or Tally(fresh_seed(), 0, ("", ""), FULL_TARGET)

    def verdict(self) -> str:
        current = self.current
        if current.winner is not None:
            return _("The match goes to: {name}").format(name=names_of(current)[current.winner])
        return self.news or _("After each round, tap what the winners scored.")

    def earlier(self) -> list[Row]:
        current = self.current
        others = [each for each in tally.load(self._store) if each.results and each != current]
        return [
            Row(
                Action("reopen", " – ".join(names_of(each)), partial(self._open, each)),
                day(each.changed_at),
                "–".join(map(str, each.score)),
            )
            for each in others[:_EARLIER_LISTED]
        ]

    def score(self, result: Result) -> None:
        if (current := self.current).winner is None:
            self._save(current.after(result), _told(current, result))

    def rename(self, first: str, second: str) -> None:
        self._save(self.current._replace(names=(first, second)))

    def set_target(self, typed: str) -> None:
        """An empty box leaves the target as it was, and so does a wrong one, which is pointed out."""
        number = typed.strip().lstrip("0")
        self.is_target_wrong = bool(typed) and number not in map(str, TARGETS)
        self._save(
            self.current._replace(target=int(number)) if typed and not self.is_target_wrong else self.current
        )

    def undo(self) -> None:
        if (current := self.current).results:
            self._save(
                current.undone(), _("Taken back: {round}").format(round=_told(current, current.results[-1]))
            )

    def start_anew(self) -> None:
        self._save(self.current._replace(id=fresh_seed(), entries=()))

    def _save(self, changed: Tally, news: str = "") -> None:
        tally.save(self._store, changed, self._clock.now())
        self._open(changed, news)

    def _open(self, match: Tally, news: str = "") -> None:
        self._opened, self.news = match, news
        self.changed()


def names_of(match: Tally) -> tuple[str, str]:
    first, second = match.names[0].strip() or _("Us"), match.names[1].strip() or _("Them")
    return (f"{first} 1", f"{second} 2") if first.casefold() == second.casefold() else (first, second)


def _told(match: Tally, result: Result) -> str:
    return f"{names_of(match)[result.side]}: {win_name(result)}, {points(result.points)}."
