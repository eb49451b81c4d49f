"""The verdict on each round, and the rating."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from alkort.app.progress.rating import rating_values
from alkort.app.shell import sources
from alkort.coach import judge
from alkort.coach.skill import mistakes
from alkort.coach.skill.standing import reached_mark, standing
from alkort.steps import finish
from alkort.storage import backup
from alkort.storage.mistakes import MISTAKES
from alkort.storage.skill import GRADES, RoundGrade
from alkort.table.scene import Phase
from alkort.table.seating import Player
from alkort.words.cards import spoken
from tests.app.visitor import Visitor
from tests.fakes import FakeClock, FakeStorage
from tests.positions import mukur_given_away

DAY_MS = 86_400_000
FIXTURES = Path(__file__).parents[1] / "fixtures"


def playing(storage=None, clock=None, **asked):
    usual = {"players": 2, "target": 20, "seed": "skill", "pace": "instant"}
    return Visitor(storage, clock=clock, **usual | asked).start()


def anew(player, **asked):
    """Another tab, which deals the same cards once the match has been given up."""
    player.visit.saves.discard(player.activity.table.seated)
    return playing(player.storage, player.clock, **asked)


def store_of(player):
    return player.visit.store


def counts(player):
    return [grade.counts for grade in reversed(store_of(player).held(GRADES))]


def verdict(player):
    (values,) = (part.values for part in player.activity.sheet().parts if part.template == "review/verdict")
    return values


def overview(player):
    return player.press("review").top.values()["overview"]


def play_unjudged(player):
    """With the service stopped before each of its slices."""
    while not player.scene.over:
        if player.scene.phase is Phase.YOUR_TURN:
            player.activity.press(player.scene.view.legal_moves()[-1], player.scene.turn)
        player.visit.judging._start = player.visit.judging.stop
        player.visit.judging.stop()
        player.clock.run()
    return player


def test_the_verdict_names_the_moment_and_its_button_opens_it():
    player = Visitor.at(mukur_given_away())
    told = verdict(player)
    (moment,) = told["moments"]
    assert told["line"].startswith("The cards were against you. You made ")
    assert spoken(moment.action.label) == "Trick 5: you played three of clubs, but nine of hearts was better"
    assert player.page.announced[-1] == told["spoken"]
    assert "Nine of hearts was better than three of clubs" in spoken(player.do(moment.action.run).drawn.text)
    player.back().page.choose("luck", "0")
    assert all(part.template != "review/verdict" for part in player.activity.sheet().parts)


def test_a_rounds_figure_is_the_sum_of_the_moves_that_its_review_lists():
    player = playing(seed="s2").play_round()
    (grade,), listed = store_of(player).held(GRADES), overview(player)
    hundredths = [int(each["loss"].replace(".", "")) for each in listed["losses"]]
    assert 10 * sum(hundredths) == 10 * int(listed["total"].replace(".", "")) == grade.loss > 0


def test_following_every_hint_gives_nothing_away():
    player = playing(players=4, seed="s6", target=1)
    while not player.scene.over:
        marked = player.press("hint").activity.feedback.marked
        player.move(*marked) if marked else player.press("finish")
    assert verdict(player)["line"].endswith("Well played: no mistakes.")
    assert (store_of(player).held(GRADES)[0].loss, overview(player)["losses"]) == (0, [])


def test_the_result_and_the_review_count_the_same_mistakes():
    player = playing(players=4, seed="s6", target=5)
    for card in "2H 7H QS 4S 3D 8C AS".split():
        player.move(card if card in player.scene.view.legal_moves() else None)
    told, listed = verdict(player.play_round()), overview(player)
    flagged = [each for each in listed["losses"] if each["grade"] in ("mistake", "blunder")]
    assert told["line"] == listed["line"]
    assert ("Well played" in told["line"]) == (not flagged) == (not told["moments"])


def test_each_view_is_appraised_once_for_the_hint_the_verdict_and_the_review_after_a_reload(monkeypatch):
    views, appraise = [], judge.appraise
    monkeypatch.setattr(judge, "appraise", lambda view: views.append(view) or appraise(view))
    player = playing().press("hint").play_round()
    thought_over = len(views)
    review = player.reload().press("review").top
    assert review.values()["state"] == "judged"
    assert set(review.judged.decisions.values()) == set(views)
    assert len(views) == len(set(views)) == thought_over


def test_a_lost_match_offers_its_costliest_moment():
    player = Visitor.at(mukur_given_away(target=6)).press("continue")
    while player.scene.phase is not Phase.MATCH_OVER:
        if player.scene.over:
            player.press("continue")
        else:
            player.move(best_move(player))
    (moment,) = verdict(player)["moments"]
    assert player.activity.table.seated.match.winner == 1
    assert moment.action.label.startswith("The match’s costliest move was in round 1. Trick 5")
    assert (player.do(moment.action.run).top.index, player.top.step) == (0, 10)


def best_move(player):
    return finish(player.visit.judging.appraising(player.scene.view)).best


@pytest.mark.parametrize("help_with", [lambda one: one.press("hint"), lambda one: one.move().press("undo")])
def test_only_the_round_that_had_help_goes_unrated_whatever_reloads_come_between(help_with):
    player = help_with(playing(target=99)).reload().play_round()
    assert "you had help" in verdict(player)["note"]
    player = player.press("continue").move().reload().play_round()
    assert (counts(player), verdict(player)["note"]) == ([False, True], "")


def test_a_deal_that_was_given_up_is_not_rated_the_second_time():
    player = anew(playing().move()).play_round()
    assert "seen the deal before" in verdict(player)["note"]
    assert counts(player.press("continue").play_round()) == [False, True]


def test_a_deal_whose_review_has_been_seen_is_not_rated():
    source = sources.own(playing().play_round().activity.table.seated)
    watcher = Visitor()
    watcher.do(watcher.visit.nav.open, ("review", source, 0))
    assert counts(playing(watcher.storage).play_round()) == [False]


def test_a_round_that_was_begun_elsewhere_in_a_match_with_help_is_not_rated():
    assert counts(Visitor.at(mukur_given_away())) == [True]
    assert counts(Visitor.at(replace(mukur_given_away(), assisted=True))) == [False]


def test_a_players_own_bot_gets_a_verdict_and_no_rating():
    player = Visitor.at(replace(mukur_given_away(), players=(Player(), Player("mine", "expert"))))
    assert (counts(player), "bot of your own" in verdict(player)["note"]) == ([False], True)


def test_friends_at_one_device_each_get_a_verdict_and_none_a_rating_or_a_puzzle():
    player = Visitor.at(replace(mukur_given_away(), players=(Player("Anna"), Player("Bo"))))
    told = verdict(player)
    assert told["line"].startswith("Bo had the better cards. Anna made ")
    assert told["moments"][0].action.label.startswith("Trick 5: Anna played")
    assert (counts(player), store_of(player).held(MISTAKES)) == ([False, False], ())


def test_a_round_left_ungraded_says_so_and_is_finished_later_even_in_another_browser():
    player = play_unjudged(playing())
    assert verdict(player)["line"] == "Judging your moves…"
    assert rating_values(player.activity)["waiting"] == "1 round is still being judged."
    other = Visitor()
    finish(backup.importing(store_of(other), backup.export(store_of(player))))
    other.do(other.visit.judging.resume)
    assert (len(standing(store_of(other), 2).losses), other.visit.judging.waiting) == (1, 0)
    assert store_of(player.reload()).held(GRADES) == store_of(other).held(GRADES)


def test_a_match_reaches_a_mark_only_if_every_round_is_rated_and_good_enough():
    player = playing(target=99)
    while not player.scene.over:
        player.move(best_move(player))
    store, match_id = store_of(player), player.activity.table.seated.id
    assert reached_mark(store, match_id, 1, "master")
    assert not reached_mark(store, match_id, 2, "novice")
    blunderer = Visitor.at(seated := mukur_given_away())
    assert not reached_mark(store_of(blunderer), seated.id, 1, "novice")


def test_the_rating_is_a_number_among_the_bots_and_an_earlier_releases_grades_count():
    rows = [[at, f"{at}-0", 2, "club", True, 0, 200, 1000] for at in range(30, 0, -1)]
    player = playing(FakeStorage({"alkort.grades": json.dumps({"version": 1, "rounds": rows})}))
    shown = rating_values(player.activity)
    assert (shown["players"]["chosen"], shown["rated"]["among_bots"]) == (2, "Between Club and Expert")
    assert 1200 < shown["rated"]["number"] < 1600
    shown["players"]["pick"]("4")
    assert rating_values(player.activity)["rated"] is None


def test_a_round_graded_by_an_earlier_judge_is_judged_again_and_still_counts_once():
    player = Visitor.at(mukur_given_away())
    (grade,) = store_of(player).held(GRADES)
    store_of(player).write(GRADES, (RoundGrade(*grade[:8])._replace(loss=7),))
    assert [again[1:] for again in store_of(player.reload()).held(GRADES)] == [grade[1:]]


def test_a_round_that_an_earlier_release_left_is_graded_and_its_blunder_kept_for_tomorrow():
    ended = (FIXTURES / "ungraded-1.json").read_text("utf-8")
    player = Visitor(
        FakeStorage({"alkort.ungraded.1": ended}), clock=FakeClock(at := json.loads(ended)["at"])
    )
    (found,), store = store_of(player).held(MISTAKES), store_of(player)
    assert (found.played, found.needs, counts(player)) == ("2D", (10, 10), [True])
    assert (mistakes.due(store, at), mistakes.due(store, at + DAY_MS)) == ([], [found])


def test_a_round_played_with_the_clock_a_year_ahead_makes_no_later_mistake_due():
    today = FakeClock().time
    ahead = playing(clock=FakeClock(today + 365 * DAY_MS), seed="s2").play_round()
    earlier = store_of(ahead).held(MISTAKES)
    ahead.visit.saves.discard(ahead.activity.table.seated)
    ahead.visit.saves.take_up(mukur_given_away())
    store = store_of(Visitor(ahead.storage, clock=FakeClock(today)))
    assert len(store.held(MISTAKES)) == len(earlier) + 1 == 2
    assert mistakes.due(store, today) == list(earlier)
    tried = mistakes.note_try(store, earlier[0], False, today)
    assert (mistakes.due(store, today), mistakes.note_try(store, tried, True, today).solved) == ([], False)
