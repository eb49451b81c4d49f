"""The help that a newcomer gets unasked: a teaching deal, each rule once, and a lesson after a heavy loss."""

from alkort.app.play.activity import TableActivity
from alkort.app.shell.screen import Action, Sheet
from alkort.coach.teaching_deals import is_teaching
from alkort.coach.tips import tips_for
from alkort.rules import side_of
from alkort.scoring import Win
from alkort.storage.progress import TIPS, TUTORIAL
from alkort.table.scene import Phase
from alkort.words import _
from alkort.words.play import how_scored

_LESSON_ON_RUNS = "breaking"


class Guide:
    """A tip is given on the player's turn, and never again once they have moved with it in view."""

    def __init__(self, activity: TableActivity) -> None:
        self._activity = activity
        self._store = activity.app.store
        self._is_teaching = is_teaching(activity.table.seated.match.rounds[0])

    def tip(self) -> str:
        return self._named_tip()[1]

    def note_read(self) -> None:
        if name := self._named_tip()[0]:
            self._store.add(TIPS, frozenset({name}))

    def after_round(self, sheet: Sheet) -> Sheet:
        scene, nav = self._activity.scene, self._activity.nav
        result = scene.results[-1]
        is_first_plain_point = result.win is Win.PLAIN and all(each.points > 1 for each in scene.results[:-1])
        if self._is_teaching and is_first_plain_point:
            sheet = sheet._replace(lines=(how_scored(result), *sheet.lines))
        if self._is_teaching and not scene.round_index:
            line = _("That was a teaching deal. From now on the cards are shuffled.")
            sheet = sheet._replace(lines=(*sheet.lines, line))
        is_heavy_loss = result.side != side_of(scene.view.seat) and result.win is not Win.PLAIN
        if is_heavy_loss and _LESSON_ON_RUNS not in self._store.held(TUTORIAL):
            offer = Action("lesson", _("Learn to break a run"), lambda: nav.open(("lesson", _LESSON_ON_RUNS)))
            sheet = sheet._replace(actions=(*sheet.actions, offer))
        return sheet

    def _named_tip(self) -> tuple[str, str]:
        scene, view = self._activity.scene, self._activity.scene.view
        if scene.phase is not Phase.YOUR_TURN or view.exchanging:
            return "", ""
        if self._is_teaching and not (scene.round_index or view.tricks):
            return "", _("A teaching deal, with the cards set in your favour. Pick one to play.")
        tips = tips_for(view) if self._activity.aids else {}
        return next((tip for tip in tips.items() if tip[0] not in self._store.held(TIPS)), ("", ""))
