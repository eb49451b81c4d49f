"""The verdict on each round, the rating, and mistakes that come back."""

import json
from pathlib import Path

from alkort.bots import master
from alkort.coach.skill import decisions, rate
from alkort.coach.skill.grading import verdict_on
from alkort.steps import finish
from alkort.storage import backup
from alkort.storage.mistakes import mistakes_on
from alkort.storage.skill import GRADES, RoundGrade, grades_on, ungraded_keys
from alkort.table.clock import Chore, Task
from alkort.table.scene import Phase
from tests.app.visitor import Visitor
from tests.fakes import FakeClock, FakeStorage

DAY_MS = 86_400_000
FIXTURES = Path(__file__).parents[1] / "fixtures"


def playing(**asked):
    return Visitor(**{"players": 2, "target": 20, "seed": "skill", "pace": "instant"} | asked).start()


def store_of(player):
    return player.visit.device.store


def with_a_mistake(days_later, **damage):
    """A player at the puzzles, and the mistake."""
    document = json.loads((FIXTURES / "mistakes-1.json").read_text("utf-8"))
    (row,) = document["mistakes"]
    row[4] = damage.get("position", row[4])
    storage = FakeStorage({"alkort.mistakes": json.dumps(document)})
    player = Visitor(storage, clock=FakeClock(row[0] + days_later * DAY_MS), pace="instant").open("puzzles")
    return player, mistakes_on(store_of(player))[0]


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


def test_a_round_left_ungraded_is_finished_later_even_in_another_browser():
    player = playing()
    while not player.scene.over:  # The chore never gets a turn.
        if player.scene.phase is Phase.YOUR_TURN:
            player.activity.press(player.scene.view.legal_moves()[-1], player.scene.turn)
        player.clock.run(0)
    assert player.activity.sheet().aside == ("Weighing up the round…", (), "")
    player.do(player.visit.nav.go)
    assert (len(ungraded_keys(store_of(player))), grades_on(store_of(player))) == (1, ())
    other = Visitor().open("statistics")
    rating = other.top.rating
    finish(backup.importing(store_of(other), backup.export(store_of(player))))
    assert rating.waiting() == "1 round is still being graded."
    other.top.watch(rating.refresh)
    other.do(other.top.changed)
    assert (rating.players, len(rating.standing.losses), rating.waiting()) == (2, 1, "")
    player.do(player.visit.nav.go, ("match", player.visit.device.unfinished().id)).press("continue")
    assert grades_on(store_of(player)) == grades_on(store_of(other))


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


def test_a_firm_rating_leads_to_the_next_level():
    grades = tuple(RoundGrade(at, f"{at}-0", 2, "club", True, 0, 100, 1000) for at in range(30, 0, -1))
    player = Visitor(FakeStorage({"alkort.grades": GRADES.dumps(grades)})).open("statistics")
    assert player.top.rating.suggestion().endswith("Expert")
    player.do(player.top.rating.take_on_next_level)
    assert (player.places, player.page.choices["level"], player.page.choices["players"]) == (
        [],
        "expert",
        "2",
    )


def test_a_blunder_is_kept_as_a_puzzle_for_tomorrow(monkeypatch):
    monkeypatch.setattr(master, "EFFORT", 4000)
    monkeypatch.setattr(decisions, "MEASURING_EFFORT", 3000)
    ended = (FIXTURES / "ungraded-1.json").read_text("utf-8")
    player = Visitor(FakeStorage({"alkort.ungraded.1": ended}), clock=FakeClock(json.loads(ended)["at"]))
    assert player.open("puzzles").top.mistakes.told() == ("1 comes back tomorrow.", False)
    (found,), pinned = mistakes_on(store_of(player)), with_a_mistake(0)[1]
    assert (found.position, found.played) == (pinned.position, pinned.played)
