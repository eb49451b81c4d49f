from dataclasses import replace

import pytest

from alkort import Rules
from alkort.bots import LEVELS, choose
from alkort.bots.kinds import KIND_OF
from alkort.bots.position import Position
from alkort.bots.sensible import sensible_kinds
from alkort.cards import Kind, is_rubbish
from alkort.trick import beats
from tests.bots.games import HOUSES, name, turns, view_of
from tests.positions import dealt

GOOD_LEVELS = LEVELS[1:]


def sensible(current):
    return [Kind(kind) for kind in sensible_kinds(Position.seen_from(view_of(current)))]


def after(hands, plays, **rules):
    return dealt(hands, **rules).after_all(plays.split())


@pytest.mark.parametrize("rules", HOUSES, ids=name)
def test_a_good_card_is_never_thrown_away_while_there_is_rubbish(rules):
    discards = 0
    for current in (current for seed in range(12) for current in turns(rules, seed)):
        if current.trick.plays and any(map(is_rubbish, view_of(current).hand)):
            for card in view_of(current).hand:
                if KIND_OF[card] in sensible(current) and not beats(card, current.trick.head.card):
                    discards += 1
                    assert is_rubbish(card) or all(
                        beats(held, current.trick.head.card)
                        for held in view_of(current).hand
                        if is_rubbish(held)
                    ), card
    assert discards > 20


@pytest.mark.parametrize("level", GOOD_LEVELS)
@pytest.mark.parametrize("players", [2, 4])
def test_good_levels_play_only_sensible_cards(level, players):
    for current in list(turns(Rules(players), 3))[:: 4 if level == "master" else 1]:
        assert KIND_OF[choose(view_of(current), level)] in sensible(current)


@pytest.mark.parametrize("level", GOOD_LEVELS)
def test_the_least_useful_rubbish_goes_first(level):
    current = after({0: "KD", 1: "AS 6S 8H 7S 2S 3S 4S KS QS"}, "KD")
    assert choose(view_of(current), level) == "QS"


def test_the_last_to_play_wins_with_the_cheapest_card_or_not_at_all():
    current = after({0: "JS", 1: "KD 9D AS 6S QS 3S 4S 4H 4D"}, "JS", players=2)
    assert sensible(current) == [Kind.ACE, Kind.QUEEN]


def test_a_three_is_the_cheapest_card_that_takes_a_queen():
    current = after({0: "KD QH", 1: "2H AS 8H 2S 3S 4S 4H 4D KS"}, "QH", players=2)
    assert sensible(current) == [Kind.THREE, Kind.KING]


def test_no_card_is_dearer_than_the_first_that_the_shown_cards_prove_safe():
    hands = {0: "KD 2H QS", 1: "4C QH", 2: "8S 9H 9D JS QD", 3: "AS AH AD AC JH JD JC 6S 6H"}
    hands[2] += " 4S 4H 4D 9S"
    assert sensible(after(hands, "QS QH")) == [Kind.QUEEN, Kind.JACK, Kind.LEAN_NINE]


@pytest.mark.parametrize(("ninth", "kinds"), [("4D", [Kind.QUEEN]), ("7S", [Kind.QUEEN, Kind.OLD_MAN])])
def test_partner_is_overtaken_only_for_a_seven_to_lead(ninth, kinds):
    hands = {0: "2H 3S", 1: "AS", 2: "4C 3H", 3: f"KD QS QH QD KS KH 4S 4H {ninth}"}
    assert sensible(after(hands, "3S AS 3H")) == kinds


@pytest.mark.parametrize("level", LEVELS)
def test_the_shown_card_goes_before_its_equals(level):
    current = after({0: "KD JS", 1: "AH AC AD QS QH QD QC KS KH"}, "JS", players=2)
    assert {choose(view_of(current), level, seed) for seed in range(3)} <= {current.shown[1], "QS"}


def test_a_trick_that_wins_the_round_is_not_put_off():
    hands = {0: "KD 2H 4C 8S 9H AS QS QH 4S", 1: "9D JS JH 3S 3H 3D KS KH KC"}
    current = after(hands, "QS 3S KS AS KD KH 2H KC 4C 3H", players=2)
    assert sensible(current) == [Kind.FAT_NINE]
    assert choose(replace(view_of(current), needs=(1, 1)), "master") == "9H"
