"""The match, round by round."""

from alkort.app.play.commands import Glance
from alkort.table.narration.names import side_name
from alkort.ui.browser import dom
from alkort.ui.widgets.panel import Panel
from alkort.words import _
from alkort.words.play import win_in_words


class ScoreSheetView(Panel[Glance]):
    def build(self) -> None:
        scene = self.screen.scene
        for side, total in enumerate(scene.score):
            name = side_name(scene.players, side)
            dom.fill(self.root, {f'thead [data-side="{side}"]': name, f'tfoot [data-side="{side}"]': total})
        for number, result in enumerate(scene.results, start=1):
            cells = (str(number), win_in_words(result), *(str(points or "–") for points in result.by_side))
            self.find("tbody").append(dom.make("tr", "", *(dom.make("td", "", text) for text in cells)))
        notes = [_("The first side to {target} wins the match.").format(target=scene.target)]
        if scene.assisted:
            notes.append(_("Assisted: a hint or undo was used."))
        self.body.append(dom.make("p", "note", " ".join(notes)))
