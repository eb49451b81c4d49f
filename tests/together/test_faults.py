"""Whole matches over a bad network, with reloads and silences."""

import random
import re

import pytest

from alkort import PACK
from alkort.rules import REVEALS
from alkort.table.scene import Phase
from tests.positions import ALSO_HOPELESS, HOPELESS, deck_for
from tests.together.party import Party

CARD = re.compile("|".join(rf"\b{card}\b" for card in PACK))


def play_badly_connected(seed, guests, **options):
    dice = random.Random(seed)
    party = Party(
        guests, seed=seed, faults=0.15, reveal=dice.choice(REVEALS), opening_seven=seed % 3 == 0, **options
    )
    while not all(
        party.saved.occupants[guest.update.seat] if guest.update else None for guest in party.guests
    ):
        party.wait(1000)
    seats = [device.update.seat for device in party.devices]
    chosen = {}
    party.host.begin()
    for _ in range(3000):
        for device in party.asked():
            scene = device.scene
            played = len(scene.view.plays)
            move = party.play(device, dice.choice)
            if not scene.view.exchanging:
                chosen.setdefault((scene.round_index, played), []).append((device, move))
        phases = [device.update and device.update.scene and device.scene.phase for device in party.devices]
        if set(phases) == {Phase.MATCH_OVER} and all(
            d.played and d.played.match.winner is not None for d in party.devices
        ):
            break
        for device, phase in zip(party.devices, phases, strict=True):
            if phase is Phase.ROUND_OVER:
                device.confirm()
        mishap, device = dice.random(), dice.choice(party.devices)
        if mishap < 0.02:
            party.reload(device)
        elif mishap < 0.03:
            party.cut(device)
            party.wait(dice.randrange(15_000))
            party.cut(device, False)
        party.wait(500)
    else:
        pytest.fail(f"the match of seed {seed} is stuck")

    match = party.saved.seated.match
    assert [device.update.seat for device in party.devices] == seats, seed
    assert all(device.played.match.rounds == match.rounds for device in party.devices), seed
    for (index, played), choices in chosen.items():
        # A player is asked again only if their own page was reloaded before the move got through.
        assert len({device for device, _move in choices}) == len(choices), seed
        assert match.rounds[index].view(0).plays[played].card in [move for _device, move in choices], seed


@pytest.mark.parametrize(
    ("matches", "guests", "players", "target"), [(150, 1, 2, 1), (10, 1, 2, 4), (25, 1, 4, 1), (15, 3, 4, 2)]
)
def test_no_move_is_lost_or_made_twice_and_everyone_ends_in_their_seat(matches, guests, players, target):
    for seed in range(matches):
        play_badly_connected(seed, guests, players=players, target=target)


def known_to(seat, match):
    """Worked out from the rules, without the engine's views."""
    current = match.round
    shown = [card for owner, card in enumerate(current.shown) if match.rules.shows(owner, seat)]
    laid_down = [card for exchange in current.exchanges for card in exchange.hand]
    return {*current.hands[seat], *shown, *laid_down, *current.moves}


@pytest.mark.parametrize("reveal", REVEALS)
@pytest.mark.parametrize("players", [2, 4])
def test_nothing_that_reaches_a_guest_tells_of_a_hidden_card(players, reveal):
    deck = deck_for({0: HOPELESS, 1: ALSO_HOPELESS}, players)
    party = Party(players - 1, players=players, reveal=reveal, decks=[deck], dealer=players - 1, target=10)
    secrets = [party.saved.key, "secret-seed", *(one.token for one in party.saved.occupants[1:])]
    heard = []

    def read(sender, target, text):
        if sender.is_host:
            match, seat = party.saved.seated.match, target.listener.update.seat
            scene, _, finished = text.partition('"finished":')
            scored = sum(played.result is not None for played in match.rounds)
            assert set(CARD.findall(scene)) <= known_to(seat, match)
            assert finished == "null}" or int(finished[1]) < scored
            assert not [secret for secret in secrets if secret in text]
            for exchange in match.round.exchanges:
                assert exchange.seat == seat or f'],"{exchange.kept}"]' not in scene
            heard.append(text)

    party.network.on_send = read
    party.begin()
    while party.host.scene.view.exchanging:
        party.play(party.asked()[0], lambda moves: moves[0])
        party.wait()
    assert party.saved.seated.match.round.exchanges
    party.finish_round()
    for device in party.devices:
        device.confirm()
    party.wait()
    assert party.finish_round().host.scene.round_index == 1
    assert len(heard) > 20


def test_the_others_are_told_the_same_whether_or_not_a_seat_declined_the_exchange():
    def told_to_seat_2(hand):
        deck = deck_for({1: hand, 2: "KD 2H 4C 8S 9H 9D AS AH AD"}, dealer=0)
        party, texts = Party(3, reveal="none", decks=[deck], dealer=0), []
        party.network.on_send = lambda _, target, text: (
            target.listener is party.guests[0] and texts.append(text)
        )
        party.begin().play_until(lambda: not party.host.scene.view.exchanging)
        return texts, party.moves

    (declined, moves), (not_asked, no_moves) = map(told_to_seat_2, (HOPELESS, HOPELESS.replace("8H", "AC")))
    assert (moves, no_moves) == (("pass",), ())
    assert declined == not_asked
