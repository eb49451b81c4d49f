"""The score keeper, for a match played with real cards."""

import re
from functools import partial
from typing import Any

from alkort.app.shell.screen import Action, Frame, Panel, Row, Screen, Values, Words
from alkort.match import FULL_TARGET, TARGETS
from alkort.randomness import fresh_seed
from alkort.scoring import ROUND_VALUES, Result
from alkort.storage import tally
from alkort.storage.tally import Tally
from alkort.words import N_, _
from alkort.words.cutting import cut
from alkort.words.dates import date_in_words, day_at
from alkort.words.play import points, win_name

_EARLIER_LISTED = 20
_NAMES_LENGTH = 60
_BETWEEN_PARTNERS = r"(?i)\s*[,&+/]\s*|\s+(?:and|og)\s+"


class ScoreKeeper(Screen):
    """Every change starts from what is stored, so two tabs keep one score."""

    name = N_("Score keeper")
    template = "tally/tally"
    frame = Frame.PAGE
    hosts = ()

    _news: tuple[Tally | None, Words] = None, str
    """What was just done, to be said for as long as the match is as that left it."""

    @property
    def current(self) -> Tally:
        return tally.current(self.app.store) or Tally(fresh_seed(), 0, ("", ""), FULL_TARGET)

    def values(self) -> Values:
        current = self.current
        names, results, is_open = _names(current), current.results, current.winner is None
        next_dealer = partial(self._set_terms, first_dealer=(current.first_dealer + 1) % 4)
        return {
            "sides": [self._side(current, side) for side in (0, 1)],
            "is_open": is_open,
            "verdict": self._verdict(current),
            "standing": f"{names[0]} {current.score[0]}, {names[1]} {current.score[1]}." if results else "",
            "dealer": _dealer(current),
            "next_dealer": next_dealer,
            "undo": Action("undo-round", "", self._undo, bool(results)),
            "start_anew": Action("new-tally", "", self._start_anew, bool(results)),
            "earlier": lambda: self.nav.open(
                Panel(self.app, N_("Earlier matches"), "tally/earlier", self._earlier)
            ),
            "target": self.picker(
                "target", _("Points to win"), {each: each for each in TARGETS}, current.target
            ),
            "rounds": [
                {
                    "side": result.side,
                    "told": f"{names[result.side]}: {win_name(result)}",
                    "points": f"+{result.points}",
                }
                for result in results
            ],
            "gone": (),
        }

    def _side(self, current: Tally, side: int) -> Values:
        name, score = _names(current)[side], current.score[side]

        def button(result: Result) -> Action:
            label, enter = f"+{result.points} {win_name(result)}: {name}", partial(self._score, result)
            return Action(f"score-{side}-{result.points}", label, enter, current.winner is None)

        return {
            "side": side,
            "name": name,
            "field": f"names{side}",
            "label": _("Names of side {number}").format(number=side + 1),
            "typed": current.names[side],
            "rename": partial(self._rename, side),
            "score": score,
            "share": f"{min(100, 100 * score // current.target)}%",
            **{f"plus{scored}": button(Result(side, scored)) for scored in ROUND_VALUES},
        }

    def _verdict(self, current: Tally) -> str:
        if current.winner is not None:
            return _("The match goes to: {name}").format(name=_names(current)[current.winner])
        about, news = self._news
        return news() if about == current else _("After each round, tap what the winners scored.")

    def _score(self, result: Result) -> None:
        if (current := self.current).winner is None:
            self._save(current.entering(result, self.app.clock.now()), partial(_told, current, result))

    def _undo(self) -> None:
        if (current := self.current).results:
            undone, last = current.entering(None, self.app.clock.now()), current.results[-1]
            self._save(undone, lambda: _("Taken back: {round}").format(round=_told(current, last)))

    def _rename(self, side: int, typed: str) -> None:
        names = list(self.current.names)
        names[side] = cut(typed.replace("\n", " "), _NAMES_LENGTH)
        self._set_terms(names=tuple(names))

    def pick(self, name: str, value: str) -> None:
        self._set_terms(target=int(value))

    def _set_terms(self, **terms: Any) -> None:
        self._save(self.current.on_terms(self.app.clock.now(), **terms))

    def _start_anew(self) -> None:
        """The same people play on, and the deal goes on round the table."""
        dealer = (self.current.first_dealer + len(self.current.results)) % 4
        self._save(self.current._replace(id=fresh_seed(), entries=(), first_dealer=dealer))

    def _earlier(self) -> Values:
        current = self.current
        others = [each for each in tally.load(self.app.store) if each != current and each.results]
        return {"rows": [self._row(each) for each in others[:_EARLIER_LISTED]]}

    def _row(self, match: Tally) -> Row:
        def reopen() -> None:
            self._save(match)
            self.nav.close(self.nav.stack[-1])

        action = Action("reopen", " – ".join(_names(match)), reopen)
        return Row(action, date_in_words(day_at(match.changed_at)), "–".join(map(str, match.score)))

    def _save(self, changed: Tally, news: Words | None = None) -> None:
        tally.save(self.app.store, changed)
        if news:
            self._news = changed, news
        self.changed()


def _names(match: Tally) -> tuple[str, str]:
    first, second = match.names[0].strip() or _("Us"), match.names[1].strip() or _("Them")
    return (f"{first} 1", f"{second} 2") if first.casefold() == second.casefold() else (first, second)


def _dealer(match: Tally) -> Values:
    """The deal passes to the left, and so to the other side. Partners who are both named take turns."""
    turn, side = divmod((match.first_dealer + len(match.results)) % 4, 2)
    partners = re.split(_BETWEEN_PARTNERS, name := _names(match)[side])
    return {"side": side, "name": partners[turn] if len(partners) == 2 and all(partners) else name}


def _told(match: Tally, result: Result) -> str:
    return f"{_names(match)[result.side]}: {win_name(result)}, {points(result.points)}."
