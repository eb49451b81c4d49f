"""The panels that open from the table."""

from collections.abc import Iterable
from functools import partial

from alkort.rules import side_of
from alkort.table.narration.names import seat_name, side_name
from alkort.table.scene import Scene
from alkort.trick import Play
from alkort.ui import dom
from alkort.ui.activity import Action
from alkort.ui.cards import chip_element
from alkort.ui.dom import Element
from alkort.ui.panel import Panel, button
from alkort.ui.table.ladder import Ladder
from alkort.words import _
from alkort.words.play import why_won, win_name


def open_menu(*actions: Action) -> None:
    choices = dom.make("div", "stack")
    panel = Panel(_("Menu"), choices)

    def choose(action: Action) -> None:
        panel.close()
        action.run()

    actions = (Action("back", _("Back to the table"), panel.close), *actions)
    choices.append(*(button(action.label, action.name, primary=action.name == "back") for action in actions))
    panel.actions({action.name: partial(choose, action) for action in actions})


def open_ranking(scene: Scene, aids: bool) -> None:
    ladder = Ladder()
    panel = Panel(_("The ranking"), ladder.element)
    if aids and scene.view.plays:
        ladder.cross_off([play.card for play in scene.view.plays])
        panel.body.append(dom.make("p", "note", _("Cards that have been played are crossed off.")))


def open_earlier_tricks(scene: Scene) -> None:
    tricks = dom.make("ol", "earlier-tricks")
    for trick in scene.view.tricks:
        item = dom.make("li")
        item.append(plays_element(scene, trick.plays), dom.make("p", "note", why_won(trick)))
        tricks.append(item)
    nothing = dom.make("p", text=_("No trick has been finished in this round yet."))
    Panel(_("Earlier tricks"), tricks if scene.view.tricks else nothing)


def plays_element(scene: Scene, plays: Iterable[Play]) -> Element:
    """Cards in the order played, each over its player's name. Those that took a trick are ringed."""
    row, winners = dom.make("div", "plays"), [trick.head for trick in scene.view.tricks]
    for play in plays:
        name = seat_name(scene.players, play.seat)
        item = dom.make("span", "head" if play in winners else "")
        item.dataset.side = side_of(play.seat)
        item.append(chip_element(play.card, at_table=True), dom.make("small", text=name))
        if play in winners:
            item.append(dom.make("span", "sr-only", _("wins")))
        row.append(item)
    return row


def open_score_sheet(scene: Scene) -> None:
    sheet = dom.template(__file__, "score_sheet.html")
    for side, total in enumerate(scene.score):
        name = side_name(scene.players, side)
        dom.fill(sheet, {f'thead [data-side="{side}"]': name, f'tfoot [data-side="{side}"]': total})
    for number, result in enumerate(scene.results, start=1):
        row = dom.make("tr")
        cells = (str(number), win_name(result), *(str(points or "–") for points in result.by_side))
        row.append(*(dom.make("td", text=text) for text in cells))
        dom.find(sheet, "tbody").append(row)
    notes = [_("The first side to {target} wins the match.").format(target=scene.target)]
    if scene.assisted:
        notes.append(_("Assisted: a hint or undo was used."))
    Panel(_("Score sheet"), sheet, dom.make("p", "note", " ".join(notes)))
