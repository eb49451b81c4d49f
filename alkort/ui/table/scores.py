"""The match's points, and the round's tricks: each side's pile, and the row in which a run builds."""

from alkort.rules import side_of
from alkort.scoring import TRICKS_TO_WIN, opening_run, tricks_by_side
from alkort.table.narration.names import short_side_name, side_name
from alkort.table.narration.status import stakes
from alkort.table.scene import Scene
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.ui.table.motion import Spot, spot_of
from alkort.ui.widgets.cards import lay_backs
from alkort.words import _
from alkort.words.play import tricks


class Scores:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._piles = dom.find_all(root, ".pile")
        self._drawn: object = None

    def pile_spot(self, side: int) -> Spot:
        return spot_of(self._piles[side])

    def draw(self, scene: Scene, heading: str, aids: bool) -> None:
        facts = (scene.score, scene.view.trick_winners, scene.trick_finished, heading, scene.players)
        if facts != self._drawn:
            self._drawn = facts
            self._draw_points(scene, heading)
            self._draw_tricks(scene, aids)

    def _draw_points(self, scene: Scene, heading: str) -> None:
        title, score = dom.find(self._root, ".heading"), dom.find(self._root, ".score")
        title.textContent, title.hidden, score.hidden = heading, not heading, bool(heading)
        dom.fill(score, {".target": _("points · first to {target}").format(target=scene.target)})
        for side, points in enumerate(scene.score):
            name = short_side_name(scene.players, side)
            dom.fill(score, {f'[data-side="{side}"] .side-name': name, f'[data-score="{side}"]': points})

    def _draw_tricks(self, scene: Scene, aids: bool) -> None:
        track, winners = dom.find(self._root, ".run"), scene.view.trick_winners
        taken = tricks_by_side(winners)
        gathered = tricks_by_side(winners[:-1]) if scene.trick_finished else taken
        for side, won in enumerate(dom.find_all(track, ".won")):
            dom.fill(won, {".side-name": short_side_name(scene.players, side), "b": tricks(taken[side])})
            lay_backs(self._piles[side], gathered[side])
        tally = ", ".join(f"{side_name(scene.players, side)}: {tricks(taken[side])}" for side in (0, 1))
        dom.fill(track, {".sr-only": f"{tally}.", ".stakes": stakes(scene)})
        track.disabled = not (aids and winners)
        for count, slot in enumerate(dom.find_all(track, "i")):
            dom.set_attribute(slot, "data-side", side_of(winners[count]) if count < len(winners) else None)

        is_running = opening_run(winners) == len(winners) >= 2 and not scene.view.result
        track.classList.toggle("running", is_running)
        tension = min(1, (len(winners) - 1) / (TRICKS_TO_WIN - 2)) if is_running else 0
        for part in (track, dom.find(self._root, ".felt")):
            part.style.setProperty("--tension", f"{tension:.2f}")
