"""The panels that open from the table, each on some part of one scene."""

from alkort.app.play.picture import cards_played, named_plays
from alkort.app.shell.screen import Screen, Values
from alkort.scoring import Result
from alkort.table.narration.names import side_name
from alkort.table.scene import Scene
from alkort.words import _
from alkort.words.play import why_won, win_in_words


class Glance(Screen):
    def __init__(self, scene: Scene, aids: bool = True) -> None:
        self.scene = scene
        self.aids = aids


class Ranking(Glance):
    template = "play/ranking"

    def title(self) -> str:
        return _("The ranking")

    def values(self) -> Values:
        return {"gone": cards_played(self.scene) if self.aids else ()}


class ScoreSheet(Glance):
    template = "play/score_sheet"

    def title(self) -> str:
        return _("Score sheet")

    def values(self) -> Values:
        scene = self.scene
        first, second = (
            {"name": side_name(scene.players, side), "total": scene.score[side]} for side in (0, 1)
        )
        return {
            "first": first,
            "second": second,
            "rounds": [_score_row(number, result) for number, result in enumerate(scene.results, start=1)],
            "target": _("The first side to {target} wins the match.").format(target=scene.target),
            "assisted": scene.assisted,
        }


def _score_row(number: int, result: Result) -> Values:
    first, second = (points or "–" for points in result.by_side)
    return {"number": number, "win": win_in_words(result), "first": first, "second": second}


class EarlierTricks(Glance):
    template = "play/earlier_tricks"

    def title(self) -> str:
        return _("Earlier tricks")

    def values(self) -> Values:
        tricks = self.scene.view.tricks
        return {
            "tricks": [
                {"plays": named_plays(self.scene, each.plays), "why": why_won(each)} for each in tricks
            ]
        }
