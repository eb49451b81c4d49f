"""Friends on their own devices, from the menu to the statistics."""

import pytest

from alkort.app.shell.screen import Frame
from alkort.app.shell.visit import Arrival
from alkort.app.together.remote_match import RemoteMatch
from alkort.storage import backup, statistics
from alkort.storage.statistics import STATISTICS
from alkort.table.scene import Phase
from tests.app.visitor import FakePage, Visitor
from tests.fakes import FakeClock
from tests.together.party import FakeNetwork


class Friend(Visitor):
    """A table keeps time for ever, so each step runs for a moment only."""

    def do(self, action, *arguments):
        action(*arguments)
        self.clock.run(200)
        return self

    def wait(self, ms=3100):
        self.clock.run(ms)
        return self

    @property
    def link(self):
        return self.drawn.widgets["code.qr"][0]

    def lose_page(self):
        for screen in self.visit.nav.stack:
            if participant := getattr(screen, "participant", None) or getattr(screen, "client", None):
                self.page.network().line_of(participant).is_cut = True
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
    return host.press("invite")


def invited(host, fragment=None, **choices):
    return Friend(
        clock=host.clock, arrival=Arrival(fragment=fragment or host.link.partition("#")[2]), **choices
    )


@pytest.fixture
def pair(host):
    guest = invited(host, name0="Anna").press("join")
    return host.press("begin"), guest


def play_round(*friends):
    while not all(friend.scene.over for friend in friends):
        for friend in friends:
            friend.move() if friend.scene.phase is Phase.YOUR_TURN else friend.do(str)


def test_the_link_holds_only_the_secret_and_opening_it_contacts_nobody(host, network):
    assert host.link == f"https://example.org/#table-{host.top.participant.invitation}"
    guest = invited(host).reload()
    assert (guest.places, len(network.lines)) == (["invitation"], 1)
    assert "Waiting for the host to deal…" in guest.press("join").drawn.text
    assert network.is_kept_awake


@pytest.mark.parametrize(
    "mangle", [str.upper, lambda link: f"{link[:20]}%0D%0A{link[20:]}).", "{}?fbclid=1".format]
)
def test_a_link_opens_as_mail_leaves_it(host, mangle):
    assert invited(host, mangle(host.link.partition("#")[2])).press("join").top.participant.update.seat == 1


def test_an_installed_game_takes_a_pasted_link(host):
    guest = Friend(clock=host.clock).open("games")
    assert guest.do(guest.top.intake.take, f"Come and play!\n{host.link}").places == ["invitation"]


def test_a_link_that_is_cut_short_says_so(host):
    assert invited(host, "table-0123").top.title() == "This link won’t open"


def test_a_match_is_played_reviewed_counted_and_played_again(pair):
    assert all(isinstance(friend.activity, RemoteMatch) for friend in pair)
    play_round(*pair)
    counted = [friend.visit.store.held(STATISTICS).recent[0] for friend in pair]
    assert [match.level for match in counted] == [statistics.TOGETHER] * 2
    assert [(match.ours, match.theirs) for match in counted] == [
        pair[0].scene.score,
        pair[0].scene.score[::-1],
    ]

    host, guest = pair
    guest.press("review")
    assert [player.remote for player in guest.top.seated.players] == [True, False]
    host.press("rematch")
    host.clock.run(60_000)
    assert host.activity.sheet().lines[-1] == "Not ready yet: Anna."
    assert guest.back().activity.sheet().lines[-1] == "The table is waiting for you."
    guest.press("rematch")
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
    back.wait()
    assert back.scene.view == view


def test_whoever_goes_to_the_menu_is_away_stays_there_and_has_a_way_back(pair):
    host, guest = pair
    guest = guest.back().come_back()
    host.clock.run(10_000)
    while host.scene.phase is Phase.YOUR_TURN:
        host.move()
    assert (guest.places, host.activity.status()) == ([], ("Anna is away", "Wait, or let a bot stand in."))
    assert host.press("stand-in").scene.phase is Phase.YOUR_TURN
    assert host.scene.players[1].away
    guest.open("together").press("return-to-friends")
    assert (guest.scene.view.seat, host.scene.players[1].away) == (1, False)


def test_a_guest_who_is_removed_in_the_match_is_told(pair):
    host, guest = pair
    host.press("menu").press("seats").press("remove").press("confirm").wait()
    assert guest.activity.sheet().title == "The host has no seat for you"


