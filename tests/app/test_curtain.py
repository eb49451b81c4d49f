"""With several people at one device, a hand shows only between its owner lifting the curtain and acting."""

import random

import pytest

from alkort import Match, Rules
from alkort.table.clients import CURTAIN_DELAY_MS
from alkort.table.scene import Phase
from alkort.table.seating import Player, SeatedMatch, bot
from tests.app.visitor import Visitor
from tests.positions import seated_with

SEATINGS = [(2, {0, 1}), (4, {0, 1}), (4, {0, 2}), (4, {0, 1, 2}), (4, {0, 1, 2, 3})]


@pytest.mark.parametrize("reveal", ["table", "partner", "none"])
@pytest.mark.parametrize(("count", "people"), SEATINGS)
@pytest.mark.parametrize("seed", ["s0", "s7", "s457"])
def test_whatever_is_pressed_and_when_no_secret_shows_outside_its_owners_turn(seed, count, people, reveal):
    players = tuple(Player() if seat in people else bot(seat, "club") for seat in range(count))
    player = Visitor.at(SeatedMatch("id", Match.start(Rules(count, reveal), seed=seed), players))
    activity, chance, owner, hands_seen = player.activity, random.Random(seed), None, 0

    def check():
        view = activity.scene.view
        if owner is None:
            assert not view.hand
            assert reveal == "table" or not any(view.shown)
            assert not any(exchange.kept for exchange in view.exchanges)
            assert not any("Your hand" in line for line in player.page.announced)
        else:
            assert view.seat == owner

    activity.watch(check)
    while not (scene := activity.scene).over:
        match chance.randrange(4):
            case 0 if owner is None:
                owner = scene.view.seat if scene.phase is Phase.CURTAIN else None
                activity.run("reveal")
            case 1:
                hands_seen += bool(scene.view.hand)
                owner = None
                activity.press(chance.choice(scene.view.legal_moves() or ["pass"]), scene.turn)
            case 2:
                activity.run(chance.choice(["read-hand", "skip", "undo", "hint"]))
            case 3:
                player.clock.run(chance.randrange(1500))
    assert hands_seen >= 6 * len(people)


def test_the_second_half_of_a_double_press_lifts_no_curtain():
    player = Visitor.at(seated_with({}, seats=(Player(), Player()), players=2), pace="instant").press(
        "reveal"
    )
    player.activity.press(player.scene.view.legal_moves()[0], player.scene.turn)
    player.clock.run(CURTAIN_DELAY_MS - 1)
    player.activity.run("reveal")
    player.clock.run()
    assert (player.scene.phase, player.scene.view.hand) == (Phase.CURTAIN, ())
