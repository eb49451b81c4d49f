"""That each contrast is true is checked in test_hints.py."""

import pytest

from alkort import Round
from alkort.coach.comparison import compare
from alkort.coach.contrasts import Merit, contrasts
from alkort.coach.puzzles import solving
from alkort.coach.puzzles.puzzle import SOLVER, book
from alkort.steps import finish
from alkort.words.cards import spoken
from tests.positions import HOPELESS, dealt

HANDS = {0: "9H JC 6D 3C 4S 4H KC QS QC", 1: "KD 2H 4C 8S AD 6H 2D 9C KH"}


def test_a_comparison_says_what_the_card_does_and_what_hangs_on_it():
    view = dealt(HANDS, players=2).after_all("QS KD 2H QC 4C KC 8S 4S AD".split()).view(0)
    comparison = finish(compare(view, "9H", "3C"))
    assert list(map(spoken, comparison.sentences)) == [
        "Nine of hearts is sure to take the trick, while three of clubs doesn’t beat their ace of diamonds.",
        "They have won every trick, and nine of hearts is sure to end that run, unlike three of clubs.",
    ]
    assert comparison.example is None


def test_with_nothing_to_say_it_shows_hidden_hands_that_fit_the_view_and_owe_nothing_to_the_real_ones():
    current = dealt({0: "9H AS JC 6D 8C 4S 3C KC QS", 1: "KD 2H AD 6H 8H 2D 9C KH QH"}, players=2)
    current = current.after_all(["QS", "KD", "QH"])
    swap = {"6H": "7S", "7S": "6H"}
    redealt = Round.deal(current.rules, [swap.get(card, card) for card in current.deck], current.dealer)
    redealt = redealt.after_all(current.moves)
    view = current.view(0)
    comparison = finish(compare(view, "9H", "JC"))
    assert comparison.contrasts == ()
    assert comparison == finish(compare(redealt.view(0), "9H", "JC"))
    example = comparison.example
    assert example.with_better > example.with_worse
    assert len(example.hands[1]) == 7
    assert set(example.hands[1]).isdisjoint([*view.hand, *current.moves])
    assert ["9♥" in line for line in comparison.sentences] == [False, True, False]


def test_cards_of_one_kind_are_not_told_apart_and_an_illegal_move_is_refused():
    view = dealt(HANDS, players=2).after_all("QS KD 2H QC 4C KC 8S 3C AD".split()).view(0)
    assert finish(compare(view, "4S", "4H")).sentences == ()
    with pytest.raises(ValueError, match="'KD' is not one of this seat's legal moves"):
        finish(compare(view, "KD", "4H"))


def test_the_exchange_is_compared_too():
    (sentence,) = finish(compare(dealt({0: HOPELESS}).view(0), "keep:7S", "pass")).sentences
    assert sentence.startswith("The exchange brings eight new cards")


def test_every_puzzle_gives_a_reason_that_does_not_fit_the_tempting_card():
    merits = []
    for puzzle in book():
        view = puzzle.start.view(SOLVER)
        key = solving.key_card(puzzle, view)
        first, *_ = contrasts(view, key, puzzle.tempting)
        assert solving.explanation(puzzle).startswith(first.sentence)
        assert first.merit not in [each.merit for each in contrasts(view, puzzle.tempting, key)]
        merits.append(first.merit)
    assert (merits[24], merits[40]) == (Merit.AS_SURE, Merit.AS_GOOD)
