"""Whole matches over a bad network, with reloads, silences, and a direct way that comes and goes."""

import json
import random
import re
from bisect import bisect
from functools import partial

import pytest

from alkort import PACK
from alkort.rules import REVEALS
from alkort.table.scene import Phase
from alkort.together.courier import Ration
from tests.positions import ALSO_HOPELESS, HOPELESS, deck_for
from tests.together.party import Party

CARD = re.compile("|".join(rf"\b{card}\b" for card in PACK))


def play_badly_connected(seed, guests, **options):
    dice = random.Random(seed)
    party = Party(
        guests,
        seed=seed,
        faults=0.15,
        direct=seed % 2 == 0,
        reveal=dice.choice(REVEALS),
        opening_seven=seed % 3 == 0,
        **options,
    )
    while not all(
        party.saved.occupants[guest.update.seat] if guest.update else None for guest in party.guests
    ):
        party.wait(1000)
    seats = [device.update.seat for device in party.devices]
    chosen = {}
    party.host.begin()
    party.network.on_send = partial(check_for_hidden_cards, party)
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
        elif mishap < 0.08:
            party.network.has_direct_ways ^= True
        party.wait(500)
    else:
        pytest.fail(f"the match of seed {seed} is stuck")

    match = party.saved.seated.match
    assert max(map(most_in_a_minute, party.network.lines)) < 30, seed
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


def check_for_hidden_cards(party, sender, target, text):
    if not sender.is_host or not (seat := json.loads(text)["message"].get("seat")):
        return
    hosted = sender.device._gathering.hosted
    match, (scene, _, finished) = hosted.seated.match, text.partition('"finished":')
    assert hosted.occupants[seat].token == target.device._call.token
    assert set(CARD.findall(scene)) <= known_to(seat, match)
    assert finished == "null}}" or int(finished[1]) < sum(
        played.result is not None for played in match.rounds
    )
    secrets = hosted.key, "secret-seed", *(one.token for one in hosted.occupants[1:] if one)
    assert not [secret for secret in secrets if secret in text]
    for exchange in match.round.exchanges:
        assert exchange.seat == seat or f'],"{exchange.kept}"]' not in scene


def most_in_a_minute(line):
    return max(bisect(line.posted_at, at + 60_000) - index for index, at in enumerate(line.posted_at or [0]))


@pytest.mark.parametrize("reveal", REVEALS)
@pytest.mark.parametrize("players", [2, 4])
def test_nothing_that_reaches_a_guest_tells_of_a_hidden_card(players, reveal):
    deck = deck_for({0: HOPELESS, 1: ALSO_HOPELESS}, players)
    party = Party(players - 1, players=players, reveal=reveal, decks=[deck], dealer=players - 1, target=10)
    heard = []

    def read(sender, target, text):
        check_for_hidden_cards(party, sender, target, text)
        heard.extend(CARD.findall(text))

    party.network.on_send = read
    party.begin()
    while party.host.scene.view.exchanging:
        for device in party.asked():
            party.play(device, lambda moves: moves[0])
        party.wait()
    assert party.saved.seated.match.round.exchanges
    party.finish_round()
    for device in party.devices:
        device.confirm()
    party.wait(3100)
    assert party.finish_round().host.scene.round_index == 1
    assert len(heard) > 20


def test_the_others_are_told_the_same_whether_or_not_a_seat_declined_the_exchange():
    def told_to_seat_2(hand):
        deck = deck_for({1: hand, 2: "KD 2H 4C 8S 9H 9D AS AH AD"}, dealer=0)
        party, texts = Party(3, reveal="none", decks=[deck], dealer=0), []
        party.network.on_send = lambda _, target, text: (
            target.device is party.guests[0] and texts.append(json.loads(text) | {"sitting": ""})
        )
        party.begin().play_until(lambda: not party.host.scene.view.exchanging)
        return texts, party.moves

    (declined, moves), (not_asked, no_moves) = map(told_to_seat_2, (HOPELESS, HOPELESS.replace("8H", "AC")))
    assert (moves, no_moves) == (("pass",), ())
    assert declined == not_asked


@pytest.mark.parametrize(("guests", "players"), [(1, 2), (1, 4), (2, 4), (3, 4)])
def test_people_who_take_three_seconds_a_card_do_not_wait_for_the_relays(guests, players):
    party = Party(guests, players=players, direct=False, pace="normal", target=99).begin()
    waits = []
    while len(waits) < 40:
        for device in party.devices:
            device.confirm()
        for device in party.asked():
            party.wait(3000)
            position, began = device.update.turn, party.clock.time
            party.play(device)
            while any(other.update.turn == position for other in party.devices):
                party.wait(20)
            waits.append(party.clock.time - began)
        party.wait()
    assert sorted(waits)[36] <= 100


def test_a_guest_on_the_relays_is_shown_every_trick_however_fast_the_play():
    party, shown = Party(3, direct=False, pace="fast"), set()
    guest = party.guests[0]
    guest.watch(lambda: guest.update.scene and shown.add((guest.scene.phase, len(guest.scene.view.plays))))
    tricks = len(party.begin().finish_round().host.scene.view.tricks)
    assert {(Phase.TRICK_SHOWN, 4 * trick) for trick in range(1, tricks + 1)} <= shown


def test_the_relays_rest_while_there_is_a_direct_way():
    party = Party(3, pace="normal").begin()
    party.wait(10_000)
    for line in party.network.lines:
        line.posted_at.clear()
    hosts, *guests = party.finish_round().network.lines
    assert 0 < most_in_a_minute(hosts) <= 8
    assert not any(line.posted_at for line in guests)


def test_no_event_waits_long_and_no_minute_has_too_many_whatever_the_clock_does():
    dice, ration, now, times = random.Random(0), Ration(), 0, []
    for _ in range(2000):
        now += dice.choice([0, 0, 0, 500, 2000, 9000])
        wait = ration.wait_ms(now)
        assert wait <= 3000
        times.append(now := now + wait)
        ration.spend(now)
    assert min(later - earlier for earlier, later in zip(times, times[28:], strict=False)) >= 60_000
    assert ration.wait_ms(now - 3_600_000) == 0
