from dataclasses import replace
from pathlib import Path

from alkort import record
from alkort.record.deals import round_alone
from alkort.table.same_cards import Compared, SameCards
from alkort.table.scene import Phase
from alkort.table.seating import Player, SeatedMatch
from alkort.table.table import Table
from tests.fakes import FakeClock
from tests.record.matches import seated_of

MATCH = record.read((Path(__file__).parents[1] / "fixtures" / "record-1.txt").read_bytes())


def play_through(original, choose):
    clock = FakeClock()
    challenge = SameCards(original, lambda seated, think: Table(seated, clock, think))
    table = challenge.table
    table.start()
    clock.run()
    while not challenge.finished:
        if table.scene(0).phase is Phase.ROUND_OVER:
            table.next_round()
        else:
            table.move(0, choose(table.seated.match), table.turn)
        clock.run()
    return challenge


def as_recorded(match):
    return MATCH.rounds[len(match.rounds) - 1].moves[len(match.round.moves)]


def first_legal(match):
    return match.round.legal_moves()[0]


def test_the_same_play_gives_the_same_result_whatever_the_bots_would_do_today():
    challenge = play_through(seated_of(MATCH), as_recorded)
    assert challenge.table.seated.match.rounds == MATCH.rounds
    assert (challenge.deals, challenge.total) == ([Compared(-1, -1), Compared(-5, -5)], Compared(-6, -6))


def test_other_play_meets_the_bots_on_every_one_of_the_same_deals():
    challenge = play_through(seated_of(MATCH), first_legal)
    rounds = challenge.table.seated.match.rounds
    assert [(current.deck, current.dealer) for current in rounds] == [
        (current.deck, current.dealer) for current in MATCH.rounds
    ]
    assert rounds[0].moves != MATCH.rounds[0].moves
    assert challenge.total == Compared(sum(current.points[0] - current.points[1] for current in rounds), -6)


def test_bots_stand_in_for_other_people_and_the_player_has_a_clean_slate():
    people = SeatedMatch("theirs", round_alone(MATCH, 1), tuple(map(Player, "ABCD")), assisted=True)
    seated = play_through(people, first_legal).table.seated
    assert [player.level for player in seated.players] == [None, "expert", "expert", "expert"]
    assert (seated.id, seated.players[0].name, seated.assisted) == ("same-cards", "", False)


def test_an_unfinished_round_is_left_out():
    unfinished = replace(MATCH, rounds=(MATCH.rounds[0], MATCH.rounds[1].rewound(3)))
    assert play_through(seated_of(unfinished), as_recorded).deals == [Compared(-1, -1)]
