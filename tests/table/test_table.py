from itertools import groupby

import pytest

from alkort import IllegalMove, Match, Rules, bots
from alkort.table.clients import SeatClient, SharedDevice
from alkort.table.clock import SLICE_MS, Task
from alkort.table.pacing import Pause
from alkort.table.scene import Phase
from alkort.table.seating import Player, SeatedMatch, against_bots, bot
from alkort.table.table import Table
from tests.fakes import FakeClock
from tests.positions import HOPELESS, deck_for

COUPLE = (Player("Anna"), bot(1, "club"), Player("Björn"), bot(3, "club"))


def last_move(view, level, seed):
    """Declines the exchange, and plays its weakest card."""
    yield
    return view.legal_moves()[-1]


def first_move(view, level, seed):
    yield
    return view.legal_moves()[0]


class Seated:
    """A started table at which seat 0 leads, with its clock and every scene so far."""

    def __init__(self, hands=None, players=None, think=last_move, target=5, dealer=3, **rules):
        deck = deck_for(hands or {}, dealer=dealer)
        match = Match.start(Rules(**rules), target, "seed", dealer=dealer, decks=[deck])
        self.clock, self.scenes = FakeClock(), []
        self.table = Table(
            SeatedMatch("id", match, players or against_bots(4, "club")), self.clock, think=think
        )
        is_shared = len(self.table.seated.people) > 1
        self.client = SharedDevice(self.table, self.clock) if is_shared else SeatClient(self.table, 0)
        self.client.watch(lambda: self.scenes.append(self.client.scene))
        self.table.start()
        self.clock.run()

    @property
    def scene(self):
        return self.client.scene

    @property
    def moves(self):
        return self.table.seated.match.round.moves

    def press(self, move=None):
        self.client.move(move or self.scene.view.legal_moves()[-1], self.scene.turn)

    def play(self, move=None):
        self.press(move)
        self.clock.run()


@pytest.mark.parametrize("think", [bots.think, last_move], ids=["real bots", "a script"])
def test_a_match_is_played_to_its_end(think):
    seated = Seated(think=think, target=7)
    while seated.scene.phase is not Phase.MATCH_OVER:
        if seated.scene.phase is Phase.ROUND_OVER:
            seated.table.next_round()
            seated.clock.run()
        else:
            seated.play()
    assert seated.scene.score == seated.table.seated.match.score
    assert max(seated.scene.score) >= 7


def test_a_finished_trick_lingers_until_its_time_is_up_or_it_is_skipped():
    seated = Seated()
    seated.press()
    seated.clock.run(3 * Pause.BOT_MOVE.value + Pause.TRICK.value - 1)
    assert (seated.scene.phase, len(seated.scene.trick.plays)) == (Phase.TRICK_SHOWN, 4)
    seated.table.pacer.skip()
    assert not seated.scene.trick.plays


def test_the_score_changes_only_once_the_last_trick_has_been_shown():
    seated = Seated()
    while not seated.scene.over:
        seated.play()
    assert (seated.scenes[-2].phase, seated.scenes[-2].score) == (Phase.TRICK_SHOWN, (0, 0))
    assert seated.scene.score != (0, 0)


def test_an_open_panel_holds_the_table():
    seated = Seated()
    seated.press()
    seated.table.pacer.hold(True)
    seated.clock.run()
    assert len(seated.moves) == 1
    seated.table.pacer.hold(False)
    seated.clock.run()
    assert len(seated.moves) >= 4


def test_a_press_out_of_turn_or_for_an_earlier_turn_is_dropped():
    seated = Seated({0: "QS QH"})
    turn = seated.scene.turn
    seated.press("QS")
    seated.press("QH")
    seated.clock.run()
    seated.client.move("QH", turn)
    assert "QH" not in seated.moves


def test_an_illegal_press_changes_nothing():
    seated = Seated({0: "7S"})
    with pytest.raises(IllegalMove):
        seated.press("7S")
    assert (seated.scene.phase, seated.moves) == (Phase.YOUR_TURN, ())


