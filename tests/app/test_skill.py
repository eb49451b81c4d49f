"""The verdict on each round, the rating, and mistakes that come back."""

from pathlib import Path

from alkort.coach.skill import rate
from alkort.coach.skill.grading import verdict_on
from alkort.steps import finish
from alkort.storage.skill import grades_on
from alkort.table.clock import Chore, Task
from tests.app.visitor import Visitor
from tests.fakes import FakeClock

DAY_MS = 86_400_000
FIXTURES = Path(__file__).parents[1] / "fixtures"


def playing(**asked):
    return Visitor(**{"players": 2, "target": 20, "seed": "skill", "pace": "instant"} | asked).start()


def store_of(player):
    return player.visit.device.store


def test_the_verdict_comes_with_the_result_and_has_the_figures_of_rate():
    player = playing()
    while not player.scene.over:
        assert (player.activity.sheet(), grades_on(store_of(player))) == (None, ())
        player.move()
    played, (grade,) = player.activity.table.seated.match.round, grades_on(store_of(player))
    aside = player.activity.sheet().aside
    assert (len(aside.figures), aside.note, player.page.announced[-1]) == (3, "", aside.line)
    assert (grade.loss / 1000, grade.counts, grade.level) == (rate([played]).loss, True, "novice")
    assert finish(verdict_on(store_of(Visitor()), played, 0))[-3:] == grade[-3:]
    again = player.reload()
    assert (again.activity.sheet().aside, grades_on(store_of(again))) == (aside, (grade,))
    again.page.choose("luck", "0")
    assert again.activity.sheet().aside is None


def test_only_the_round_that_had_help_goes_unrated_and_company_is_not_graded():
    player = playing().press("hint").play_round()
    assert "not rated" in player.activity.sheet().aside.note
    player.press("continue").play_round().press("continue").move().press("undo").reload().play_round()
    assert [grade.counts for grade in grades_on(store_of(player))] == [False, True, False]
    friends = playing(seat1="person").play_round()
    assert (friends.activity.sheet().aside, store_of(friends).keys("grades")) == (None, [])


def test_a_chore_takes_no_step_while_another_task_runs():
    clock, order = FakeClock(tick_ms=2), []

    def work(name):
        for _ in range(200):
            yield order.append(name)

    Chore(clock, work("chore"))
    clock.run(100)
    Task(clock, work("bot"))
    clock.run()
    first = order.index("bot")
    assert (order[0], order[first : first + 200], order[-1]) == ("chore", ["bot"] * 200, "chore")
