"""How a round or the match came out."""

from alkort.scoring import Win
from alkort.table.narration.names import about, our_side, side_name
from alkort.table.scene import Phase, Scene
from alkort.words import _
from alkort.words.play import figures, how_scored, points


def title(scene: Scene) -> str:
    players, result = scene.players, scene.results[-1]
    if scene.phase is Phase.MATCH_OVER:
        you, one = _("You win the match!"), _("{name} wins the match")
        we, they, pair = _("We win the match!"), _("They win the match"), _("{names} win the match")
    else:
        you, one = _("You score {points}"), _("{name} scores {points}")
        we, they, pair = _("We score {points}"), _("They score {points}"), _("{names} score {points}")
    if len(players) == 2:
        return about(players, result.side, you, one, points=points(result.points))
    ours = our_side(players)
    pattern = pair if ours is None else we if ours == result.side else they
    return pattern.format(names=side_name(players, result.side), points=points(result.points))


def account(scene: Scene) -> tuple[str, ...]:
    """How the points came about, unless it was the plain way, which needs no telling each time."""
    result = scene.results[-1]
    lines = [] if result.win is Win.PLAIN else [how_scored(result)]
    if scene.phase is Phase.MATCH_OVER:
        ending = (
            _("The match ends {score}, with hints or undo.")
            if scene.assisted
            else _("The match ends {score}.")
        )
        lines.append(ending.format(score=figures(scene.score)))
    return tuple(lines)
