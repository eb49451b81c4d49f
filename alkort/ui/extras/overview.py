"""A match that came from a link, a record or the statistics: to watch, or to play again."""

from typing import TYPE_CHECKING

from alkort import bots
from alkort.round import Round
from alkort.rules import side_of
from alkort.table.narration.names import seat_name, side_name
from alkort.table.seating import SeatedMatch
from alkort.ui import dom
from alkort.ui.dom import Element
from alkort.ui.extras.rows import add_rows, on_row, row_element
from alkort.ui.panel import Panel
from alkort.words import _
from alkort.words.levels import LEVEL_NAMES
from alkort.words.play import points, win_name

if TYPE_CHECKING:
    from alkort.ui.app import App


def open_overview(app: "App", title: str, seated: SeatedMatch, bots_version: str = str(bots.VERSION)) -> None:
    match = seated.match
    content = dom.template(__file__, "overview.html")
    names = [_side_name(seated, side) for side in (0, 1)]
    for side, name in enumerate(names):
        dom.fill(
            dom.find(content, f'.match-score [data-side="{side}"]'), {"span": name, "b": match.score[side]}
        )
    dom.fill(content, {".terms": " · ".join(_terms(seated))})
    for action in ("same-cards", "share"):
        dom.find(content, f'[data-action="{action}"]').hidden = match.rounds[0].result is None

    def row(number: int, played: Round) -> Element:
        name = _("Round {number}").format(number=number)
        if (result := played.result) is None:
            return row_element("watch", name, _("Unfinished"))
        account = f"{names[result.side]} · {win_name(result)}"
        return row_element("watch", name, account, points(result.points), result.side)

    def play() -> None:
        from alkort.ui.extras.same_cards import play_same_cards

        play_same_cards(app, seated, bots_version)

    panel = Panel(title, content)
    panel.actions({"same-cards": play, "share": lambda: app.open("share", seated, bots_version)})
    on_row(panel.listeners, content, "watch", lambda index: app.open("review", seated, index))
    add_rows(app.clock, dom.find(content, ".rows"), (row(*each) for each in enumerate(match.rounds, 1)))


def _side_name(seated: SeatedMatch, side: int) -> str:
    """Only the player's own matches have an id, and only in those is there an "us"."""
    players = seated.players
    if seated.id or len(players) == 2:
        return side_name(players, side)
    return _("{one} and {other}").format(one=seat_name(players, side), other=seat_name(players, side + 2))


def _terms(seated: SeatedMatch) -> list[str]:
    rules = seated.match.rules
    level = seated.players[1 - side_of(seated.people[0])].level
    terms = [_("Two players") if rules.players == 2 else _("Four players")]
    if level:
        terms.append(_("Opponents: {level}").format(level=_(LEVEL_NAMES[level])))
    if rules.reveal != "table" or rules.opening_seven:
        terms.append(_("With house rules"))
    if seated.assisted:
        terms.append(_("With hints or undo"))
    return terms
