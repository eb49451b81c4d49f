import pytest

from alkort import IllegalMove
from alkort.storage.together import HOSTED, TICKETS_KEPT, note_ticket, tickets_on
from alkort.table.scene import Phase
from alkort.together.messages import Presence, Refusal
from alkort.together.participant import BEAT_MS, Obstacle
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
    party.wait()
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


def test_a_full_table_and_a_begun_match_say_so():
    assert Party(1, players=2).join("Late").obstacle is Refusal.FULL
    assert Party(1).begin().join("Late").obstacle is Refusal.BEGUN


def test_the_link_and_a_name_do_not_get_a_seat_whose_owner_is_away():
    party = Party(1, players=2).begin()
    party.guests[0].close()
    party.wait(60_000)
    other = party.join("Anna")
    assert (other.obstacle, other.update) == (Refusal.FULL, None)


def test_a_removed_guest_is_told_and_stays_out():
    party = Party(1)
    party.host.remove(2)
    party.wait()
    assert party.guests[0].obstacle is Refusal.REMOVED
    assert party.reload(party.guests[0]).obstacle is Refusal.REMOVED
    assert party.join("Next").update.seat == 2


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
    assert party.guests[0].obstacle is Refusal.CLOSED
    assert party.saved is None
    assert tickets_on(party.store_of(party.guests[0])) == {}


def test_everyone_sees_who_is_away_and_who_is_back():
    party = Party(2).begin()
    anna, bjorn = party.guests
    party.cut(anna)
    party.wait(10_000)
    assert presence(party.host, 2) is presence(bjorn, 2) is presence(anna, 0) is Presence.AWAY
    party.cut(anna, False)
    party.wait(BEAT_MS + 100)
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
    party.wait(BEAT_MS + 100)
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
    party.host.close()
    move = party.play(party.guests[0])
    assert party.guests[0].scene.phase is Phase.WAITING
    party.clock.time += 86_400_000
    party.reload(party.host)
    party.wait(2 * BEAT_MS)
    assert party.moves == (move,)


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


@pytest.mark.parametrize("fault", ["", "offline", "no-relay", "no-route", "forbidden"])
def test_a_failure_to_join_is_explained_within_twenty_seconds_and_the_trying_goes_on(fault):
    party = Party()
    party.host.close()
    party.network.fault = fault
    guest = party.join()
    party.wait(15_000)
    assert guest.obstacle is Obstacle(fault or "no-host")
    party.wait(30_000)
    assert party.network.line_of(guest).redials
    party.network.fault = ""
    party.reload(party.host)
    party.wait()
    assert (guest.obstacle, guest.update.seat) == (None, 2)


def test_a_host_is_told_that_no_relay_is_reached_unless_its_guests_are_there():
    alone, met = Party(), Party(1)
    for party in (alone, met):
        party.network.fault = "no-relay"
        party.wait(15_000)
    assert (alone.host.obstacle, met.host.obstacle) == (Obstacle.NO_RELAY, None)


def test_a_phone_that_has_slept_reports_no_fault_while_its_sockets_open_again():
    party = Party()
    party.clock.time += 60_000
    party.network.fault = "no-relay"
    party.wait(2 * BEAT_MS)
    assert party.host.obstacle is None


def test_only_the_latest_tickets_are_kept():
    store, _troubles = store_on(FakeStorage())
    for number in range(TICKETS_KEPT + 1):
        note_ticket(store, str(number), "token")
    assert list(tickets_on(store)) == [str(number + 1) for number in range(TICKETS_KEPT)]
