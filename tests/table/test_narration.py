import pytest

from alkort import Match, Rules
from alkort.table.narration import results, speech
from alkort.table.narration.names import first_name, first_names, initial, seat_name, side_name
from alkort.table.narration.status import moment, stakes, status, winning_cards
from alkort.table.scene import Phase, Scene
from alkort.table.seating import Player, against_bots
from alkort.words.cards import spoken
from alkort.words.play import why_won
from tests.positions import deck_for, trick

STRONG, WEAK = "KD 2H 4C 8S 9H 9D AS 6S QS", "JS QH QD QC KS KH KC 3S 3H"
RUN = "KD QH 2H QD 4C QC 8S KS 9H KH 9D KC".split()


def scene_after(moves, phase=Phase.TRICK_SHOWN, players=None, seat=0):
    deck = deck_for({0: STRONG, 1: WEAK}, players=2)
    match = Match.start(Rules(players=2), 5, "s", dealer=1, decks=[deck])
    match = match.with_round(match.round.after_all(moves))
    scored = (match.round.result,) if match.round.result else ()
    return Scene(
        phase, len(moves), match.view(seat), players or against_bots(2, "novice"), 0, scored, 5, False
    )


def plain(text):
    return text.replace("\ufe0e", "")


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("7S KD", "A led seven can’t be beaten."),
        ("AS 4C QS 6S", "4♣ is no. 3 in the ranking, above A♠ at no. 7."),
        ("KS 6S", "6♠ is no. 9 in the ranking, and beats any rubbish."),
        ("6S 7S", "6♠ is no. 9 in the ranking. A seven counts only when led."),
        ("JS AH 6S AS", "A♥ and A♠ are equal, so the first one played wins."),
        ("KS 2S", "A 2 takes a led rubbish king."),
        ("QS 3S", "A 2 or a 3 takes a led queen."),
        ("3S KS", "It’s all rubbish, so the card that was led wins."),
        ("3S 7S", "A seven counts only when led, so the lead wins."),
    ],
)
def test_one_line_says_why_a_trick_was_won(cards, line):
    assert plain(why_won(trick(cards))) == line


def test_the_player_is_told_what_is_winning_and_which_cards_beat_it():
    scene = scene_after(["6S"], Phase.YOUR_TURN, (Player("Kári", "club"), Player()), seat=1)
    assert winning_cards(scene) == ("JS",)
    assert plain(status(scene, aids=True).detail) == "Kári is winning with 6♠. Your raised card beats it."
    assert status(scene, aids=False) == ("Your turn", "")


@pytest.mark.parametrize(
    ("moves", "big_words", "at_stake"),
    [
        (RUN[:2], "", "First to five tricks"),
        (RUN[:8], "", "You: 1 more in a row for múkur, 5 points"),
        ([*RUN[:8], "QS", "JS"], "The run is broken!", "First to five tricks"),
        (RUN[:10], "Múkur!", "Play goes on: one more makes 6 points"),
        (RUN, "Stroka!", "Play goes on: one more makes 7 points"),
        ([*RUN, "QS", "JS"], "", "Stroka: 6 in a row"),
    ],
)
def test_a_run_is_told_as_it_builds_and_breaks(moves, big_words, at_stake):
    banner = moment(scene_after(moves))
    assert (banner.headline if banner else "", stakes(scene_after(moves))) == (big_words, at_stake)


def test_mukur_and_stroka_come_with_plain_words():
    assert moment(scene_after(RUN[:10])).detail == "The first 5 tricks in a row: 5 points"
    assert moment(scene_after(RUN)).detail == "The first 6 tricks in a row: 6 points"


def test_the_result_says_how_the_points_came_about():
    scene = scene_after([*RUN, "QS", "JS"], Phase.MATCH_OVER)
    assert results.title(scene) == "You win the match!"
    assert results.account(scene) == (
        "Stroka: the first 6 tricks in a row, for 6 points.",
        "The match ends 6–0.",
    )


def test_a_screen_reader_hears_each_play_and_the_tricks_result():
    heard = speech.news(scene_after(RUN[:1], Phase.WAITING), scene_after(RUN[:2]), aids=True)
    assert list(map(spoken, heard)) == [
        "Hrafn plays queen of hearts.",
        "You take the trick. King of diamonds is no. 1, the strongest card of all.",
    ]


def test_a_name_with_braces_stays_as_it_is():
    scene = scene_after(RUN[:2], players=(Player("{card} {0}"), Player("%s")))
    assert status(scene, aids=True).headline == "{card} {0} takes the trick"


def test_pairs_of_friends_are_called_by_their_first_names():
    players = (Player(), Player("Aðalheiður Þorbjörg"), Player("🇮🇸 Jón"), Player("Sóley", "club"))
    assert [first_names(players, side) for side in (0, 1)] == [
        ("Player 1", "🇮🇸 Jón"),
        ("Aðalheiður", "Sóley"),
    ]
    assert [initial(players, seat) for seat in range(3)] == ["1", "A", "🇮🇸"]


@pytest.mark.parametrize(
    "names",
    [
        ("Anna", "Anna"),
        ("anna", "Anna"),
        ("Player 2", ""),
        ("Anna Sigurðardóttir", "anna Jónsdóttir"),
        ("Helga", "Hrafn", "Sunna", "Sóley"),
        ("Anna", "Anna", "Anna 1", "Anna"),
    ],
)
def test_no_two_seats_or_sides_share_a_name(names):
    players = tuple(map(Player, names))
    for naming in (seat_name, first_name):
        assert len({naming(players, seat).casefold() for seat in range(len(names))}) == len(names)
    for naming in (side_name, first_names):
        assert str(naming(players, 0)).casefold() != str(naming(players, 1)).casefold()
