"""What the table shows, as the values of its template."""

from alkort.table.scene import Phase
from alkort.table.seating import Player
from tests.app.visitor import Visitor
from tests.positions import HOPELESS, mukur_given_away, seated_with

LAST_TO_PLAY = seated_with({0: "4C 6S QS", 1: "AS", 2: "JS", 3: "7H"}, "AS JS 7H", dealer=0, target=20)
FRIENDS = tuple(map(Player, ("Aðalheiður Þorbjörg", "Sigga", "Anna", "Bo")))


def shown(player):
    return player.activity.values()


def test_the_winning_card_and_those_that_beat_it_are_marked():
    values = shown(Visitor.at(LAST_TO_PLAY))
    assert [
        ((slot["card"], bool(slot["wasted"])), slot["tag"], slot["place"])
        for slot in values["trick"].values()
    ] == [
        (("AS", False), "winning", "left"),
        (("JS", False), "", "top"),
        (("7H", True), "", "right"),
    ]
    hand = values["hand"]
    assert (hand["4C"]["looks"], hand["4C"]["remarks"]) == ("held wins", "beats the trick")
    assert (hand["6S"]["looks"], values["gone"]) == ("held", ["AS", "JS", "7H"])


def test_a_finished_trick_is_explained_and_lingers_until_it_is_skipped():
    player = Visitor.at(LAST_TO_PLAY, pace="slow")
    activity = player.activity
    activity.press("4C", player.scene.turn)
    assert (shown(player)["state"], [*shown(player)["trick"].values()][-1]["tag"]) == ("waiting", "wins")
    assert "is no. 3 in the ranking, above A" in activity.status().detail
    activity.press("QS", player.scene.turn)
    assert activity.status().detail == "It isn’t your turn yet."
    activity.skip()
    assert (shown(player)["state"], len(shown(player)["hand"])) == ("your-turn", 8)
    assert len(player.press("earlier-tricks").drawn.widgets["cards.chip"]) == 4


def test_without_aids_nothing_is_marked_and_shown_cards_go_after_the_first_trick():
    player = Visitor.at(LAST_TO_PLAY, aids=0)
    values = shown(player)
    assert not any("head" in slot["looks"] for slot in values["trick"].values())
    assert {held["looks"] for held in values["hand"].values()} == {"held"}
    assert all(seat["shown"] and not seat["strength"] for seat in values["others"])
    values = shown(player.move("4C"))
    assert not any([values["gone"], values["run"]["can_open"], *(seat["shown"] for seat in values["others"])])


def test_a_first_tap_lifts_and_explains_a_card_and_a_second_plays_it():
    player = Visitor.at(LAST_TO_PLAY)
    player.do(player.activity.tap, "4C", player.scene.turn)
    assert "No. 3 in the ranking" in player.activity.status().detail
    assert "lifted" in shown(player)["hand"]["4C"]["looks"]
    assert "4C" not in player.do(player.activity.tap, "4C", player.scene.turn).scene.view.hand
    player = Visitor.at(LAST_TO_PLAY, one_tap=1)
    assert "4C" not in player.do(player.activity.tap, "4C", player.scene.turn).scene.view.hand


def test_the_exchange_is_declined_by_a_button_and_a_laid_down_hand_is_shown():
    player = Visitor.at(seated_with({0: HOPELESS}))
    assert shown(player)["passing"]["label"] == "Don’t exchange"
    values = shown(player.move("keep:7S"))
    (laid_down,) = values["exchanges"]
    assert (values["passing"], set(laid_down["cards"])) == (None, set(HOPELESS.split()))


def test_one_voice_speaks_at_a_time():
    player = Visitor.at(LAST_TO_PLAY)
    assert (shown(player)["voice"], shown(player)["stakes"]) == ("tip", "")
    assert player.drawn.text.count("tricks win") == 1
    assert "is winning" not in player.drawn.text
    player.activity.lift("4C")
    assert (shown(player)["voice"], "A trick is" in player.drawn.text) == ("remark", False)


def test_the_medal_the_bar_and_the_sheet_give_the_score_in_one_order():
    for seats in ((Player(), Player("Hrafn", "club")), (Player("Ása"), Player("Bo"))):
        seated = mukur_given_away(target=5)
        player = Visitor.at(type(seated)(seated.id, seated.match, seats)).play_round()
        values = shown(player)
        assert [side["points"] for side in values["sides"]] == [0, 5]
        assert (values["finale"]["score"], "ends 0–5" in player.drawn.text) == ("0–5", True)


def test_a_plain_point_is_explained_once_in_a_first_match_and_not_after():
    player, explained = Visitor(players=2, target=40, level="novice").start(), []
    while len(explained) < 3 and player.play_round().scene.phase is Phase.ROUND_OVER:
        if player.scene.results[-1].points == 1:
            explained.append("First to five tricks, but" in player.drawn.text)
        player.press("continue")
    assert not any(explained[1:])
    assert explained[0]


def test_friends_are_called_by_their_names_and_a_curtain_recaps_the_plays():
    player = Visitor.at(seated_with({1: "AS"}, "AS", FRIENDS, dealer=0))
    assert [side["names"] for side in shown(player)["sides"]] == ["Aðalheiður\nAnna", "Sigga\nBo"]
    assert "Anna is next Pass the device on. Since your last turn: Sigga" in player.drawn.text
    assert shown(player)["hand"] == {}
