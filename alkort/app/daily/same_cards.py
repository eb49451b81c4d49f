"""A link's deals, played again. The attempt lasts as long as the tab, and is not counted."""

from alkort import bots
from alkort.app.play.activity import TableActivity
from alkort.app.shell import sources
from alkort.app.shell.device import Device
from alkort.app.shell.navigator import Navigator
from alkort.app.shell.routes import Source
from alkort.app.shell.screen import Action, Screen, Sheet
from alkort.storage.link import Link
from alkort.table.narration import results
from alkort.table.same_cards import Compared, SameCards
from alkort.words import _
from alkort.words.play import points, signed


class SameCardsActivity(TableActivity):
    def __init__(self, device: Device, nav: Navigator, source: Source, original: Link) -> None:
        attempt = device.tab.state.same_cards
        moves = attempt[1:] if attempt[:1] == (source,) else ()
        self.source = source
        self.original = original
        self.challenge = SameCards(original.seated, device.set_table, (made.split() for made in moves))
        super().__init__(device, nav, self.challenge.table)

    def title(self) -> str:
        number, count = self.scene.round_index + 1, self.challenge.deal_count
        return _("Same cards: deal {number} of {count}").format(number=number, count=count)

    def on_scene(self) -> None:
        moves = (" ".join(deal.moves) for deal in self.table.seated.match.rounds)
        self.device.tab.note(same_cards=(self.source, *moves))

    def sheet(self) -> Sheet | None:
        if not self.scene.over:
            return None
        challenge = self.challenge
        last = _said(_("This deal: you {yours}, the original {original}."), challenge.deals[-1])
        compare = Action("compare", _("Compare"), lambda: self.nav.open(Comparison(self)))
        if not challenge.finished:
            onward = Action("continue", _("Next deal"), self.table.next_round)
            return Sheet(results.title(self.scene), (last,), (onward, compare))
        in_all = _said(_("In all: you {yours}, the original {original}."), challenge.total)
        lines = (in_all if challenge.deal_count > 1 else last, *self.changed_bots())
        return Sheet(
            _verdict(challenge.total), lines, (compare, Action("leave", _("Main menu"), self.nav.go))
        )

    def changed_bots(self) -> list[str]:
        same = self.original.bots_version == str(bots.VERSION)
        return [] if same else [_("The bots have changed since the original.")]


class Comparison(Screen):
    kind = "comparison"

    def __init__(self, played: SameCardsActivity) -> None:
        self._played = played
        self.deals, self.total = played.challenge.deals, played.challenge.total

    def title(self) -> str:
        return _("Same cards, compared")

    def verdict(self) -> str:
        return _verdict(self.total)

    def caveats(self) -> str:
        caveats, original = self._played.changed_bots(), self._played.original.seated
        if len(original.people) > 1:
            caveats.append(
                _("Bots stood in for the other players, and repeated their moves until your play differed.")
            )
        if original.assisted:
            caveats.append(_("The original was played with hints or undo."))
        return " ".join(caveats)

    def look_at(self, index: int, yours: bool) -> None:
        played = self._played
        played.nav.open(("review", sources.own(played.table.seated) if yours else played.source, index))

    def share(self) -> None:
        self._played.nav.open(("share", sources.own(self._played.table.seated)))

    def try_again(self) -> None:
        self._played.device.tab.note(same_cards=())
        self._played.nav.replace(self._played, self._played.place)


def _said(pattern: str, compared: Compared) -> str:
    return pattern.format(yours=signed(compared.yours), original=signed(compared.original))


def _verdict(total: Compared) -> str:
    lead = total.yours - total.original
    if not lead:
        return _("Level with the original")
    pattern = _("{points} ahead of the original") if lead > 0 else _("{points} behind the original")
    return pattern.format(points=points(abs(lead)))
