"""Friends on their own devices, from the menu to the statistics."""

import pytest

from alkort.app.shell.visit import Arrival
from alkort.app.together.remote_match import RemoteMatch
from alkort.storage import backup, statistics
from alkort.table.scene import Phase
from tests.app.visitor import FakePage, Visitor
from tests.fakes import FakeClock
from tests.together.party import FakeNetwork


class Friend(Visitor):
    """A table keeps time for ever, so each step runs for a moment only."""

    def do(self, action, *arguments):
        action(*arguments)
        self.clock.run(100)
        return self

    def tap(self, name, seat=None):
        rows = [row for side in self.top.sides() for row in side if row.seat == seat]
        actions = rows[0].actions if rows else self.top.actions()
        return self.do(next(action for action in actions if action.name == name).run)

    def lose_page(self):
        for screen in self.visit.nav.stack:
            if participant := getattr(screen, "participant", None) or getattr(screen, "client", None):
                participant.close()
        self.visit.nav.halt()

    def reload(self):
        self.lose_page()
        arrival = Arrival(self.page.history, self.page.fragment, is_revisit=True)
        return Friend(self.storage, self.session, self.clock, arrival, **self.asked)

    def come_back(self, **asked):
        self.lose_page()
        return Friend(self.storage, None, self.clock, **asked)


@pytest.fixture
def network(monkeypatch):
    network = FakeNetwork(FakeClock())
    monkeypatch.setattr(FakePage, "network", lambda _page: network)
    return network


@pytest.fixture
def host(network):
    host = Friend(clock=network.clock, pace="instant", players=2, target=1, seed="vinir").open("together")
    assert not network.lines
    return host.do(host.top.invite)


def invited(host, fragment=None, **choices):
    return Friend(
        clock=host.clock, arrival=Arrival(fragment=fragment or host.top.link.partition("#")[2]), **choices
    )


@pytest.fixture
def pair(host):
    guest = invited(host, name0="Anna").tap("join")
    return host.tap("begin"), guest


def play_round(*friends):
    while not all(friend.scene.over for friend in friends):
        for friend in friends:
            friend.move() if friend.scene.phase is Phase.YOUR_TURN else friend.do(str)


def test_the_link_holds_only_the_secret_and_opening_it_contacts_nobody(host, network):
    assert host.top.link == f"https://example.org/#table-{host.top.participant.invitation}"
    guest = invited(host).reload()
    assert (guest.places, len(network.lines)) == (["invitation"], 1)
    assert guest.tap("join").top.waiting_for() == "Waiting for the host to deal…"


@pytest.mark.parametrize(
    "mangle", [str.upper, lambda link: f"{link[:20]}%0D%0A{link[20:]}).", "{}?fbclid=1".format]
)
def test_a_link_opens_as_mail_leaves_it(host, mangle):
    assert invited(host, mangle(host.top.link.partition("#")[2])).tap("join").top.update.seat == 1


def test_an_installed_game_takes_a_pasted_link(host):
    guest = Friend(clock=host.clock).open("records")
    assert guest.do(guest.top.take, f"Come and play!\n{host.top.link}").places == ["invitation"]


def test_a_link_that_is_cut_short_says_so(host):
    assert invited(host, "table-0123").top.title() == "This link won’t open"


def test_a_match_is_played_reviewed_counted_and_played_again(pair):
    assert all(isinstance(friend.activity, RemoteMatch) and not friend.activity.tools() for friend in pair)
    play_round(*pair)
    counted = [statistics.load(friend.visit.device.store).recent[0] for friend in pair]
    assert [match.level for match in counted] == [statistics.TOGETHER] * 2
    assert [(match.ours, match.theirs) for match in counted] == [
        pair[0].scene.score,
        pair[0].scene.score[::-1],
    ]

    host, guest = pair
    guest.press("review")
    assert [player.remote for player in guest.top.round.seated.players] == [True, False]
    host.press("rematch")
    host.clock.run(60_000)
    assert host.activity.sheet().lines[-1] == "Not ready yet: Anna."
    guest.back().press("rematch")
    assert [host.scene.over, guest.scene.over] == [False, False]


def test_a_turn_shows_in_the_title_of_the_one_whose_it_is(pair):
    assert [friend.page.attention for friend in pair] == [
        "Your turn" if friend.scene.phase is Phase.YOUR_TURN else "" for friend in pair
    ]


@pytest.mark.parametrize("way", [Friend.reload, Friend.come_back])
@pytest.mark.parametrize("who", [0, 1])
def test_a_reload_or_a_new_visit_returns_to_the_seat(pair, who, way):
    view = pair[who].scene.view
    back = way(pair[who])
    back.clock.run(1200)  # The deal is shown again.
    assert back.scene.view == view


def test_whoever_goes_to_the_menu_is_away_stays_there_and_has_a_way_back(pair):
    host, guest = pair
    guest = guest.back().come_back()
    host.clock.run(10_000)
    while host.scene.phase is Phase.YOUR_TURN:
        host.move()
    assert (guest.places, host.activity.question()) == ([], "Anna is away.")
    assert host.press("stand-in").scene.phase is Phase.YOUR_TURN
    assert host.scene.players[1].away
    guest.open("together").do(guest.top.ways_back()[0].run)
    assert (guest.scene.view.seat, host.scene.players[1].away) == (1, False)


def test_a_guest_who_is_removed_in_the_match_is_told(pair):
    host, guest = pair
    host.press("menu").press("seats").tap("remove", seat=1).press("confirm")
    assert guest.activity.sheet().title == "The host has removed you from the table"


def test_a_new_table_replaces_one_with_guests_only_if_the_host_agrees(pair):
    host = pair[0].back().open("together")
    host.do(host.top.invite).press("cancel").do(host.top.ways_back()[0].run)
    assert host.scene.players[1].name == "Anna"


def test_an_export_holds_no_key_or_token(pair):
    for friend in pair:
        assert pair[0].activity.client.invitation not in backup.export(friend.visit.device.store)


def test_without_relays_friends_still_share_one_device():
    visitor = Visitor(name2="Björn").open("together")
    assert not visitor.top.can_invite
    visitor.do(visitor.top.seat, 1, True).do(visitor.top.deal_here)
    assert [player.level is None for player in visitor.scene.players] == [True, True, True, False]
    assert (visitor.scene.phase, visitor.scene.players[2].name) == (Phase.CURTAIN, "Björn")
    assert (
        "without play between devices"
        in Visitor(arrival=Arrival(fragment="table-" + "0" * 32)).top.sheet.lines[0]
    )
