"""The panels that open from the table, each on some part of one scene."""

from alkort.app.play.picture import cards_played, named_plays
from alkort.app.shell.app import App
from alkort.app.shell.screen import Panel, Values
from alkort.scoring import Result
from alkort.table.narration.names import side_name
from alkort.table.scene import Scene
from alkort.words import N_, _
from alkort.words.play import why_won, win_in_words


def ranking(app: App, scene: Scene, aids: bool) -> Panel:
    return Panel(
        app, N_("The ranking"), "play/ranking", lambda: {"gone": cards_played(scene) if aids else ()}
    )


def earlier_tricks(app: App, scene: Scene) -> Panel:
    tricks = [{"plays": named_plays(scene, each.plays), "why": why_won(each)} for each in scene.view.tricks]
    return Panel(app, N_("Earlier tricks"), "play/earlier_tricks", lambda: {"tricks": tricks})


def score_sheet(app: App, scene: Scene) -> Panel:
    first, second = ({"name": side_name(scene.players, side), "total": scene.score[side]} for side in (0, 1))
    values = {
        "first": first,
        "second": second,
        "rounds": [_score_row(number, result) for number, result in enumerate(scene.results, start=1)],
        "target": _("The first side to {target} wins the match.").format(target=scene.target),
        "assisted": scene.assisted,
    }
    return Panel(app, N_("Score sheet"), "play/score_sheet", lambda: values)


def _score_row(number: int, result: Result) -> Values:
    first, second = (points or "–" for points in result.by_side)
    return {"round": f"{number}. {win_in_words(result)}", "first": first, "second": second}
