import json

import pytest

from alkort import IllegalMove
from alkort.storage.together import HOSTED, TICKETS, TICKETS_KEPT, note_ticket
from alkort.table.scene import Phase
from alkort.together.courier import BEAT_MS
from alkort.together.messages import Obstacle, Presence
from tests.fakes import FakeStorage, store_on
from tests.together.party import Party


def names(device):
    return [seat.player.name for seat in device.update.seats]


def presence(device, seat):
    return device.update.seats[seat].presence


def test_the_first_guest_is_the_hosts_partner_until_the_host_chooses_another():
    party = Party(2)
    assert names(party.host)[:3] == ["", "Björn", "Anna"]
    party.host.change_sides(1)
    party.wait(3100)
    assert [guest.update.seat for guest in party.guests] == [1, 2]


def test_bots_fill_the_seats_left_and_a_persons_partner_plays_well():
    assert [player.level for player in Party(1).begin().host.scene.players] == [
        None,
        "novice",
        None,
        "novice",
    ]
    assert [player.level for player in Party(2).begin().host.scene.players] == [None, None, None, "expert"]


def test_each_device_speaks_to_its_own_player_alone():
    for device in Party(3).begin().devices:
        here = [seat for seat, player in enumerate(device.scene.players) if not player.remote]
        assert here == [device.scene.view.seat]


def test_the_link_and_a_name_get_no_seat_and_no_direct_way_without_the_host():
    party = Party(1, players=2).begin()
    other = party.join("Anna")
    assert other.obstacle is Obstacle.FULL
    party.vanish(party.guests[0])
    party.wait(60_000)
    assert (other.obstacle, other.update) == (Obstacle.ASKED, None)
    assert party.network.line_of(other).connected == party.network.line_of(party.host).connected == {}


@pytest.mark.parametrize("reveal", ["table", "none"])
@pytest.mark.parametrize("cards", [0, 9])
def test_a_latecomer_takes_a_bots_seat_when_the_host_gives_it(reveal, cards):
    party = Party(1, reveal=reveal, target=99).begin()
    party.play_until(lambda: len(party.moves) >= cards)
    party.guests.append(late := party.join("Late"))
    assert (late.obstacle, party.host.askers) == (Obstacle.ASKED, {party.token_of(late): "Late"})
    party.host.give_seat(party.token_of(late), 2)
    assert party.host.seats_to_give == [1, 3]
    party.host.give_seat(party.token_of(late), 1)
    party.finish_round(among=[party.host, *party.guests])
    assert (late.obstacle, late.update.was_played_for, party.host.askers) == (None, True, {})
    assert party.saved.seated.people == (0, 1, 2)
    assert [player.level for player in late.scene.players] == [None, None, None, "novice"]
    for device in party.devices:
        device.confirm()
    party.wait(3100)
    assert (late.scene.round_index, late.update.was_played_for) == (1, False)


def test_a_guest_in_another_browser_is_given_their_own_seat_and_the_first_must_ask():
    party = Party(1, players=2).begin()
    first, hand = party.guests[0], party.guests[0].scene.view.hand
    party.cut(first)
    party.wait(25_000)
    second = party.join("Anna")
    party.host.give_seat(party.token_of(second), 1)
    party.cut(first, False)
    party.wait(10_000)
    assert (second.scene.view.hand, first.obstacle) == (hand, Obstacle.FULL)


def test_a_removed_guest_is_told_and_cannot_come_back_from_any_browser_without_leave():
    party = Party(1)
    party.host.remove(2)
    party.wait(3100)
    assert party.guests[0].obstacle is Obstacle.REMOVED
    assert party.reload(party.guests[0]).obstacle is Obstacle.REMOVED
    party.reload(party.host)
    again, friend = party.join("Anna"), party.join("Next")
    assert again.obstacle is friend.obstacle is Obstacle.ASKED
    party.host.turn_away(party.token_of(again))
    party.host.give_seat(party.token_of(friend), 2)
    party.wait(3100)
    assert (again.obstacle, friend.update.seat) == (Obstacle.REMOVED, 2)


def test_a_seat_that_is_given_up_goes_to_the_next_who_waits():
    party = Party(1, players=2)
    waiting = party.join("Next")
    party.guests[0].leave()
    party.wait(6000)
    assert names(waiting) == ["", "Next"]


