"""Each level plays the same deals among experts, and every round is graded once."""

import json
from functools import lru_cache

from alkort.bots import LEVELS, VERSION
from alkort.coach.skill.decisions import MEASURING_EFFORT, decisions, loss_of, same_choice, seed_for
from alkort.match import Match
from alkort.moves import Move
from alkort.randomness import derive_seed
from alkort.round import Round
from alkort.rules import Rules
from alkort.steps import finish
from alkort.view import View
from tools.bots.native import twin
from tools.cache import cached

SEAT = 0
TRIAL_ROUNDS = 40


def played_round(level: str, players: int, deal: int, others: str = "expert") -> Round:
    current = Match.start(Rules(players), seed=f"skill {deal}").round
    while (seat := current.to_move) is not None:
        seed = derive_seed("skill benchmark", deal, len(current.moves))
        current = current.after(twin.choose(current.view(seat), level if seat == SEAT else others, seed))
    return current


def trial(players: int, number: int, others: str = "expert") -> dict[str, list[int]]:
    """By level, the thousandths given away in each of the trial's deals. A second run finds them kept."""

    def graded() -> bytes:
        deals = range(number * TRIAL_ROUNDS, (number + 1) * TRIAL_ROUNDS)
        rows = [
            [round_loss(played_round(level, players, deal, others)) for level in LEVELS] for deal in deals
        ]
        return json.dumps(dict(zip(LEVELS, zip(*rows, strict=True), strict=True))).encode()

    inputs = (players, number, others, TRIAL_ROUNDS, VERSION, MEASURING_EFFORT)
    losses: dict[str, list[int]] = json.loads(cached("skill.json", repr(inputs), make=graded).read_bytes())
    return losses


def round_loss(played: Round) -> int:
    """What `rate` finds, to the thousandth, by the C twins."""
    return sum(_loss(view, move) for _, view, move in decisions(played, SEAT) if move)


@lru_cache(maxsize=64)  # The levels meet the same views until their play parts.
def _masters_move(view: View) -> Move:
    return twin.choose(view, "master", seed_for("choose", view))


@lru_cache(maxsize=64)
def _loss(view: View, played: Move) -> int:
    masters = _masters_move(view)
    if view.exchanging or same_choice(played, masters):
        return finish(loss_of(view, played, masters)).points
    return twin.gap(view, masters, played, seed_for("measure", view), MEASURING_EFFORT)
