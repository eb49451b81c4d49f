import random

import pytest

from alkort import Match, Rules
from alkort.coach.foregone import foregone_result
from alkort.steps import finish
from tests.positions import dealt


def every_result(current):
    if current.result:
        return {current.result}
    return set().union(*(every_result(current.after(move)) for move in current.legal_moves()))


def a_result(current, chance):
    while moves := current.legal_moves():
        current = current.after(chance.choice(moves))
    return current.result


@pytest.mark.parametrize("rules", [Rules(2), Rules(4), Rules(4, "none")], ids=str)
def test_a_result_that_is_claimed_comes_of_every_way_of_playing_on(rules):
    chance, claims = random.Random(1), 0
    for seed in range(60):
        current = Match.start(rules, seed=str(seed)).round
        while moves := current.legal_moves():
            if len(current.tricks) >= 5 and (
                result := finish(foregone_result(current.view(current.to_move)))
            ):
                claims += 1
                is_small = sum(map(len, current.hands)) <= 8
                found = every_result(current) if is_small else {a_result(current, chance) for _ in range(15)}
                assert found == {result}
            current = current.after(chance.choice(moves))
    assert claims >= 10


def test_a_sure_trick_settles_the_round_but_not_while_a_seven_may_be_led_at_it():
    hands = {0: "KD 2H 4C 8S 9H 9D 7S 7H QS", 1: "AS JS 6S 2S 3S 4S 9S KS QH"}
    current = dealt(hands, players=2).after_all("QS AS 2S 9D 7S 3S 7H 4S 9H 9S".split())
    assert finish(foregone_result(current.view(0))) == (0, 1)

    behind = dealt(hands, players=2).after_all("9D 2S 9H 3S 8S 4S 4C 9S QS AS KS".split())
    assert finish(foregone_result(behind.view(0))) is None
