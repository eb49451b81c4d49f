"""`python -m tools.coach.claims` makes the same checks over thousands of rounds."""

from alkort.coach.contrasts import Merit
from alkort.coach.reasons import Ground, reason_for
from tests.positions import dealt
from tools.coach.claims.checking import checks, turns
from tools.coach.claims.oracle import Oracle
from tools.coach.claims.sentences import GROUNDS


def test_every_sentence_is_true_and_every_contrast_is_false_the_other_way_round():
    met = set()
    for number in (*range(12), 50):  # Every set of house rules, and a round with the rarest sentence.
        for current in turns(number):
            for check in checks(current):
                assert check.true, (check.about, current)
                met.add(check.sentence)
    assert met == {*Ground, *Merit}


def test_no_seven_is_kept_for_a_trick_that_never_comes():
    hands = {0: "9H JC 7S 3C 4S 4H KC QS QC", 1: "KD 2H 4C 8S AD 6H 2D 9C KH"}
    current = dealt(hands, players=2).after_all("9H KH QS 6H 2H 3C 4C 4S".split())
    early, last = current.after("KD").view(0), current.after_all(["8S", "4H", "KD"]).view(0)
    assert reason_for(last, "QC").ground is Ground.THROW_LAST
    assert reason_for(early, "QC").ground is Ground.THROW_AND_KEEP_SEVEN
    keeps_seven = GROUNDS[Ground.THROW_AND_KEEP_SEVEN]
    assert not keeps_seven(Oracle(last), "QC", "7S", "")


def test_a_card_is_called_safer_than_another_only_if_some_card_tells_them_apart():
    def advice(hand):
        return reason_for(dealt({0: "QS", 1: hand, 2: "KD 2H 4C 9D"}).after("QS").view(1), "8S")

    assert advice("8S 9H 4S 4H 4D 9S 9C KS KH").ground is Ground.BEAT
    assert advice("8S JS 4S 4H 4D 9S 9C KS KH") == (Ground.CONTEST_HIGH, "8S", "JS", "AC")


def test_a_shown_card_limits_what_an_opponent_can_hold():
    hands = {0: "8S AS JS 6S 8H 2S 3S 4S QS", 1: "9H AH JH 6H 8D 2D 3H 4H QH"}
    assert reason_for(dealt(hands, players=2).view(0), "8S").ground is Ground.LEAD_SURE
    assert reason_for(dealt(hands, players=2, reveal="none").view(0), "8S").ground is Ground.LEAD_RANKED
