"""What the strategy page shows of each habit: an example from a real deal, and its measured gains."""

import json
from typing import Any

from babel.numbers import format_decimal

from alkort.match import Match
from alkort.rules import Rules, side_of
from alkort.scoring import tricks_by_side
from alkort.view import View
from tools.paths import STATIC

HABITS = STATIC / "pages" / "habits.json"
"""`python -m tools.bots.arena.habits --write` fills in the gains."""


def example_view(habit: dict[str, Any]) -> View:
    current = Match.start(Rules(habit["players"]), seed=habit["seed"]).round.after_all(habit["moves"].split())
    assert current.to_move is not None
    return current.view(current.to_move)


def habits(lang: str) -> dict[str, dict[str, Any]]:
    return {name: _drawn(habit, lang) for name, habit in json.loads(HABITS.read_text("utf-8")).items()}


def _drawn(habit: dict[str, Any], lang: str) -> dict[str, Any]:
    view = example_view(habit)
    taken, side = tricks_by_side(view.trick_winners), side_of(view.seat)
    return habit | {
        "view": view,
        "tricks": f"{taken[side]}–{taken[1 - side]}",
        "shown": [card for seat, card in view.still_shown.items() if side_of(seat) != side],
        "gains": {
            of: format_decimal(gain, "+0.00", locale=lang) for of, gain in habit["gains"].items() if gain
        },
    }
