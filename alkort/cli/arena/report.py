"""What the arena prints."""

from collections.abc import Iterator
from pathlib import Path

from alkort import record
from alkort.bots import LEVELS
from alkort.cli.arena.contest import Blunder, Contest
from alkort.cli.arena.duel import Mean
from alkort.match import Match
from alkort.record.occupants import Occupant
from alkort.round import Round
from alkort.rules import side_of
from alkort.storage.question import fragment_of
from alkort.view import View

HOW_TO_OPEN = "Links open while `alkort serve` is running, or on the site that --url names."


def as_json(contest: Contest, deals: int, points: Mean, blunders: list[Blunder], site: str) -> object:
    return {
        "points": points.value,
        "margin": points.margin,
        "deals": deals,
        "players": contest.rules.players,
        "judged": contest.sides[contest.judged],
        "costliest": [
            {"move": move, "best": best, "loss": loss, "link": _link(site, view)}
            for view, move, best, loss in blunders
        ],
    }


def as_lines(contest: Contest, deals: int, points: Mean, blunders: list[Blunder], site: str) -> Iterator[str]:
    first, second = contest.sides
    judged = contest.sides[contest.judged]
    yield f"{first} against {second}, {contest.rules.players} players, {deals} deals played both ways:"
    yield f"  {points} net points a round (95% margin)"
    if abs(points.value) > points.margin:
        yield f"  {first if points.value > 0 else second} is the stronger."
    else:
        yield "  That is too close to call. More --deals give a smaller margin."
    if not blunders:
        yield f"\nThe judge found no costly decision in the worst deals of {judged}."
        return
    yield f"\nThe costliest decisions in the worst deals of {judged}:"
    for view, move, best, loss in blunders:
        yield f"  {_situation(view)}, holding {' '.join(view.hand)}"
        yield f"    It chose {move}, and {best} is {loss:.2f} points better."
        yield f"    {_link(site, view)}"
    yield HOW_TO_OPEN


def position_lines(contest: Contest, culprit: str, position: Round, site: str) -> Iterator[str]:
    """What brings back the position in which a bot went wrong."""
    view = position.view(position.to_move or 0)
    other = contest.sides[contest.sides[0] == culprit]
    sides = (culprit if side_of(seat) == side_of(view.seat) else other for seat in range(view.rules.players))
    occupants = [Occupant(side) if side in LEVELS else Occupant("bot", Path(side).stem) for side in sides]
    yield f"{_situation(view)}, it was in seat {view.seat} and held {' '.join(view.hand)}"
    yield f"  {_link(site, view)}"
    yield HOW_TO_OPEN
    yield "This record brings the position back in Python, by `alkort.record.read`:\n"
    yield record.write(Match(1, "", (position,)), occupants)


def _situation(view: View) -> str:
    if view.exchanging:
        return "In the exchange"
    after = f"after {' '.join(view.trick.cards)}" if view.trick.plays else "on lead"
    return f"In trick {len(view.tricks) + 1}, {after}"


def _link(site: str, view: View) -> str:
    return f"{site}#{fragment_of(view)}"