def test_a_bot_that_declines_the_exchange_causes_no_scene_and_no_pause():
    declined, plain = Seated({1: HOPELESS}), Seated()
    assert declined.moves == ("pass",)
    assert [scene.phase for scene in declined.scenes] == [scene.phase for scene in plain.scenes]
    assert declined.clock.time == plain.clock.time


def test_an_exchanged_hand_is_laid_out_but_not_its_kept_card():
    seated = Seated({1: HOPELESS}, think=first_move)
    (shown,) = [scene for scene in seated.scenes if scene.phase is Phase.EXCHANGE_SHOWN]
    assert shown.view.exchanges == ((1, tuple(HOPELESS.split()), None),)


def test_undo_goes_back_decision_by_decision_and_marks_the_match_assisted():
    seated = Seated({0: HOPELESS})
    assert not seated.table.can_undo
    views = []
    for _ in range(4):
        views.append(seated.scene.view)
        seated.play()
    while views:
        seated.table.undo()
        assert seated.scene.view == views.pop()
    assert seated.table.seated.assisted
    assert not seated.table.can_undo


@pytest.mark.parametrize("interrupt", [Table.undo, Table.stop])
def test_undo_or_leaving_cancels_a_bots_thinking(interrupt):
    def forever(view, level, seed):
        while True:
            yield

    seated = Seated(think=forever)
    seated.clock.tick_ms = 1
    seated.press()
    seated.clock.run(2000)
    assert seated.clock.pending
    interrupt(seated.table)
    assert not seated.clock.pending


def test_a_task_gives_way_after_each_slice():
    clock, done = FakeClock(tick_ms=1), []
    Task(clock, (None for _ in range(10 * SLICE_MS)), done.append)
    slices = 0
    while clock.pending:
        clock.pending.pop()[1]()
        slices += 1
    assert (done, slices) == ([None], 11)


def test_a_curtain_hides_the_hand_and_the_partners_card_until_it_is_lifted():
    seated = Seated(players=COUPLE, reveal="partner")
    while not seated.scene.over:
        if seated.scene.phase is Phase.CURTAIN:
            assert not seated.scene.view.hand
            assert not any(seated.scene.view.shown)
            seated.client.lift_curtain()
            assert seated.scene.view.hand
        else:
            assert not seated.table.can_undo
            seated.play("pass" if seated.scene.phase is Phase.LOOKING else None)
    curtains = [scene.view.seat for scene in seated.scenes if scene.phase is Phase.CURTAIN]
    assert [seat for seat, _repeats in groupby(curtains)][:4] == [0, 2, 0, 2]
    assert not seated.scenes[0].view.hand


@pytest.mark.parametrize("reveal", ["partner", "none"])
@pytest.mark.parametrize("offered", [0, 1, 2])
def test_the_curtains_do_not_tell_who_was_offered_the_exchange(reveal, offered):
    def seen_by_the_others(hands):
        seated = Seated(hands, COUPLE, reveal=reveal)
        for _ in range(2):
            seated.client.lift_curtain()
            seated.play("pass")
        return [
            (scene.view.seat, scene.view.shown, scene.view.to_move, scene.phase)
            for scene in seated.scenes
            if not (scene.view.hand and scene.view.seat == offered)
        ]

    assert seen_by_the_others({offered: HOPELESS}) == seen_by_the_others({})


def test_on_a_slow_device_a_bot_with_no_choice_is_no_quicker_than_one_that_thought():
    def slow_in_seat_1(view, level, seed):
        seated.clock.time += 1500 * (view.seat == 1)
        return last_move(view, level, seed)

    seated = Seated(think=slow_in_seat_1)
    seated.press()
    seated.clock.run(for_ms=Pause.BOT_MOVE.value)
    seated.clock.run(for_ms=1499)
    assert len(seated.moves) == 2
    seated.clock.run(for_ms=1)
    assert len(seated.moves) == 3
