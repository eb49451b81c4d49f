"""Another playing's cards, played again: from a link, and as a friend's challenge."""

from dataclasses import replace
from pathlib import Path

from alkort import record
from alkort.app.shell.visit import Arrival
from alkort.record.deals import round_alone
from alkort.storage.fragment import Purpose
from alkort.storage.link import Link, fragment_of
from alkort.storage.store import PREFIX
from alkort.storage.tab import TAB
from alkort.table.scene import Phase
from alkort.table.seating import Player, SeatedMatch
from tests.app.visitor import Visitor
from tests.fakes import FakeStorage
from tests.record.matches import seated_of

MATCH = record.read((Path(__file__).parents[1] / "fixtures" / "record-1.txt").read_bytes())
LINK = fragment_of(Link(Purpose.MATCH, seated_of(MATCH), "0"))


def challenged(seated):
    return opening("#" + fragment_of(Link(Purpose.CHALLENGE, seated, "0")))


def opening(message, storage=None):
    return Visitor(storage, arrival=Arrival(fragment=message.partition("#")[2]), pace="instant")


def play_through(player, choose=lambda match: match.round.legal_moves()[0]):
    """To the two results. Returns the player's own playing."""
    table = player.activity.table
    while player.top is player.activity:
        if player.scene.over:
            player.press(player.activity.sheet().actions[0].name)
        else:
            player.move(choose(table.seated.match))
    return table.seated


def figures(shown):
    return [(side.figure, side.note) for side in shown["sides"]]


def as_recorded(match):
    return MATCH.rounds[len(match.rounds) - 1].moves[len(match.round.moves)]


def test_the_same_play_gives_the_same_result_whatever_the_bots_would_do_today():
    player = challenged(seated_of(MATCH))
    assert play_through(player, as_recorded).match.rounds == MATCH.rounds
    shown = player.reload().top.values()
    assert (shown["verdict"], figures(shown)[0][0], figures(shown)[1][0]) == ("Level on points", "−6", "−6")
    assert [deal["points"] for deal in shown["deals"]] == ["−1", "−5"]
    assert shown["caveats"] == "The bots have changed since the original."


def test_other_play_meets_the_bots_on_every_one_of_the_same_deals():
    rounds = play_through(challenged(seated_of(MATCH))).match.rounds
    assert [(one.deck, one.dealer) for one in rounds] == [(one.deck, one.dealer) for one in MATCH.rounds]
    assert rounds[0].moves != MATCH.rounds[0].moves


def test_bots_stand_in_for_other_people_and_the_player_has_a_clean_slate():
    people = SeatedMatch("theirs", round_alone(MATCH, 1), tuple(map(Player, "ABCD")), assisted=True)
    seated = challenged(people).activity.table.seated
    assert [player.level for player in seated.players] == [None, "expert", "expert", "expert"]
    assert (seated.players[0].name, seated.assisted) == ("", False)


def test_an_unfinished_round_is_left_out():
    unfinished = replace(MATCH, rounds=(MATCH.rounds[0], MATCH.rounds[1].rewound(3)))
    assert len(play_through(challenged(seated_of(unfinished)), as_recorded).match.rounds) == 1
    assert challenged(seated_of(replace(MATCH, rounds=(MATCH.rounds[0].rewound(3),)))).places == []


def test_a_challenge_goes_to_a_friend_unspoiled_and_its_answer_shows_the_sender_both_results():
    sender = Visitor(players=2, seed="challenge", target=2, pace="instant").start()
    first_view = sender.scene.view
    message = sender.play_match().press("challenge").page.sent
    assert not any(map(str.isdecimal, message.partition("http")[0]))

    friend = opening(f"{message}).")
    assert (friend.scene.phase, friend.scene.view.hand) == (Phase.YOUR_TURN, first_view.hand)
    assert opening(message, sender.storage).places == ["challenge"]
    play_through(friend)
    theirs = friend.top.values()
    assert theirs["skill"].startswith("Luck aside")

    answered = opening(friend.press("challenge").page.sent, sender.storage)
    ours = answered.top.values()
    assert figures(ours) == figures(theirs)[::-1]
    assert friend.press("again").scene.view.hand == first_view.hand


def test_a_challenge_that_was_cut_short_says_so():
    assert "cut short" in opening("#challenge-1-300-ab").drawn.text


def test_an_attempt_at_the_same_cards_from_version_1_goes_on():
    text = f'{{"version":1,"match_id":"","screen":["same-cards","{LINK}","pass keep:7H QH"]}}'
    player = Visitor(session=FakeStorage({PREFIX + TAB.name: text}), arrival=Arrival(is_revisit=True))
    assert player.scene.view.plays[0].card == "QH"


def test_an_attempt_at_the_same_cards_outlasts_leaving_it_and_is_no_saved_match():
    player = Visitor(arrival=Arrival(fragment=LINK))
    seated = player.press("same-cards").move().move().activity.table.seated
    player.press("menu").press("leave").do(player.visit.on_fragment, LINK)
    assert player.press("same-cards").activity.table.seated == seated
    assert player.visit.store.keys("match") + player.visit.store.keys("statistics") == []
