"""Two playings of the same cards, side by side: by points, and by skill."""

from functools import partial

from alkort import bots
from alkort.app.daily.same_cards import net_points, rival_name
from alkort.app.daily.series import deal_card
from alkort.app.play.challenge import answer
from alkort.app.shell import sources
from alkort.app.shell.app import App
from alkort.app.shell.routes import Source
from alkort.app.shell.screen import Frame, Screen, Tile, Values
from alkort.coach.review.judged_round import JudgedRound
from alkort.steps import Steps
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link
from alkort.table.seating import SeatedMatch
from alkort.words import N_, _
from alkort.words.numbers import decimal
from alkort.words.play import points, signed

_TOO_CLOSE = 100
"""In thousandths of a point a deal. A smaller gap in what two players gave away is not called."""


def open_comparison(app: App, source: Source, original: Link, own: Source) -> Steps[Screen | None]:
    played = yield from sources.read(app, own)
    return played and SideBySide(app, (own, source), played.seated, original)


class SideBySide(Screen):
    """Pairs here hold the player's figure and then the rival's."""

    name = N_("Same cards, compared")
    template = "daily/comparison"
    frame = Frame.PAGE

    def __init__(
        self,
        app: App,
        playings: tuple[Source, Source],
        own: SeatedMatch,
        original: Link,
    ) -> None:
        super().__init__(app)
        self._playings = playings
        self._own = own
        self._original = original
        self._deals = list(zip(net_points(own), net_points(original.seated), strict=False))
        self._losses: tuple[int, int] | None = None

    def enter(self) -> None:
        self.work(self._judging())

    def values(self) -> Values:
        own, original = self._playings
        yours, theirs = (sum(deal[who] for deal in self._deals) for who in (0, 1))
        line = _("net points, with {loss} given away")
        losses = [
            line.format(loss="…" if loss is None else decimal(loss)) for loss in self._losses or (None, None)
        ]

        def review(deal: int) -> None:
            self.nav.open(("review", own, deal))

        return {
            "verdict": _by_points(yours - theirs),
            "skill": self._by_skill(),
            "sides": [
                Tile(_("You"), signed(yours), losses[0]),
                Tile(rival_name(self._original.seated), signed(theirs), losses[1], side=1),
            ],
            "deals": [
                deal_card(at, mine, _("Them"), other, review) for at, (mine, other) in enumerate(self._deals)
            ],
            "caveats": " ".join(self._caveats()),
            "answer": partial(answer, self.app, self._own),
            "watch": partial(self.nav.open, ("review", original, 0)),
            "again": self._try_again,
        }

    def _judging(self) -> Steps[None]:
        own_loss = yield from self._loss_in(self._own)
        self._losses = own_loss, (yield from self._loss_in(self._original.seated))
        self.changed()

    def _loss_in(self, seated: SeatedMatch) -> Steps[int]:
        total = 0
        for deal in range(len(self._deals)):
            judged = JudgedRound.of(seated.match, deal, seated.people[0])
            yield from judged.judging(self.app.judging.appraising)
            total += sum(judged.losses.values())
        return total

    def _by_skill(self) -> str:
        if not self._losses:
            return _("The coach is going through both playings…")
        yours, theirs = self._losses
        if abs(yours - theirs) < _TOO_CLOSE * len(self._deals):
            return _("Luck aside, you played about as well as each other.")
        return _("Luck aside, you played better.") if yours < theirs else _("Luck aside, they played better.")

    def _caveats(self) -> list[str]:
        original, caveats = self._original.seated, []
        if self._original.bots_version != str(bots.VERSION):
            caveats.append(_("The bots have changed since the original."))
        if len(original.people) > 1:
            caveats.append(
                _("Bots stood in for the other players, and repeated their moves until your play differed.")
            )
        if original.assisted:
            caveats.append(_("The original was played with hints or undo."))
        return caveats

    def _try_again(self) -> None:
        self.app.tab.note(same_cards=())
        is_challenge = self._original.purpose is Purpose.CHALLENGE
        self.nav.go(("challenge" if is_challenge else "same-cards", self._playings[1]))


def _by_points(lead: int) -> str:
    if not lead:
        return _("Level on points")
    pattern = _("You are {points} ahead") if lead > 0 else _("You are {points} behind")
    return pattern.format(points=points(abs(lead)))
