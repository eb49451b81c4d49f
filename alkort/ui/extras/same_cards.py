"""The table screen while a link's deals are played again. It lasts as long as the tab, and is not counted."""

from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING

from alkort import bots
from alkort.storage.link import Link, Purpose, fragment_of
from alkort.table.clock import Task
from alkort.table.narration import results
from alkort.table.same_cards import Compared, SameCards
from alkort.table.scene import Scene
from alkort.table.seating import SeatedMatch
from alkort.ui import dom, page
from alkort.ui.activity import Action, Activity, Sheet
from alkort.ui.dom import Element
from alkort.ui.extras.links import read_or_explain
from alkort.ui.extras.rows import add_rows, on_row
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.play import points, signed

if TYPE_CHECKING:
    from alkort.ui.app import App


def play_same_cards(app: "App", original: SeatedMatch, bots_version: str) -> None:
    page.close_panels()
    app.play(SameCardsActivity(app, original, bots_version))


def resume_same_cards(app: "App", fragment: str, *moves: str) -> None:
    def resuming() -> Generator[None, None, None]:
        if link := (yield from read_or_explain(fragment)):
            yield
            app.play(SameCardsActivity(app, link.seated, link.bots_version, moves))

    Task(app.clock, resuming())


class SameCardsActivity(Activity):
    def __init__(
        self, app: "App", original: SeatedMatch, bots_version: str, moves: Iterable[str] = ()
    ) -> None:
        self._app = app
        self._original = original
        self._bots_version = bots_version
        self._challenge = SameCards(original, app.clock, (made.split() for made in moves))
        self._fragment = fragment_of(Link(Purpose.MATCH, original, bots_version))
        super().__init__(self._challenge.table)

    def heading(self) -> str:
        number, count = len(self.table.seated.match.rounds), self._challenge.deal_count
        return _("Same cards: deal {number} of {count}").format(number=number, count=count)

    def sheet(self, scene: Scene) -> Sheet | None:
        if not scene.over:
            return None
        challenge = self._challenge
        last = _said(_("This deal: you {yours}, the original {original}."), challenge.deals[-1])
        compare = Action("compare", _("Compare"), self._open_comparison)
        if not challenge.finished:
            onward = Action("continue", _("Next deal"), self.table.next_round)
            return Sheet(results.title(scene), (last,), (onward, compare))
        in_all = _said(_("In all: you {yours}, the original {original}."), challenge.total)
        outcome = in_all if challenge.deal_count > 1 else last
        leave = Action("leave", _("Main menu"), self._app.show_menu)
        return Sheet(_verdict(challenge.total), (outcome, *self._changed_bots()), (compare, leave))

    def way_back(self) -> tuple[str, ...]:
        return (
            "same-cards",
            self._fragment,
            *(" ".join(deal.moves) for deal in self.table.seated.match.rounds),
        )

    def _changed_bots(self) -> list[str]:
        same = self._bots_version == str(bots.VERSION)
        return [] if same else [_("The bots have changed since the original.")]

    def _caveats(self) -> list[str]:
        caveats = self._changed_bots()
        if len(self._original.people) > 1:
            caveats.append(
                _("Bots stood in for the other players, and repeated their moves until your play differed.")
            )
        if self._original.assisted:
            caveats.append(_("The original was played with hints or undo."))
        return caveats

    def _open_comparison(self) -> None:
        app, yours, total = self._app, self.table.seated, self._challenge.total
        content = dom.template(__file__, "comparison.html")
        texts = {".yours": signed(total.yours), ".original": signed(total.original)}
        dom.fill(content, {".verdict": _verdict(total), ".caveats": " ".join(self._caveats()), **texts})

        def row(number: int, deal: Compared) -> Element:
            element = dom.stamp(content, "deal")
            dom.fill(element, {"th": number})
            names = _("Watch your deal {number}: {net}"), _("Watch the original deal {number}: {net}")
            for button, name, net in zip(dom.find_all(element, "button"), names, deal, strict=True):
                button.textContent = signed(net)
                button.setAttribute("aria-label", name.format(number=number, net=signed(net)))
            return element

        panel = Panel(_("Same cards, compared"), content)
        panel.actions(
            {
                "share": lambda: app.open("share", yours),
                "again": lambda: play_same_cards(app, self._original, self._bots_version),
            }
        )
        on_row(panel.listeners, content, "watch-yours", lambda index: app.open("review", yours, index))
        on_row(
            panel.listeners,
            content,
            "watch-original",
            lambda index: app.open("review", self._original, index),
        )
        add_rows(
            app.clock,
            dom.find(content, "tbody"),
            (row(*each) for each in enumerate(self._challenge.deals, 1)),
        )


def _said(pattern: str, compared: Compared) -> str:
    return pattern.format(yours=signed(compared.yours), original=signed(compared.original))


def _verdict(total: Compared) -> str:
    lead = total.yours - total.original
    if not lead:
        return _("Level with the original")
    pattern = _("{points} ahead of the original") if lead > 0 else _("{points} behind the original")
    return pattern.format(points=points(abs(lead)))
