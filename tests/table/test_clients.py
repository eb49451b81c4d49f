"""Independent clients at one table."""

import re

import pytest

from alkort import PACK, Match, Rules
from alkort.table.clients import SeatClient
from alkort.table.scene import Phase
from alkort.table.seating import Player, SeatedMatch
from alkort.table.table import Table
from tests.fakes import FakeClock
from tests.positions import HOPELESS, deck_for


def may_know(current, seat):
    """From the round's own fields, without the help of `Round.view`."""
    played = [card for trick in (*current.tricks, current.trick) for card in trick.cards]
    shown = [card for owner, card in enumerate(current.shown) if current.rules.shows(owner, seat)]
    return {
        *current.hands[seat],
        *played,
        *shown,
        *(card for each in current.exchanges for card in each.hand),
    }


@pytest.mark.parametrize("reveal", ["table", "partner", "none"])
def test_four_clients_play_a_match_and_no_scene_holds_a_card_that_its_seat_may_not_know(reveal):
    match = Match.start(Rules(4, reveal), 10, reveal, dealer=3, decks=[deck_for({2: HOPELESS})])
    table = Table(SeatedMatch("id", match, (Player(),) * 4), clock := FakeClock())
    clients = [SeatClient(table, seat) for seat in range(4)]

    def check(seat):
        named = set(re.findall(r"'(\w\w)'", repr(clients[seat].scene))) & set(PACK)
        assert set(table.seated.match.round.hands[seat]) <= named <= may_know(table.seated.match.round, seat)

    for seat, client in enumerate(clients):
        client.watch(lambda seat=seat: check(seat))
    table.start()
    while clients[0].scene.phase is not Phase.MATCH_OVER:
        clock.run()
        scenes = [client.scene for client in clients]
        assert sum(scene.phase in (Phase.YOUR_TURN, Phase.LOOKING) for scene in scenes) == (
            not scenes[0].over
        )
        # Every client tries, and only the one whose turn it is gets through.
        for client, scene in zip(clients, scenes, strict=True):
            client.move((scene.view.legal_moves() or ("pass",))[0], scene.turn)
        assert table.turn == scenes[0].turn + (not scenes[0].over)
        if scenes[0].over:
            table.next_round()
    assert table.seated.match.rounds[0].exchanges
    assert {client.scene.score for client in clients} == {table.seated.match.score}