def test_names_can_be_changed_until_the_deal():
    party = Party(1, players=2)
    party.choices[party.guests[0]]["name0"] = "Anna Ýr"
    party.wait(BEAT_MS + 100)
    party.choices[party.host]["name0"] = "Jón"
    party.begin().choices[party.guests[0]]["name0"] = "Jón"
    party.wait(10_000)
    assert names(party.guests[0]) == ["Jón", "Anna Ýr"]


def test_whoever_is_away_for_the_end_and_the_rematch_is_first_shown_how_it_ended():
    party = Party(1, players=2, target=1).begin()
    party.guests[0].close()
    party.wait()
    party.host.let_bot_stand_in(1)
    ended = party.finish_round(among=[party.host]).saved.seated
    party.host.confirm()
    party.reload(party.host)
    anna = party.reload(party.guests[0])
    party.wait(3100)
    assert (anna.scene.phase, anna.update.was_played_for) == (Phase.MATCH_OVER, True)
    assert (anna.played.id, anna.played.match.rounds) == (ended.id, ended.match.rounds)
    anna.confirm()
    party.wait(3100)
    assert anna.update.match_id == party.saved.seated.id != ended.id
    assert presence(party.host, 1) is Presence.HERE


@pytest.mark.parametrize("direct", [True, False])
@pytest.mark.parametrize("moment", range(5000, 13_000, 2500))
def test_a_dead_network_of_ones_own_is_never_blamed_on_the_host(direct, moment):
    party, seen = Party(1, direct=direct).begin(), set()
    party.wait(moment)
    (anna,) = party.guests
    anna.watch(lambda: seen.add((anna.obstacle, presence(anna, 0))))
    party.cut(anna)
    line = party.network.line_of(anna)
    line.posted_at.clear()
    while not line.posted_at:
        party.wait()
    party.wait(4400)  # No relay answers that event.
    line.own_fault = "offline"
    party.wait(60_000)
    assert seen == {(Obstacle.OFFLINE, Presence.HERE)}


def test_the_table_of_the_last_release_opens():
    party = Party(1).begin()
    saved = json.loads(HOSTED.dumps(party.saved))
    old = saved | {"version": 1, "occupants": [row and row[:4] for row in saved["occupants"]]}
    assert HOSTED.loads(json.dumps(old)) == party.saved


@pytest.mark.parametrize("reveal", ["table", "none"])
def test_a_bot_plays_on_for_one_who_leaves_and_has_the_seat_in_a_rematch(reveal):
    party = Party(1, players=2, target=1, reveal=reveal).begin()
    party.guests.pop().leave()
    party.finish_round().host.confirm()
    assert party.saved.seated.id != "first"
    assert party.saved.seated.people == (0,)


def test_closing_the_table_tells_the_guests_and_forgets_it():
    party = Party(1)
    party.host.leave()
    party.wait()
    assert party.guests[0].obstacle is Obstacle.CLOSED
    assert party.saved is None
    assert party.store_of(party.guests[0]).held(TICKETS) == {}


def test_everyone_sees_who_is_away_and_who_is_back():
    party = Party(2).begin()
    anna, bjorn = party.guests
    party.cut(anna)
    party.wait(25_000)
    assert presence(party.host, 2) is presence(bjorn, 2) is presence(anna, 0) is Presence.AWAY
    party.cut(anna, False)
    party.wait(10_000)
    assert presence(party.host, 2) is presence(bjorn, 2) is presence(anna, 0) is Presence.HERE


def test_a_bot_stands_in_only_for_one_who_is_away_and_only_until_they_are_back():
    party = Party(1, players=2, dealer=0).begin()
    (anna,) = party.guests
    party.host.let_bot_stand_in(1)
    party.cut(anna)
    party.wait(600_000)
    assert party.moves == ()
    party.host.let_bot_stand_in(1)
    party.play_until(lambda: len(party.moves) >= 4, among=[party.host])
    party.cut(anna, False)
    party.wait(10_000)
    party.play_until(lambda: anna in party.asked(), among=[party.host])
    moves = party.moves
    party.wait(60_000)
    assert (party.moves, anna.scene.phase) == (moves, Phase.YOUR_TURN)


