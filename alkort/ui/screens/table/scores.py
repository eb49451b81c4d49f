"""The match score, and the row of tricks in which a run builds."""

from alkort.rules import side_of
from alkort.scoring import opening_run, tricks_by_side
from alkort.table.narration.names import short_side_name, side_name
from alkort.table.narration.status import moment, stakes
from alkort.table.scene import Scene
from alkort.ui.browser import dom
from alkort.ui.browser.elements import Element
from alkort.words import _
from alkort.words.play import tricks


class Scores:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._drawn: object = None

    def draw(self, scene: Scene, heading: str, aids: bool) -> None:
        facts = (scene.score, scene.view.trick_winners, heading, moment(scene))
        if facts == self._drawn:
            return
        self._drawn = facts
        self._draw_score(scene, heading)
        self._draw_run(scene, aids)
        banner = dom.find(self._root, ".moment")
        banner.textContent = moment(scene)
        banner.hidden = not moment(scene)

    def _draw_score(self, scene: Scene, heading: str) -> None:
        title, score = dom.find(self._root, ".heading"), dom.find(self._root, ".score")
        title.textContent, title.hidden, score.hidden = heading, not heading, bool(heading)
        dom.fill(score, {".target": _("match to {target}").format(target=scene.target)})
        for side, points in enumerate(scene.score):
            name = short_side_name(scene.players, side)
            dom.fill(score, {f'[data-side="{side}"] .side-name': name, f'[data-score="{side}"]': points})

    def _draw_run(self, scene: Scene, aids: bool) -> None:
        track, winners = dom.find(self._root, ".run"), scene.view.trick_winners
        taken = tricks_by_side(winners)
        dom.fill(
            track, {'b[data-side="0"]': taken[0], 'b[data-side="1"]': taken[1], ".stakes": stakes(scene)}
        )
        tally = ", ".join(f"{side_name(scene.players, side)}: {tricks(taken[side])}" for side in (0, 1))
        dom.fill(track, {".sr-only": f"{tally}."})
        track.classList.toggle("running", opening_run(winners) == len(winners) >= 2)
        track.disabled = not (aids and winners)
        for count, slot in enumerate(dom.find_all(track, "i")):
            dom.set_attribute(slot, "data-side", side_of(winners[count]) if count < len(winners) else None)
