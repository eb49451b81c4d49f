"""A round to step through, with all hands face up."""

from functools import partial

from alkort.app.review.diagram import diagram
from alkort.app.shell.app import App
from alkort.app.shell.routes import Source
from alkort.app.shell.screen import Action, Screen, Values
from alkort.coach.review import commentary
from alkort.coach.review.judged_round import JudgedRound
from alkort.storage.link import Link
from alkort.table.narration.names import about
from alkort.table.seating import SeatedMatch
from alkort.words import N_, _
from alkort.words.cards import spoken


class Replay(Screen):
    """It says nothing of the play. The review adds that."""

    name = N_("All hands open")
    template = "review/review"

    def __init__(self, app: App, seated: SeatedMatch, judged: JudgedRound) -> None:
        super().__init__(app)
        self.seated = seated
        self.judged = judged
        self.step = 0

    def values(self) -> Values:
        players, current = self.seated.players, self.judged.positions[self.step]
        advice = "" if current.result else _("Step on to see how the round would end with best play.")
        return {
            **self._stepping(),
            **self._comment(self._happened(), [commentary.what_followed(players, current), advice]),
            **dict.fromkeys(("overview", "further", "grade", "answer", "play_on", "state", "tried")),
            "diagram": diagram(players, self.judged.seat, current, None),
            "tries": (),
        }

    def go_to(self, step: int) -> None:
        self.step = max(0, min(step, len(self.judged.round.moves)))
        self.changed()

    def advance(self, direction: int, by_trick: bool) -> None:
        step, positions = self.step + direction, self.judged.positions
        while by_trick and step in range(len(positions)) and positions[step].trick.plays:
            step += direction
        self.go_to(step)

    def _happened(self) -> str:
        players, played = self.seated.players, self.judged.round
        if not self.step:
            return about(players, played.dealer, _("You deal."), _("{name} deals."))
        return commentary.what_happened(
            players, self.judged.positions[self.step - 1], played.moves[self.step - 1]
        )

    def _comment(self, heading: str, lines: list[str], grade_name: str = "") -> Values:
        text = " ".join(filter(None, lines))
        # The page's own announcer is out of a screen reader's reach behind a modal panel.
        said = spoken(" ".join((heading, grade_name and f"{grade_name}.", text)))
        return {"heading": heading, "text": text, "grade_name": grade_name, "spoken": said}

    def _stepping(self) -> Values:
        def button(name: str, direction: int, by_trick: bool) -> Action:
            can_go = self.step + direction in range(len(self.judged.positions))
            return Action(name, "", partial(self.advance, direction, by_trick), can_go)

        return {
            "advance": self.advance,
            "previous_trick": button("previous-trick", -1, by_trick=True),
            "previous": button("previous", -1, by_trick=False),
            "next": button("next", 1, by_trick=False),
            "next_trick": button("next-trick", 1, by_trick=True),
        }


def open_replay(app: App, _source: Source, link: Link, step: int) -> Replay:
    replay = Replay(app, link.seated, JudgedRound.of(link.seated.match, 0, link.seated.own_seat))
    replay.go_to(step)
    return replay