def test_a_new_table_replaces_one_with_guests_only_if_the_host_agrees(pair):
    host = pair[0].back().open("together")
    host.press("invite").press("cancel").press("return-to-own")
    assert host.scene.players[1].name == "Anna"


def test_an_export_holds_no_key_or_token(pair):
    for friend in pair:
        assert pair[0].activity.client.invitation not in backup.export(friend.visit.store)


def test_without_relays_friends_still_share_one_device():
    visitor = Visitor(name2="Björn").open("together")
    assert "invite" not in visitor.drawn.buttons
    visitor.enter("seat1", True).press("deal-here")
    assert [player.level is None for player in visitor.scene.players] == [True, True, True, False]
    assert (visitor.scene.phase, visitor.scene.players[2].name) == (Phase.CURTAIN, "Björn")
    assert (
        "without play between devices"
        in Visitor(arrival=Arrival(fragment="table-" + "0" * 32)).top.sheet.lines[0]
    )


def test_the_invitation_names_the_host_and_the_lobby_labels_sides_and_levels(host):
    guest = invited(host.enter("name0", "Þóra"))
    assert "Þóra invites you to a game of Alkort" in guest.drawn.text
    assert "The other side Free seat Or a bot: Novice" in host.drawn.text
    guest.press("join").enter("name0", "x" * 19 + "🇮🇸").wait()
    assert f"Your side Þ Þóra This device The other side X {'x' * 19} Here" in host.drawn.text


def test_a_guest_who_leaves_the_lobby_is_told_the_way_back(host):
    guest = invited(host).press("join")
    assert guest.top.frame is Frame.PAGE  # It has no backdrop to tap.
    assert guest.back().page.notices == ["Your seat is kept. “Play together” leads back to it."]


def test_a_latecomer_asks_and_the_host_answers(host):
    late = invited(host, name0="Dóra")
    host.press("begin")
    assert "You have asked for a seat" in late.press("join").drawn.text
    assert host.activity.question() == "Dóra asks for a seat."
    host.press("answer").press("turn-away").wait()
    assert "The host has no seat for you" in late.drawn.text
    late.press("retry").wait()
    host.press("give-seat").wait()
    assert late.scene.view.seat == 1


def test_a_guest_who_returns_after_the_rematch_counts_the_match_as_finished(pair):
    host, guest = pair
    guest.back()
    play_round(host.press("stand-in"))
    host.press("rematch")
    guest.open("together").press("return-to-friends").wait()
    assert guest.scene.phase is Phase.MATCH_OVER
    counted = guest.visit.store.held(STATISTICS).recent[0]
    assert max(counted.ours, counted.theirs) >= 1
    assert guest.wait().activity.sheet().parts[0].values["note"].startswith("Not rated")
    assert not guest.press("rematch").wait().scene.over


def test_a_move_that_cannot_go_says_so(pair):
    host, guest = pair
    while guest.scene.phase is not Phase.YOUR_TURN:
        host.move()
    host.lose_page()
    assert guest.move().activity.status().headline == "Sending your move…"
    assert guest.wait(30_000).activity.status() == (
        "Waiting for the host",
        "Your move is not sent yet. It will go by itself.",
    )


def test_a_reaction_shows_for_a_while_unless_it_is_muted(pair):
    host, guest = pair
    guest.press("react").press("well-played")
    assert host.activity.bubbles() == guest.activity.bubbles() == {1: "Well played!"}
    assert not host.wait(5000).activity.bubbles()
    host.press("react").press("mute")
    guest.press("react").press("well-played")
    assert (host.activity.bubbles(), guest.activity.bubbles()) == ({}, {1: "Well played!"})


def test_hints_are_for_everybody_if_the_host_allows_them_and_a_helped_round_is_not_rated(pair):
    host, guest = pair
    assert [tool.name for tool in guest.activity.tools()] == ["react"]
    host.press("menu").press("seats").enter("hints", True).back().wait()
    while guest.scene.phase is not Phase.YOUR_TURN:
        host.move()
    assert guest.press("hint").activity.feedback.marked
    play_round(*pair)
    verdicts = [friend.wait().activity.sheet().parts[0].values for friend in pair]
    assert [(verdict["busy"], verdict["note"]) for verdict in verdicts] == [
        (None, ""),
        (None, "Not rated, since you had help in this round."),
    ]