def test_the_next_round_waits_for_everyone_also_across_a_reload():
    party = Party(2, target=99).begin().finish_round()
    party.host.confirm()
    party.guests[0].confirm()
    party.guests[0].confirm()
    party.wait()
    party.reload(party.guests[0])
    party.reload(party.host)
    party.wait(60_000)
    assert [seat.is_ready for seat in party.guests[1].update.seats] == [True, False, True, False]
    party.guests[1].confirm()
    party.wait()
    assert [device.scene.round_index for device in party.devices] == [1, 1, 1]
    assert not any(seat.is_ready for seat in party.host.update.seats)


def test_a_rematch_has_fresh_deals_and_the_same_seats():
    party = Party(1, players=2, target=1).begin().finish_round()
    first = party.saved.seated
    for device in party.devices:
        device.confirm()
    party.wait()
    assert party.saved.seated.match.seed != first.match.seed
    assert (party.saved.seated.players, party.guests[0].played) == (first.players, None)
    assert party.finish_round().guests[0].played.id == party.saved.seated.id


def test_a_move_made_while_the_host_is_gone_is_played_when_it_comes_back_tomorrow():
    party = Party(1, players=2, dealer=0).begin()
    party.vanish(party.host)
    move = party.play(party.guests[0])
    assert (party.guests[0].scene.phase, party.guests[0].has_unsent_move) == (Phase.WAITING, True)
    party.clock.time += 86_400_000
    party.reload(party.host)
    party.wait(4 * BEAT_MS)
    assert (party.moves, party.guests[0].has_unsent_move) == ((move,), False)


def test_an_illegal_move_is_refused_on_the_guests_own_device():
    party = Party(1, players=2, dealer=0).begin()
    with pytest.raises(IllegalMove):
        party.guests[0].move(party.host.scene.view.hand[0], party.guests[0].scene.turn)


def test_a_guests_two_tabs_share_the_seat_and_the_first_move_counts():
    party = Party(1, players=2, dealer=0).begin()
    old, new = party.guests[0], party.reload(party.guests[0], close=False)
    first = party.play(old, lambda moves: moves[0])
    party.play(new)
    party.wait(5000)
    assert party.moves == (first,)
    assert old.update == new.update


def test_a_hosts_older_tab_gives_way():
    party = Party(1, players=2, dealer=1).begin()
    old, new = party.host, party.reload(party.host, close=False)
    party.play(old)
    party.wait(5000)
    assert (old.obstacle, new.obstacle, party.moves) == (Obstacle.OTHER_TAB, None, ())
    old.leave()
    assert party.store_of(new).read(HOSTED)


@pytest.mark.parametrize("fault", ["", "offline", "no-relay", "refused", "wrong-clock", "forbidden"])
def test_a_failure_to_join_is_explained_within_ten_seconds_and_the_trying_goes_on(fault):
    party = Party()
    party.host.close()
    party.network.fault = fault
    guest = party.join(invitation=party.host.invitation)
    party.wait(3000)
    assert guest.obstacle is Obstacle(fault or "no-host")
    party.wait(30_000)
    party.network.fault = ""
    party.reload(party.host)
    party.wait(10_000)
    assert (guest.obstacle, guest.update.seat) == (None, 2)


def test_a_host_is_told_that_no_relay_is_reached_unless_its_guests_are_there():
    alone, met = Party(), Party(1)
    for party in (alone, met):
        party.wait(5000)
        party.network.fault = "no-relay"
        party.wait(15_000)
    assert (alone.host.obstacle, met.host.obstacle) == (Obstacle.NO_RELAY, None)


def test_a_phone_that_has_slept_reports_no_fault_while_its_sockets_open_again():
    party = Party()
    party.clock.time += 60_000
    party.network.fault = "no-relay"
    party.wait(BEAT_MS)
    assert party.host.obstacle is None


def test_only_the_latest_tickets_are_kept():
    store, _troubles = store_on(FakeStorage())
    for number in range(TICKETS_KEPT + 1):
        note_ticket(store, str(number), "token")
    assert list(store.held(TICKETS)) == [str(number + 1) for number in range(TICKETS_KEPT)]
